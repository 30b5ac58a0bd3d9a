// The jump points that a search has found, and the order in which it takes them.
//
// They wait in a ring of narrow buckets, by label plus estimate, and the newest of a bucket leaves first.
// Sorting a bucket would cost more than the few points that are then taken too early, and again later.
#pragma once

#include <bit>
#include <limits>
#include <new>
#include <vector>

#include <wayfield/detail/nodes.hpp>
#include <wayfield/detail/ticks.hpp>

#include "search/ring_slots.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

class JumpFrontier {
public:
    /// A point's number in this search.
    using Number = std::uint32_t;
    static constexpr Number none = 0;

    struct Point {
        Ticks label = std::numeric_limits<Ticks>::max();
        Position at{};
        Number parent = none;
        Number next = none;           // In its bucket.
        std::uint8_t directions = 0;  // A bit for each that it goes on in; none once it has been beaten.
    };

    /// `numbers_used` lets tests reach the moment at which the numbers wrap.
    explicit JumpFrontier(Number numbers_used = 0) : base_(numbers_used) {}

    /// Forgets the last search, in the time that it took. No key will be below `least_key`.
    void reset(std::size_t node_count, Ticks step, Ticks least_key) {
        base_ += count_;
        count_ = 0;
        if (numbers_.size() != node_count || base_ >= most_points) numbers_ = ZeroedArray<Number>{node_count};
        if (base_ >= most_points) base_ = 0;
        if (heads_.empty()) heads_.resize(RingSlots::size);
        if (points_.empty()) points_.resize(64);
        occupied_.for_each([&](std::size_t slot) { heads_[slot] = none; });
        occupied_.clear();
        count_ = 1;
        const auto step_bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(step)));
        shift_ = std::max(0, step_bits - buckets_per_step_log2);
        bucket_ = least_key >> shift_;
    }

    /// Keeps the point, unless its node has one with no greater label. `key()` is then called.
    template <class Key>
    [[gnu::always_inline]] void offer(Node node, const Point& point, const Key& key) {
        if (count_ == points_.size()) grow();
        Number& number = numbers_[node.index()];
        Point& known = points_[std::max(number, base_) - base_];
        if (point.label >= known.label) return;
        known.directions = 0;
        number = base_ + count_;
        points_[count_] = point;
        queue(count_++, key());
    }

    /// A point of the first bucket, which may have been beaten since; `none` if there is none.
    [[gnu::always_inline]] Number take() {
        if (occupied_.empty()) return none;
        const std::size_t slot = occupied_.next_from(RingSlots::slot_of(bucket_));
        bucket_ += static_cast<Ticks>(RingSlots::slot_of(static_cast<Ticks>(slot) - bucket_));
        const Number taken = heads_[slot];
        heads_[slot] = points_[taken].next;
        occupied_.remove_if(heads_[slot] == none, slot);
        return taken;
    }

    /// A key beyond the ring waits in its last bucket. This puts such a point back, if it is one.
    bool defers(Number taken, Ticks key) {
        if (key >> shift_ <= bucket_) return false;
        queue(taken, key);
        return true;
    }

    /// No waiting point has a lower key.
    [[nodiscard]] Ticks least_key() const { return bucket_ << shift_; }
    const Point& operator[](Number number) const { return points_[number]; }

private:
    static constexpr int buckets_per_step_log2 = 4;
    static constexpr Number most_points = Number{1} << 31U;

    void queue(Number number, Ticks key) {
        const std::size_t slot = RingSlots::slot_of(std::min(key >> shift_, bucket_ + RingSlots::size - 1));
        points_[number].next = heads_[slot];
        heads_[slot] = number;
        occupied_.add(slot);
    }

    [[gnu::noinline]] void grow() {
        if (count_ == most_points) throw std::bad_alloc{};
        points_.resize(2 * points_.size());
    }

    ZeroedArray<Number> numbers_;  // By node: `base_` plus its point's number, or less if it has none.
    Number base_;
    Number count_ = 0;
    std::vector<Point> points_;  // The first stands for `none`, and loses to every label.
    std::vector<Number> heads_;
    RingSlots occupied_;
    Ticks bucket_ = 0;
    int shift_ = 0;
};

}  // namespace wayfield::detail
