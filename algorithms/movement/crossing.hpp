#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

struct Crossing {
    bool is_open = false;
    bool costs_extra = false;
};

/// The move between two faces that share an edge, as opposed to a portal between them.
inline Crossing crossing(const CompiledGraph& graph, FaceId from, FaceId to) {
    const Node start = graph.node(from);
    const Node end = graph.node(to);
    std::ptrdiff_t moves = 0;
    graph.for_each_move(start, Direction::from,
                        [&](Node next, Ticks /*cost*/) { moves += next == end ? 1 : 0; });
    if (moves == 0 || (graph.links_out.of(start).empty() && graph.heights.empty())) return {moves > 0};
    moves -= std::ranges::count_if(
        graph.portals, [&](const Link& portal) { return portal.near == start && portal.far == end; });
    const RuleSet& rules = graph.rules.rule_set();
    const auto is_charged = [&](const CrossingCosts& costs) {
        return costs.contains({from, to}) && costs.at({from, to}) != 0;
    };
    const auto* const heights = rules.climb_up + rules.climb_down > 0
                                    ? std::get_if<Numbers>(graph.map.values(PartKind::face, height_values))
                                    : nullptr;
    const bool slopes = heights != nullptr && std::abs((*heights)[from.index()] - (*heights)[to.index()]) > 0;
    return {moves > 0, slopes || is_charged(rules.edge_costs) || is_charged(graph.kind_costs)};
}

}  // namespace wayfield::detail
