#include "search/turns.hpp"

#include "search/budget.hpp"

namespace wayfield::detail {

struct Turns::LegProblem {
    Turns& turns;
    Node start;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        const Node node{state};
        if (node != start && !turns.marks_.has(node, Marks::occupied)) {
            turns.legs_.push_back(
                {node, label, turns.graph_.summary.has_free_moves ? turns.leg_loop_->steps(state) : 1});
        } else if (node == start || !turns.marks_.has(node, Marks::zone)) {
            if (node != start) turns.marks_.note_crossed(node);
            turns.query_.for_each_move(node,
                                       [&](Node next, Ticks cost) { offer(next.index(), label + cost); });
        }
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] static bool is_goal(State /*state*/) { return false; }
};

Ticks Turns::pose() {
    const double turn_points = query_.options->turn_points.value();
    const double points_left = query_.options->points_left.value_or(turn_points);
    const bool are_points =
        turn_points > 0 && turn_points < infinity && points_left >= 0 && points_left < infinity;
    if (!are_points)
        fail("a turn has ", turn_points, " points and ", points_left,
             " are left; both must be finite, and a turn needs more than 0");
    points_ = {points_left, turn_points};
    // Points beyond what any route costs change nothing, and would only make the labels overflow.
    const TickScale& scale = graph_.metric.scale;
    const double plenty = std::ceil(scale.cost(std::max(2 * graph_.summary.dearest_route, Ticks{1} << 50)));
    const auto ticks = [&](double points) {
        scale.require_step(std::min(points, plenty));
        return budget_ticks(scale, std::min(points, plenty));
    };
    each_ = ticks(turn_points);
    first_ = ticks(points_left);
    // So do many long turns, unless they are counted in the largest ticks that hold every move. Blocked
    // corners can add an edge's extra that no move of the graph has.
    const bool may_coarsen = query_.options->obstacles.blocked.empty() || !graph_.tariff.has_crossings();
    const bool are_long = std::max(each_, first_) > Ticks{1} << 40;
    grain_ = may_coarsen && are_long ? TickConversion{graph_.summary.places_used, scale.places()}(1) : 1;
    each_ /= grain_;
    first_ /= grain_;
    most_ = std::max(each_, first_);
    return max_distance;
}

bool Turns::keeps_labels() {
    const std::array before{grain_, each_, first_};
    pose();
    return before == std::array{grain_, each_, first_};
}

std::optional<Ticks> Turns::after(Ticks label, Ticks cost, Node end) const {
    cost = in_labels(cost);
    Ticks turn = label / period();
    Ticks spent = label % period() + cost;
    if (spent > most_) {
        if (cost > each_) return std::nullopt;
        ++turn;
        spent = most_ - each_ + cost;
    }
    return turn * period() + (marks_.has(end, Marks::zone) ? most_ + 1 : spent);
}

const std::vector<Turns::Leg>& Turns::legs_from(Node node) {
    legs_.clear();
    bool meets_occupied = false;
    query_.for_each_move(node, [&](Node next, Ticks cost) {
        meets_occupied = meets_occupied || marks_.has(next, Marks::occupied);
        legs_.push_back({next, cost});
    });
    used_leg_loop_ = meets_occupied;
    if (!meets_occupied) return legs_;
    legs_.clear();
    if (!leg_loop_) leg_loop_.emplace(graph_.nodes.count);
    leg_loop_->reset(graph_.summary.typical_step, most_ * grain_);
    counting_steps_if(graph_.summary.has_free_moves, LegProblem{*this, node}, [&](auto problem) {
        leg_loop_->seed(problem, node.index(), 0);
        leg_loop_->advance(problem, ~std::size_t{0});
    });
    return legs_;
}

Ticks Turns::finish(Path& path) {
    const BestFirst& loop = query_.loop;
    const std::vector<Node>& trail = free_trail_ = query_.trail;
    std::vector<Node>& whole = query_.trail;
    whole.resize(1);
    path.turns.assign(1, 1);
    for (std::size_t i = 1; i < trail.size(); ++i) {
        legs_from(trail[i - 1]);
        const auto leg_start = static_cast<std::ptrdiff_t>(whole.size());
        for (Node node = trail[i]; node != trail[i - 1];
             node = used_leg_loop_ ? Node{leg_loop_->parent(node.index())} : trail[i - 1])
            whole.push_back(node);
        std::reverse(whole.begin() + leg_start, whole.end());
        path.turns.resize(whole.size(), static_cast<int>(loop.label(trail[i].index()) / period()) + 1);
    }
    const Ticks left = most_ - loop.label(trail.back().index()) % period();
    // Points may have a fraction that is finer than any step's cost.
    const auto [given, ticks] =
        path.turns.back() == 1 ? std::pair{points_.first, first_} : std::pair{points_.second, each_};
    const TickScale& scale = graph_.metric.scale;
    path.points_left =
        left < 0 ? 0 : scale.cost(left * grain_) + std::max(0.0, given - scale.cost(ticks * grain_));
    return query_.cost_of_trail();
}

}  // namespace wayfield::detail
