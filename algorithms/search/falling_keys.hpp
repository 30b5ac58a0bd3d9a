// Keeps a bucket queue fast where keys often fall below the last one taken, as those of weighted A* do. The
// queue would insert each of them into one sorted list, so they wait in a heap.
#pragma once

#include "search/bucket_queue.hpp"

namespace wayfield::detail {

class FallingKeys {
public:
    void reset() {
        fallen_.clear();
        floor_ = 0;
        arrivals_ = 0;
    }

    void push(BucketQueue& queue, Ticks key, std::uint32_t item) {
        if (key >= floor_) return queue.push(key, item);
        fallen_.push_back({key, item, arrivals_++});
        std::ranges::push_heap(fallen_, BucketQueue::later_or_older);
    }

    bool pop(BucketQueue& queue, BucketQueue::Entry& entry) {
        if (fallen_.empty()) {
            if (!queue.pop(entry)) return false;
            floor_ = entry.key;
            return true;
        }
        std::ranges::pop_heap(fallen_, BucketQueue::later_or_older);
        entry = fallen_.back();
        fallen_.pop_back();
        return true;
    }

    /// Those that are not in the bucket queue.
    template <class Visit>
    void for_each_item(const Visit& visit) const {
        for (const BucketQueue::Entry& entry : fallen_) visit(entry.item);
    }

private:
    std::vector<BucketQueue::Entry> fallen_;
    Ticks floor_ = 0;  // The bucket queue holds no lower key.
    std::uint32_t arrivals_ = 0;
};

}  // namespace wayfield::detail
