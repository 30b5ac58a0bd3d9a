#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace wayfield::detail {

/// Lists of indices, stored end to end.
struct IndexRows {
    std::vector<std::uint32_t> starts{0};
    std::vector<std::uint32_t> items;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(starts.size() - 1); }
    std::span<const std::uint32_t> operator[](std::size_t row) const {
        return std::span{items}.subspan(starts[row], starts[row + 1] - starts[row]);
    }
    void end_row() { starts.push_back(static_cast<std::uint32_t>(items.size())); }
    [[nodiscard]] std::size_t memory_bytes() const {
        return (starts.capacity() + items.capacity()) * sizeof(std::uint32_t);
    }

    /// A counting sort. `for_each_pair(add)` is run twice, and calls `add(row, item)` for each item.
    template <class ForEachPair>
    static IndexRows group(std::size_t row_count, const ForEachPair& for_each_pair) {
        IndexRows rows;
        rows.starts.assign(row_count + 2, 0);
        for_each_pair([&](std::uint32_t row, std::uint32_t /*item*/) { ++rows.starts[row + 2]; });
        std::partial_sum(rows.starts.begin(), rows.starts.end(), rows.starts.begin());
        rows.items.resize(rows.starts.back());
        for_each_pair(
            [&](std::uint32_t row, std::uint32_t item) { rows.items[rows.starts[row + 1]++] = item; });
        rows.starts.pop_back();
        return rows;
    }
};

}  // namespace wayfield::detail
