#include "search/options.hpp"

#include "search/cheapest.hpp"
#include "search/fewest_bends.hpp"
#include "search/fewest_steps.hpp"
#include "search/turns.hpp"
#include "search/within_factor.hpp"

namespace wayfield::detail {
namespace {

struct KindChoice {
    bool (*is_asked)(const Query&);
    std::unique_ptr<Kind> (*make)(Query&);
};

template <class Chosen>
std::unique_ptr<Kind> make_kind(Query& query) {
    return std::make_unique<Chosen>(query);
}

bool has_states(const Query& query) {
    return query.has_states(*query.options);
}
bool has_turns(const Query& query) {
    return query.options->turn_points.has_value();
}
bool counts_moves(const Query& query) {
    return query.options->algorithm == Algorithm::bfs;
}

/// The first that is asked for is taken.
constexpr auto kind_choices = std::to_array<KindChoice>({
    {[](const Query& query) { return has_states(query) && has_turns(query); }, make_kind<StatesByTurns>},
    {has_states, make_kind<StateKind<StateCostMoves>>},
    {has_turns, make_kind<ByTurns>},
    {[](const Query& query) { return counts_moves(query) && query.options->fewest_bends; },
     make_kind<FewestBends<FewestSteps>>},
    {counts_moves, make_kind<FewestSteps>},
    {[](const Query& query) { return query.options->fewest_bends; }, make_kind<FewestBends<Cheapest>>},
    {[](const Query& query) { return query.options->factor > 1; }, make_kind<WithinFactor>},
    {[](const Query& /*query*/) { return true; }, make_kind<Cheapest>},
});

void require_sense(const PathOptions& options, bool has_states) {
    const bool by_turns = options.turn_points.has_value();
    const bool has_other_aim = options.algorithm == Algorithm::bfs || options.fewest_bends;
    if (by_turns && (has_other_aim || options.budget != infinity))
        fail("a route by turns cannot be combined with bfs, a budget or the fewest bends");
    if (options.points_left && !by_turns) fail("the points left need the points of a turn");
    if (options.always_one_step && !by_turns)
        fail("a step that is always allowed needs the points of a turn");
    const bool is_factor = options.factor >= 1 && options.factor < infinity;
    if (!is_factor) fail("the factor is ", options.factor, "; it must be finite, and 1 or more");
    if (options.factor > 1 && (by_turns || has_other_aim))
        fail("a factor above 1 cannot be combined with turns, bfs or the fewest bends");
    if (has_states && has_other_aim)
        fail("keys, facing and states of your own cannot be combined with bfs or the fewest bends");
}

}  // namespace

Asks asks_of(const Query& query, const PathOptions& options, std::size_t goal_count) {
    constexpr std::size_t most_guided_goals = 8;
    // Every option is named, so that a new one does not compile until it is given its asks. Otherwise the
    // fast solvers would pass over it. A factor asks for nothing, since an exact answer is within it.
    const auto& [algorithm, budget, or_nearest, fewest_bends, turn_points, points_left, obstacles, heuristic,
                 on_expand, progress, factor, rotation, always_one_step, own_moves] = options;
    const auto& [blocked, occupied, zones, costs, permissions, takes_keys] = obstacles;
    const bool has_states = query.has_states(options);
    require_sense(options, has_states);

    Asks asks;
    asks.add(Ask::several_goals, goal_count != 1);
    asks.add(Ask::many_goals, goal_count > most_guided_goals);
    asks.add(Ask::obstacles, query.gated || !blocked.empty() || !occupied.empty() || !costs.empty());
    asks.add(Ask::dead_ends, !zones.empty());
    asks.add(Ask::states, turn_points || has_states);
    asks.add(Ask::capped_steps, always_one_step);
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
    while (!kind_choices[chosen].is_asked(query)) ++chosen;
    made_.resize(kind_choices.size());
    if (!made_[chosen]) made_[chosen] = kind_choices[chosen].make(query);
    return *made_[chosen];
}

}  // namespace wayfield::detail
