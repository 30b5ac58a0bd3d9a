#pragma once

#include "movement/convex_pieces.hpp"

namespace wayfield::detail {

struct Triangulation {
    Corners corners;                                      // No two are in one place.
    std::vector<std::array<std::uint32_t, 3>> triangles;  // Counter-clockwise.
};

/// As `convex_pieces`, in O(n log n).
std::optional<Triangulation> triangulate(const ConvexMesh& mesh, const std::vector<Corners>& rings,
                                         Cuts& cuts);

/// Makes thin triangles plump, so that a line crosses few of them.
void flip_toward_delaunay(const ConvexMesh& mesh, Triangulation& triangulation);

}  // namespace wayfield::detail
