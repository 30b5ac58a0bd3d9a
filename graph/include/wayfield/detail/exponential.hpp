// An exponential from sums and products alone, so that it gives the same bits on every platform. It is right
// to 2e-10 of its size, and exactly 1 at 0. The vector kernels repeat these operations in this order.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numbers>

#include <wayfield/detail/arithmetic.hpp>

namespace wayfield::detail {

/// Adding this rounds a number to a whole one, which the sum's last bits then hold.
inline constexpr double rounding_bias = 0x1.8p52;

/// 2^r is 1 plus these times r, r^2 and so on, for r within a half of 0.
inline constexpr std::array power_terms{0x1.62e42fef9cca2p-1, 0x1.ebfbe045f99c1p-3,  0x1.c6b08da70fdbcp-5,
                                        0x1.3b2a1b6c85d82p-7, 0x1.5d8775938eba4p-10, 0x1.444003a31b2bcp-13,
                                        0x1.00c0e8545eb06p-16};

inline constexpr double greatest_exponent = 1000;

struct PowersOfTwo {
    double power;
    double inverse;
};

/// The exponent counts up to `greatest_exponent`, either way.
inline PowersOfTwo powers_of_two(double exponent) {
    const auto& c = power_terms;
    exponent = std::clamp(exponent, -greatest_exponent, greatest_exponent);
    const double biased = exponent + rounding_bias;
    const double r = exponent - (biased - rounding_bias);
    const double square = r * r;
    const double fourth = square * square;
    const double even = (1 + product(square, c[1])) + product(fourth, c[3] + product(square, c[5]));
    const double odd =
        product(r, (c[0] + product(square, c[2])) + product(fourth, c[4] + product(square, c[6])));
    const std::uint64_t shift = std::bit_cast<std::uint64_t>(biased) << 52U;
    return {std::bit_cast<double>(std::bit_cast<std::uint64_t>(even + odd) + shift),
            std::bit_cast<double>(std::bit_cast<std::uint64_t>(even - odd) - shift)};
}

inline double exponential(double x) {
    const double exponent = product(x, std::numbers::log2e);
    if (exponent >= -greatest_exponent && exponent <= greatest_exponent) return powers_of_two(exponent).power;
    return x < 0 ? 0 : x * std::numeric_limits<double>::infinity();
}

}  // namespace wayfield::detail
