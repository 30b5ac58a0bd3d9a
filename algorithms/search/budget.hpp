#pragma once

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
    return scale.clamped_ticks(budget);
}

}  // namespace wayfield::detail
