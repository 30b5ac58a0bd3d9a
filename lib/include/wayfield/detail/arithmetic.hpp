// Inline code is compiled with the host's flags, and the linker may then pick that copy for the library too.
// So flags that change results are refused, or kept from mattering.
#pragma once

#include <cmath>
#include <type_traits>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || \
    defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(_M_FP_FAST)
#error Wayfield needs infinities and exact rounding. Compile this file without -ffast-math or its parts \
(add -fno-fast-math), or use the C interface, <wayfield/wayfield.h>.
#endif

namespace wayfield::detail {

/// A product that is rounded before it is added to anything: no compiler can fuse it into a multiply-add.
constexpr double product(double a, double b) {
    double rounded = a * b;
    if (std::is_constant_evaluated()) return rounded;
#if defined(__GNUC__) && defined(__aarch64__)
    __asm__("" : "+w"(rounded));
#elif defined(__GNUC__) && (defined(__FMA__) || defined(__FMA4__) || defined(__AVX512F__))
    __asm__("" : "+x"(rounded));
#endif
    return rounded;
}

inline double square_root(double number) {
#if defined(__MINGW64__) && defined(__x86_64__)
    // An unoptimised build would call MinGW's own, which rounds twice.
    __asm__("sqrtsd %0, %0" : "+x"(number));
    return number;
#else
    return std::sqrt(number);
#endif
}

}  // namespace wayfield::detail
