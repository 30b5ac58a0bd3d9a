#pragma once

#include <cfenv>
#include <limits>

#if defined(__MINGW64__) && defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace wayfield::detail {

/// While it lives, this thread rounds to nearest and keeps subnormal numbers. A program that is linked with
/// -ffast-math flushes those to 0, and some engines round otherwise.
class UsualArithmetic {
public:
    UsualArithmetic() {
        // Reading the whole environment would take longer than a look-up in a field.
        const volatile double tiny = std::numeric_limits<double>::denorm_min();
        const volatile double below_a_digit = 0x1p-60;
        is_changed_ = tiny == 0 || 1 + below_a_digit != 1 - below_a_digit;
        if (is_changed_) reset();
    }
    UsualArithmetic(const UsualArithmetic&) = delete;
    UsualArithmetic& operator=(const UsualArithmetic&) = delete;
    ~UsualArithmetic() {
        if (is_changed_) restore();
    }

private:
#if defined(__MINGW64__) && defined(__x86_64__)
    // MinGW's `fesetenv` sets only the x87 unit.
    void reset() {
        hosts_sse_ = _mm_getcsr();
        std::fegetenv(&hosts_);
        std::fesetenv(FE_DFL_ENV);
        _mm_setcsr(_MM_MASK_MASK);
    }
    void restore() const {
        std::fesetenv(&hosts_);
        _mm_setcsr(hosts_sse_);
    }

    unsigned hosts_sse_ = 0;
#else
    void reset() {
        std::fegetenv(&hosts_);
        std::fesetenv(FE_DFL_ENV);
    }
    void restore() const { std::fesetenv(&hosts_); }
#endif

    std::fenv_t hosts_;  // Set only if it is changed.
    bool is_changed_ = false;
};

}  // namespace wayfield::detail
