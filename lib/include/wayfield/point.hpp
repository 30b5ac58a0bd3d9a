#pragma once

#include <algorithm>

namespace wayfield {

/// A place in world units.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
    friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// An upright rectangle in world units.
struct Box {
    Point min;
    Point max;

    constexpr void extend(Point point) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }
};

}  // namespace wayfield
