// The one best-first loop: A* (Hart, Nilsson and Raphael, 1968) over numbered states, which can pause.
//
// A label is any quantity that is ordered like a whole number and never falls along a move. A state
// whose label improves is reopened, so an estimate needs only to be admissible. A `Problem` has:
//
//   void expand(State, Ticks label, auto&& offer)   calls offer(next_state, next_label) for each allowed move
//   Ticks estimate(State)                           a lower bound on the rest, or `no_route`
//   bool is_goal(State)
#pragma once

#include <limits>

#include "search/bucket_queue.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

using State = std::uint32_t;

inline constexpr Ticks no_route = -1;

class BestFirst {
public:
    enum class Stop : std::uint8_t { at_goal, exhausted, over_limit, paused };

    /// `first_query` lets tests reach the moment at which query numbers wrap.
    explicit BestFirst(std::size_t state_count, std::uint32_t first_query = 0)
        : records_(state_count), open_stamp_(2 * first_query) {}

    /// Forgets the last search, in constant time. `limit` bounds label plus estimate, inclusive.
    void reset(Ticks usual_step, Ticks limit) {
        open_stamp_ += 2;
        if (open_stamp_ == 0) {
            records_ = ZeroedArray<Record>{records_.size()};
            open_stamp_ = 2;
        }
        queue_.reset(usual_step);
        limit_ = limit;
        expanded_ = 0;
    }

    template <class Problem>
    void seed(Problem& problem, State state, Ticks label) {
        offer(problem, state, label, state);
    }

    /// Expands at most `expansions` states. May be called again after `paused`.
    template <class Problem>
    Stop advance(Problem& problem, std::size_t expansions) {
        BucketQueue::Entry entry;
        while (expansions > 0) {
            if (!queue_.pop(entry)) return Stop::exhausted;
            const State state = entry.item;
            Record& record = records_[state];
            if (record.stamp != open_stamp_) continue;  // A better entry for it came first.
            if (entry.key > limit_) return Stop::over_limit;
            record.stamp = open_stamp_ + 1;
            if (problem.is_goal(state)) {
                goal_ = state;
                return Stop::at_goal;
            }
            expand(problem, state);
            --expansions;
        }
        return Stop::paused;
    }

    /// `advance` does this for every state but a goal.
    template <class Problem>
    void expand(Problem& problem, State state) {
        problem.expand(state, records_[state].label,
                       [&](State next, Ticks label) { offer(problem, next, label, state); });
        ++expanded_;
    }

    void lower_limit(Ticks limit) { limit_ = limit; }

    [[nodiscard]] State goal() const { return goal_; }
    [[nodiscard]] std::size_t expanded() const { return expanded_; }
    /// The label to beat; above all labels if the state has not been reached.
    [[nodiscard]] Ticks known(State state) const {
        const Record& record = records_[state];
        return record.label | (record.stamp >= open_stamp_ ? 0 : std::numeric_limits<Ticks>::max());
    }
    [[nodiscard]] bool is_closed(State state) const { return records_[state].stamp == open_stamp_ + 1; }
    /// For a state that this search reached. A seed is its own parent.
    [[nodiscard]] State parent(State state) const { return records_[state].parent; }
    [[nodiscard]] Ticks label(State state) const { return records_[state].label; }

private:
    struct Record {
        Ticks label;
        std::uint32_t
            stamp;  // `open_stamp_` while open, one more once closed, less if from an earlier search.
        State parent;
    };

    template <class Problem>
    void offer(Problem& problem, State state, Ticks label, State parent) {
        if (label >= known(state)) return;
        const Ticks rest = problem.estimate(state);
        if (rest == no_route) return;
        records_[state] = {label, open_stamp_, parent};
        queue_.push(label + rest, state);
    }

    ZeroedArray<Record> records_;
    BucketQueue queue_;
    std::uint32_t open_stamp_;
    Ticks limit_ = max_distance;
    std::size_t expanded_ = 0;
    State goal_ = 0;
};

}  // namespace wayfield::detail
