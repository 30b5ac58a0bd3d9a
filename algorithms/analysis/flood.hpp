#pragma once

#include "analysis/skeleton.hpp"

namespace wayfield::detail {

/// Adds all the nodes that the marked ones lead to, or that lead to them.
inline std::vector<bool> flooded(const CompiledGraph& graph, std::vector<bool> marks, Direction direction) {
    std::vector<Node> waiting;
    std::ranges::copy_if(IdRange<Node>{marks.size()}, std::back_inserter(waiting),
                         [&](Node node) { return marks[node.index()]; });
    while (!waiting.empty()) {
        const Node node = waiting.back();
        waiting.pop_back();
        graph.for_each_move(node, direction, [&](Node next, Ticks /*cost*/) {
            if (!marks[next.index()]) waiting.push_back(next);
            marks[next.index()] = true;
        });
    }
    return marks;
}

/// By node: whether it has a route to one of these faces.
inline std::vector<bool> nodes_leading_to(const CompiledGraph& graph, std::span<const FaceId> goals) {
    return flooded(graph, open_nodes(graph, goals), Direction::toward);
}

inline std::optional<FaceId> first_start_with_route(const CompiledGraph& graph,
                                                    std::span<const FaceId> starts,
                                                    std::span<const FaceId> goals) {
    const std::vector<bool> leads = nodes_leading_to(graph, goals);
    const auto found =
        std::ranges::find_if(starts, [&](FaceId face) { return leads[graph.node(face).index()]; });
    return found == starts.end() ? std::nullopt : std::optional{*found};
}

}  // namespace wayfield::detail
