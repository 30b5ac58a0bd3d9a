#include <wayfield/detail/ticks.hpp>

#include <cmath>

#include <wayfield/detail/message.hpp>

namespace wayfield::detail {

void TickScale::accommodate(double cost, double beside) {
    const auto is_nearly_whole = [](double ticks) {
        return std::abs(ticks - std::rint(ticks)) <= ticks * noise;
    };
    while (is_coarse_for(cost + beside) && !is_nearly_whole(cost * per_unit_)) {
        per_unit_ *= 10;
        finest_cost_ = cost;
    }
    if (std::isinf(per_unit_)) fail("a cost of ", cost, " is too small to count");
}

void TickScale::fail_step(double cost) const {
    fail("a step costs ", cost, ", but beside the map's other costs the most that can be summed exactly is ",
         this->cost(max_step / 2), advice());
}

void TickScale::fail_overflow() const {
    fail("a route costs more than ", cost(max_distance),
         ", the most that can be summed exactly with these prices", advice());
}

std::string TickScale::advice() const {
    if (finest_cost_ == 0) return "; use inf to block, or lower prices";
    return concat("; another cost is as fine as ", finest_cost_,
                  ", so use inf to block, or round the prices");
}

}  // namespace wayfield::detail
