#pragma once

#include <cstdint>

#include <wayfield/progress.hpp>

namespace wayfield::detail {

/// Lets a loop of short steps be cancelled, though it cannot tell how much is left.
class Heartbeat {
public:
    explicit Heartbeat(const Progress& progress) : progress_(progress) {}

    void operator()() {
        constexpr std::uint32_t steps_a_report = 1 << 12;
        if (++steps_ % steps_a_report == 0) report(progress_, 0);
    }

private:
    const Progress& progress_;
    std::uint32_t steps_ = 0;
};

}  // namespace wayfield::detail
