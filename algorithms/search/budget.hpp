#pragma once

#include <cmath>

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/ticks.hpp>

namespace wayfield::detail {

inline void require_budget(double budget) {
    const bool is_budget = budget >= 0;
    if (!is_budget) fail("the budget is ", budget, "; it must be 0 or more");
}

/// `max_distance` stands for no budget. Throws `Error` for a negative or NaN one.
inline Ticks budget_ticks(const TickScale& scale, double budget) {
    require_budget(budget);
    // A large cost with a fraction has more ticks than its double has digits, and must still be within
    // itself.
    const bool is_inexact =
        budget * scale.per_unit() > 0x1p50 && scale.places() > 0 && budget != std::floor(budget);
    return scale.clamped_ticks(is_inexact ? budget * (1 + TickScale::noise) : budget);
}

}  // namespace wayfield::detail
