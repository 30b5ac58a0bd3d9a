// Measures sight on squares whose steps have real lengths, such as the cells of a raster.
#pragma once

#include <wayfield/layout.hpp>
#include <wayfield/map.hpp>

namespace wayfield::detail {

class GroundRuler {
public:
    /// Lengths come from products of decimals, so a radius is inclusive within this share.
    static constexpr double rounding = 1e-9;

    static bool applies_to(const Map& map) {
        return map.is_lattice() && map.lattice().tiling() == Tiling::square &&
               map.step_length() == StepLength::world;
    }

    explicit GroundRuler(const Map& map) : map_(map), sides_(map.layout().transform().linear()) {
        // A world unit is shortest at the rim, but for the globe's flattening.
        constexpr double flattening_allowance = 0.98;
        const Point low = map.ground_scale(map.bounds().min);
        const Point high = map.ground_scale(map.bounds().max);
        // The quotient is at most the least by which the layout stretches any direction.
        shortest_side_ = std::abs(sides_.determinant()) / sides_.norm() * flattening_allowance *
                         std::min({low.x, low.y, high.x, high.y});
    }

    /// A radius in sides of squares that holds all that lies within this length.
    [[nodiscard]] double sides_for(double length) const { return length / shortest_side_; }

    /// Between the centres. The position may lie beyond a seam.
    [[nodiscard]] double length(FaceId from, Position to) const {
        const Coordinate a = to_coordinate(map_.grid().kind, map_.position(from));
        const Coordinate b = to_coordinate(map_.grid().kind, to);
        const Eigen::Vector2d way = sides_ * Eigen::Vector2i{b.u - a.u, b.v - a.v}.cast<double>();
        const Point start = map_.center(from);
        return map_.ground_length(start, start + Point{way.x(), way.y()});
    }

    [[nodiscard]] bool is_within(FaceId from, Position to, double radius) const {
        return length(from, to) <= radius * (1 + rounding);
    }

private:
    Map map_;
    Eigen::Matrix2d sides_;
    double shortest_side_ = 0;
};

}  // namespace wayfield::detail
