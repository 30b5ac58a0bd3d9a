#pragma once

#include "search/aids.hpp"
#include "search/best_first.hpp"

namespace wayfield::detail {

/// Whether the open faces alone decide the moves, and all straight steps cost the same.
bool allows_jumps(const CompiledGraph& graph);

/// Jump point search. It borrows the loop, and may be used only while the graph allows jumps.
std::unique_ptr<Router> make_jump_router(const CompiledGraph& graph, BestFirst& loop);

}  // namespace wayfield::detail
