#pragma once

#include "search/aids.hpp"
#include "search/jump_frontier.hpp"

namespace wayfield::detail {

/// Jump point search. It borrows the frontier, and may be used only while it supports the graph.
std::unique_ptr<Router> make_jump_router(const CompiledGraph& graph, JumpFrontier& frontier);

}  // namespace wayfield::detail
