// Costs are whole numbers of ticks inside, so that sums and ties are exact in every algorithm.
#pragma once

#include <cstdint>
#include <string>

namespace wayfield::detail {

using Ticks = std::int64_t;

// A distance, plus a step, plus an estimate of at most a step's limit, stays below 2^63.
inline constexpr Ticks max_distance = (Ticks{1} << 62) - 2;
inline constexpr Ticks max_step = Ticks{1} << 61;

/// A power of ten: the ticks in a cost of 1.
class TickScale {
public:
    /// Refines the scale until this cost is whole, or rounding takes less than 1e-8 of its sum with
    /// what is always paid `beside` it.
    void accommodate(double cost, double beside = 0);
    /// Whether rounding may take more than 1e-8 of this cost.
    [[nodiscard]] bool is_coarse_for(double cost) const { return cost * per_unit_ < 1e8; }

    /// Rounds down. Throws `Error` above `max_step`.
    [[nodiscard]] Ticks step_ticks(double cost) const {
        const Ticks ticks = clamped_ticks(cost);
        if (ticks > max_step / 2) fail_step(cost);
        return ticks;
    }
    /// Rounds down, and stops at `max_distance`. The cost must be 0 or more.
    [[nodiscard]] Ticks clamped_ticks(double cost) const {
        const double exact = cost * per_unit_;
        if (exact >= static_cast<double>(max_distance)) return max_distance;
        const auto ticks = static_cast<Ticks>(exact);
        const double shortfall = 1 - (exact - static_cast<double>(ticks));
        return ticks + (shortfall <= exact * noise && shortfall < 0.5 ? 1 : 0);
    }
    [[nodiscard]] double cost(Ticks ticks) const { return static_cast<double>(ticks) / per_unit_; }
    [[nodiscard]] double per_unit() const { return per_unit_; }

    [[noreturn]] void fail_overflow() const;

private:
    /// 0.1 x 3 x 10 is meant to be 3, though in doubles it is off by this share.
    static constexpr double noise = 1e-15;

    [[noreturn]] void fail_step(double cost) const;
    [[nodiscard]] std::string advice() const;

    double per_unit_ = 1;
    double finest_cost_ = 0;  // The last that refined the scale.
};

}  // namespace wayfield::detail
