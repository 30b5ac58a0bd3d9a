#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// For any map but a lattice: fills in the graph's cells and bounds, and returns all of its moves.
std::vector<Link> compile_polygons(CompiledGraph& graph);

}  // namespace wayfield::detail
