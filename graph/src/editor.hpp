#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/edits.hpp>

namespace wayfield::detail {

enum class Mending : std::uint8_t { local, compiled_anew };

/// Throws `Error` for what a fresh graph would refuse, and then leaves the graph as it was.
Mending apply_edits(CompiledGraph& graph, const EditList& edits);

}  // namespace wayfield::detail
