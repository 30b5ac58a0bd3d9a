#pragma once

#include <cstdint>
#include <vector>

#include "support/zeroed_array.hpp"

namespace wayfield::detail {

/// Records for the few of many numbers that a search touches. They lie close together, in the order in which
/// they were added, and never move. Their memory is kept for the next search.
template <class Record>
class SparseRecords {
public:
    /// Forgets all records, and takes the numbers below this count from now on.
    void reset(std::size_t count) {
        for (const std::uint32_t number : numbers_) slots_[number] = 0;
        numbers_.clear();
        if (slots_.size() < count) slots_ = ZeroedArray<std::uint32_t>{count + count / 8};
    }

    /// Null if it has none.
    [[nodiscard]] Record* find(std::uint32_t number) const {
        return slots_[number] == 0 ? nullptr : &at_slot(slots_[number] - 1);
    }
    /// A new one holds what an earlier search left, until `prepare(record)`.
    template <class Prepare>
    Record& find_or_add(std::uint32_t number, const Prepare& prepare) {
        if (slots_[number] != 0) return at_slot(slots_[number] - 1);
        if (numbers_.size() == blocks_.size() * block_size) blocks_.push_back(std::make_unique<Block>());
        numbers_.push_back(number);
        slots_[number] = size();
        Record& record = at_slot(size() - 1);
        prepare(record);
        return record;
    }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(numbers_.size()); }
    /// Precondition: it has a record.
    [[nodiscard]] std::uint32_t slot_of(std::uint32_t number) const { return slots_[number] - 1; }
    [[nodiscard]] std::uint32_t number_at(std::uint32_t slot) const { return numbers_[slot]; }
    [[nodiscard]] Record& at_slot(std::uint32_t slot) const {
        return (*blocks_[slot / block_size])[slot % block_size];
    }

private:
    static constexpr std::size_t block_size = 16;
    using Block = std::array<Record, block_size>;

    ZeroedArray<std::uint32_t> slots_;  // By number: 1 + its slot, or 0.
    std::vector<std::uint32_t> numbers_;
    std::vector<std::unique_ptr<Block>> blocks_;
};

}  // namespace wayfield::detail
