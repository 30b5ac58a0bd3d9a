// A staggered grid's diagonals skip a row or a column, which no heading of the stencil does. So they are
// links.
#pragma once

#include <wayfield/detail/diagonal_moves.hpp>

#include "draft.hpp"

namespace wayfield::detail {

// Precondition of all: the graph `has_staggered_diagonals`.

/// Throws `Error` if the grid wraps so tightly that two diagonals would join the same faces.
void require_room_for_diagonals(const Grid& grid);
/// Adds the diagonals out of an open face.
void list_staggered_diagonals(const CompiledGraph& graph, Node node, std::vector<Draft>& drafts);
/// Adds the faces that touch this one only at a corner.
void add_faces_across_corners(const CompiledGraph& graph, Position at, std::vector<Node>& nodes);

/// That of the shorter, where a layout stretches the grid.
double staggered_diagonal_length(const CompiledGraph& graph);
/// The least that a diagonal costs on ground of this price.
Ticks least_staggered_diagonal(const CompiledGraph& graph, double price);

}  // namespace wayfield::detail
