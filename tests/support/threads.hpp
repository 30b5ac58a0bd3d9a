#pragma once

#include <wayfield/detail/parallel.hpp>

namespace wayfield::test {

/// Work runs on so many threads while this lives.
struct Threads {
    explicit Threads(int count) { detail::use_threads(count); }
    Threads(const Threads&) = delete;
    Threads& operator=(const Threads&) = delete;
    ~Threads() { detail::use_threads(0); }
};

}  // namespace wayfield::test
