#include <wayfield/detail/subset.hpp>

#include <algorithm>

namespace wayfield::detail {

void Subset::seal() {
    size_ = 0;
    for (Word& word : words_) {
        word.members_before = size_;
        size_ += static_cast<std::uint32_t>(std::popcount(word.bits));
    }
}

std::uint32_t Subset::select(std::uint32_t rank) const {
    const auto word = std::ranges::upper_bound(words_, rank, {}, &Word::members_before) - 1;
    std::uint64_t bits = word->bits;
    for (std::uint32_t skipped = word->members_before; skipped < rank; ++skipped) bits &= bits - 1;
    return static_cast<std::uint32_t>((word - words_.begin()) * 64 + std::countr_zero(bits));
}

}  // namespace wayfield::detail
