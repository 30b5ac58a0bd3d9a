// A finder's current query, and the scratch memory that all kinds of search share.
#pragma once

#include <wayfield/detail/estimator.hpp>
#include <wayfield/path_finder.hpp>

#include "plan/planner.hpp"
#include "search/aids.hpp"
#include "search/best_first.hpp"
#include "search/marks.hpp"

namespace wayfield::detail {

struct Query {
    explicit Query(const CompiledGraph& compiled)
        : graph(compiled),
          loop(graph.nodes.count),
          marks(graph),
          estimator(graph, Estimator::Roads::as_portals) {}
    /// Takes over the other's memory, if it has as many nodes.
    Query(const CompiledGraph& compiled, Query& other)
        : graph(compiled),
          loop(fits(other) ? std::move(other.loop) : BestFirst{graph.nodes.count}),
          marks(fits(other) ? Marks{graph, std::move(other.marks)} : Marks{graph}),
          estimator(graph, Estimator::Roads::as_portals) {}

    [[nodiscard]] bool fits(const Query& other) const { return other.graph.nodes.count == graph.nodes.count; }

    /// The moves that the options leave. Every kind of search reads them here, so an option that bars moves
    /// or makes them dearer needs no other place.
    template <class Visit>
    void for_each_move(Node node, const Visit& visit) const {
        marks.for_each_move(node, visit);
    }

    /// By the cheapest move for each step. Throws `Error` if the sum does not fit.
    [[nodiscard]] Ticks cost_of_trail() const {
        Ticks cost = 0;
        for (std::size_t i = 1; i < trail.size(); ++i) {
            Ticks cheapest = max_step;
            for_each_move(trail[i - 1], [&](Node next, Ticks step) {
                cheapest = next == trail[i] ? std::min(cheapest, step) : cheapest;
            });
            cost += cheapest;
            if (cost > max_distance) graph.metric.scale.fail_overflow();
        }
        return cost;
    }

    const CompiledGraph& graph;
    BestFirst loop;  // A state for each node.
    Marks marks;
    Estimator estimator;  // Aimed at the goals.
    const Guide* guide = nullptr;
    const PathOptions* options = nullptr;
    Solver solver = Solver::dijkstra;
    Node start;
    std::vector<Node> trail;
};

/// Where a unit can get to for at most this cost. It overwrites the query.
Range find_range(Query& scratch, FaceId from, double budget, const Obstacles& obstacles);

}  // namespace wayfield::detail
