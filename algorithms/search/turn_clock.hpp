// Counts a turn and the points spent in it as one label.
#pragma once

#include "search/query.hpp"

namespace wayfield::detail {

class TurnClock {
public:
    TurnClock() = default;
    /// Throws `Error` unless the points are finite, and those of a turn more than 0.
    explicit TurnClock(const Query& query);

    [[nodiscard]] Ticks in_labels(Ticks cost) const { return grain_ == 1 ? cost : cost / grain_; }
    [[nodiscard]] Ticks at_start() const { return most_ - first_; }
    /// In the graph's ticks.
    [[nodiscard]] Ticks longest_leg() const { return most_ * grain_; }
    /// The label after paying a cost within one turn. Nothing if no turn can, unless the step `is_granted`
    /// for all the points of one.
    [[nodiscard]] std::optional<Ticks> after(Ticks label, Ticks cost, bool is_granted, bool ends_turn) const;

    [[nodiscard]] int turn_of(Ticks label) const { return static_cast<int>(label / period()) + 1; }
    [[nodiscard]] double points_left(Ticks label, const TickScale& scale) const;

    friend bool operator==(const TurnClock&, const TurnClock&) = default;

private:
    [[nodiscard]] Ticks period() const { return most_ + 2 + ranks_; }

    Ticks grain_ = 1;  // The graph's ticks in one of the labels'.
    Ticks each_ = 0;
    Ticks first_ = 0;
    Ticks most_ = 0;  // Spending is counted up to this, and 1 more marks a turn that has been ended.
    // Among arrivals that end the turn, what was spent before adds up to this, so that none takes a detour.
    Ticks ranks_ = 0;
    double each_given_ = 0;
    double first_given_ = 0;
};

}  // namespace wayfield::detail
