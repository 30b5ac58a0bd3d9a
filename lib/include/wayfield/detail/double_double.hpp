// A number as the sum of two doubles, which has about 100 bits (Dekker, 1971). Unlike `long double`, it is
// the same on every platform. Only for the library's own sources, whose products are never fused.
#pragma once

namespace wayfield::detail {

/// Finite, and below 2^996, so that splitting it cannot overflow.
struct DoubleDouble {
    double high = 0;  // The nearest double.
    double low = 0;

    static constexpr DoubleDouble sum(double a, double b) {
        const double rounded = a + b;
        const double from_b = rounded - a;
        return {rounded, (a - (rounded - from_b)) + (b - from_b)};
    }

    static constexpr DoubleDouble product(double a, double b) {
        const auto [a_high, a_low] = halves(a);
        const auto [b_high, b_low] = halves(b);
        const double rounded = a * b;
        return {rounded, ((a_high * b_high - rounded) + a_high * b_low + a_low * b_high) + a_low * b_low};
    }

    /// Precondition: the factor is a power of two.
    [[nodiscard]] constexpr DoubleDouble scaled(double factor) const { return {high * factor, low * factor}; }

    friend constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
        const DoubleDouble highs = sum(a.high, b.high);
        return sum(highs.high, highs.low + (a.low + b.low));
    }
    friend constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + b.scaled(-1); }
    friend constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
        const DoubleDouble highs = product(a.high, b.high);
        return sum(highs.high, highs.low + (a.high * b.low + a.low * b.high));
    }
    friend constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
        const double rough = a.high / b.high;
        return sum(rough, (a - b * DoubleDouble{rough}).high / b.high);
    }

private:
    /// Each has 26 bits, so their products are exact.
    static constexpr DoubleDouble halves(double whole) {
        const double spread = (0x1p27 + 1) * whole;
        const double upper = spread - (spread - whole);
        return {upper, whole - upper};
    }
};

}  // namespace wayfield::detail
