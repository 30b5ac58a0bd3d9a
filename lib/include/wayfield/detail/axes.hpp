// A 2 by 2 matrix. Eigen's own products fuse their multiplications and additions wherever the processor can,
// whatever the compiler is told, and so round differently from one platform to the next.
#pragma once

#include <wayfield/point.hpp>

namespace wayfield::detail {

struct Axes {
    /// The columns.
    Point i;
    Point j;

    constexpr Point operator*(Point uv) const { return uv.x * i + uv.y * j; }

    [[nodiscard]] constexpr double determinant() const { return cross(i, j); }
    [[nodiscard]] constexpr double trace() const { return i.x + j.y; }
    [[nodiscard]] constexpr Axes inverse() const {
        const double factor = 1 / determinant();
        return {factor * Point{j.y, -i.y}, factor * Point{-j.x, i.x}};
    }
    /// How far a circle of radius 1 reaches along u, and along v.
    [[nodiscard]] Point unit_reach() const {
        const auto [x, y] = inverse();
        return {length({x.x, y.x}), length({x.y, y.y})};
    }

    /// Adds the arm times its own transpose.
    constexpr void add_moment(Point arm) {
        i = i + arm.x * arm;
        j = j + arm.y * arm;
    }
};

}  // namespace wayfield::detail
