#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace wayfield::detail {

/// Keeps the least of some numbers while they change.
class LeastTree {
public:
    LeastTree() = default;
    /// Precondition: there is at least one.
    explicit LeastTree(std::vector<double> numbers) {
        levels_.push_back(std::move(numbers));
        while (levels_.back().size() > 1) {
            std::vector<double> above((levels_.back().size() + fan - 1) / fan);
            for (std::size_t i = 0; i < above.size(); ++i) above[i] = least_in(levels_.back(), i);
            levels_.push_back(std::move(above));
        }
    }

    [[nodiscard]] double least() const { return levels_.back().front(); }

    void set(std::size_t index, double number) {
        for (std::vector<double>& level : levels_) {
            if (level[index] == number) return;
            level[index] = number;
            index /= fan;
            number = least_in(level, index);
        }
    }

    [[nodiscard]] std::size_t memory_bytes() const {
        std::size_t total = 0;
        for (const std::vector<double>& level : levels_) total += level.capacity() * sizeof(double);
        return total;
    }

private:
    static constexpr std::size_t fan = 8;

    static double least_in(std::span<const double> level, std::size_t group) {
        return std::ranges::min(level.subspan(group * fan, std::min(fan, level.size() - group * fan)));
    }

    std::vector<std::vector<double>> levels_;
};

}  // namespace wayfield::detail
