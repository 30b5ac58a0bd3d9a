#pragma once

#include "movement/convex_mesh.hpp"

namespace wayfield::detail {

struct Corner {
    Point at;
    std::uint32_t vertex = 0;
    double height = 0;
};

using Corners = std::vector<Corner>;
/// The corners that lie in the middle of an edge, by its lower and its higher vertex.
using Cuts = std::map<std::pair<std::uint32_t, std::uint32_t>, Corners>;

/// Cuts what lies inside an odd number of the rings into convex, plane pieces with the same corners, which
/// run counter-clockwise. Nothing if the rings cross. They may touch, and such places are added to `cuts`.
std::optional<std::vector<Corners>> convex_pieces(const ConvexMesh& mesh, std::vector<Corners> rings,
                                                  Cuts& cuts);

}  // namespace wayfield::detail
