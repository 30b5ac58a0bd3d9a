// A line is clear if it is so when moved a hair to its left, or a hair to its right. Both faces test the very
// same line, so rounding cannot make them disagree.

#include "sight/polygon_sight.hpp"

#include <wayfield/detail/geometry.hpp>

namespace wayfield::detail {
namespace {

/// A vertex within this share of a line's length lies on it, since centres are rounded.
constexpr double grazing_share = 1e-9;

/// Where a level line at this height enters and leaves the face, in rising order.
std::vector<double> level_crossings(const std::vector<Ring>& rings, double y) {
    std::vector<double> crossings;
    for (const Ring& ring : rings) {
        Point last = ring.back();
        for (const Point next : ring) {
            if ((last.y > y) != (next.y > y))
                crossings.push_back(last.x + (next.x - last.x) * (y - last.y) / (next.y - last.y));
            last = next;
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

Box box_around(std::span<const Ring> rings) {
    Box box = Box::empty();
    for (const Ring& ring : rings) {
        for (const Point corner : ring) box.extend(corner);
    }
    return box;
}

/// Not on its border.
bool is_well_inside(const std::vector<Ring>& rings, Point point) {
    const std::vector<double> crossings = level_crossings(rings, point.y);
    if ((std::ranges::lower_bound(crossings, point.x) - crossings.begin()) % 2 == 0) return false;
    const double margin = 1e-7 * box_around(rings).longer_side();
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (distance_to_segment(point, {ring[i], ring[(i + 1) % ring.size()]}) <= margin) return false;
        }
    }
    return true;
}

/// The centre, unless it lies outside the face. Then the middle of a wide stretch across the first part.
Point eye_of(const Map& map, FaceId face) {
    const std::vector<Ring> rings = map.outline(face);
    Point eye = map.center(face);
    if (rings.empty() || is_well_inside(rings, eye)) return eye;
    const Box box = box_around(std::span{rings}.first(1));
    double widest = 0;
    for (const double share : {0.5, 0.45, 0.55}) {
        const double y = box.min.y + share * (box.max.y - box.min.y);
        const std::vector<double> crossings = level_crossings(rings, y);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            const Point middle{(crossings[i] + crossings[i + 1]) / 2, y};
            if (crossings[i + 1] - crossings[i] <= widest || !is_well_inside(rings, middle)) continue;
            widest = crossings[i + 1] - crossings[i];
            eye = middle;
        }
        if (widest > 0) break;
    }
    return eye;
}

double bucket_side(Box bounds, double count) {
    const Point size = bounds.max - bounds.min;
    const double side = std::max(square_root(size.x * size.y / count), bounds.longer_side() / count);
    return side > 0 ? side : 1;
}

}  // namespace

SightBuckets::SightBuckets(Box bounds, std::size_t about)
    : origin_(bounds.min),
      side_(bucket_side(bounds, static_cast<double>(about + 1))),
      columns_(place(bounds.max.x - origin_.x, about + 1) + 1),
      rows_(place(bounds.max.y - origin_.y, about + 1) + 1),
      buckets_(columns_ * rows_) {}

std::size_t SightBuckets::place(double from_origin, std::size_t count) const {
    return static_cast<std::size_t>(std::clamp(from_origin / side_, 0.0, static_cast<double>(count - 1)));
}

template <class Test>
bool SightBuckets::any_bucket_along(Segment segment, const Test& test) const {
    const double margin = 1e-4 * side_;
    const auto [top, bottom] = segment.from.y < segment.to.y
                                   ? std::pair{segment.from - origin_, segment.to - origin_}
                                   : std::pair{segment.to - origin_, segment.from - origin_};
    const Point course = bottom - top;
    const std::size_t last_row = place(bottom.y + margin, rows_);
    for (std::size_t row = place(top.y - margin, rows_); row <= last_row; ++row) {
        const double enters = static_cast<double>(row) * side_ - margin - top.y;
        const double leaves = enters + side_ + 2 * margin;
        const double one = enters <= 0 ? top.x : top.x + course.x * std::min(enters / course.y, 1.0);
        const double other =
            leaves >= course.y ? bottom.x : top.x + course.x * std::max(leaves / course.y, 0.0);
        const std::size_t last = place(std::max(one, other) + margin, columns_);
        for (std::size_t col = place(std::min(one, other) - margin, columns_); col <= last; ++col) {
            if (test(row * columns_ + col)) return true;
        }
    }
    return false;
}

void SightBuckets::add(Segment segment, std::uint32_t number) {
    any_bucket_along(segment, [&](std::size_t bucket) {
        buckets_[bucket].push_back(number);
        return false;
    });
}

template <class Test>
bool SightBuckets::any_along(Segment segment, const Test& test) const {
    return any_bucket_along(segment,
                            [&](std::size_t bucket) { return std::ranges::any_of(buckets_[bucket], test); });
}

template <class Visit>
void SightBuckets::for_each_in(Box box, const Visit& visit) const {
    const Point low = box.min - origin_;
    const Point high = box.max - origin_;
    for (std::size_t row = place(low.y, rows_); row <= place(high.y, rows_); ++row) {
        for (std::size_t col = place(low.x, columns_); col <= place(high.x, columns_); ++col)
            std::ranges::for_each(buckets_[row * columns_ + col], visit);
    }
}

PolygonSight::PolygonSight(const Occluders& occluders)
    : occluders_(occluders),
      sides_(occluders.map().related<Relationship::joins>(occluders.map().edges())),
      eye_buckets_(occluders.map().bounds(), occluders.map().face_count() / 2),
      edge_buckets_(occluders.map().bounds(), occluders.map().face_count()) {
    const Map& map = occluders.map();
    for (const FaceId face : map.faces()) {
        const Point eye = eyes_.emplace_back(eye_of(map, face));
        eye_buckets_.add({eye, eye}, face.index());
    }
    for (const EdgeId edge : map.edges())
        edge_buckets_.add(edges_.emplace_back(map.segment(edge)), edge.index());
    if (const PolygonSource* const source = map.shape().source();
        source != nullptr && !source->polygons.heights.empty())
        refuse_floors();
}

void PolygonSight::refuse_floors() const {
    const Map& map = occluders_.map();
    for (const FaceId face : map.faces()) {
        const std::vector<Ring> rings = map.outline(face);
        eye_buckets_.for_each_in(box_around(rings), [&](std::uint32_t other) {
            if (other != face.index() && is_well_inside(rings, eyes_[other]))
                fail("sight needs a mesh of one floor, but faces ", map.label(face), " and ", other,
                     " lie above each other");
        });
    }
}

double PolygonSight::distance(FaceId a, FaceId b) const {
    const Point one = eyes_[std::min(a, b).index()];
    const Point other = eyes_[std::max(a, b).index()];
    return occluders_.map().is_geographic() ? metres_between(one, other) : length(other - one);
}

bool PolygonSight::hides(EdgeId edge, std::span<const FaceId> exempt) const {
    return occluders_.is_wall(edge) || std::ranges::any_of(sides_[edge.index()], [&](FaceId side) {
               return occluders_.opaque()[side.index()] && std::ranges::count(exempt, side) == 0;
           });
}

bool PolygonSight::is_clear(Segment line, std::span<const FaceId> exempt) const {
    const Point course = line.to - line.from;
    const double whole = dot(course, course);
    const double slack = grazing_share * whole;
    const auto offset_of = [&](Point point) {
        const double offset = cross(course, point - line.from);
        return std::abs(offset) <= slack ? 0 : offset;
    };
    bool is_barred_left = false;
    bool is_barred_right = false;
    return !edge_buckets_.any_along(line, [&](std::uint32_t edge) {
        if (!hides(EdgeId{edge}, exempt)) return false;
        const auto [start, end] = edges_[edge];
        const double before = offset_of(start);
        const double after = offset_of(end);
        const bool bars_left = (before > 0) != (after > 0);
        const bool bars_right = (before < 0) != (after < 0);
        if (!bars_left && !bars_right) return false;
        const double along = dot(course, start - line.from + before / (before - after) * (end - start));
        if (along <= slack || along >= whole - slack) return false;
        is_barred_left = is_barred_left || bars_left;
        is_barred_right = is_barred_right || bars_right;
        return is_barred_left && is_barred_right;
    });
}

bool PolygonSight::sees(FaceId a, FaceId b) const {
    const std::array ends{std::min(a, b), std::max(a, b)};
    if (a == b || is_clear({eyes_[ends[0].index()], eyes_[ends[1].index()]}, ends)) return true;
    const BitRuns& opaque = occluders_.opaque();
    if (opaque[a.index()] == opaque[b.index()]) return false;
    if (opaque[a.index()]) std::swap(a, b);
    const Map& map = occluders_.map();
    return std::ranges::any_of(map.corners(b), [&](VertexId corner) {
        return is_clear({eyes_[a.index()], map.center(corner)}, {}) && !occluders_.ends_wall(corner);
    });
}

void PolygonSight::cast(FaceId viewer, double radius, Gathered& seen) const {
    const Point eye = eyes_[viewer.index()];
    constexpr double least_metres_a_degree = 111'000;  // Of latitude. One of longitude may have none.
    const Point reach = occluders_.map().is_geographic() ? Point{infinity, radius / least_metres_a_degree}
                                                         : Point{radius, radius};
    eye_buckets_.for_each_in({eye - reach, eye + reach}, [&](std::uint32_t other) {
        if (distance(viewer, FaceId{other}) <= radius && sees(viewer, FaceId{other})) seen.add(other);
    });
}

}  // namespace wayfield::detail
