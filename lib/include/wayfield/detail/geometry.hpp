#pragma once

#include <array>
#include <span>

#include <wayfield/point.hpp>

namespace wayfield::detail {

using SpacePoint = std::array<double, 3>;

inline double distance(const SpacePoint& a, const SpacePoint& b) {
    const Point flat{a[0] - b[0], a[1] - b[1]};
    return square_root(dot(flat, flat) + product(a[2] - b[2], a[2] - b[2]));
}

struct RingMeasure {
    double area = 0;  // Negative if the ring winds from y toward x.
    Point centroid;
};

/// Precondition: the ring is not empty.
RingMeasure measure_ring(std::span<const Point> corners);
bool ring_covers(std::span<const Point> corners, Point point, bool with_border);
double distance_to_segment(Point point, Segment segment);

/// Along the great circle between two points of longitude and latitude.
double metres_between(Point a, Point b);
/// In metres from the Earth's centre. The chord between two such points is never longer than their arc.
SpacePoint point_on_globe(Point at);

}  // namespace wayfield::detail
