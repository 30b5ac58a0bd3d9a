#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace wayfield::detail {

/// Union-find in which a set's root is its lowest member, so that sets can be numbered in one pass.
class DisjointSets {
public:
    void grow_to(std::size_t size) {
        const std::size_t old_size = parents_.size();
        parents_.resize(size);
        std::iota(parents_.begin() + static_cast<std::ptrdiff_t>(old_size), parents_.end(),
                  static_cast<std::uint32_t>(old_size));
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = root(a);
        b = root(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    /// Each member's set, numbered from `first` in the order of their lowest members.
    std::vector<std::uint32_t> numbered(std::uint32_t first) && {
        for (std::uint32_t member = 0; member < parents_.size(); ++member) {
            parents_[member] = parents_[member] == member ? first++ : parents_[parents_[member]];
        }
        return std::move(parents_);
    }

private:
    std::uint32_t root(std::uint32_t member) {
        for (; parents_[member] != parents_[parents_[member]]; member = parents_[member])
            parents_[member] = parents_[parents_[member]];
        return parents_[member];
    }

    std::vector<std::uint32_t> parents_;
};

}  // namespace wayfield::detail
