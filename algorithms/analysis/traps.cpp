#include <wayfield/analysis.hpp>

#include "analysis/flood.hpp"
#include "batch/sample.hpp"

namespace wayfield {
namespace {

using detail::Node;

std::vector<FaceId> past_one_way_exits(const FaceGraph& graph) {
    const detail::CompiledGraph& compiled = graph.compiled();
    const Reachability reachability{graph};
    std::vector<FaceId> entrances;
    for (const detail::Link& link : compiled.topology.links_out.all()) {
        if (reachability.region(compiled.face(link.here)) != reachability.region(compiled.face(link.there)))
            entrances.push_back(compiled.face(link.there));
    }
    return entrances;
}

std::vector<FaceId> places_to_start(const FaceGraph& graph, std::span<const FaceId> starts,
                                    std::span<const FaceId> goals) {
    if (!starts.empty()) return {starts.begin(), starts.end()};
    return goals.empty() ? past_one_way_exits(graph) : detail::open_faces(graph);
}

}  // namespace

std::vector<FaceId> traps(const FaceGraph& graph, std::span<const FaceId> starts,
                          std::span<const FaceId> goals) {
    detail::require_no_keys(graph, "traps");
    const detail::CompiledGraph& compiled = graph.compiled();
    const std::vector<bool> is_safe = detail::nodes_leading_to(compiled, goals.empty() ? starts : goals);
    const std::vector<bool> is_entered = detail::flooded(
        compiled, detail::open_nodes(compiled, places_to_start(graph, starts, goals)), Direction::from);
    std::vector<FaceId> found;
    for (const Node node : IdRange<Node>{compiled.nodes.count}) {
        if (is_entered[node.index()] && !is_safe[node.index()]) found.push_back(compiled.face(node));
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace wayfield
