#include <wayfield/detail/ticks.hpp>

#include <algorithm>
#include <cmath>

#include <wayfield/detail/message.hpp>

namespace wayfield::detail {
namespace {

/// 0.1 x 3 x 10 is meant to be 3, though in doubles it is not.
bool is_nearly_whole(double value) {
    return std::abs(value - std::rint(value)) <= value * 1e-15;
}

}  // namespace

void TickScale::accommodate(double cost, double beside) {
    while (is_coarse_for(cost + beside) && !is_nearly_whole(cost * per_unit_)) {
        per_unit_ *= 10;
        finest_cost_ = cost;
    }
    if (std::isinf(per_unit_)) fail("a cost of ", cost, " is too small to count");
}

Ticks TickScale::step_ticks(double cost) const {
    const Ticks ticks = clamped_ticks(cost);
    if (ticks > max_step / 2) {
        fail("a step costs ", cost,
             ", but beside the map's other costs the most that can be summed exactly is ",
             this->cost(max_step / 2), advice());
    }
    return ticks;
}

Ticks TickScale::clamped_ticks(double cost) const {
    const double ticks = cost * per_unit_;
    if (ticks >= static_cast<double>(max_distance)) return max_distance;
    return static_cast<Ticks>(is_nearly_whole(ticks) ? std::rint(ticks) : ticks);
}

void TickScale::fail_overflow() const {
    fail("a route costs more than ", cost(max_distance),
         ", the most that can be summed exactly with these prices", advice());
}

std::string TickScale::advice() const {
    if (finest_cost_ == 0) return "; use inf to block, or lower prices";
    return concat("; the cause is a cost as fine as ", finest_cost_,
                  ", so round the prices, or use inf to block");
}

}  // namespace wayfield::detail
