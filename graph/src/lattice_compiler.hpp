#pragma once

#include <vector>

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// Fills in the graph's padded cells, step tables and bounds, and returns the moves across edges and
/// corners that the stencil cannot express.
std::vector<Link> compile_lattice(CompiledGraph& graph);

}  // namespace wayfield::detail
