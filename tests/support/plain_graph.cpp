#include "support/plain_graph.hpp"

#include <cmath>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

namespace wayfield::test {

PlainGraph PlainGraph::of(const FaceGraph& graph) {
    PlainGraph plain{graph.map().face_count()};
    for (const FaceId face : graph.map().faces()) {
        for (const Move move : graph.moves_from(face)) plain.add(move);
    }
    return plain;
}

PlainGraph PlainGraph::reversed() const {
    PlainGraph result{face_count()};
    for (const auto& moves : moves_) {
        for (const Move& move : moves) result.add({move.to, move.from, move.cost});
    }
    return result;
}

PlainGraph PlainGraph::in_steps() const {
    PlainGraph result = *this;
    for (auto& moves : result.moves_) {
        for (Move& move : moves) move.cost = 1;
    }
    return result;
}

std::vector<double> PlainGraph::costs_from(std::span<const Source> sources) const {
    const std::size_t root = face_count();
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                          boost::property<boost::edge_weight_t, double>>
        graph{root + 1};
    for (const auto& moves : moves_) {
        for (const Move& move : moves) add_edge(move.from.index(), move.to.index(), move.cost, graph);
    }
    for (const Source& source : sources) add_edge(root, source.face.index(), source.cost, graph);
    std::vector<double> costs(root + 1);
    boost::dijkstra_shortest_paths(graph, root, boost::distance_map(costs.data()).distance_inf(infinity));
    costs.pop_back();
    return costs;
}

std::vector<double> PlainGraph::costs_from(FaceId face) const {
    return costs_from(std::vector<Source>{{face}});
}

double PlainGraph::cost_of(std::span<const FaceId> route) const {
    double total = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        double cheapest = infinity;
        for (const Move& move : moves_from(route[i - 1])) {
            if (move.to == route[i]) cheapest = std::min(cheapest, move.cost);
        }
        total += cheapest;
    }
    return total;
}

bool same_cost(double actual, double expected) {
    return actual == expected || (expected != infinity && std::abs(actual - expected) <= 1e-8 * expected);
}

}  // namespace wayfield::test
