#pragma once

#include "search/aids.hpp"
#include "search/best_first.hpp"

namespace wayfield::detail {

/// Whether the open faces alone decide the moves, and all straight steps cost the same.
bool allows_jumps(const CompiledGraph& graph);

/// Among scattered obstacles, runs on hexes are so short that A* is faster. A hex in a wall bars four moves
/// at most, and a lone one six.
inline bool jumps_pay(const CompiledGraph& graph) {
    if (tiling_of(graph.map.grid().kind) != Tiling::hex) return true;
    const std::size_t barred = 6 * graph.open_count - graph.move_count;
    return 5 * barred < graph.open_count || 2 * barred < 9 * (graph.map.face_count() - graph.open_count);
}

/// Jump point search. It borrows the loop, and may be used only while the graph allows jumps.
std::unique_ptr<Router> make_jump_router(const CompiledGraph& graph, BestFirst& loop);

}  // namespace wayfield::detail
