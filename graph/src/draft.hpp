#pragma once

#include <wayfield/detail/nodes.hpp>

namespace wayfield::detail {

/// A link whose cost is not yet rounded, since the scale depends on it.
struct Draft {
    static constexpr int across_polygons = -1;
    static constexpr int portal = -2;

    Node near;
    Node far;
    double cost = 0;    // With a heading, what it pays beyond a move of the stencil.
    double beside = 0;  // As for `CostPlaces::of`.
    int heading = across_polygons;
};

}  // namespace wayfield::detail
