// Dijkstra's algorithm up to a budget, over faces or over states.

#include "search/budget.hpp"
#include "search/state_space.hpp"

namespace wayfield::detail {
namespace {

template <class Space>
struct RangeProblem {
    Query& query;
    Space& space;
    Ticks limit;
    bool grants_a_step;
    std::vector<State>& settled;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        settled.push_back(state);
        if (label > limit || query.marks.has(space.node_of(state), Marks::zone)) return;
        const bool takes_any = limit == max_distance || (grants_a_step && label == 0);
        space.for_each_move(state, [&](State next, Ticks cost) {
            space.fit(query.loop);
            if (label + cost <= limit || takes_any) offer(next, label + cost);
        });
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] static bool is_goal(State /*state*/) { return false; }
};

template <class Space>
Range range_over(Query& query, Space& space, double budget, bool grants_a_step) {
    const CompiledGraph& graph = query.graph;
    BestFirst& loop = query.loop;
    std::vector<State>& settled = query.settled;
    settled.clear();
    loop.reset(graph.summary.typical_step, max_distance);
    const RangeProblem<Space> posed{query, space, budget_ticks(graph.metric.scale, budget), grants_a_step,
                                    settled};
    const BestFirst::Stop stop = counting_steps_if(graph.summary.has_free_moves, posed, [&](auto problem) {
        loop.seed(problem, space.start(), 0);
        return loop.advance(problem, ~std::size_t{0});
    });
    if (stop == BestFirst::Stop::over_limit) graph.metric.scale.fail_overflow();

    std::ranges::sort(settled);
    std::vector<Range::Step> steps(settled.size());
    std::vector<Range::Entry> ends;
    ends.reserve(settled.size());
    for (std::size_t i = 0; i < settled.size(); ++i) {
        const State state = settled[i];
        const Node node = space.node_of(state);
        const FaceId face = graph.face(node);
        State before = loop.parent(state);
        steps[i] = {state, before, face};
        if (query.marks.has(node, Marks::occupied) || !space.may_end(state)) continue;
        while (space.node_of(before) == node && before != space.start()) before = loop.parent(before);
        Range::Entry& end = ends.emplace_back();
        end.face = face;
        end.previous = graph.face(space.node_of(before));
        end.cost = graph.metric.scale.cost(loop.label(state));
        if (const std::optional<Facing> facing = space.facing_of(state)) end.facing = *facing;
        end.state = state;
    }
    // Only a dual numbers its faces in another order than its nodes.
    if (graph.map.is_dual() || !std::same_as<Space, FaceSpace>) {
        std::ranges::sort(ends, {}, [&](const Range::Entry& end) {
            return std::tuple{end.face, loop.label(end.state), end.state};
        });
        ends.erase(std::ranges::unique(ends, {}, &Range::Entry::face).begin(), ends.end());
    }
    return {std::move(ends), std::move(steps)};
}

}  // namespace

Range find_range(Query& scratch, FaceId from, double budget, const Obstacles& obstacles,
                 const RangeOptions& options) {
    scratch.start = scratch.graph.open_node(from, "start");
    scratch.lay_out({}, obstacles);
    if (!options.rotation.matters() && !scratch.takes_keys(obstacles)) {
        FaceSpace faces{scratch};
        return range_over(scratch, faces, budget, options.always_one_step);
    }
    StateSpace states{scratch};
    if (scratch.takes_keys(obstacles)) states.keys.track_all(scratch.gated.value(), scratch.filter.gates());
    states.assign(options.rotation, obstacles, nullptr);
    return range_over(scratch, states, budget, options.always_one_step);
}

}  // namespace wayfield::detail
