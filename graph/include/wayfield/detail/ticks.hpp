// Costs are whole numbers of ticks inside, so that sums and ties are exact in every algorithm.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <wayfield/detail/arithmetic.hpp>

namespace wayfield::detail {

using Ticks = std::int64_t;

// A distance, plus a step, plus an estimate of at most a step's limit, stays below 2^63.
inline constexpr Ticks max_distance = (Ticks{1} << 62) - 2;
inline constexpr Ticks max_step = Ticks{1} << 61;

/// A tick is the last of so many decimal places.
class TickScale {
public:
    /// 0.1 x 3 x 10 is meant to be 3, though in doubles it is off by this share.
    static constexpr double noise = 1e-15;
    /// These keep a cost of 1 or more within 1e-8 of its size.
    static constexpr int places_from_one = 8;

    TickScale() = default;
    /// Messages blame `finest_cost`, unless it is 0. Throws `Error` if no double is that fine.
    explicit TickScale(int places, double finest_cost = 0);
    /// The same scale, on which a step of 1 or more keeps only `places_from_one`. So a fine scale rounds
    /// usual costs no differently from a coarse one, and sums of them can be kept in larger ticks.
    [[nodiscard]] TickScale sparing() const;

    [[nodiscard]] bool fits_a_step(double cost) const {
        return cost * per_unit_ <= static_cast<double>(max_step) / 2;
    }
    void require_step(double cost) const {
        if (!fits_a_step(cost)) fail_step(cost);
    }
    /// Rounds down. Throws `Error` unless it fits a step.
    [[nodiscard]] Ticks step_ticks(double cost) const {
        require_step(cost);
        return fitting_ticks(cost);
    }
    /// The same for a cost that is known to fit.
    [[nodiscard]] Ticks fitting_ticks(double cost) const {
        const Tier& tier = tiers_[cost >= 1 ? 1 : 0];
        return whole(product(cost, tier.per_unit)) * tier.widening;
    }
    /// Rounds down, and stops at `max_distance`. The cost must be 0 or more.
    [[nodiscard]] Ticks clamped_ticks(double cost) const {
        return cost * per_unit_ >= static_cast<double>(max_distance) ? max_distance
                                                                     : whole(product(cost, per_unit_));
    }
    [[nodiscard]] double cost(Ticks ticks) const {
        return ticks < Ticks{1} << 53 ? static_cast<double>(ticks) / per_unit_ : large_cost(ticks);
    }

    [[nodiscard]] int places() const { return places_; }
    [[nodiscard]] double per_unit() const { return per_unit_; }
    /// A step of 1 or more is rounded at this scale, and then widened to ticks.
    [[nodiscard]] double per_unit_from_one() const { return tiers_[1].per_unit; }

    [[noreturn]] void fail_overflow() const;

private:
    struct Tier {
        double per_unit = 1;
        Ticks widening = 1;
    };

    static Ticks whole(double exact) {
        const auto ticks = static_cast<Ticks>(exact);
        const double shortfall = 1 - (exact - static_cast<double>(ticks));
        return ticks + (shortfall <= exact * noise && shortfall < 0.5 ? 1 : 0);
    }

    /// A double would round these ticks, so it drops their last zeros first: every scale gives the same cost.
    [[nodiscard]] double large_cost(Ticks ticks) const;
    [[noreturn]] void fail_step(double cost) const;
    [[nodiscard]] std::string advice() const;

    int places_ = 0;
    double per_unit_ = 1;
    std::array<Tier, 2>
        tiers_{};  // For costs under 1, and the rest. A table, since a branch would be a toss-up.
    double finest_cost_ = 0;
};

/// The decimal places of one cost.
struct CostPlaces {
    static constexpr int all = 309;  ///< More than any scale has.

    /// Precondition: the cost is finite. What is always paid `beside` it hides some of its rounding.
    static CostPlaces of(double cost, double beside = 0);
    /// The fewest places at which a cost above 0 has nine digits.
    static int for_nine_digits(double cost);

    int needed = 0;  ///< With these it is whole, or rounding takes less than 1e-8 of the step.
    int used = 0;    ///< On a sparing scale, all its places after these are 0.
};

/// Turns ticks into those of another scale, where that takes no rounding.
class TickConversion {
public:
    TickConversion() = default;
    TickConversion(int from_places, int to_places);

    /// Precondition: the result is whole, and fits.
    Ticks operator()(Ticks ticks) const {
        return static_cast<Ticks>((static_cast<std::uint64_t>(ticks) >> shift_) * factor_);
    }
    /// For any number of ticks: rounds up, and stops at `max_distance`.
    [[nodiscard]] Ticks at_least(Ticks ticks) const;
    [[nodiscard]] double factor() const;
    [[nodiscard]] bool keeps_ticks() const { return gained_places_ == 0; }

private:
    int gained_places_ = 0;
    unsigned shift_ = 0;
    std::uint64_t factor_ = 1;
};

}  // namespace wayfield::detail
