// Sets of numbers that are read and written in runs, a word at a time. Runs include both ends.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace wayfield::detail {

/// Calls `visit(word, mask)` for the bits of a run that is not empty.
template <class Visit>
[[gnu::always_inline]] inline void for_each_word(std::size_t first, std::size_t last, const Visit& visit) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    std::uint64_t mask = all << (first % 64);
    for (std::size_t word = first / 64; word < last / 64; ++word) visit(word, std::exchange(mask, all));
    visit(last / 64, mask & (all >> (63 - last % 64)));
}

class BitRuns {
public:
    explicit BitRuns(std::size_t bound = 0) : words_(bound / 64 + 1) {}

    [[nodiscard]] bool operator[](std::size_t bit) const {
        return ((words_[bit / 64] >> (bit % 64)) & 1U) != 0;
    }
    [[nodiscard]] std::uint64_t word(std::size_t index) const { return words_[index]; }
    void set(std::size_t bit, bool value) {
        if ((*this)[bit] != value) words_[bit / 64] ^= std::uint64_t{1} << (bit % 64);
    }

    /// The first bit of the run that has this value, or else `last + 1`. Precondition: `first <= last + 1`.
    [[nodiscard]] std::size_t next(bool value, std::size_t first, std::size_t last) const {
        const std::uint64_t flip = value ? 0 : ~std::uint64_t{0};
        for (std::size_t bit = first; bit <= last; bit = (bit | 63U) + 1) {
            if (const std::uint64_t rest = (words_[bit / 64] ^ flip) >> (bit % 64); rest != 0)
                return std::min(bit + static_cast<std::size_t>(std::countr_zero(rest)), last + 1);
        }
        return last + 1;
    }

    /// How far the clear bits reach down from `last`, which is one of them. Not below `first`.
    [[nodiscard]] std::size_t clear_from(std::size_t first, std::size_t last) const {
        for (std::size_t end = last + 1; end > first; end = (end - 1) & ~std::size_t{63}) {
            if (const std::uint64_t rest = words_[(end - 1) / 64] << (63 - (end - 1) % 64); rest != 0)
                return std::max(end - static_cast<std::size_t>(std::countl_zero(rest)), first);
        }
        return first;
    }

private:
    std::vector<std::uint64_t> words_;
};

/// Gathers numbers in any order, and hands them over in rising order. A second level of bits tells which
/// words are in use, so that it pays for those and not for its bound.
class Gathered {
public:
    explicit Gathered(std::size_t bound) : words_(bound / 64 + 1), in_use_(bound / 64 / 64 + 1) {}

    void add(std::size_t number) { add_word(number / 64, std::uint64_t{1} << (number % 64)); }
    void add_word(std::size_t word, std::uint64_t bits) {
        if (words_[word] == 0) {
            in_use_[word / 64] |= std::uint64_t{1} << (word % 64);
            first_ = std::min(first_, word / 64);
            last_ = std::max(last_, word / 64);
        }
        words_[word] |= bits;
    }

    /// Empties the set into a list.
    template <class Item>
    std::vector<Item> take() {
        std::size_t count = 0;
        for_each_in_use(
            [&](std::size_t word) { count += static_cast<std::size_t>(std::popcount(words_[word])); });
        std::vector<Item> items(count);
        for_each_in_use([&, next = items.data()](std::size_t word) mutable {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
                *next++ = Item{static_cast<std::uint32_t>(64 * word) +
                               static_cast<std::uint32_t>(std::countr_zero(bits))};
        });
        clear();
        return items;
    }

    void clear() {
        for_each_in_use([&](std::size_t word) { words_[word] = 0; });
        for (; first_ <= last_; ++first_) in_use_[first_] = 0;
        first_ = none;
        last_ = 0;
    }

private:
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    template <class Visit>
    void for_each_in_use(Visit visit) const {
        for (std::size_t group = first_; group <= last_; ++group) {
            for (std::uint64_t bits = in_use_[group]; bits != 0; bits &= bits - 1)
                visit(64 * group + static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }

    std::vector<std::uint64_t> words_;
    std::vector<std::uint64_t> in_use_;
    std::size_t first_ = none;  // These two are places in `in_use_`.
    std::size_t last_ = 0;
};

}  // namespace wayfield::detail
