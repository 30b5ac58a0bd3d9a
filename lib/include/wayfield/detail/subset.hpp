#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace wayfield::detail {

/// Some of the numbers below a bound, renumbered densely in order, in a quarter byte a number.
class Subset {
public:
    Subset() = default;
    explicit Subset(std::size_t bound) : words_(bound / 64 + 1) {}

    void insert(std::uint32_t number) { words_[number / 64].bits |= bit(number); }
    /// Call after the last `insert`, before `size`, `rank` or `select`.
    void seal();

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool contains(std::uint32_t number) const {
        return (words_[number / 64].bits & bit(number)) != 0;
    }
    /// How many members are smaller than `number`, which may be the bound.
    [[nodiscard]] std::uint32_t rank(std::uint32_t number) const {
        const Word& word = words_[number / 64];
        return word.members_before + static_cast<std::uint32_t>(std::popcount(word.bits & (bit(number) - 1)));
    }
    /// The member that has this rank.
    [[nodiscard]] std::uint32_t select(std::uint32_t rank) const;

    [[nodiscard]] std::size_t memory_bytes() const { return words_.capacity() * sizeof(Word); }

private:
    struct Word {
        std::uint64_t bits = 0;
        std::uint32_t members_before = 0;
    };
    static std::uint64_t bit(std::uint32_t number) { return std::uint64_t{1} << (number % 64); }

    std::vector<Word> words_;
    std::uint32_t size_ = 0;
};

}  // namespace wayfield::detail
