// What is set for a whole lattice at once, a row at a time. Both need the cells' price classes.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// Gives each cell the moves that it has away from seams and edge rules.
void set_regular_moves(CompiledGraph& graph);

/// Makes the open lines, if the grid and the rules suit them and they are missing.
void provide_open_lines(CompiledGraph& graph);

}  // namespace wayfield::detail
