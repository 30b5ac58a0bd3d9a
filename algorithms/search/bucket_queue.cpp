#include "search/bucket_queue.hpp"

namespace wayfield::detail {

bool BucketQueue::open_next_bucket() {
    if (occupied_.empty()) {
        if (beyond_.empty()) return false;
        first_bucket_ = beyond_.front().key >> shift_;
    } else {
        const std::size_t slot = occupied_.next_from(RingSlots::slot_of(first_bucket_));
        first_bucket_ += static_cast<Ticks>(RingSlots::slot_of(static_cast<Ticks>(slot) - first_bucket_));
        occupied_.remove_if(true, slot);

        std::uint32_t last = heads_[slot];
        for (std::uint32_t index = last; index != none; index = pool_[index].next) {
            first_.push_back(pool_[index]);
            last = index;
        }
        pool_[last].next = free_;
        free_ = heads_[slot];
        std::ranges::reverse(first_);
        if (!std::ranges::is_sorted(first_, later)) {
            // The order of arrival breaks ties, so that no library's sort can change a path.
            for (std::uint32_t order = 0; order < first_.size(); ++order) first_[order].next = order;
            std::ranges::sort(first_, later_or_older);
        }
    }
    // The ring has moved on. The heap has keys for the first bucket only if the ring was empty.
    const std::size_t sorted = first_.size();
    while (!beyond_.empty() && (beyond_.front().key >> shift_) - first_bucket_ < ring_size) {
        std::ranges::pop_heap(beyond_, later_or_newer);
        if (beyond_.back().key >> shift_ == first_bucket_) {
            first_.push_back(beyond_.back());
        } else {
            link_into_ring(beyond_.back());
        }
        beyond_.pop_back();
    }
    if (first_.size() > sorted) std::ranges::sort(first_, later_or_older);
    return true;
}

}  // namespace wayfield::detail
