// Polygons may be far larger than a round unit, so its disc must fit between their centres too: on the border
// that a move crosses, which is the move's *doorway*.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

inline bool minds_doorways(const CompiledGraph& graph) {
    return graph.rules.rule_set().unit_radius > 0 && !graph.is_lattice() && !graph.map.is_dual();
}

// Precondition of both: the graph `minds_doorways`.

/// Whether the disc fits at some point of the edges that two open faces share, or else of the corners. The
/// faces `also_blocked` are in rising order.
bool fits_doorway(const CompiledGraph& graph, FaceId from, FaceId to,
                  std::span<const FaceId> also_blocked = {});
/// All faces with a doorway that one of these could narrow, and some others, with repeats.
std::vector<FaceId> faces_with_doorways_near(const CompiledGraph& graph, std::span<const FaceId> faces);

}  // namespace wayfield::detail
