// A patch is a largest set of faces that two-way moves join. Without one-way moves, it is a region.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

#include "obstacles/move_filter.hpp"
#include "plan/planner.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

struct Patch {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
};

struct Patches {
    ZeroedArray<std::uint32_t> labels;  // By face; 0 if it is blocked.
    std::vector<Patch> all;             // By label.
};

/// The general solver, `single_faces`, assumes of no move that it is two-way, and leaves each face by itself.
/// `strips` takes the filter for idle.
Patches label_patches(const CompiledGraph& graph, const MoveFilter& filter, Solver solver);

/// Whether the filter leaves the link, and one that leads back.
inline bool is_two_way(const CompiledGraph& graph, const MoveFilter& filter, const Link& link) {
    const auto is_left = [&](const Link& each) { return filter.cost(each, Direction::from) != no_move; };
    return is_left(link) &&
           std::ranges::any_of(
               std::ranges::equal_range(graph.topology.links_out.of(link.there), link.here, {}, &Link::there),
               is_left);
}

/// Calls `visit(other)` for the nodes that a two-way move leads to.
template <class Visit>
void for_each_partner(const CompiledGraph& graph, const MoveFilter& filter, Node node, const Visit& visit) {
    for (unsigned moves = graph.topology.stencil_moves(node); moves != 0; moves &= moves - 1) {
        const Node next = graph.nodes.neighbor(node, std::countr_zero(moves));
        // The cost would only tell a portal between the same faces from this move, and none has a negative
        // one.
        if (filter.cost({node, next, -1}, Direction::from) != no_move) visit(next);
    }
    for (const Link& link : graph.topology.links_out.of(node)) {
        if (is_two_way(graph, filter, link)) visit(link.there);
    }
}

}  // namespace wayfield::detail
