// The problems that the planner's tuned A* solvers pose, in which a label is a cost.
#pragma once

#include "search/lattice_problem.hpp"

namespace wayfield::detail {

/// A* with no obstacles and no callbacks, and so without their tests.
struct PlainProblem {
    const Query& query;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        const CompiledGraph& graph = query.graph;
        // A cost that must be computed is dear, and no move can improve on a lower label.
        unsigned hopeless = 0;
        for (std::size_t heading = 0; heading < headings.size() && !graph.metric.is_tabled(); ++heading)
            hopeless |= (query.loop.known(state + graph.nodes.offsets[heading]) < label ? 1U : 0U) << heading;
        graph.for_each_move(
            Node{state}, Direction::from, [&](Node next, Ticks cost) { offer(next.index(), label + cost); },
            hopeless);
    }
    [[nodiscard]] Ticks estimate(State state) const { return query.estimator(Node{state}); }
    [[nodiscard]] bool is_goal(State state) const { return query.marks.has(Node{state}, Marks::goal); }
};

/// GCC's own choice of what to inline varies with the size of the unit, and costs up to a tenth.
template <class Problem>
[[gnu::flatten, gnu::noinline]] BestFirst::Stop advance_inlined(BestFirst& loop, Problem problem,
                                                                std::size_t expansions) {
    return loop.advance(problem, expansions);
}

/// Advances the query's loop on `Form<Problem>`. Nothing if its solver has no tuned problem.
template <template <class> class Form>
std::optional<BestFirst::Stop> advance_tuned(Query& query, std::size_t expansions) {
    const auto run = [&](auto problem) { return advance_inlined(query.loop, problem, expansions); };
    const bool counts = query.graph.summary.has_free_moves;
    if (query.solver == Solver::plain_astar)
        return counting_steps_if(counts, Form<PlainProblem>{PlainProblem{query}}, run);
    if (query.solver != Solver::lattice_astar) return std::nullopt;
    return counts ? run(CountingSteps<Form<LatticeProblem<true>>>{{LatticeProblem<true>{query}}})
                  : run(Form<LatticeProblem<false>>{LatticeProblem<false>{query}});
}

}  // namespace wayfield::detail
