// Every call to Boost.Geometry is in this one unit, because its headers are slow to compile.
#include <wayfield/detail/geometry.hpp>

#include <numbers>

// Boost 1.74's Geometry includes headers that Boost itself has deprecated.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/centroid.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/algorithms/within.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "shapes/box_index.hpp"

BOOST_GEOMETRY_REGISTER_POINT_2D(wayfield::Point, double, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX(wayfield::Box, wayfield::Point, min, max)

namespace wayfield::detail {
namespace {

namespace geometry = boost::geometry;
using OpenRing = geometry::model::ring<Point, false, false>;
using GlobePoint = geometry::model::point<double, 2, geometry::cs::spherical_equatorial<geometry::degree>>;

/// The mean radius, in metres.
constexpr double earth_radius = 6'371'008.8;

}  // namespace

RingMeasure measure_ring(std::span<const Point> corners) {
    // Relative to a corner, so that a small face far from the origin keeps its digits.
    OpenRing ring;
    ring.reserve(corners.size());
    for (const Point corner : corners) ring.push_back(corner - corners.front());
    Point middle;
    geometry::centroid(ring, middle);
    return {static_cast<double>(geometry::area(ring)), corners.front() + middle};
}

bool ring_covers(std::span<const Point> corners, Point point, bool with_border) {
    const OpenRing ring{corners.begin(), corners.end()};
    return with_border ? geometry::covered_by(point, ring) : geometry::within(point, ring);
}

double distance_to_segment(Point point, Segment segment) {
    return geometry::distance(point, geometry::model::segment<Point>{segment.from, segment.to});
}

double metres_between(Point a, Point b) {
    return geometry::distance(GlobePoint{a.x, a.y}, GlobePoint{b.x, b.y},
                              geometry::strategy::distance::haversine<double>{earth_radius});
}

SpacePoint point_on_globe(Point at) {
    const Point angles = std::numbers::pi / 180 * at;
    const double from_axis = earth_radius * std::cos(angles.y);
    return {from_axis * std::cos(angles.x), from_axis * std::sin(angles.x),
            earth_radius * std::sin(angles.y)};
}

struct BoxIndex::Tree {
    geometry::index::rtree<Entry, geometry::index::linear<16>> entries;
};

BoxIndex::BoxIndex(const std::vector<Entry>& entries) : tree_(new Tree{{entries.begin(), entries.end()}}) {}

BoxIndex::~BoxIndex() = default;

void BoxIndex::find(Box sought, std::vector<std::uint32_t>& found) const {
    found.clear();
    tree_->entries.query(
        geometry::index::intersects(sought),
        boost::make_function_output_iterator([&](const Entry& entry) { found.push_back(entry.second); }));
    std::ranges::sort(found);
}

}  // namespace wayfield::detail
