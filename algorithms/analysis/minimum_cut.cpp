// Each face becomes an entrance and an exit, joined by an arc that carries one unit. The full arcs on the rim
// of what the source still reaches, after a maximum flow, are a minimum cut (Menger's theorem).

#include <wayfield/analysis.hpp>

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/property_map/transform_value_property_map.hpp>

#include "analysis/skeleton.hpp"
#include "support/heartbeat.hpp"

namespace wayfield {
namespace {

struct FlowArc {
    std::int32_t capacity = 0;
    std::uint32_t number = 0;  // Its twin's differs in the lowest bit.
    std::int32_t residual = 0;
};

using Network = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, FlowArc,
                                                   boost::no_property, std::uint32_t, std::uint32_t>;

constexpr std::int32_t unlimited = 1 << 30;

/// Face f has the entrance 2f and the exit 2f + 1. The source and the sink come last.
Network split_faces(const FaceGraph& graph, std::span<const FaceId> starts, std::span<const FaceId> goals,
                    detail::Heartbeat& beat) {
    const auto source = static_cast<std::uint32_t>(2 * graph.map().face_count());
    if (graph.move_count() + graph.open_face_count() > unlimited)
        detail::fail("the graph has too many moves for a minimum cut");
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    std::vector<FlowArc> arcs;
    const auto add = [&](std::uint32_t from, std::uint32_t to, std::int32_t capacity) {
        ends.insert(ends.end(), {{from, to}, {to, from}});
        for (const std::int32_t each : {capacity, 0})
            arcs.push_back({each, static_cast<std::uint32_t>(arcs.size())});
    };
    for (const FaceId face : graph.map().faces()) {
        beat();
        if (graph.is_open(face)) add(2 * face.index(), 2 * face.index() + 1, 1);
        for (const Move move : graph.moves_from(face))
            add(2 * face.index() + 1, 2 * move.to.index(), unlimited);
    }
    for (const FaceId face : starts) add(source, 2 * face.index() + 1, unlimited);
    for (const FaceId face : goals) add(2 * face.index(), source + 1, unlimited);
    return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), arcs.begin(), source + 2};
}

std::optional<std::vector<FaceId>> cut_of_moves(const FaceGraph& bare, std::span<const FaceId> starts,
                                                std::span<const FaceId> goals, const Progress& progress) {
    const detail::CompiledGraph& compiled = bare.compiled();
    const std::vector<bool> is_goal = detail::open_nodes(compiled, goals);
    for (const FaceId start : starts) {
        bool touches = is_goal[compiled.node(start).index()];
        compiled.for_each_move(compiled.node(start), Direction::from, [&](detail::Node next, detail::Ticks) {
            touches = touches || is_goal[next.index()];
        });
        if (touches) return std::nullopt;
    }

    detail::Heartbeat beat{progress};
    Network network = split_faces(bare, starts, goals, beat);
    std::vector<Network::edge_descriptor> by_number(num_edges(network));
    for (const auto& arc : boost::make_iterator_range(edges(network))) by_number[network[arc].number] = arc;
    // Boost's flow takes no visitor, but it looks up twins all the time.
    const auto twins = boost::make_transform_value_property_map(
        [&](std::uint32_t number) {
            beat();
            return by_number[number ^ 1U];
        },
        get(&FlowArc::number, network));
    std::vector<boost::default_color_type> sides(num_vertices(network));
    const auto index = get(boost::vertex_index, network);
    const std::uint32_t source = num_vertices(network) - 2;
    boost::boykov_kolmogorov_max_flow(
        network, get(&FlowArc::capacity, network), get(&FlowArc::residual, network), twins,
        boost::make_iterator_property_map(sides.data(), index), index, source, source + 1);

    std::vector<FaceId> cut;
    for (const FaceId face : bare.map().faces()) {
        const auto is_with_source = [&](std::size_t half) {
            return sides[2 * std::size_t{face.index()} + half] == boost::black_color;
        };
        if (is_with_source(0) && !is_with_source(1)) cut.push_back(face);
    }
    return cut;
}

}  // namespace

std::optional<std::vector<FaceId>> minimum_cut(const FaceGraph& graph, std::span<const FaceId> starts,
                                               std::span<const FaceId> goals, const Progress& progress) {
    detail::require_no_keys(graph, "a cut");
    const detail::Skeleton skeleton{graph};
    std::optional<std::vector<FaceId>> cut = cut_of_moves(skeleton.with_leaps(), starts, goals, progress);
    if (skeleton.leaps.empty() || (cut && cut->empty())) return cut;
    // A flow cannot know that one face bars several leaps. But no cut is smaller than one that ignores them,
    // and one of two faces is smallest if no single face will do.
    const auto least = cut_of_moves(skeleton.bare, starts, goals, progress);
    if (!least || (cut && cut->size() == least->size())) return cut;
    const std::vector<FaceId> single = chokepoints_between(graph, starts, goals, progress);
    if (!single.empty()) return std::vector{single.front()};
    if (!cut || cut->size() > 2) skeleton.refuse("a smallest cut");
    return cut;
}

}  // namespace wayfield
