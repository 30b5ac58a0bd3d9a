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

    explicit GroundRuler(const Map& map)
        : map_(map),
          sides_(map.layout().transform().linear()),
          bounds_(map.bounds()),
          // The quotient is at most the least by which the layout stretches any direction.
          shortest_side_(std::abs(sides_.determinant()) / sides_.norm()),
          least_northward_(least_scale(bounds_.min.y, bounds_.max.y).y) {}

    /// A radius in sides of squares that holds all that lies within this length of the face.
    [[nodiscard]] double sides_for(FaceId from, double length) const {
        // Only the latitudes within reach count, since near a pole a square has hardly any width.
        const double y = map_.center(from).y;
        const double reach = length / least_northward_;
        const Point scale =
            least_scale(std::max(y - reach, bounds_.min.y), std::min(y + reach, bounds_.max.y));
        return length / (shortest_side_ * std::min(scale.x, scale.y));
    }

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
    /// Between two values of y, a world unit is shortest at one of them, but for the globe's flattening.
    [[nodiscard]] Point least_scale(double south, double north) const {
        constexpr double flattening_allowance = 0.98;
        const Point low = map_.ground_scale({0, south});
        const Point high = map_.ground_scale({0, north});
        return flattening_allowance * Point{std::min(low.x, high.x), std::min(low.y, high.y)};
    }

    Map map_;
    Eigen::Matrix2d sides_;
    Box bounds_;
    double shortest_side_;  // In world units.
    double least_northward_;
};

}  // namespace wayfield::detail
