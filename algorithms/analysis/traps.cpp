#include <wayfield/analysis.hpp>

#include "analysis/skeleton.hpp"

namespace wayfield {
namespace {

using detail::Node;

/// Adds all the nodes that the marked ones lead to, or that lead to them.
std::vector<bool> flooded(const detail::CompiledGraph& graph, std::vector<bool> marks, Direction direction) {
    std::vector<Node> waiting;
    std::ranges::copy_if(IdRange<Node>{marks.size()}, std::back_inserter(waiting),
                         [&](Node node) { return marks[node.index()]; });
    while (!waiting.empty()) {
        const Node node = waiting.back();
        waiting.pop_back();
        graph.for_each_move(node, direction, [&](Node next, detail::Ticks /*cost*/) {
            if (!marks[next.index()]) waiting.push_back(next);
            marks[next.index()] = true;
        });
    }
    return marks;
}

std::vector<FaceId> past_one_way_exits(const FaceGraph& graph) {
    const detail::CompiledGraph& compiled = graph.compiled();
    const Reachability reachability{graph};
    std::vector<FaceId> entrances;
    for (const detail::Link& link : compiled.links_out.all()) {
        if (reachability.region(compiled.face(link.near)) != reachability.region(compiled.face(link.far)))
            entrances.push_back(compiled.face(link.far));
    }
    return entrances;
}

}  // namespace

std::vector<FaceId> traps(const FaceGraph& graph, std::span<const FaceId> starts,
                          std::span<const FaceId> goals) {
    const detail::CompiledGraph& compiled = graph.compiled();
    const std::vector<bool> is_safe =
        flooded(compiled, detail::open_nodes(compiled, goals.empty() ? starts : goals), Direction::toward);
    std::vector<bool> is_start = starts.empty() ? is_safe : detail::open_nodes(compiled, starts);
    if (starts.empty() && goals.empty()) is_start = detail::open_nodes(compiled, past_one_way_exits(graph));
    const std::vector<bool> is_entered = flooded(compiled, is_start, Direction::from);
    std::vector<FaceId> found;
    for (const Node node : IdRange<Node>{compiled.node_count()}) {
        if (is_entered[node.index()] && !is_safe[node.index()]) found.push_back(compiled.face(node));
    }
    return found;
}

}  // namespace wayfield
