// Each function brings its argument near 0, and sums a Taylor series there with twice a double's digits.
// `hypotenuse` follows Borges, "An Improved Algorithm for hypot(a,b)" (2019).
#include <wayfield/detail/elementary.hpp>

#include <array>
#include <numbers>

#include <wayfield/detail/double_double.hpp>

namespace wayfield::detail {
namespace {

constexpr DoubleDouble quarter_turn{std::numbers::pi / 2, 0x1.1a62633145c07p-54};
constexpr DoubleDouble log_of_two{std::numbers::ln2, 0x1.abc9e3b39803fp-56};

template <std::size_t length>
class TaylorSeries {
public:
    /// The first coefficient is 1, and `ratio(n)` is the n-th over the one before, as two whole numbers.
    template <class Ratio>
    constexpr explicit TaylorSeries(Ratio ratio) {
        for (std::size_t n = 1; n < length; ++n) {
            const auto [above, below] = ratio(static_cast<double>(n));
            coefficients_[n] = coefficients_[n - 1] * DoubleDouble{above} / DoubleDouble{below};
        }
    }

    DoubleDouble operator()(DoubleDouble x) const {
        // The later terms are too small for their rounding to matter.
        constexpr std::size_t precise_terms = length / 4 + 1;
        DoubleDouble sum;
        for (std::size_t n = length; n-- > precise_terms;)
            sum.high = coefficients_[n].high + x.high * sum.high;
        for (std::size_t n = precise_terms; n-- > 0;) sum = coefficients_[n] + x * sum;
        return sum;
    }

private:
    std::array<DoubleDouble, length> coefficients_{DoubleDouble{1}};
};

constexpr TaylorSeries<20> exp_series{[](double n) { return std::pair{1.0, n}; }};
// These take x squared. The odd ones give their value over x.
constexpr TaylorSeries<12> cos_series{[](double n) { return std::pair{-1.0, 2 * n * (2 * n - 1)}; }};
constexpr TaylorSeries<12> sin_series{[](double n) { return std::pair{-1.0, 2 * n * (2 * n + 1)}; }};
constexpr TaylorSeries<16> atanh_series{[](double n) { return std::pair{2 * n - 1, 2 * n + 1}; }};
constexpr TaylorSeries<32> asin_series{[](double n) {
    return std::pair{(2 * n - 1) * (2 * n - 1), 2 * n * (2 * n + 1)};
}};

double sine_ahead(double angle, int quarters_ahead) {
    if (!std::isfinite(angle)) return std::numeric_limits<double>::quiet_NaN();
    if (std::abs(angle) > 0x1p30) angle = std::fmod(angle, 4 * quarter_turn.high);
    const double quarters = std::round(angle / quarter_turn.high);
    const DoubleDouble rest = DoubleDouble{angle} - DoubleDouble::product(quarters, quarter_turn.high) -
                              DoubleDouble::product(quarters, quarter_turn.low);
    const int quadrant = (static_cast<int>(quarters) + quarters_ahead) & 3;
    const DoubleDouble size = quadrant % 2 == 0 ? rest * sin_series(rest * rest) : cos_series(rest * rest);
    return quadrant < 2 ? size.high : -size.high;
}

/// Precondition: the number is finite and above 0.
DoubleDouble natural_logarithm(double number) {
    int twos = 0;
    std::frexp(number / std::numbers::sqrt2, &twos);
    const double near_one = std::ldexp(number, -twos);
    const DoubleDouble ratio = DoubleDouble{near_one - 1} / DoubleDouble::sum(near_one, 1);
    return DoubleDouble{1.0 * twos} * log_of_two + ratio.scaled(2) * atanh_series(ratio * ratio);
}

}  // namespace

double hypotenuse(double a, double b) {
    if (std::isinf(a) || std::isinf(b)) return std::numeric_limits<double>::infinity();
    if (std::isunordered(a, b)) return a + b;
    const double x = std::max(std::abs(a), std::abs(b));
    const double y = std::min(std::abs(a), std::abs(b));
    if (y <= x * 0x1p-54) return x;
    if (x > 0x1p511) return hypotenuse(x * 0x1p-600, y * 0x1p-600) * 0x1p600;
    if (y < 0x1p-459) return hypotenuse(x * 0x1p600, y * 0x1p600) * 0x1p-600;

    const double rough = square_root(x * x + y * y);
    const bool are_alike = rough <= 2 * y;
    const double gap = rough - (are_alike ? y : x);
    const double excess = are_alike ? x * (2 * gap - x) + (gap - 2 * (x - y)) * gap
                                    : 2 * gap * (x - 2 * y) + ((4 * gap - y) * y + gap * gap);
    return rough - excess / (2 * rough);
}

double power(double base, double exponent) {
    if (exponent == 2) return base * base;
    // The standard fixes the results of these.
    if (base == 0 || std::abs(base) == 1 || !std::isfinite(base) || !std::isfinite(exponent) ||
        (base < 0 && exponent != std::floor(exponent)))
        return std::pow(base, exponent);

    const double sign = base < 0 && std::fmod(exponent, 2) != 0 ? -1 : 1;
    const DoubleDouble of_base = natural_logarithm(std::abs(base));
    constexpr double beyond_doubles = 800;
    if (const double rough = of_base.high * exponent; std::abs(rough) > beyond_doubles)
        return sign * (rough < 0 ? 0 : std::numeric_limits<double>::infinity());
    const DoubleDouble of_result = of_base * DoubleDouble{exponent};
    const double twos = std::round(of_result.high / log_of_two.high);
    const double near_one = exp_series(of_result - DoubleDouble{twos} * log_of_two).high;
    return sign * std::ldexp(near_one, static_cast<int>(twos));
}

double sine(double angle) {
    return sine_ahead(angle, 0);
}

double cosine(double angle) {
    return sine_ahead(angle, 1);
}

double arc_sine(double number) {
    if (number <= 0.5)
        return (DoubleDouble{number} * asin_series(DoubleDouble::product(number, number))).high;
    if (number == 1) return quarter_turn.high;
    // By the sine of half the angle that is left to a quarter turn.
    const DoubleDouble square{(1 - number) / 2};
    const DoubleDouble rough{square_root(square.high)};
    const DoubleDouble twice_root = rough + square / rough;
    return (quarter_turn - twice_root * asin_series(square)).high;
}

double bearing_rank(Point arm) {
    const double rise = arm.y == 0 ? 0 : std::abs(arm.y) / (std::abs(arm.x) + std::abs(arm.y));
    return std::copysign(arm.x < 0 ? 2 - rise : rise, arm.y);
}

}  // namespace wayfield::detail
