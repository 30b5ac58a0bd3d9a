// Where a lattice of squares has diagonal moves, and which faces each one passes.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// A staggered grid has diagonals only where the rules ask for them, and never along edges.
inline bool has_staggered_diagonals(const CompiledGraph& graph) {
    const RuleSet& rules = graph.rules.rule_set();
    return rules.asks_for_diagonals && rules.diagonals != Diagonals::never && graph.map.has_rows() &&
           is_staggered(graph.map.grid().kind);
}

/// Whether some of the graph's moves may be diagonals.
inline bool may_have_diagonals(const CompiledGraph& graph) {
    return graph.is_lattice() &&
           (graph.map.grid().kind == GridKind::square8 || has_staggered_diagonals(graph));
}

/// The change in u and v along the diagonal between two positions of a staggered grid, if there is one.
std::optional<Coordinate> staggered_step(const Grid& grid, Position from, Position to);

/// The two faces beside the diagonal between these positions, if there is one. The notches in a staggered
/// grid's rim are no obstacle, so along it both are the one face that is on the grid.
/// Precondition: the graph `may_have_diagonals`.
std::optional<std::array<Position, 2>> sides_of_diagonal(const Map& map, Position from, Position to);

}  // namespace wayfield::detail
