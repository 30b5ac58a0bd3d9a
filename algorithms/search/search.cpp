// A*, Dijkstra, breadth-first search and turn-based routes, as one problem for the best-first loop.

#include "search/search.hpp"

#include "search/budget.hpp"
#include "search/detour_flood.hpp"
#include "search/fewest_bends.hpp"
#include "search/jump_points.hpp"
#include "search/lattice_problem.hpp"

namespace wayfield::detail {
namespace {

bool is_plain_query(const PathOptions& options) {
    return !options.turn_points && options.obstacles.empty() && !options.heuristic && !options.on_expand;
}

}  // namespace

/// The plain form is A* with none of the options, and so without their tests.
template <bool is_plain>
struct Search::Problem {
    Search& search;

    /// With so many forms in one unit, GCC would otherwise stop inlining the cost of a move.
    template <class Offer>
    [[gnu::flatten]] void expand(State state, Ticks label, Offer&& offer) const {
        const Node node{state};
        if constexpr (is_plain) {
            search.graph_.for_each_move(node, Direction::from,
                                        [&](Node next, Ticks cost) { offer(next.index(), label + cost); });
            return;
        }
        const PathOptions& options = *search.options_;
        if (options.on_expand) options.on_expand(search.graph_.face(node));
        if (options.turn_points) {
            for (const auto& [next, cost, steps] : search.turns_.legs_from(node)) {
                if (const auto arrival = search.turns_.after(label, cost, next))
                    offer(next.index(), *arrival, steps);
            }
        } else if (!search.marks_.has(node, Marks::zone)) {
            search.marks_.for_each_move(node, [&](Node next, Ticks cost) {
                offer(next.index(), label + (options.algorithm == Algorithm::bfs ? 1 : cost));
            });
        }
    }

    [[nodiscard]] Ticks estimate(State state) const {
        return is_plain ? search.estimator_(Node{state}) : search.estimate(Node{state});
    }

    [[nodiscard]] bool is_goal(State state) const {
        if (!is_plain && search.is_closing_) return false;
        return !is_plain && search.phase_ == Phase::to_nearest ? search.is_near_enough(Node{state})
                                                               : search.marks_.has(Node{state}, Marks::goal);
    }
};

template <class Work>
auto Search::with_problem(const Work& work) {
    const bool estimates =
        options_->algorithm != Algorithm::bfs && options_->algorithm != Algorithm::dijkstra;
    const bool is_plain =
        estimates && is_plain_query(*options_) && guide_ == nullptr && phase_ == Phase::to_goal;
    const bool counts = graph_.has_free_moves;
    if (!is_plain) return counting_steps_if(counts, Problem<false>{*this}, work);
    if (marks_.goals().size() != 1 || !LatticeProblem<false>::suits(graph_))
        return counting_steps_if(counts, Problem<true>{*this}, work);
    const Node goal = marks_.goals().front();
    return counts ? work(CountingSteps<LatticeProblem<true>>{{graph_, loop_, estimator_, start_, goal}})
                  : work(LatticeProblem<false>{graph_, loop_, estimator_, start_, goal});
}

Ticks Search::users_estimate(Node node) const {
    // An estimate below 0 is admissible too, but would let a goal leave the queue early.
    if (marks_.has(node, Marks::goal)) return 0;
    const FaceId face = graph_.face(node);
    const double estimate = options_->heuristic(face);
    if (std::isnan(estimate)) fail("the heuristic gives NaN at ", graph_.map.label(face));
    if (estimate == infinity) return no_route;
    return std::min(graph_.scale.clamped_ticks(std::max(estimate, 0.0)), max_step);
}

Ticks Search::estimate(Node node) const {
    if (phase_ == Phase::to_nearest || options_->algorithm == Algorithm::bfs ||
        options_->algorithm == Algorithm::dijkstra)
        return 0;
    if (options_->heuristic) return users_estimate(node);
    constexpr std::size_t most_guided_goals = 8;
    if (guide_ == nullptr || marks_.goals().size() > most_guided_goals) return estimator_(node);
    Ticks least = max_step;
    for (const Node goal : marks_.goals()) least = std::min(least, guide_->bound(node, goal));
    return std::max(least, estimator_(node));
}

bool Search::is_near_enough(Node node) {
    if (marks_.has(node, Marks::occupied)) return false;
    if (const double gap = targets_.gap(node, nearest_.first); gap < nearest_.first) nearest_ = {gap, node};
    return graph_.is_lattice() && nearest_.first <= 1;
}

bool Search::is_cut_off(FaceId from, std::span<const FaceId> goals) const {
    return reachability &&
           std::ranges::none_of(goals, [&](FaceId goal) { return reachability->can_reach(from, goal); });
}

Router& Search::router_for(Algorithm algorithm) {
    if (algorithm == Algorithm::jps || !flood_pays(graph_)) {
        if (!jumps_) jumps_ = make_jump_router(graph_, loop_);
        return *jumps_;
    }
    if (!flood_) flood_ = make_detour_flood(graph_);
    return *flood_;
}

std::optional<Path> Search::route_directly(FaceId from, std::span<const FaceId> goals,
                                           const PathOptions& options) {
    const bool is_simple =
        goals.size() == 1 && is_plain_query(options) && !options.fewest_bends && !options.points_left;
    const bool can_jump = is_simple && allows_jumps(graph_);
    if (options.algorithm == Algorithm::jps && !can_jump) {
        fail("jump point search needs ", is_simple
                                             ? "squares or hexes at one price above 0, with the usual "
                                               "diagonals and no edge rules, portals, heights or wrapping"
                                             : "one goal, and no obstacles, turns, bends or callbacks");
    }
    const bool by_index = index && is_simple && options.algorithm == Algorithm::automatic;
    if (!by_index && options.algorithm != Algorithm::jps &&
        (options.algorithm != Algorithm::automatic || !can_jump || guide))
        return std::nullopt;

    phase_ = Phase::idle;
    const Node start = graph_.open_node(from, "start");
    const Ticks limit = budget_ticks(graph_.scale, options.budget);
    Path path;
    if (graph_.is_open(graph_.node(goals[0])) && !is_cut_off(from, goals)) {
        Router& router = by_index ? *index : router_for(options.algorithm);
        const Node goal = graph_.node(goals[0]);
        // A router knows costs and not steps, so over free ground it only guides the search for the path.
        const Guide* const exact = graph_.has_free_moves ? router.guide_to(goal) : nullptr;
        const Router::Answer answer =
            router.route(start, goal, limit, exact == nullptr ? &path.faces : nullptr);
        if (answer.cost && exact != nullptr) {
            start_with(exact, from, goals, options);
            return ending_on_failure([&] { return resume(~std::size_t{0}); });
        }
        if (answer.is_over_limit && limit == max_distance) graph_.scale.fail_overflow();
        path.expanded = answer.expanded;
        if (answer.is_over_limit) path.status = Status::out_of_budget;
        if (answer.cost)
            std::tie(path.status, path.cost) = std::pair{Status::found, graph_.scale.cost(*answer.cost)};
    }
    return path.found() || !options.or_nearest ? std::optional{std::move(path)} : std::nullopt;
}

void Search::start_with(const Guide* chosen, FaceId from, std::span<const FaceId> goals,
                        const PathOptions& options) {
    phase_ = Phase::idle;
    const bool by_steps = options.algorithm == Algorithm::bfs;
    if (options.turn_points && (by_steps || options.fewest_bends || options.budget != infinity))
        fail("a route by turns cannot be combined with bfs, a budget or the fewest bends");
    if (options.points_left && !options.turn_points) fail("the points left need the points of a turn");
    guide_ = chosen;
    if (guide_ != nullptr) guide_->require_current();
    options_ = &options;
    revision_ = graph_.log.revision;
    start_ = graph_.open_node(from, "start");
    limit_ = budget_ticks(by_steps ? TickScale{} : graph_.scale, options.budget);
    if (options.turn_points)
        turns_.reset(*options.turn_points, options.points_left.value_or(*options.turn_points));
    marks_.assign(start_, is_cut_off(from, goals) ? goals.first(0) : goals, options.obstacles);
    estimator_.aim_at(marks_.goals());
    if (options.or_nearest) listed_goals_.assign(goals.begin(), goals.end());
    expanded_before_ = 0;
    ending_on_failure([&] { begin(Phase::to_goal); });
}

void Search::begin(Phase phase) {
    phase_ = phase;
    is_closing_ = false;
    nearest_ = {infinity, start_};
    loop_.reset(options_->algorithm == Algorithm::bfs ? 1 : graph_.typical_step, limit_);
    if (phase == Phase::to_goal && marks_.goals().empty()) return;
    with_problem([&](auto problem) {
        loop_.seed(problem, start_.index(), options_->turn_points ? turns_.at_start() : 0);
    });
}

std::optional<Path> Search::resume(std::size_t expansions) {
    if (phase_ == Phase::idle) fail("no search is under way; call start() first");
    graph_.log.require_current(revision_, "the search");
    const std::size_t before = loop_.expanded();
    const BestFirst::Stop stop =
        with_problem([&](auto problem) { return loop_.advance(problem, expansions); });
    if (stop == BestFirst::Stop::paused) return std::nullopt;
    if (stop == BestFirst::Stop::over_limit && limit_ == max_distance) graph_.scale.fail_overflow();
    if (phase_ == Phase::to_nearest) return finish(nearest_.second, Status::partial);
    if (stop == BestFirst::Stop::at_goal) return finish(Node{loop_.goal()}, Status::found);
    expanded_before_ = loop_.expanded();
    if (options_->or_nearest && !listed_goals_.empty()) {
        targets_.assign(listed_goals_);
        begin(Phase::to_nearest);
        return resume(expansions - (expanded_before_ - before));
    }
    phase_ = Phase::idle;
    Path path;
    path.status = stop == BestFirst::Stop::over_limit ? Status::out_of_budget : Status::unreachable;
    path.expanded = expanded_before_;
    return path;
}

void Search::close_all_as_cheap_as(Node end) {
    is_closing_ = true;
    loop_.lower_limit(loop_.label(end.index()));
    counting_steps_if(graph_.has_free_moves, Problem<false>{*this}, [&](auto problem) {
        loop_.expand(problem, end.index());
        loop_.advance(problem, ~std::size_t{0});
    });
}

Path Search::finish(Node end, Status status) {
    const bool by_steps = options_->algorithm == Algorithm::bfs;
    trail_.assign(1, end);
    if (options_->fewest_bends) {
        close_all_as_cheap_as(end);
        trail_ = straightest_route(graph_, marks_, loop_, start_,
                                   status == Status::found ? marks_.goals() : std::span{&end, 1}, by_steps);
    } else {
        while (trail_.back() != start_) trail_.emplace_back(loop_.parent(trail_.back().index()));
        std::ranges::reverse(trail_);
    }
    phase_ = Phase::idle;
    Path path;
    path.status = status;
    path.expanded = expanded_before_ + loop_.expanded();
    if (options_->turn_points) turns_.spell_out(loop_, trail_, path);
    path.faces.reserve(trail_.size());
    for (const Node node : trail_) path.faces.push_back(graph_.face(node));

    Ticks cost = by_steps || options_->turn_points ? 0 : loop_.label(end.index());
    for (std::size_t i = 1; i < trail_.size() && (by_steps || options_->turn_points); ++i) {
        Ticks cheapest = max_step;
        marks_.for_each_move(trail_[i - 1], [&](Node next, Ticks step) {
            cheapest = next == trail_[i] ? std::min(cheapest, step) : cheapest;
        });
        cost += cheapest;
        if (cost > max_distance) graph_.scale.fail_overflow();
    }
    path.cost = graph_.scale.cost(cost);
    return path;
}

}  // namespace wayfield::detail
