#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// Above every step.
inline constexpr Ticks no_move = max_distance;

inline Ticks cheapest_move(const CompiledGraph& graph, Node from, Node to) {
    Ticks cheapest = no_move;
    graph.for_each_move(from, Direction::from, [&](Node next, Ticks cost) {
        if (next == to) cheapest = std::min(cheapest, cost);
    });
    return cheapest;
}

}  // namespace wayfield::detail
