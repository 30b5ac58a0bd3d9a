#pragma once

#include <wayfield/detail/geometry.hpp>
#include <wayfield/map.hpp>

namespace wayfield::detail {

/// Measures from one point, as seen from above: in world units, or in metres with a coordinate system,
/// where it takes the ground near the point to be flat.
class GroundPlane {
public:
    GroundPlane(const Map& map, Point origin) : origin_(origin), scale_(map.ground_scale(origin)) {}

    [[nodiscard]] double distance(Point point) const { return length(scaled(point - origin_)); }
    [[nodiscard]] double distance(Segment segment) const { return distance(nearest(segment)); }
    [[nodiscard]] Point nearest(Segment segment) const {
        const Point along = scaled(segment.to - segment.from);
        const double share = dot(scaled(origin_ - segment.from), along) / dot(along, along);
        if (share >= 1) return segment.to;
        return share > 0 ? segment.from + share * (segment.to - segment.from) : segment.from;
    }
    /// It holds all the points within this distance.
    [[nodiscard]] Box box(double reach) const {
        const Point half{reach / scale_.x, reach / scale_.y};
        return {origin_ - half, origin_ + half};
    }

private:
    [[nodiscard]] Point scaled(Point gap) const { return {gap.x * scale_.x, gap.y * scale_.y}; }

    Point origin_;
    Point scale_;
};

inline bool encloses(Box outer, Box inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

}  // namespace wayfield::detail
