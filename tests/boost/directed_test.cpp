// Stock algorithms on a FaceGraph itself, called as Boost's own manual calls them.

#include <sstream>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/bellman_ford_shortest_paths.hpp>
#include <boost/graph/betweenness_centrality.hpp>
#include <boost/graph/copy.hpp>
#include <boost/graph/dag_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/dominator_tree.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/floyd_warshall_shortest.hpp>
#include <boost/graph/graphviz.hpp>
#include <boost/graph/johnson_all_pairs_shortest.hpp>
#include <boost/graph/r_c_shortest_paths.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>
#include <boost/graph/transitive_closure.hpp>
#include <boost/graph/transpose_graph.hpp>

#include "boost/worlds.hpp"

namespace wayfield::test {
namespace {

template <class Graph>
std::vector<double> dijkstra_costs(Graph& graph, FaceId from) {
    std::vector<double> costs(boost::num_vertices(graph));
    boost::dijkstra_shortest_paths(graph, from, boost::distance_map(costs.data()).distance_inf(infinity));
    return costs;
}

struct Rising {
    bool operator()(const Move& move) const { return move.from < move.to; }
};

struct AllBut {
    bool operator()(FaceId other) const { return other != face; }
    FaceId face;
};

TEST_CASE("Searches from one face, with plain arrays") {
    for_each_small_world([](World& world) {
        FaceGraph& graph = world.graph;
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        const std::vector<double> expected = world.plain.costs_from(from);
        REQUIRE(same_costs(dijkstra_costs(graph, from), expected));
        REQUIRE(same_costs(dijkstra_costs(std::as_const(graph), from), expected));

        std::vector<double> costs(expected.size());
        std::vector<FaceId> previous(expected.size());
        const auto maps = [&] {
            std::ranges::fill(costs, -1);
            return boost::distance_map(costs.data());
        };
        boost::dijkstra_shortest_paths_no_color_map(graph, from, maps().distance_inf(infinity));
        REQUIRE(same_costs(costs, expected));

        REQUIRE(boost::bellman_ford_shortest_paths(graph, maps().root_vertex(from)));
        std::ranges::replace(costs, std::numeric_limits<double>::max(), infinity);
        REQUIRE(same_costs(costs, expected));

        boost::astar_search(graph, from, ExactHeuristic{graph, to},
                            maps()
                                .predecessor_map(previous.data())
                                .visitor(boost::default_astar_visitor{})
                                .distance_inf(infinity));
        std::vector<FaceId> route{to};
        while (previous[route[0]] != route[0]) route.insert(route.begin(), previous[route[0]]);
        REQUIRE(same_cost(route[0] == from ? world.plain.cost_of(route) : infinity, expected[to]));

        std::vector<double> steps(expected.size(), infinity);
        steps[from] = 0;
        const auto record =
            boost::make_bfs_visitor(boost::record_distances(steps.data(), boost::on_tree_edge{}));
        boost::breadth_first_search(graph, from, boost::visitor(record));
        REQUIRE(steps == world.plain.in_steps().costs_from(from));

        std::vector<boost::default_color_type> colours(expected.size());
        boost::depth_first_visit(graph, from, boost::default_dfs_visitor{}, colours.data());
        for (const FaceId face : world.open)
            REQUIRE((colours[face] == boost::black_color) == (expected[face] != infinity));
    });
}

TEST_CASE("Other weights: ticks, and a plain array by edge") {
    for_each_small_world([](World& world) {
        const FaceGraph& graph = world.graph;
        const FaceId from = world.any_open();
        const Field field = distance_field(graph, from);
        std::vector<std::int64_t> ticks(num_vertices(graph));
        boost::dijkstra_shortest_paths(graph, from,
                                       boost::distance_map(ticks.data()).weight_map(get(edge_ticks, graph)));
        for (const FaceId face : world.open) {
            if (field.reaches(face))
                REQUIRE(static_cast<double>(ticks[face]) / ticks_per_cost(graph) == field.cost(face));
        }

        std::vector<double> doubled(num_edges(graph));
        for (const auto move : boost::make_iterator_range(edges(graph))) doubled[move] = 2 * move.cost;
        std::vector<double> costs(num_vertices(graph));
        boost::dijkstra_shortest_paths(
            graph, from, boost::distance_map(costs.data()).weight_map(doubled.data()).distance_inf(infinity));
        for (const FaceId face : world.open) REQUIRE(same_cost(costs[face] / 2, field.cost(face)));

        const auto reversed = boost::make_reverse_graph(graph);
        const auto by_edge =
            boost::make_iterator_property_map(doubled.begin(), get(boost::edge_index, reversed));
        boost::dijkstra_shortest_paths(
            reversed, from, boost::distance_map(costs.data()).weight_map(by_edge).distance_inf(infinity));
        for (double& cost : costs) cost /= 2;
        REQUIRE(same_costs(costs, world.plain.reversed().costs_from(from)));
    });
}

TEST_CASE("Reversed and filtered views") {
    for_each_small_world([](World& world) {
        FaceGraph& graph = world.graph;
        const FaceId from = world.any_open();
        auto reversed = boost::make_reverse_graph(graph);
        REQUIRE(same_costs(dijkstra_costs(reversed, from), world.plain.reversed().costs_from(from)));

        auto rising = boost::make_filtered_graph(graph, Rising{});
        const PlainGraph plain = plain_subgraph(world, Rising{});
        REQUIRE(same_costs(dijkstra_costs(rising, from), plain.costs_from(from)));
        const auto falling = boost::make_reverse_graph(rising);
        REQUIRE(same_costs(dijkstra_costs(falling, from), plain.reversed().costs_from(from)));

        std::vector<double> costs(num_vertices(graph));
        boost::dag_shortest_paths(rising, from, boost::distance_map(costs.data()).distance_inf(infinity));
        REQUIRE(same_costs(costs, plain.costs_from(from)));

        std::vector<FaceId> order;
        boost::topological_sort(rising, std::back_inserter(order));
        REQUIRE(order.size() == num_vertices(graph));
        for (const Move& move : plain.moves_from(from))
            REQUIRE(std::ranges::find(order, move.to) < std::ranges::find(order, from));

        const FaceId gone = world.any_open();
        if (gone == from) return;
        const auto without =
            boost::make_filtered_graph(std::as_const(graph), boost::keep_all{}, AllBut{gone});
        costs = dijkstra_costs(without, from);
        costs[gone] = infinity;
        REQUIRE(same_costs(costs, plain_subgraph(world, [&](const Move& move) {
                                      return move.to != gone;
                                  }).costs_from(from)));
    });
}

TEST_CASE("All pairs, components and dominators") {
    for_each_small_world([](World& world) {
        FaceGraph& graph = world.graph;
        const CostTable expected = world.all_costs();
        CostTable floyd = expected;
        CostTable johnson = expected;
        REQUIRE(boost::floyd_warshall_all_pairs_shortest_paths(graph, floyd, boost::distance_inf(infinity)));
        REQUIRE(boost::johnson_all_pairs_shortest_paths(graph, johnson));
        std::vector<int> parts(expected.size());
        boost::strong_components(graph, parts.data());
        boost::adjacency_list<> closure;
        boost::transitive_closure(graph, closure);
        std::vector<FaceId> dominators(expected.size());
        const FaceId from = world.any_open();
        // The short form of this call goes wrong where some vertex cannot be reached.
        std::vector<std::size_t> numbers(expected.size(), expected.size());
        std::vector<FaceId> parents(expected.size());
        std::vector<FaceId> by_number(expected.size());
        const auto index = get(boost::vertex_index, graph);
        boost::lengauer_tarjan_dominator_tree(
            graph, from, index, boost::make_iterator_property_map(numbers.begin(), index),
            boost::make_iterator_property_map(parents.begin(), index), by_number, dominators.data());

        std::ranges::replace(johnson[from], std::numeric_limits<double>::max(), infinity);
        REQUIRE(same_costs(floyd[from], expected[from]));
        REQUIRE(same_costs(johnson[from], expected[from]));
        for (const FaceId to : world.open) {
            const bool is_reached = expected[from][to] != infinity;
            REQUIRE((parts[from] == parts[to]) == (is_reached && expected[to][from] != infinity));
            if (to == from) continue;
            REQUIRE(edge(from, to, closure).second == is_reached);
            if (!is_reached) continue;
            const auto avoids = [&](const Move& move) { return move.from != dominators[to]; };
            REQUIRE(dominators[to] != FaceId{});
            REQUIRE(plain_subgraph(world, avoids).costs_from(from)[to] == infinity);
        }
    });
}

template <class Graph, class Weights>
std::vector<double> brandes(const Graph& graph, Weights weights) {
    std::vector<double> shares(num_vertices(graph));
    boost::brandes_betweenness_centrality(graph, boost::centrality_map(shares.data()).weight_map(weights));
    return shares;
}

void check_betweenness(const FaceGraph& graph) {
    const std::vector<double> expected = traffic(graph);
    const auto near = [](double a, double b) { return std::abs(a - b) < 1e-5; };
    REQUIRE(std::ranges::equal(brandes(graph, get(boost::edge_weight, graph)), expected, near));
    REQUIRE(std::ranges::equal(brandes(graph, get(edge_ticks, graph)), expected, near));
    const auto converted = to_adjacency_list(graph);
    REQUIRE(std::ranges::equal(brandes(converted.graph, get(boost::edge_weight, converted.graph)),
                               converted.faces, near, {}, [&](FaceId face) { return expected[face]; }));
}

TEST_CASE("Betweenness sees the ties that traffic sees") {
    const FaceGraph open{Map{Grid{GridKind::square8, 4, 4}}};
    REQUIRE(brandes(open, get(boost::edge_weight, open))[open.map().face(2, 1)] == Approx(110.0 / 3));
    check_betweenness(open);
    for_each_small_world([](World& world) {
        const auto [first, last] = edges(world.graph);
        // Boost's count needs every move to cost something.
        if (std::none_of(first, last, [](const Move& move) { return move.cost == 0; }))
            check_betweenness(world.graph);
    });
}

struct Spent {
    friend auto operator<=>(const Spent&, const Spent&) = default;
    double cost = 0;
    int steps = 0;
};

TEST_CASE("The cheapest route within so many steps") {
    constexpr int most_steps = 4;
    for_each_small_world([](World& world) {
        const FaceGraph& graph = world.graph;
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        std::vector<double> expected(num_vertices(graph), infinity);
        expected[from] = 0;
        for (int step = 0; step < most_steps; ++step) {
            const std::vector<double> before = expected;
            for (const FaceId face : world.open) {
                for (const Move& move : world.plain.moves_from(face))
                    expected[move.to] = std::min(expected[move.to], before[face] + move.cost);
            }
        }
        const auto extend = [](const FaceGraph& /*graph*/, Spent& after, const Spent& before,
                               const Move& move) {
            after = {before.cost + move.cost, before.steps + 1};
            return after.steps <= most_steps;
        };
        const auto dominates = [](const Spent& a, const Spent& b) {
            return a.cost <= b.cost && a.steps <= b.steps;
        };
        std::vector<std::vector<BoostEdge>> routes;
        std::vector<Spent> spent;
        boost::r_c_shortest_paths(graph, get(boost::vertex_index, graph), get(boost::edge_index, graph), from,
                                  to, routes, spent, Spent{}, extend, dominates);
        REQUIRE(same_cost(spent.empty() ? infinity : std::ranges::min(spent).cost, expected[to]));
    });
}

TEST_CASE("A copy with whole weights rounds the costs") {
    const Map map{Grid{GridKind::square4, 2, 1}, TerrainLayer::from_prices(std::vector{0.1, 1.0})};
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                          boost::property<boost::edge_weight_t, int>>
        copy;
    boost::copy_graph(FaceGraph{map}, copy);
    CHECK(get(boost::edge_weight, copy, *out_edges(0, copy).first) == 1);
}

TEST_CASE("Copies and Graphviz") {
    for_each_small_world([](World& world) {
        FaceGraph& graph = world.graph;
        const FaceId from = world.any_open();
        AdjacencyList weighted;
        boost::copy_graph(graph, weighted);
        REQUIRE(same_costs(dijkstra_costs(weighted, from), world.plain.costs_from(from)));
        AdjacencyList transposed;
        boost::transpose_graph(std::as_const(graph), transposed);
        REQUIRE(same_costs(dijkstra_costs(transposed, from), world.plain.reversed().costs_from(from)));

        boost::adjacency_list<> bare;
        boost::copy_graph(boost::make_filtered_graph(graph, Rising{}), bare);
        REQUIRE(std::cmp_equal(num_edges(bare),
                               std::count_if(edges(graph).first, edges(graph).second, Rising{})));
        boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, FaceId, Move> bundled;
        boost::copy_graph(graph, bundled);
        REQUIRE(bundled[from.index()] == from);

        std::ostringstream dot;
        boost::write_graphviz(dot, graph);
        if (out_degree(from, graph) == 0) return;
        const Move first = *graph.moves_from(from).begin();
        REQUIRE(bundled[*out_edges(from.index(), bundled).first] == first);
        REQUIRE(boost::out_edges(from, graph).first->cost == first.cost);
        REQUIRE_THAT(dot.str(), says(std::to_string(from.index()) + "->" + std::to_string(first.to.index())));
    });
}

}  // namespace
}  // namespace wayfield::test
