// A priority queue for keys that mostly lie a little above the least one, as a search's do.
//
// Keys fall into a ring of narrow buckets, and only the first bucket is kept sorted, so push and pop
// take about constant time. Keys beyond the ring wait in a heap, and keys below the first bucket join
// it, so any order of keys is correct. Of equal keys the newest leaves first, whatever the buckets' width.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include <wayfield/detail/ticks.hpp>

#include "search/ring_slots.hpp"

namespace wayfield::detail {

class BucketQueue {
public:
    struct Entry {
        Ticks key = 0;
        std::uint32_t item = 0;
        std::uint32_t next = 0;  // In the same bucket of the ring; elsewhere, the order of arrival.
    };

    static constexpr auto later_or_older = [](const Entry& a, const Entry& b) {
        return a.key != b.key ? a.key > b.key : a.next < b.next;
    };

    /// Empties the queue. `step` is the usual gap between a popped key and those pushed for it.
    void reset(Ticks step) {
        shift_ = std::max(
            0, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(step))) - buckets_per_step_log2);
        occupied_.clear();
        first_bucket_ = -ring_size;
        free_ = none;
        arrivals_ = 0;
        pool_.clear();
        first_.clear();
        beyond_.clear();
    }

    /// Precondition: the key is not negative.
    [[gnu::always_inline]] void push(Ticks key, std::uint32_t item) {
        const Ticks ahead = (key >> shift_) - first_bucket_;
        if (ahead <= 0) {
            insert_sorted({key, item});
        } else if (ahead < ring_size) {
            link_into_ring({key, item});
        } else {
            beyond_.push_back({key, item, arrivals_++});
            std::ranges::push_heap(beyond_, later_or_newer);
        }
    }

    /// Takes an entry with the least key; false if there is none.
    bool pop(Entry& entry) {
        if (first_.empty() && !open_next_bucket()) return false;
        entry = first_.back();
        first_.pop_back();
        return true;
    }

    /// Precondition: this is the key that was last taken.
    [[nodiscard]] bool has_more_at(Ticks key) const { return !first_.empty() && first_.back().key == key; }

    /// In no particular order.
    template <class Visit>
    void for_each_item(const Visit& visit) const {
        for (const Entry& entry : beyond_) visit(entry.item);
        occupied_.for_each([&](std::size_t slot) {
            for (std::uint32_t index = heads_[slot]; index != none; index = pool_[index].next)
                visit(pool_[index].item);
        });
        for (const Entry& entry : first_) visit(entry.item);
    }

private:
    static constexpr int buckets_per_step_log2 = 8;
    static constexpr Ticks ring_size = RingSlots::size;
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr auto later = [](const Entry& a, const Entry& b) { return a.key > b.key; };

    static constexpr auto later_or_newer = [](const Entry& a, const Entry& b) {
        return a.key != b.key ? a.key > b.key : a.next > b.next;
    };

    /// The newest among equals leaves first, which sends A* onward instead of sideways.
    void insert_sorted(Entry entry) {
        first_.push_back(entry);
        std::size_t place = first_.size() - 1;
        for (; place > 0 && first_[place - 1].key < entry.key; --place) first_[place] = first_[place - 1];
        first_[place] = entry;
    }

    void link_into_ring(Entry entry) {
        const std::size_t slot = RingSlots::slot_of(entry.key >> shift_);
        entry.next = occupied_.has(slot) ? heads_[slot] : none;
        occupied_.add(slot);
        if (free_ == none) {
            heads_[slot] = static_cast<std::uint32_t>(pool_.size());
            pool_.push_back(entry);
        } else {
            heads_[slot] = free_;
            free_ = pool_[free_].next;
            pool_[heads_[slot]] = entry;
        }
    }

    bool open_next_bucket();

    int shift_ = 0;
    std::uint32_t arrivals_ = 0;
    Ticks first_bucket_ = -ring_size;
    std::vector<Entry> first_;   // Falling keys.
    std::vector<Entry> beyond_;  // A heap.
    std::vector<Entry> pool_;
    std::uint32_t free_ = none;
    RingSlots occupied_;
    std::array<std::uint32_t, ring_size> heads_{};
};

}  // namespace wayfield::detail
