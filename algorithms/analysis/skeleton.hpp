#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

/// The graph without diagonals that only shorten a way around their corner. Blocking a face bars those too,
/// which removing it from a list of moves would not.
inline FaceGraph skeleton(const FaceGraph& graph) {
    const RuleSet& rules = graph.rules().rule_set();
    const bool has_diagonals = graph.map().is_lattice() && graph.map().grid().kind == GridKind::square8;
    const bool may_be_needed =
        rules.diagonals == Diagonals::always || rules.climb_up == infinity || rules.climb_down == infinity;
    return !has_diagonals || may_be_needed
               ? graph
               : FaceGraph{graph.map(), Rules{graph.rules()}.diagonals(Diagonals::never)};
}

/// By node: whether it is one of these faces, and open.
inline std::vector<bool> open_nodes(const CompiledGraph& graph, std::span<const FaceId> faces) {
    std::vector<bool> marks(graph.node_count());
    for (const FaceId face : faces) marks[graph.node(face).index()] = graph.is_open(graph.node(face));
    return marks;
}

}  // namespace wayfield::detail
