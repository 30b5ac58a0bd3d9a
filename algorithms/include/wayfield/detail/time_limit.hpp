#pragma once

#include <cmath>

#include <wayfield/detail/message.hpp>

namespace wayfield::detail {

/// Throws `Error` if exact work is expected to take longer than the caller allows.
inline void require_time(const char* work, double expected_seconds, double max_seconds) {
    if (expected_seconds <= max_seconds) return;
    const bool in_hours = expected_seconds >= 3600;
    fail("the exact ", work, " may take about ",
         in_hours ? std::round(expected_seconds / 3600) : std::ceil(expected_seconds),
         in_hours ? " hours" : " seconds", Setting{"samples"});
}

}  // namespace wayfield::detail
