#pragma once

#include <optional>

#include <wayfield/detail/nodes.hpp>

namespace wayfield::detail {

/// A link whose cost is not yet rounded, since the scale depends on it.
struct Draft {
    static constexpr int across_polygons = -1;
    static constexpr int portal = -2;

    Node here;
    Node there;
    double cost = 0;    // With a heading, what it pays beyond a move of the stencil.
    double beside = 0;  // As for `CostPlaces::of`.
    int heading = across_polygons;
    std::optional<double> road{};  // With a heading, the price that stands for those of both faces.
    double run = 0;                // On a lattice and without a heading, its length as seen from above.
};

}  // namespace wayfield::detail
