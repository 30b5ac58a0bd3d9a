#pragma once

#include <memory>

#include "search/aids.hpp"
#include "search/jump_frontier.hpp"

namespace wayfield::detail {

/// Jump points or the flood, on a map with a few exceptions. It gives up unless it can prove its route the
/// cheapest. It borrows the frontier, and may be used only while it supports the graph.
std::unique_ptr<Router> make_nearly_plain_router(const CompiledGraph& graph, JumpFrontier& frontier);

}  // namespace wayfield::detail
