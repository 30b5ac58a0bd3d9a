#pragma once

#include <algorithm>
#include <vector>

#include <wayfield/detail/ticks.hpp>

namespace wayfield::detail {

/// Numbered items by their least key, and of equal ones the highest first. Each is in it at most once.
class TileQueue {
public:
    void clear() {
        for (const Entry& entry : heap_) places_[entry.item] = absent;
        heap_.clear();
    }

    [[nodiscard]] std::size_t size() const { return heap_.size(); }
    /// `max_distance` if it is empty.
    [[nodiscard]] Ticks least_key() const { return heap_.empty() ? max_distance : heap_.front().key; }

    /// Precondition: it is not empty.
    [[nodiscard]] std::uint32_t first() const { return heap_.front().item; }

    /// False if the item already waits with a key that is no greater. Items should be numbered densely.
    bool offer(std::uint32_t item, Ticks key) {
        if (item >= places_.size()) places_.resize(2 * std::size_t{item} + 1, absent);
        std::size_t place = places_[item];
        if (place == absent) {
            place = heap_.size();
            heap_.push_back({key, item});
        } else if (heap_[place].key <= key) {
            return false;
        }
        rise({key, item}, place);
        return true;
    }

    /// Precondition: it is not empty.
    std::uint32_t pop() {
        const std::uint32_t taken = first();
        const Entry last = heap_.back();
        heap_.pop_back();
        std::size_t hole = 0;
        for (std::size_t child = 1; child < heap_.size(); child = 2 * hole + 1) {
            child += heap_[std::min(child + 1, heap_.size() - 1)].precedes(heap_[child]) ? 1U : 0U;
            put(heap_[child], std::exchange(hole, child));
        }
        if (!heap_.empty()) rise(last, hole);
        places_[taken] = absent;
        return taken;
    }

private:
    static constexpr std::uint32_t absent = ~std::uint32_t{0};

    struct Entry {
        [[nodiscard]] bool precedes(const Entry& other) const {
            return key < other.key + (item > other.item ? 1 : 0);
        }

        Ticks key;
        std::uint32_t item;
    };

    void put(Entry entry, std::size_t place) {
        heap_[place] = entry;
        places_[entry.item] = static_cast<std::uint32_t>(place);
    }
    void rise(Entry entry, std::size_t place) {
        for (; place > 0 && entry.precedes(heap_[(place - 1) / 2]); place = (place - 1) / 2)
            put(heap_[(place - 1) / 2], place);
        put(entry, place);
    }

    std::vector<Entry> heap_;
    std::vector<std::uint32_t> places_;  // By item.
};

}  // namespace wayfield::detail
