// A finder's current query, and the scratch memory that all kinds of search share.
#pragma once

#include <wayfield/detail/estimator.hpp>
#include <wayfield/path_finder.hpp>

#include "plan/planner.hpp"
#include "search/aids.hpp"
#include "search/best_first.hpp"
#include "search/jump_frontier.hpp"
#include "search/marks.hpp"

namespace wayfield::detail {

struct Query {
    /// If the moves are those of an ungated graph, `with_gates` is the graph that has the gates and keys.
    explicit Query(const CompiledGraph& compiled, std::optional<FaceGraph> with_gates = {})
        : graph(compiled),
          gated(std::move(with_gates)),
          loop(graph.nodes.count),
          marks(graph),
          estimator(graph, Estimator::Roads::as_portals) {}
    /// Takes over the other's memory, if it has as many nodes.
    Query(const CompiledGraph& compiled, Query& other)
        : graph(compiled),
          loop(fits(other) ? std::move(other.loop) : BestFirst{graph.nodes.count}),
          jumps(std::move(other.jumps)),
          marks(fits(other) ? Marks{graph, std::move(other.marks)} : Marks{graph}),
          estimator(graph, Estimator::Roads::as_portals) {}

    [[nodiscard]] bool fits(const Query& other) const { return other.graph.nodes.count == graph.nodes.count; }

    [[nodiscard]] bool takes_keys(const Obstacles& obstacles) const {
        return gated && fetches_keys(*gated, obstacles);
    }
    /// Whether more than the face decides how the unit can go on.
    [[nodiscard]] bool has_states(const PathOptions& asked) const {
        return asked.rotation.matters() || asked.own_moves != nullptr || takes_keys(asked.obstacles);
    }

    /// Readies the filter and the marks for a unit on `start`. Throws `Error` if a gate shuts that.
    void lay_out(std::span<const FaceId> goals, const Obstacles& obstacles);

    /// The moves that the options leave. Every kind of search reads them from the filter, so an option that
    /// bars moves or makes them dearer needs no other place.
    template <class Visit>
    void for_each_move(Node node, const Visit& visit) const {
        filter.for_each_move(node, Direction::from, visit);
    }

    /// By the cheapest move for each step. Throws `Error` if the sum does not fit.
    [[nodiscard]] Ticks cost_of_trail() const { return filter.cost_of(trail); }

    const CompiledGraph& graph;
    std::optional<FaceGraph> gated;
    MoveFilter filter{graph, gated};
    BestFirst loop;  // A state for each node, at least.
    JumpFrontier jumps;
    Marks marks;
    Estimator estimator;  // Aimed at the goals.
    const Guide* guide = nullptr;
    const PathOptions* options = nullptr;
    Solver solver = Solver::dijkstra;
    Node start;
    std::vector<Node> trail;
    std::vector<State> settled;

private:
    GateTable::Shut none_shut_;
};

/// The space whose states are the nodes; see search/state_space.hpp.
struct FaceSpace {
    Query& query;

    [[nodiscard]] State start() const { return query.start.index(); }
    static Node node_of(State state) { return Node{state}; }
    static std::optional<Facing> facing_of(State /*state*/) { return std::nullopt; }
    static bool may_end(State /*state*/) { return true; }
    static void fit(BestFirst& /*loop*/) {}

    template <class Visit>
    void for_each_move(State state, const Visit& visit) const {
        query.for_each_move(Node{state}, [&](Node next, Ticks cost) { visit(next.index(), cost); });
    }
};

/// Where a unit can get to for at most this cost. It overwrites the query.
Range find_range(Query& scratch, FaceId from, double budget, const Obstacles& obstacles,
                 const RangeOptions& options);

}  // namespace wayfield::detail
