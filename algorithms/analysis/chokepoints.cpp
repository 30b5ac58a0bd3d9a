#include <wayfield/analysis.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>

#include "analysis/flood.hpp"

namespace wayfield {

Chokepoints chokepoints(const FaceGraph& graph) {
    using Undirected = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                             std::uint32_t, boost::no_property, boost::vecS>;
    const FaceGraph bare = detail::skeleton(graph);
    Undirected undirected{graph.map().face_count()};
    std::vector<FaceId> others;
    for (const FaceId face : graph.map().faces()) {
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

bool has_route(const FaceGraph& graph, std::span<const FaceId> starts, std::span<const FaceId> goals) {
    return detail::first_start_with_route(graph.compiled(), starts, goals).has_value();
}

// Along any one route, a face is a chokepoint unless something that was reached before it leads past it.
std::vector<FaceId> chokepoints_between(const FaceGraph& graph, std::span<const FaceId> starts,
                                        std::span<const FaceId> goals) {
    using detail::Node;
    const FaceGraph bare = detail::skeleton(graph);
    const detail::CompiledGraph& compiled = bare.compiled();
    const std::vector<bool> is_start = detail::open_nodes(compiled, starts);
    const std::vector<bool> is_goal = detail::open_nodes(compiled, goals);
    const std::optional<FaceId> start = detail::first_start_with_route(compiled, starts, goals);
    if (!start) return {};
    const std::vector<FaceId> route = PathFinder{bare}.find(*start, goals).faces;

    constexpr std::size_t seen = ~std::size_t{0};
    std::vector<std::size_t> marks(compiled.node_count());  // 1 + its place on the route, or `seen`.
    for (std::size_t place = 0; place < route.size(); ++place)
        marks[compiled.node(route[place]).index()] = place + 1;
    std::size_t farthest = 0;
    std::vector<Node> waiting;
    const auto arrive = [&](Node node, detail::Ticks /*cost*/) {
        std::size_t& mark = marks[node.index()];
        if (mark == seen) return;
        farthest = std::max(farthest, is_goal[node.index()] ? seen : mark);
        if (mark != 0) return;
        mark = seen;
        waiting.push_back(node);
    };
    for (const FaceId face : starts) {
        if (bare.is_open(face)) arrive(compiled.node(face), 0);
    }
    std::vector<FaceId> found;
    for (std::size_t place = 0; place + 1 < route.size(); ++place) {
        while (!waiting.empty() && farthest != seen) {
            const Node node = waiting.back();
            waiting.pop_back();
            compiled.for_each_move(node, Direction::from, arrive);
        }
        const Node node = compiled.node(route[place]);
        if (farthest == place + 1 && !is_start[node.index()]) found.push_back(route[place]);
        waiting.push_back(node);
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace wayfield
