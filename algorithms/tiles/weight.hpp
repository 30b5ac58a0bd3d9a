#pragma once

#include <algorithm>

#include <wayfield/detail/ticks.hpp>

namespace wayfield::detail {

/// How often an estimate counts in a search on tiles that may stay within a factor of the optimum. It is in
/// whole 256ths, so that bounds hold to the tick, and at most 2, beyond which searches only grow.
class Weight {
public:
    explicit Weight(double factor = 1) : parts_(static_cast<Ticks>(std::min(factor, 2.0) * whole)) {}

    [[nodiscard]] bool is_one() const { return parts_ == whole; }
    /// Rounds toward 0.
    [[nodiscard]] Ticks times(Ticks ticks) const {
        return ticks / whole * parts_ + ticks % whole * parts_ / whole;
    }
    /// Precondition: the ticks are 0 or more.
    [[nodiscard]] Ticks divides_up(Ticks ticks) const {
        return ticks / parts_ * whole + (ticks % parts_ * whole + parts_ - 1) / parts_;
    }

private:
    static constexpr Ticks whole = 256;

    Ticks parts_;
};

}  // namespace wayfield::detail
