#include "search/turn_clock.hpp"

#include "search/budget.hpp"

namespace wayfield::detail {

TurnClock::TurnClock(const Query& query)
    : each_given_(query.options->turn_points.value()),
      first_given_(query.options->points_left.value_or(each_given_)) {
    const bool are_points =
        each_given_ > 0 && each_given_ < infinity && first_given_ >= 0 && first_given_ < infinity;
    if (!are_points)
        fail("a turn has ", each_given_, " points and ", first_given_,
             " are left; both must be finite, and a turn needs more than 0");
    const CompiledGraph& graph = query.graph;
    const TickScale& scale = graph.metric.scale;
    const bool has_own_costs = query.has_states(*query.options) || query.filter.added_in_all() != 0;
    // Points beyond what any route costs change nothing, and would only make the labels overflow.
    const double plenty =
        has_own_costs ? infinity
                      : std::ceil(scale.cost(std::max(2 * graph.summary.dearest_route, Ticks{1} << 50)));
    const auto ticks = [&](double points) {
        scale.require_step(std::min(points, plenty));
        return budget_ticks(scale, std::min(points, plenty));
    };
    each_ = ticks(each_given_);
    first_ = ticks(first_given_);
    // So do many long turns, unless they are counted in the largest ticks that hold every move. Blocked
    // corners can add an edge's extra that no move of the graph has.
    const bool may_coarsen = !has_own_costs && (query.filter.is_idle() || !graph.tariff.has_crossings());
    const bool are_long = std::max(each_, first_) > Ticks{1} << 40;
    grain_ = may_coarsen && are_long ? TickConversion{graph.summary.places_used, scale.places()}(1) : 1;
    each_ /= grain_;
    first_ /= grain_;
    most_ = std::max(each_, first_);
    const bool may_end_turns = !query.options->obstacles.zones.empty() || query.options->always_one_step;
    ranks_ = may_end_turns && most_ < Ticks{1} << 56 ? most_ : 0;
}

std::optional<Ticks> TurnClock::after(Ticks label, Ticks cost, bool is_granted, bool ends_turn) const {
    cost = in_labels(cost);
    Ticks turn = label / period();
    Ticks spent = label % period() + cost;
    if (spent > most_ && cost <= each_) {
        ++turn;
        spent = most_ - each_ + cost;
    } else if (spent > most_) {
        if (!is_granted) return std::nullopt;
        const bool has_whole_turn = label % period() <= most_ - each_;
        turn += has_whole_turn ? 0 : 1;
        spent = label % period();
        ends_turn = true;
    }
    return turn * period() + (ends_turn ? most_ + 1 + std::min(spent, ranks_) : spent);
}

double TurnClock::points_left(Ticks label, const TickScale& scale) const {
    const Ticks left = most_ - label % period();
    if (left < 0) return 0;
    // Points may have a fraction that is finer than any step's cost.
    const auto [given, ticks] =
        label < period() ? std::pair{first_given_, first_} : std::pair{each_given_, each_};
    return scale.cost(left * grain_) + std::max(0.0, given - scale.cost(ticks * grain_));
}

}  // namespace wayfield::detail
