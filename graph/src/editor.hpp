#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/edits.hpp>

namespace wayfield::detail {

enum class Mending : std::uint8_t { local, compiled_anew };

/// Runs once the graph has taken the edits, and may still refuse them by throwing.
using LastStep = std::function<void()>;

/// Throws `Error` for what a fresh graph would refuse, and then leaves the graph as it was.
Mending apply_edits(CompiledGraph& graph, const EditList& edits, const LastStep& last_step = {});

}  // namespace wayfield::detail
