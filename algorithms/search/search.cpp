#include "search/search.hpp"

#include "search/budget.hpp"
#include "search/detour_flood.hpp"
#include "search/jump_points.hpp"
#include "search/nearly_plain.hpp"
#include "search/tile_search.hpp"
#include "search/within_factor.hpp"
#include "tiles/tile_grid.hpp"

namespace wayfield::detail {
namespace {

Solver insist_on_jumps(Features features, Asks asks) {
    if (!supports(Solver::jump_points, {}, asks))
        fail("jump point search needs one goal, and no obstacles, turns, bends or callbacks");
    if (!supports(Solver::jump_points, features)) {
        fail(
            "jump point search needs squares or hexes at one price above 0, with the usual diagonals and no "
            "edge rules, portals, heights or wrapping");
    }
    return Solver::jump_points;
}

}  // namespace

Solver Search::choose(const PathOptions& options, Asks asks, Solvers spent) const {
    Solvers at_hand = ~spent;
    at_hand.remove(Solver::index, !index);
    at_hand.remove(Solver::landmarks, !guide);
    // The features are read for each query, since any edit may change them.
    return plan(graph(), solvers_for(options) & at_hand & allowed, graph().summary.features, asks).value();
}

bool Search::is_cut_off(FaceId from, std::span<const FaceId> goals) const {
    return reachability &&
           std::ranges::none_of(goals, [&](FaceId goal) { return reachability->can_reach(from, goal); });
}

Router* Search::router_for(Solver solver) {
    switch (solver) {
        case Solver::index:
            return index.get();
        case Solver::flood:
            if (!flood_) flood_ = make_detour_flood(graph());
            return flood_.get();
        case Solver::jump_points:
            if (!jumps_) jumps_ = make_jump_router(graph(), query_.loop);
            return jumps_.get();
        case Solver::nearly_plain:
            if (!nearly_plain_) nearly_plain_ = make_nearly_plain_router(graph(), query_.loop);
            return nearly_plain_.get();
        case Solver::tiles:
            if (!tiles_) tiles_ = make_tile_router(graph());
            return tiles_.get();
        default:
            return nullptr;
    }
}

Aim& Search::aim_for(Solver solver) {
    if (solver == Solver::own_estimate) return own_;
    if (solver == Solver::landmarks) return guided_;
    return method_of(solver) == Method::astar ? geometric_ : blind_;
}

std::optional<Path> Search::route_directly(FaceId from, std::span<const FaceId> goals,
                                           const PathOptions& options, Solvers spent) {
    aim_ = nullptr;
    const Asks asks = asks_of(options, goals.size());
    Solver solver = options.algorithm == Algorithm::jps ? insist_on_jumps(graph().summary.features, asks)
                                                        : choose(options, asks, spent);
    Solver unaided = solver;
    if (solver == Solver::index && index->has_cells() && allowed == Solvers::all()) {
        unaided = choose(options, asks, spent | Solvers{Solver::index, Solver::landmarks});
        if (beats_cells(unaided, from, goals.front())) solver = unaided;
    }
    Router* const router = router_for(solver);
    if (router == nullptr) return std::nullopt;

    const Node start = graph().open_node(from, "start");
    const Ticks limit = budget_ticks(graph().metric.scale, options.budget);
    open_goals_.clear();
    for (const FaceId goal : goals) {
        if (const Node node = graph().node(goal); graph().is_open(node)) open_goals_.push_back(node);
    }
    if (unaided == Solver::tiles && allowed == Solvers::all()) {
        if (std::optional<Path> path = search_briefly(from, goals, options)) return path;
    }
    Path path;
    path.method = method_of(solver);
    if (!open_goals_.empty() && !is_cut_off(from, goals)) {
        // A router knows costs and not steps, so over free ground it only guides the search for the path.
        const Guide* const exact =
            graph().summary.has_free_moves ? router->guide_to(open_goals_[0]) : nullptr;
        const Router::Answer answer = router->route_within(start, open_goals_, limit, options.factor,
                                                           exact == nullptr ? &path.faces : nullptr);
        if (answer.has_given_up) return route_directly(from, goals, options, spent | Solvers{solver});
        if (answer.cost && exact != nullptr) {
            take(from, goals, options);
            pose();
            query_.guide = exact;
            begin(solver, guided_);
            return ending_on_failure([&] { return resume(~std::size_t{0}); });
        }
        if (answer.is_over_limit && limit == max_distance) graph().metric.scale.fail_overflow();
        path.method = answer.method.value_or(path.method);
        path.expanded = answer.expanded;
        if (answer.is_over_limit) path.status = Status::out_of_budget;
        if (answer.cost)
            std::tie(path.status, path.cost) =
                std::pair{Status::found, graph().metric.scale.cost(*answer.cost)};
        if (answer.cost && answer.least)
            path.bound = proved_bound(*answer.cost, *answer.least, options.factor);
    }
    return path.found() || !options.or_nearest ? std::optional{std::move(path)} : std::nullopt;
}

bool Search::beats_cells(Solver solver, FaceId from, FaceId to) const {
    constexpr int short_trip = 96;
    if (!Solvers{Solver::flood, Solver::jump_points, Solver::nearly_plain}.has(solver)) return false;
    return !pays(Solver::index_of_cells, graph()) ||
           steps_across(graph().nodes, graph().node(from), graph().node(to)) < short_trip;
}

std::optional<Path> Search::search_briefly(FaceId from, std::span<const FaceId> goals,
                                           const PathOptions& options) {
    const std::size_t expansions = head_start(graph(), graph().node(from), open_goals_, options.factor);
    if (expansions == 0) return std::nullopt;
    start(from, goals, options);
    std::optional<Path> path = ending_on_failure([&] { return resume(expansions); });
    aim_ = nullptr;
    return path;
}

void Search::start(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    aim_ = nullptr;
    keep_guide(guide);
    if (guide) guide->require_current();
    take(from, goals, options);
    set_out();
}

void Search::take(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    query_.options = &options;
    query_.start = graph().open_node(from, "start");
    from_ = from;
    goals_.assign(goals.begin(), goals.end());
    is_hopeless_ = is_cut_off(from, goals);
    expanded_in_vain_ = 0;
}

void Search::pose() {
    revision_ = graph().log->revision;
    has_free_moves_ = graph().summary.has_free_moves;
    query_.marks.assign(query_.start, std::span{goals_}.first(is_hopeless_ ? 0 : goals_.size()),
                        query_.options->obstacles);
    aim_estimator();
    kind_ = &kinds_.choose(query_);
    limit_ = kind_->pose();
    own_.has_ruled_out = false;
    expanded_before_ = 0;
}

void Search::aim_estimator() {
    query_.estimator.aim_at(query_.marks.goals(), Direction::from, query_.start);
}

Solver Search::choose_to_pause() const {
    const Asks asks = asks_of(*query_.options, query_.marks.goals().size()) | Asks{Ask::pauses};
    return choose(*query_.options, asks, kept_guide_ ? Solvers{} : Solvers{Solver::landmarks});
}

void Search::set_out() {
    pose();
    goal_solver_ = choose_to_pause();
    begin(goal_solver_, aim_for(goal_solver_));
}

void Search::begin(Solver solver, Aim& aim) {
    query_.solver = solver;
    expanded_ = 0;
    if (has_somewhere_to_go(aim)) kind_->begin(aim, limit_);
    aim_ = &aim;
}

std::optional<Path> Search::resume(std::size_t expansions) {
    if (aim_ == nullptr) fail("no search is under way; call start() first");
    if (revision_ != graph().log->revision) {
        if (!graph().is_open(query_.start)) {
            expanded_before_ += expanded_;
            return finish(Status::unreachable, {});
        }
        follow_edits();
    }
    const Kind::Outcome outcome =
        has_somewhere_to_go(*aim_) ? kind_->advance(*aim_, expansions) : Kind::Outcome{};
    const std::size_t spent = outcome.expanded - std::exchange(expanded_, outcome.expanded);
    if (outcome.stop == BestFirst::Stop::paused) return std::nullopt;
    const bool is_over_limit = outcome.stop == BestFirst::Stop::over_limit;
    if (is_over_limit && limit_ == max_distance) graph().metric.scale.fail_overflow();
    if (aim_ == &nearest_) return finish(Status::partial, nearest_.nearest());
    if (outcome.stop == BestFirst::Stop::at_goal) return finish(Status::found, outcome.goal);

    expanded_before_ = expanded_;
    has_met_limit_ = is_over_limit;
    if (!query_.options->or_nearest || goals_.empty())
        return finish(is_over_limit ? Status::out_of_budget : Status::unreachable, {});
    nearest_.head_for(goals_);
    begin(choose(*query_.options, {Ask::nearest_face}), nearest_);
    return resume(expansions - spent);
}

Path Search::finish(Status status, std::optional<Node> end) {
    Path path;
    path.status = status;
    path.expanded = expanded_in_vain_ + expanded_before_;
    path.method = method_of(query_.solver);
    if (end) kind_->spell_out(*aim_, *end, path);
    aim_ = nullptr;
    return path;
}

}  // namespace wayfield::detail
