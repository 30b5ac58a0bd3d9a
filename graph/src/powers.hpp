#pragma once

#include <array>
#include <bit>
#include <limits>

#include <wayfield/detail/ticks.hpp>

namespace wayfield::detail {

/// Infinite for `CostPlaces::all`, which is the most.
inline double power_of_ten(int places) {
    static constexpr auto powers = [] {
        std::array<double, CostPlaces::all + 1> all{1};
        for (std::size_t i = 1; i + 1 < all.size(); ++i) all[i] = 10 * all[i - 1];
        all.back() = std::numeric_limits<double>::infinity();
        return all;
    }();
    return powers[static_cast<std::size_t>(places)];
}

inline constexpr int least_exponent = -1023;

/// A number above 0 is less than 2 to the power of one more than this.
inline int binary_exponent(double number) {
    return static_cast<int>(std::bit_cast<std::uint64_t>(number) >> 52U) + least_exponent;
}

}  // namespace wayfield::detail
