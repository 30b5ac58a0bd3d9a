// Stock algorithms on `to_undirected_graph`.

#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/bipartite.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/graph/max_cardinality_matching.hpp>
#include <boost/graph/prim_minimum_spanning_tree.hpp>
#include <boost/graph/sequential_vertex_coloring.hpp>

#include "boost/worlds.hpp"

namespace wayfield::test {
namespace {

struct PlainForest {
    std::vector<FaceId> roots;  // By face.
    std::size_t trees = 0;
    double cost = 0;
};

/// The cheapest, with every move taken as two-way.
PlainForest plain_forest(const World& world, FaceId without = {}) {
    std::vector<Move> moves;
    for (const FaceId face : world.open)
        std::ranges::copy(world.plain.moves_from(face), std::back_inserter(moves));
    std::ranges::sort(moves, {}, &Move::cost);
    PlainForest forest{{world.map().faces().begin(), world.map().faces().end()}, world.open.size()};
    for (const Move& move : moves) {
        const auto [a, b] = std::pair{forest.roots[move.from], forest.roots[move.to]};
        if (a == b || move.from == without || move.to == without) continue;
        std::ranges::replace(forest.roots, a, b);
        --forest.trees;
        forest.cost += move.cost;
    }
    return forest;
}

TEST_CASE("Components, spanning trees and articulation points") {
    for_each_small_world([](World& world) {
        const auto [graph, faces] = to_undirected_graph(world.graph, BothWays::cheaper);
        const PlainForest forest = plain_forest(world);
        std::vector<std::size_t> parts(faces.size());
        REQUIRE(boost::connected_components(graph, parts.data()) == forest.trees);

        std::vector<UndirectedGraph::edge_descriptor> tree;
        boost::kruskal_minimum_spanning_tree(graph, std::back_inserter(tree));
        double cost = 0;
        for (const auto& branch : tree) cost += get(boost::edge_weight, graph, branch);
        REQUIRE(same_cost(cost, forest.cost));

        std::vector<std::size_t> parents(faces.size());
        boost::prim_minimum_spanning_tree(graph, parents.data());
        cost = 0;
        for (std::size_t at = 0; at < faces.size(); ++at) {
            const auto [a, b] = std::pair{faces[at], faces[parents[at]]};
            if (a != b) cost += std::min(world.graph.move_cost(a, b), world.graph.move_cost(b, a));
        }
        REQUIRE((forest.trees > 1 || same_cost(cost, forest.cost)));

        std::set<std::size_t> points;
        boost::articulation_points(graph, std::inserter(points, points.end()));
        for (std::size_t at = 0; at < faces.size(); ++at)
            REQUIRE(points.contains(at) == (plain_forest(world, faces[at]).trees > forest.trees + 1));
    });
}

TEST_CASE("Colourings") {
    for_each_small_world([](World& world) {
        const auto [graph, faces] = to_undirected_graph(world.graph, BothWays::cheaper);
        std::vector<std::size_t> colours(faces.size());
        boost::sequential_vertex_coloring(graph, colours.data());
        // A walk of odd length leads from a face's first copy to its second.
        const auto count = static_cast<std::uint32_t>(faces.size());
        PlainGraph cover{2 * faces.size()};
        for (const auto link : boost::make_iterator_range(edges(graph))) {
            const auto a = static_cast<std::uint32_t>(source(link, graph));
            const auto b = static_cast<std::uint32_t>(target(link, graph));
            REQUIRE(colours[a] != colours[b]);
            for (const auto& [from, to] :
                 {std::pair{a, b + count}, {b, a + count}, {a + count, b}, {b + count, a}})
                cover.add({FaceId{from}, FaceId{to}, 1});
        }
        bool has_odd_cycle = false;
        for (std::uint32_t at = 0; at < count; ++at)
            has_odd_cycle |= cover.costs_from(FaceId{at})[at + count] != infinity;
        REQUIRE(boost::is_bipartite(graph) != has_odd_cycle);
    });
}

/// Tries every choice for the first vertex that is left.
std::size_t most_pairs(const UndirectedGraph& graph, unsigned left) {
    if (left == 0) return 0;
    const auto first = static_cast<std::size_t>(std::countr_zero(left));
    left &= left - 1;
    std::size_t best = most_pairs(graph, left);
    for (const std::size_t other : boost::make_iterator_range(adjacent_vertices(first, graph))) {
        if ((left >> other & 1U) != 0) best = std::max(best, 1 + most_pairs(graph, left ^ 1U << other));
    }
    return best;
}

TEST_CASE("Matchings and planarity") {
    for_each_small_world([](World& world) {
        const UndirectedGraph graph = to_undirected_graph(world.graph, BothWays::cheaper).graph;
        std::vector<std::size_t> mates(num_vertices(graph));
        REQUIRE(boost::checked_edmonds_maximum_cardinality_matching(graph, mates.data()));
        if (mates.size() <= 8)
            REQUIRE(boost::matching_size(graph, mates.data()) == most_pairs(graph, (1U << mates.size()) - 1));
    });
    const auto is_planar = [](const Map& map) {
        return boost::boyer_myrvold_planarity_test(to_undirected_graph(FaceGraph{map}).graph);
    };
    for (const GridKind kind : {GridKind::square4, GridKind::hex_odd_r, GridKind::triangle}) {
        REQUIRE(is_planar(Map{Grid{kind, 6, 6}}));
        REQUIRE(!is_planar(Map{Grid{kind, 6, 6, {}, Wrap::xy}}));
    }
    Random random{1};
    REQUIRE(is_planar(map_of_rectangles(random_rectangles(random, 8))));
}

}  // namespace
}  // namespace wayfield::test
