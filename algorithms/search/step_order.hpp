// Makes a bucket queue give, among equal keys, the item that took the fewest steps, and then the oldest.
// Only the entries with the least key are moved to a heap, so the order costs little where ties are few.
#pragma once

#include <tuple>

#include "search/bucket_queue.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

class StepOrder {
public:
    /// Must precede the first push. A search that counts no steps never pays for the memory.
    void make_room(std::size_t item_count) {
        if (steps_.empty()) steps_ = ZeroedArray<std::uint32_t>{item_count};
    }

    void grow_to(std::size_t item_count) {
        if (!steps_.empty() && steps_.size() < item_count) steps_.grow_to(item_count);
    }

    void reset() {
        tied_.clear();
        least_key_ = -1;
        arrivals_ = 0;
    }

    /// As it was last pushed.
    [[nodiscard]] std::uint32_t steps(std::uint32_t item) const { return steps_[item]; }
    /// For an item that gets a better label, but no place in the queue.
    void set_steps(std::uint32_t item, std::uint32_t steps) { steps_[item] = steps; }

    void push(BucketQueue& queue, Ticks key, std::uint32_t item, std::uint32_t steps) {
        steps_[item] = steps;
        key > least_key_ ? queue.push(key, item) : add_tied(key, item);
    }

    bool pop(BucketQueue& queue, BucketQueue::Entry& entry) {
        if (tied_.empty()) {
            if (!queue.pop(entry)) return false;
            least_key_ = entry.key;
            if (!queue.has_more_at(least_key_)) return true;
            add_tied(entry.key, entry.item);
            while (queue.has_more_at(least_key_) && queue.pop(entry)) add_tied(entry.key, entry.item);
        }
        std::ranges::pop_heap(tied_, later);
        entry = {tied_.back().key, tied_.back().item};
        tied_.pop_back();
        return true;
    }

    /// Those that are not in the bucket queue.
    template <class Visit>
    void for_each_item(const Visit& visit) const {
        for (const Tied& tied : tied_) visit(tied.item);
    }

private:
    struct Tied {
        Ticks key;
        std::uint64_t rank;  // The steps, and below them the order of arrival.
        std::uint32_t item;
    };
    static constexpr auto later = [](const Tied& a, const Tied& b) {
        return std::tie(a.key, a.rank) > std::tie(b.key, b.rank);
    };

    void add_tied(Ticks key, std::uint32_t item) {
        tied_.push_back({key, std::uint64_t{steps_[item]} << 32U | arrivals_++, item});
        std::ranges::push_heap(tied_, later);
    }

    ZeroedArray<std::uint32_t> steps_;
    std::vector<Tied> tied_;
    Ticks least_key_ = -1;  // The bucket queue holds only greater ones.
    std::uint32_t arrivals_ = 0;
};

}  // namespace wayfield::detail
