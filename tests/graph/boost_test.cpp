#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <wayfield/boost_conversions.hpp>
#include <wayfield/boost_graph.hpp>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

BOOST_CONCEPT_ASSERT((boost::BidirectionalGraphConcept<FaceGraph>));
BOOST_CONCEPT_ASSERT((boost::AdjacencyGraphConcept<FaceGraph>));
BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<FaceGraph>));
BOOST_CONCEPT_ASSERT((boost::ReadablePropertyGraphConcept<FaceGraph, FaceId, boost::vertex_index_t>));
BOOST_CONCEPT_ASSERT((boost::ReadablePropertyGraphConcept<FaceGraph, Move, boost::edge_weight_t>));
BOOST_CONCEPT_ASSERT((boost::AStarHeuristicConcept<ExactHeuristic, FaceGraph>));
BOOST_CONCEPT_ASSERT((boost::BidirectionalGraphConcept<AdjacencyList>));
BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<CompressedGraph>));

template <class Value, class Graph>
auto by_vertex(std::vector<Value>& values, const Graph& graph) {
    values.resize(num_vertices(graph));
    return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, graph));
}

struct GoalReached {};

template <class Graph, class Vertex, class Heuristic>
double boost_astar(const Graph& graph, Vertex from, Vertex to, const Heuristic& heuristic) {
    struct StopAtGoal : boost::default_astar_visitor {
        Vertex goal;
        void examine_vertex(Vertex at, const Graph& /*graph*/) const {
            if (at == goal) throw GoalReached{};
        }
    };
    std::vector<double> costs;
    try {
        boost::astar_search(graph, from, heuristic,
                            boost::distance_map(by_vertex(costs, graph)).visitor(StopAtGoal{{}, to}));
    } catch (const GoalReached&) {
        return by_vertex(costs, graph)[to];
    }
    return infinity;
}

TEST_CASE("Boost's searches run on a FaceGraph itself", "[graph]") {
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed);
        const FaceGraph& graph = world.graph;
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        const std::vector<double> expected = world.plain.costs_from(from);

        std::vector<double> costs;
        boost::dijkstra_shortest_paths(graph, from,
                                       boost::distance_map(by_vertex(costs, graph)).distance_inf(infinity));
        REQUIRE(std::ranges::equal(costs, expected, same_cost));
        boost::dijkstra_shortest_paths(boost::make_reverse_graph(graph), from,
                                       boost::distance_map(by_vertex(costs, graph)).distance_inf(infinity));
        REQUIRE(std::ranges::equal(costs, world.plain.reversed().costs_from(from), same_cost));
        REQUIRE(same_cost(boost_astar(graph, from, to, ExactHeuristic{graph, to}), expected[to.index()]));

        std::vector<double> steps(num_vertices(graph), infinity);
        steps[from.index()] = 0;
        boost::breadth_first_search(graph, from,
                                    boost::visitor(boost::make_bfs_visitor(boost::record_distances(
                                        by_vertex(steps, graph), boost::on_tree_edge{}))));
        REQUIRE(steps == world.plain.in_steps().costs_from(from));

        std::vector<int> parts;
        boost::strong_components(graph, by_vertex(parts, graph));
        const bool both_ways = expected[to.index()] != infinity && costs[to.index()] != infinity;
        REQUIRE((parts[from.index()] == parts[to.index()]) == both_ways);
        REQUIRE(static_cast<std::size_t>(std::distance(edges(graph).first, edges(graph).second)) ==
                num_edges(graph));
    }
}

template <class Graph>
void check_conversion(World& world, const ConvertedGraph<Graph>& converted) {
    REQUIRE(converted.faces == world.open);
    REQUIRE(num_edges(converted.graph) == world.graph.move_count());
    const FaceId from = world.any_open();
    const FaceId to = world.any_open();
    const double cost = boost_astar(converted.graph, converted.vertex(from).value(),
                                    converted.vertex(to).value(), converted.heuristic({world.graph, to}));
    REQUIRE(same_cost(cost, world.plain.costs_from(from)[to.index()]));
    const FaceId any = world.any_face();
    REQUIRE(converted.vertex(any).has_value() == world.graph.is_open(any));
}

TEST_CASE("Boost's A* runs on both conversions", "[graph]") {
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed);
        check_conversion(world, to_adjacency_list(world.graph));
        check_conversion(world, to_compressed_graph(world.graph));
    }
}

}  // namespace
}  // namespace wayfield::test
