#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace wayfield::test {

/// The same draws on every platform, which the standard's distributions do not give.
class Random {
public:
    explicit Random(int seed) : engine_(static_cast<std::uint64_t>(seed)) {}

    /// Inclusive.
    int between(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
    }
    double real(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    bool chance(double share) { return real(0, 1) < share; }
    template <class Item>
    Item pick(const std::vector<Item>& items) {
        return items[engine_() % items.size()];
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace wayfield::test
