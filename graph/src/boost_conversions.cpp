#include <wayfield/boost_conversions.hpp>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/move_tables.hpp>

namespace wayfield {
namespace {

struct OpenFaces {
    explicit OpenFaces(const FaceGraph& graph) : vertex_of(graph.map().face_count()) {
        for (const FaceId face : graph.map().faces()) {
            vertex_of[face] = static_cast<std::uint32_t>(faces.size());
            if (graph.is_open(face)) faces.push_back(face);
        }
    }

    std::vector<FaceId> faces;
    std::vector<std::uint32_t> vertex_of;
};

struct EdgeList {
    std::vector<FaceId> faces;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;  // Sorted by source.
    std::vector<detail::WeightProperty> weights;
};

EdgeList list_edges(const FaceGraph& graph) {
    OpenFaces open{graph};
    EdgeList list{std::move(open.faces), {}, {}};
    const detail::TyingWeights& weights = graph.move_tables().weights();
    list.ends.reserve(graph.move_count());
    list.weights.reserve(graph.move_count());
    for (const FaceId face : list.faces) {
        for (const Move move : graph.moves_from(face)) {
            list.ends.emplace_back(open.vertex_of[face], open.vertex_of[move.to]);
            list.weights.emplace_back(weights.of(move.cost));
        }
    }
    return list;
}

/// The moves between a face and those after it, each as if it left the face. `out` and `back` have no equal.
struct MovePairs {
    MovePairs(const FaceGraph& graph, FaceId face) {
        std::vector<Move> all_out;
        std::vector<Move> all_back;
        for (const Move move : graph.moves_from(face)) {
            if (move.to > face) all_out.push_back(move);
        }
        for (const Move move : graph.moves_into(face)) {
            if (move.from > face) all_back.push_back({face, move.from, move.cost});
        }
        std::ranges::sort(all_out);
        std::ranges::sort(all_back);
        std::ranges::set_intersection(all_out, all_back, std::back_inserter(equal));
        std::ranges::set_difference(all_out, all_back, std::back_inserter(out));
        std::ranges::set_difference(all_back, all_out, std::back_inserter(back));
    }

    std::vector<Move> equal;
    std::vector<Move> out;
    std::vector<Move> back;
};

/// A missing move costs `infinity`, and so does an edge that is left out.
double joined_weight(const FaceGraph& graph, const Move& out, double back, BothWays join) {
    const auto weight = [&](double cost) { return graph.move_tables().weights().of(cost); };
    if (join == BothWays::cheaper) return weight(std::min(out.cost, back));
    if (join == BothWays::dearer) return weight(std::max(out.cost, back));
    const Map& map = graph.map();
    if (out.cost == infinity || back == infinity) {
        const Move lone = back == infinity ? out : Move{out.to, out.from, back};
        detail::fail("a move from ", map.label(lone.from), " to ", map.label(lone.to),
                     " has no move back; keep it with BothWays::cheaper, or drop it with BothWays::dearer");
    }
    if (join == BothWays::mean) return (weight(out.cost) + weight(back)) / 2;
    detail::fail("the move from ", map.label(out.from), " to ", map.label(out.to), " costs ", out.cost,
                 ", but the move back ", back, "; join them with BothWays::cheaper, dearer or mean");
}

/// Calls `visit(move, cost back)` for the unequal pairs.
template <class Visit>
void pair_in_order(const MovePairs& pairs, const Visit& visit) {
    auto out = pairs.out.begin();
    auto back = pairs.back.begin();
    while (out != pairs.out.end() || back != pairs.back.end()) {
        const bool has_out = out != pairs.out.end() && (back == pairs.back.end() || out->to <= back->to);
        const bool has_back = back != pairs.back.end() && (!has_out || out->to == back->to);
        const Move move = has_out ? *out++ : Move{back->from, back->to, infinity};
        visit(move, has_back ? (back++)->cost : infinity);
    }
}

}  // namespace

ConvertedGraph<AdjacencyList> to_adjacency_list(const FaceGraph& graph) {
    EdgeList list = list_edges(graph);
    return {AdjacencyList{list.ends.begin(), list.ends.end(), list.weights.begin(), list.faces.size()},
            std::move(list.faces)};
}

ConvertedGraph<CompressedGraph> to_compressed_graph(const FaceGraph& graph) {
    if (graph.move_count() > std::numeric_limits<std::uint32_t>::max()) {
        detail::fail("the graph's ", graph.move_count(), " moves are too many for 32-bit indices");
    }
    EdgeList list = list_edges(graph);
    return {CompressedGraph{boost::edges_are_sorted, list.ends.begin(), list.ends.end(), list.weights.begin(),
                            static_cast<std::uint32_t>(list.faces.size()),
                            static_cast<std::uint32_t>(list.ends.size())},
            std::move(list.faces)};
}

ConvertedGraph<UndirectedGraph> to_undirected_graph(const FaceGraph& graph, BothWays join) {
    const OpenFaces open{graph};
    ConvertedGraph<UndirectedGraph> converted{UndirectedGraph{open.faces.size()}, open.faces};
    const auto add = [&](const Move& move, double weight) {
        if (weight == infinity) return;
        add_edge(open.vertex_of[move.from], open.vertex_of[move.to], {num_edges(converted.graph), weight},
                 converted.graph);
    };
    for (const FaceId face : open.faces) {
        const MovePairs pairs{graph, face};
        for (const Move& move : pairs.equal) add(move, graph.move_tables().weights().of(move.cost));
        pair_in_order(pairs,
                      [&](const Move& out, double back) { add(out, joined_weight(graph, out, back, join)); });
    }
    return converted;
}

ConvertedGraph<FlowNetwork> to_flow_network(const FaceGraph& graph,
                                            const std::function<double(const Move&)>& capacity) {
    const OpenFaces open{graph};
    const detail::TyingWeights& weights = graph.move_tables().weights();
    const detail::CompiledGraph& compiled = graph.compiled();
    ConvertedGraph<FlowNetwork> converted{FlowNetwork{open.faces.size()}, open.faces};
    converted.graph.weights_.largest_sum =
        std::min(weights.exact_sum_limit() / 2, compiled.metric.scale.cost(compiled.summary.dearest_route));
    for (const FaceId face : open.faces) {
        for (const Move move : graph.moves_from(face)) {
            const double room = capacity ? capacity(move) : 1;
            try {
                converted.graph.add_with_reverse(open.vertex_of[face], open.vertex_of[move.to], room,
                                                 weights.of(move.cost));
            } catch (const Error& error) {
                detail::fail("at the move from ", graph.map().label(face), " to ", graph.map().label(move.to),
                             ", ", error.what());
            }
        }
    }
    return converted;
}

}  // namespace wayfield
