#pragma once

#include "movement/convex_mesh.hpp"

namespace wayfield::detail {

/// The vertex that a side leaves, the one that it reaches, and the side.
using SideEnds = std::array<std::uint32_t, 3>;

/// Finds what lies beyond each side, and whether a walk may go there. With `is_all_open`, it always may.
void link_sides(ConvexMesh& mesh, const CompiledGraph& graph, std::vector<SideEnds> ends, bool is_all_open);

}  // namespace wayfield::detail
