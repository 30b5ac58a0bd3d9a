#pragma once

#include <functional>

#include <wayfield/error.hpp>

namespace wayfield {

/// Told now and then what share of the work (0 to 1) is done, never by two threads at once.
/// Returning false ends the work with `Cancelled`.
using Progress = std::function<bool(double share)>;

namespace detail {

inline void report(const Progress& progress, double share) {
    if (progress && !progress(share)) throw Cancelled{};
}

}  // namespace detail
}  // namespace wayfield
