// What Boost's algorithms rely on. The algorithms themselves run in tests/boost.

#include <sstream>

#include <wayfield/boost_conversions.hpp>
#include <wayfield/boost_graph.hpp>

#include "support/catch.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

static_assert(!std::is_constructible_v<EdgeId, FaceId> && !std::is_constructible_v<FaceId, VertexId>);
static_assert(!std::is_invocable_v<std::equal_to<>, FaceId, EdgeId>);
static_assert(!std::is_convertible_v<FaceId, double> && !std::is_convertible_v<FaceId, int>);
static_assert(!std::is_convertible_v<std::size_t, FaceId> && !std::is_constructible_v<bool, FaceId>);

template <class IndexMap>
bool numbers_each_move_once(const FaceGraph& graph, IndexMap index) {
    const std::vector<BoostEdge> all{edges(graph).first, edges(graph).second};
    std::vector<int> sightings(all.size());
    bool is_right = all.size() == num_edges(graph);
    const auto is_listed = [&](const BoostEdge& move) {
        return all.at(index[move]) == move && Move{all[index[move]]} == Move{move};
    };
    for (const FaceId face : graph.map().faces()) {
        const auto outward = boost::make_iterator_range(out_edges(face, graph));
        const auto inward = boost::make_iterator_range(in_edges(face, graph));
        is_right &= std::equal(outward.begin(), outward.end(), graph.moves_from(face).begin()) &&
                    std::equal(inward.begin(), inward.end(), graph.moves_into(face).begin());
        for (const BoostEdge move : outward) {
            const auto [cheapest, exists] = edge(face, move.to, graph);
            is_right &= is_listed(move) && exists && is_listed(cheapest) &&
                        cheapest.cost == graph.move_cost(face, move.to);
            sightings.at(index[move]) += 1;
        }
        for (const BoostEdge move : inward) {
            is_right &= is_listed(move) && !edge(face, face, graph).second;
            sightings.at(index[move]) += 10;
        }
    }
    return is_right && std::ranges::count(sightings, 11) == std::ssize(all);
}

TEST_CASE("The edge index is dense and the same from both ends, through edits", "[graph]") {
    for (int seed = 0; seed < 88; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 7);
        const auto index = get(boost::edge_index, world.graph);
        for (int round = 0; round < 3; ++round) {
            const FaceGraph before = world.graph.snapshot();
            REQUIRE(numbers_each_move_once(world.graph, index));
            Edits edits = random_edits(world, {});
            // A portal beside a step, at the same cost.
            for (const Move move : world.graph.moves_from(world.any_open()))
                edits.portal(move.from, move.to, move.cost);
            world.graph.apply(edits);
            REQUIRE(numbers_each_move_once(before, get(boost::edge_index, before)));
        }
    }
}

TEST_CASE("Only the Boost views pay for their tables", "[graph]") {
    const FaceGraph graph{Map{Grid{GridKind::square8, 9, 9}}};
    const std::size_t bytes = graph.memory_bytes();
    REQUIRE(PathFinder{graph}.find(FaceId{0}, FaceId{80}).found());
    const BoostEdge move = edge(FaceId{1}, FaceId{2}, graph).first;
    REQUIRE(graph.memory_bytes() == bytes);
    REQUIRE(get(boost::edge_index, graph, move) == 3);
    REQUIRE(graph.memory_bytes() > bytes);

    std::ostringstream text;
    text << move.from << ' ' << EdgeId{7} << ' ' << VertexId{8} << ' ' << move;
    REQUIRE(text.str() == "1 7 8 (1,2)");
}

/// Whether all lists of up to three of the graph's costs that tie in ticks tie in weights, and no others.
bool keeps_ties(const FaceGraph& graph) {
    std::map<std::int64_t, double> weights{{0, 0}};
    for (const BoostEdge move : boost::make_iterator_range(edges(graph)))
        weights[get(edge_ticks, graph, move)] = get(boost::edge_weight, graph, move);
    std::set<std::pair<std::int64_t, double>> sums;
    for (const auto& [a, first] : weights) {
        for (const auto& [b, second] : weights) {
            for (const auto& [c, third] : weights) sums.emplace(a + b + c, first + second + third);
        }
    }
    const auto clash = [](const auto& a, const auto& b) {
        return a.first == b.first || a.second >= b.second;
    };
    return std::ranges::adjacent_find(sums, clash) == sums.end();
}

TEST_CASE("Sums of weights tie where the ticks do", "[graph]") {
    const std::vector<std::vector<double>> palettes{{0.1, 0.2, 0.3},
                                                    {1, 2, 3, 4, 5, 6, 7, 8, 9},
                                                    {0.25, 0.1, 1, 3.7},
                                                    {1.0 / 3, 2.0 / 3, 1},
                                                    {0.01, 0.07, 12.35}};
    Random random{1};
    for (const GridKind kind :
         {GridKind::square4, GridKind::square8, GridKind::hex_odd_r, GridKind::triangle}) {
        for (std::size_t choice = 0; choice < 2 * palettes.size(); ++choice) {
            CAPTURE(kind, choice);
            std::vector<double> prices(36);
            for (double& price : prices) price = random.pick(palettes[choice / 2]);
            const Map map{Grid{kind, 6, 6}, TerrainLayer::from_prices(prices)};
            FaceGraph graph{map, Rules{}.step_cost(choice % 2 == 0 ? StepCost::enter : StepCost::mean)};
            REQUIRE(keeps_ties(graph));
            graph.apply(
                Edits{}.edge_cost(FaceId{7}, FaceId{8}, 0.5, 4).edge_cost(FaceId{13}, FaceId{14}, 1, 1));
            REQUIRE(keeps_ties(graph));
        }
    }
}

TEST_CASE("Under mean prices, the order of a route's faces does not change its weight", "[graph]") {
    const double third = 1.0 / 3;
    const Map map{Grid{GridKind::square4, 4, 1},
                  TerrainLayer::from_prices(std::vector{third, third, std::exp(1), std::exp(1)})};
    REQUIRE(keeps_ties(FaceGraph{map, Rules{}.step_cost(StepCost::mean)}));
}

TEST_CASE("Weights are near the costs, and add exactly along any route", "[graph]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        const FaceGraph graph = random_world(seed).graph;
        const double quantum = exact_sum_limit(graph) / 0x1p53;
        const std::vector<BoostEdge> all{edges(graph).first, edges(graph).second};
        const bool are_whole =
            std::ranges::all_of(all, [](const Move& move) { return move.cost == std::floor(move.cost); });
        REQUIRE(std::ranges::all_of(all, [&](const Move& move) {
            const double weight = get(boost::edge_weight, graph, move);
            return std::fmod(weight, quantum) == 0 &&
                   std::abs(weight - move.cost) <= (are_whole ? 0 : 1e-9 * move.cost);
        }));
        REQUIRE(exact_sum_limit(graph) >= 2 * diameter(graph).cost);
    }
}

std::vector<double> undirected_weights(const FaceGraph& graph, BothWays join) {
    const UndirectedGraph undirected = to_undirected_graph(graph, join).graph;
    std::vector<double> weights(num_edges(undirected));
    for (const auto link : boost::make_iterator_range(edges(undirected)))
        weights.at(get(boost::edge_index, undirected, link)) = get(boost::edge_weight, undirected, link);
    return weights;
}

TEST_CASE("An undirected graph refuses unequal moves until told how to join them", "[graph]") {
    using Weights = std::vector<double>;
    const Map map = Map::from_rows(GridKind::square4, {"19#"});
    const FaceGraph unequal{map};
    REQUIRE_THROWS_WITH(to_undirected_graph(unequal), says("from 0,0 to 1,0 costs 9, but the move back 1"));
    REQUIRE(undirected_weights(unequal, BothWays::cheaper) == Weights{1});
    REQUIRE(undirected_weights(unequal, BothWays::dearer) == Weights{9});
    REQUIRE(undirected_weights(unequal, BothWays::mean) == Weights{5});

    FaceGraph even{map, Rules{}.step_cost(StepCost::mean)};
    REQUIRE(to_undirected_graph(even).faces == std::vector{FaceId{0}, FaceId{1}});
    even.apply(Edits{}.portal(FaceId{1}, FaceId{0}, 2));
    for (const BothWays join : {BothWays::equal, BothWays::mean})
        REQUIRE_THROWS_WITH(to_undirected_graph(even, join), says("from 1,0 to 0,0 has no move back"));
    REQUIRE(undirected_weights(even, BothWays::cheaper) == Weights{5, 2});
    REQUIRE(undirected_weights(even, BothWays::dearer) == Weights{5});
    even.apply(Edits{}.portal(FaceId{0}, FaceId{1}, 2));
    REQUIRE(undirected_weights(even, BothWays::equal) == Weights{2, 5});
}

TEST_CASE("A flow network refuses capacities that it cannot add", "[graph]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {"..."})};
    for (const double bad : {-1.0, infinity, std::nan(""), 1e-30, 1e308}) {
        const auto capacity = [&](const Move& move) { return move.from == FaceId{2} ? bad : 1; };
        REQUIRE_THROWS_WITH(to_flow_network(graph, capacity), says("from 2,0 to 1,0, a capacity of"));
    }
    REQUIRE(num_edges(to_flow_network(graph).graph) == 8);
    REQUIRE(num_vertices(to_flow_network(FaceGraph{Map::from_rows(GridKind::square4, {"#"})}).graph) == 0);
}

}  // namespace
}  // namespace wayfield::test
