#include "search/options.hpp"

#include "search/cheapest.hpp"
#include "search/fewest_bends.hpp"
#include "search/fewest_steps.hpp"
#include "search/turns.hpp"
#include "search/within_factor.hpp"

namespace wayfield::detail {
namespace {

struct KindChoice {
    bool (*is_asked)(const PathOptions&);
    std::unique_ptr<Kind> (*make)(Query&);
};

template <class Chosen>
std::unique_ptr<Kind> make_kind(Query& query) {
    return std::make_unique<Chosen>(query);
}

/// The first that is asked for is taken.
constexpr auto kind_choices = std::to_array<KindChoice>({
    {[](const PathOptions& asked) { return asked.turn_points.has_value(); }, make_kind<ByTurns>},
    {[](const PathOptions& asked) { return asked.algorithm == Algorithm::bfs && asked.fewest_bends; },
     make_kind<FewestBends<FewestSteps>>},
    {[](const PathOptions& asked) { return asked.algorithm == Algorithm::bfs; }, make_kind<FewestSteps>},
    {[](const PathOptions& asked) { return asked.fewest_bends; }, make_kind<FewestBends<Cheapest>>},
    {[](const PathOptions& asked) { return asked.factor > 1; }, make_kind<WithinFactor>},
    {[](const PathOptions& /*asked*/) { return true; }, make_kind<Cheapest>},
});

}  // namespace

Asks asks_of(const PathOptions& options, std::size_t goal_count) {
    constexpr std::size_t most_guided_goals = 8;
    // Every option is named, so that a new one does not compile until it is given its asks. Otherwise the
    // fast solvers would pass over it.
    const auto& [algorithm, budget, or_nearest, fewest_bends, turn_points, points_left, obstacles, heuristic,
                 on_expand, progress, factor] = options;
    if (turn_points && (algorithm == Algorithm::bfs || fewest_bends || budget != infinity))
        fail("a route by turns cannot be combined with bfs, a budget or the fewest bends");
    if (points_left && !turn_points) fail("the points left need the points of a turn");
    // A factor asks for nothing, since an exact answer is within it.
    const bool is_factor = factor >= 1 && factor < infinity;
    if (!is_factor) fail("the factor is ", factor, "; it must be finite, and 1 or more");
    if (factor > 1 && (turn_points || algorithm == Algorithm::bfs || fewest_bends))
        fail("a factor above 1 cannot be combined with turns, bfs or the fewest bends");

    Asks asks;
    asks.add(Ask::several_goals, goal_count != 1);
    asks.add(Ask::many_goals, goal_count > most_guided_goals);
    asks.add(Ask::obstacles, !obstacles.empty());
    asks.add(Ask::states, turn_points.has_value());
    asks.add(Ask::all_cheapest, fewest_bends);
    asks.add(Ask::callbacks, heuristic || on_expand);
    return asks;
}

Solvers solvers_for(const PathOptions& options) {
    using enum Solver;
    if (options.algorithm == Algorithm::bfs) return {fewest_steps};
    if (options.algorithm == Algorithm::dijkstra) return {dijkstra};
    Solvers solvers{landmarks, lattice_astar, plain_astar, astar, dijkstra};
    solvers.add(own_estimate, static_cast<bool>(options.heuristic));
    return options.algorithm == Algorithm::automatic
               ? solvers | Solvers{index, flood, jump_points, nearly_plain, tiles}
               : solvers;
}

Kind& Kinds::choose(Query& query) {
    std::size_t chosen = 0;
    while (!kind_choices[chosen].is_asked(*query.options)) ++chosen;
    made_.resize(kind_choices.size());
    if (!made_[chosen]) made_[chosen] = kind_choices[chosen].make(query);
    return *made_[chosen];
}

}  // namespace wayfield::detail
