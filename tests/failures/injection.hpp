// Makes the n-th allocation, or the n-th start of a thread, fail. This replaces functions of the C library,
// so these tests are a program of their own.
#pragma once

#include <atomic>

namespace wayfield::test {

class Countdown {
public:
    /// The call after so many more fails.
    void arm(long calls) { left_ = calls; }
    /// Whether a call has failed.
    bool disarm() { return left_.exchange(-1) < 0; }
    bool strikes() { return left_.load(std::memory_order_relaxed) >= 0 && left_.fetch_sub(1) == 0; }

private:
    std::atomic<long> left_ = -1;
};

inline constinit Countdown allocations;
inline constinit Countdown thread_starts;

}  // namespace wayfield::test
