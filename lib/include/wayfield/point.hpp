#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include <wayfield/detail/arithmetic.hpp>

namespace wayfield {

/// The greatest size that an x or a y may have, so that their squares stay finite.
inline constexpr double largest_world_coordinate = 1e100;

/// A place in world units.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(double factor, Point a) {
        return {detail::product(factor, a.x), detail::product(factor, a.y)};
    }
    friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// The corners of a closed outline. The first is not repeated.
using Ring = std::vector<Point>;

/// A straight line between two points.
struct Segment {
    Point from;
    Point to;
};

/// An upright rectangle in world units.
struct Box {
    Point min;
    Point max;

    // Not part of the stable interface.
    /// The box that any point extends to itself.
    static constexpr Box empty() {
        constexpr double beyond = std::numeric_limits<double>::infinity();
        return {{beyond, beyond}, {-beyond, -beyond}};
    }
    constexpr void extend(Point point) {
        min = {(std::min)(min.x, point.x), (std::min)(min.y, point.y)};
        max = {(std::max)(max.x, point.x), (std::max)(max.y, point.y)};
    }
    [[nodiscard]] constexpr Box grown(double margin) const {
        return {min - Point{margin, margin}, max + Point{margin, margin}};
    }
    [[nodiscard]] constexpr double longer_side() const { return (std::max)(max.x - min.x, max.y - min.y); }
};

namespace detail {

constexpr double dot(Point a, Point b) {
    return product(a.x, b.x) + product(a.y, b.y);
}

/// Positive if `b` lies on the side of `a` toward which x turns into y.
constexpr double cross(Point a, Point b) {
    return product(a.x, b.y) - product(a.y, b.x);
}

inline double length(Point a) {
    return square_root(dot(a, a));
}

}  // namespace detail
}  // namespace wayfield
