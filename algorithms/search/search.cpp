#include "search/search.hpp"

namespace wayfield::detail {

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

Aim& Search::aim_for(Solver solver) {
    if (solver == Solver::own_estimate) return own_;
    if (solver == Solver::landmarks) return guided_;
    return method_of(solver) == Method::astar ? geometric_ : blind_;
}

void Search::start(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    aim_ = nullptr;
    keep_guide(guide);
    if (guide) guide->require_current();
    take(from, goals, options);
    is_hopeless_ = is_cut_off(from, goals);
    set_out();
}

void Search::take(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    query_.options = &options;
    query_.start = graph().open_node(from, "start");
    from_ = from;
    goals_.assign(goals.begin(), goals.end());
    expanded_in_vain_ = 0;
    kind_ = &kinds_.choose(query_);
    kind_->forget();
}

void Search::pose() {
    revision_ = graph().log->revision;
    has_free_moves_ = graph().summary.has_free_moves;
    query_.lay_out(std::span{goals_}.first(is_hopeless_ ? 0 : goals_.size()), query_.options->obstacles);
    aim_estimator();
    limit_ = kind_->pose();
    own_.has_ruled_out = false;
    expanded_before_ = 0;
}

void Search::aim_estimator() {
    query_.estimator.aim_at(query_.marks.goals(), Direction::from, query_.start);
}

Solver Search::choose_to_pause() const {
    const Asks asks = asks_of(query_, *query_.options, query_.marks.goals().size()) | Asks{Ask::pauses};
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
    if (aim_ == &nearest_ || outcome.stop == BestFirst::Stop::at_goal) {
        std::optional<Path> path = aim_ == &nearest_ ? finish_at(Status::partial, nearest_.nearest())
                                                     : finish_at(Status::found, outcome.goal);
        return path ? std::move(path) : resume(expansions - spent);
    }

    expanded_before_ = expanded_;
    has_met_limit_ = is_over_limit;
    if (!query_.options->or_nearest || goals_.empty())
        return finish(is_over_limit ? Status::out_of_budget : Status::unreachable, {});
    nearest_.head_for(goals_);
    begin(choose(*query_.options, {Ask::nearest_face}), nearest_);
    return resume(expansions - spent);
}

std::optional<Path> Search::finish_at(Status status, Node end) {
    Path path = finish(status, end);
    if (!kind_->must_search_again()) return path;
    expanded_in_vain_ = path.expanded;
    set_out();
    return std::nullopt;
}

Path Search::finish(Status status, std::optional<Node> end) {
    Path path;
    path.status = status;
    path.expanded = expanded_in_vain_ + expanded_before_;
    path.method = method_of(query_.solver);
    if (end) kind_->spell_out(*aim_, *end, path);
    // A caller's heuristic may overestimate, and steps and turns are not costs.
    const PathOptions& options = *query_.options;
    if (end && (aim_ == &own_ || options.algorithm == Algorithm::bfs || options.turn_points))
        path.bound = infinity;
    aim_ = nullptr;
    return path;
}

}  // namespace wayfield::detail
