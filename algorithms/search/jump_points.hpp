#pragma once

#include "search/aids.hpp"
#include "search/best_first.hpp"

namespace wayfield::detail {

/// Jump point search. It borrows the loop, and may be used only while it supports the graph.
std::unique_ptr<Router> make_jump_router(const CompiledGraph& graph, BestFirst& loop);

}  // namespace wayfield::detail
