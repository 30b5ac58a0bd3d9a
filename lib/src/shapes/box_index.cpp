#include "shapes/box_index.hpp"

// Boost 1.74's Geometry includes headers that Boost itself has deprecated.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(wayfield::Point, double, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX(wayfield::Box, wayfield::Point, min, max)

namespace wayfield::detail {

namespace geometry = boost::geometry;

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
