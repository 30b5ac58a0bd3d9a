#include <wayfield/analysis.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>

#include "analysis/skeleton.hpp"
#include "support/heartbeat.hpp"

namespace wayfield {

Chokepoints chokepoints(const FaceGraph& graph, const Progress& progress) {
    detail::require_no_keys(graph, "chokepoints");
    using Undirected = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                             std::uint32_t, boost::no_property, boost::vecS>;
    const detail::Skeleton skeleton{graph};
    // Unless slopes or transitions bar both ways, the way round a leap has a move in one direction, which is
    // enough here.
    const detail::RuleSet& rules = graph.rules().rule_set();
    if (!skeleton.leaps.empty() && (std::min(rules.climb_up, rules.climb_down) == infinity ||
                                    rules.transitions.bars_any() || rules.has_slopes()))
        skeleton.refuse("the chokepoints of the whole map");
    const FaceGraph& bare = skeleton.bare;
    Undirected undirected{graph.map().face_count()};
    std::vector<FaceId> others;
    detail::Heartbeat beat{progress};
    for (const FaceId face : graph.map().faces()) {
        beat();
        others.clear();
        for (const Move move : bare.moves_from(face)) others.push_back(move.to);
        for (const Move move : bare.moves_into(face)) others.push_back(move.from);
        std::ranges::sort(others);
        FaceId last = face;
        for (const FaceId other : others) {
            if (other > last)
                add_edge(face.index(), (last = other).index(),
                         static_cast<std::uint32_t>(num_edges(undirected)), undirected);
        }
    }
    std::vector<std::size_t> blocks(num_edges(undirected));
    std::vector<std::size_t> articulations;
    const auto block_map =
        boost::make_iterator_property_map(blocks.data(), get(boost::edge_bundle, undirected));
    std::vector<std::uint32_t> sizes(
        boost::biconnected_components(undirected, block_map, std::back_inserter(articulations)).first);
    for (const std::size_t block : blocks) ++sizes[block];

    const auto face_of = [](std::size_t vertex) { return FaceId{static_cast<std::uint32_t>(vertex)}; };
    Chokepoints found;
    std::ranges::transform(articulations, std::back_inserter(found.faces), face_of);
    std::ranges::sort(found.faces);
    for (const auto& edge : boost::make_iterator_range(edges(undirected))) {
        if (sizes[block_map[edge]] == 1)
            found.bridges.emplace_back(face_of(source(edge, undirected)), face_of(target(edge, undirected)));
    }
    return found;
}

}  // namespace wayfield
