// Carries a paused search over edits.
//
// Its labels rest only on the moves out of the faces that it has expanded, and the change log names both ends
// of each changed move. So they hold if the log names no face that it has reached. An edit elsewhere can
// still make the estimate too high. Then the labels are kept, and the waiting faces are put in a new order.

#include "regions/region_data.hpp"
#include "search/search.hpp"

namespace wayfield::detail {
namespace {

template <class Aid>
bool is_up_to_date(const Aid& aid) {
    try {
        aid.require_current();
        return true;
    } catch (const OutOfDate&) {
        return false;
    }
}

}  // namespace

bool Search::choose_aids() {
    // Regions and landmarks only save work, so the search goes without those that have not been updated.
    keep_guide(guide && is_up_to_date(*guide) ? guide : nullptr);
    return reachability && is_up_to_date(reachability->data()) && is_cut_off(from_, goals_);
}

void Search::start_again(FaceId from, std::span<const FaceId> goals, const PathOptions& options,
                         std::size_t in_vain) {
    take(from, goals, options);
    expanded_in_vain_ = in_vain;
    is_hopeless_ = choose_aids();
    set_out();
}

void Search::follow_edits() {
    const auto changed = graph().log->since(std::exchange(revision_, graph().log->revision));
    const bool is_hopeless = choose_aids();
    if (changed && is_hopeless == is_hopeless_ && labels_hold(*changed) && mend_estimate(*changed)) return;

    expanded_in_vain_ += expanded_before_ + expanded_;
    is_hopeless_ = is_hopeless;
    set_out();
}

bool Search::labels_hold(std::span<const Node> changed) {
    const bool has_goals = !query_.marks.goals().empty();
    if (!has_somewhere_to_go(*aim_) || has_free_moves_ != graph().summary.has_free_moves) return false;
    // The way to the nearest face is the answer only while the search before it still finds no goal.
    const bool follows_a_search = aim_ == &nearest_ && has_goals;
    // On a mesh a new height moves a goal, from which the estimates were measured.
    const bool goals_may_move =
        !graph().is_lattice() && graph().map.values(PartKind::vertex, height_values) != nullptr;
    const auto is_goal = [&](Node node) { return query_.marks.has(node, Marks::goal | Marks::shut_goal); };
    if (goals_may_move && std::ranges::any_of(changed, is_goal)) return false;
    return kind_->keeps_labels() && std::ranges::none_of(changed, [&](Node node) {
               return query_.loop.has_reached(node.index(), follows_a_search) ||
                      query_.marks.has(node, Marks::crossed | (query_.filter.is_open(node) ? Marks::shut_goal
                                                                                           : Marks::goal));
           });
}

bool Search::is_still_consistent(std::span<const Node> changed) const {
    if (method_of(goal_solver_) != Method::astar) return goal_solver_ != Solver::landmarks;
    if (goal_solver_ == Solver::own_estimate) return false;
    return std::ranges::all_of(changed, [&](Node node) {
        const Ticks here = query_.estimator(node);
        bool holds = true;
        graph().for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
            holds = holds && here <= cost + query_.estimator(next);
        });
        return holds;
    });
}

bool Search::mend_estimate(std::span<const Node> changed) {
    if (query_.marks.goals().empty()) return true;
    // The faces that the user's heuristic has ruled out were not kept.
    if (own_.has_ruled_out) return false;
    if (aim_ == &nearest_) return !has_met_limit_ || is_still_consistent(changed);

    const Solver solver = choose_to_pause();
    if (solver == goal_solver_ && is_still_consistent(changed)) return true;
    aim_estimator();
    query_.solver = goal_solver_ = solver;
    aim_ = &aim_for(solver);
    kind_->reorder(*aim_);
    return true;
}

}  // namespace wayfield::detail
