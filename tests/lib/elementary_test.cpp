#include <numbers>

#include <wayfield/detail/elementary.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

namespace wayfield::test {
namespace {

/// Leaves room for the error of the platform's own functions.
bool agrees_to_last_bits(double found, double expected) {
    return found == expected || (std::isnan(found) && std::isnan(expected)) ||
           std::abs(found - expected) <= 0x1p-50 * std::abs(expected);
}

TEST_CASE("The portable elementary functions agree with the platform's", "[lib]") {
    Random random{1};
    for (int i = 0; i < 5000; ++i) {
        const double a = random.real(-9, 9);
        const double b = std::ldexp(random.real(-9, 9), -(i % 30));
        const double scale = std::ldexp(1.0, random.between(-900, 900));
        CAPTURE(a, b, scale);
        REQUIRE(agrees_to_last_bits(detail::hypotenuse(a * scale, b * scale), std::hypot(a, b) * scale));
        REQUIRE(agrees_to_last_bits(detail::power(std::abs(b), a), std::pow(std::abs(b), a)));
        REQUIRE(agrees_to_last_bits(detail::sine(b), std::sin(b)));
        REQUIRE(agrees_to_last_bits(detail::cosine(a), std::cos(a)));
        REQUIRE(agrees_to_last_bits(detail::arc_sine(std::abs(b) / 9), std::asin(std::abs(b) / 9)));
        REQUIRE((detail::bearing_rank({a, b}) < detail::bearing_rank({b, a})) ==
                (std::atan2(b, a) < std::atan2(a, b)));
    }
}

TEST_CASE("Portable powers and hypotenuses are exact where they can be, and keep the special cases",
          "[lib]") {
    CHECK(detail::hypotenuse(-3, 4) == 5);
    CHECK(detail::hypotenuse(1, 1) == std::numbers::sqrt2);
    CHECK(detail::power(10, 22) == 1e22);
    CHECK(detail::power(-3, 5) == -243);
    CHECK(detail::power(81, 0.25) == 3);
    CHECK(detail::arc_sine(1) == std::numbers::pi / 2);
    const std::array specials{0.0, 1.0, -1.0, 0.5, -2.0, 3.0, 1e300, infinity, -infinity, std::nan("")};
    for (const double a : specials) {
        for (const double b : specials) {
            CAPTURE(a, b);
            CHECK(agrees_to_last_bits(detail::power(a, b), std::pow(a, b)));
            CHECK(agrees_to_last_bits(detail::hypotenuse(a, b), std::hypot(a, b)));
        }
    }
}

TEST_CASE("A grid whose faces would overflow 32 bits is refused", "[lib]") {
    CHECK_THROWS_WITH((Map{Grid{GridKind::square4, 1 << 16, 1 << 16}}), says("too large"));
}

}  // namespace
}  // namespace wayfield::test
