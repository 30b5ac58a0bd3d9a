#pragma once

#include "obstacles/move_filter.hpp"

namespace wayfield::detail {

/// `no_move` if there is none.
inline Ticks cheapest_move(const CompiledGraph& graph, Node from, Node to) {
    Ticks cheapest = no_move;
    graph.for_each_move(from, Direction::from, [&](Node next, Ticks cost) {
        if (next == to) cheapest = std::min(cheapest, cost);
    });
    return cheapest;
}

}  // namespace wayfield::detail
