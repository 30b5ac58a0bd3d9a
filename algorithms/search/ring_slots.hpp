#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace wayfield::detail {

/// Which buckets of a ring are occupied, as two levels of bits, so that the next is found in constant time.
class RingSlots {
public:
    static constexpr std::int64_t size = 4096;

    static std::size_t slot_of(std::int64_t bucket) { return static_cast<std::size_t>(bucket & (size - 1)); }

    [[nodiscard]] bool empty() const { return words_ == 0; }
    [[nodiscard]] bool has(std::size_t slot) const { return ((bits_[slot / 64] >> (slot % 64)) & 1U) != 0; }

    void add(std::size_t slot) {
        bits_[slot / 64] |= std::uint64_t{1} << (slot % 64);
        words_ |= std::uint64_t{1} << (slot / 64);
    }
    /// Without a branch.
    void remove_if(bool is_due, std::size_t slot) {
        bits_[slot / 64] &= ~(static_cast<std::uint64_t>(is_due) << (slot % 64));
        words_ &= ~(static_cast<std::uint64_t>(bits_[slot / 64] == 0) << (slot / 64));
    }
    void clear() {
        for (; words_ != 0; words_ &= words_ - 1) bits_[lowest(words_)] = 0;
    }

    /// This slot, or the first that is occupied after it. Precondition: there is one.
    [[nodiscard]] std::size_t next_from(std::size_t slot) const {
        const std::uint64_t rest_of_word = bits_[slot / 64] >> (slot % 64);
        if (rest_of_word != 0) return slot + lowest(rest_of_word);
        const std::size_t after = slot / 64 + 1;
        const std::size_t word = (after + lowest(std::rotr(words_, static_cast<int>(after)))) % 64;
        return word * 64 + lowest(bits_[word]);
    }

    template <class Visit>
    void for_each(const Visit& visit) const {
        for (std::uint64_t words = words_; words != 0; words &= words - 1) {
            for (std::uint64_t slots = bits_[lowest(words)]; slots != 0; slots &= slots - 1)
                visit(lowest(words) * 64 + lowest(slots));
        }
    }

private:
    static std::size_t lowest(std::uint64_t bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }

    std::uint64_t words_ = 0;
    std::array<std::uint64_t, size / 64> bits_{};
};

}  // namespace wayfield::detail
