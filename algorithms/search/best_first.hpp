// The one best-first loop: A* (Hart, Nilsson and Raphael, 1968) over numbered states, which can pause.
//
// A label is any quantity that is ordered like a whole number and never falls along a move. A state
// whose label improves is reopened, so an estimate needs only to be admissible. A `Problem` has:
//
//   void expand(State, Ticks label, auto&& offer)   calls offer(next_state, next_label) for each allowed move
//   Ticks estimate(State)                           a lower bound on the rest, or `no_route`
//   bool is_goal(State)
//
// An estimate depends on its state alone. Where `expand` has the means to it at hand, it may pass them to
// `offer.with_estimate`.
//
// Under `CountingSteps`, equal labels are ordered by the steps that led to them, so that a route over free
// ground cannot wander. A move that stands for several steps gives their number to `offer` too.
#pragma once

#include <limits>

#include "search/step_order.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

using State = std::uint32_t;

inline constexpr Ticks no_route = -1;

template <class Problem>
struct CountingSteps : Problem {};

template <class Problem>
inline constexpr bool counts_steps = false;
template <class Problem>
inline constexpr bool counts_steps<CountingSteps<Problem>> = true;

/// Calls `work(problem)`. Where no move is free, a cheapest route cannot wander, and counting is spared.
template <class Problem, class Work>
auto counting_steps_if(bool has_free_moves, Problem problem, const Work& work) {
    return has_free_moves ? work(CountingSteps<Problem>{std::move(problem)}) : work(std::move(problem));
}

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
        step_order_.reset();
        limit_ = limit;
        expanded_ = 0;
    }

    template <class Problem>
    void seed(Problem& problem, State state, Ticks label) {
        if constexpr (counts_steps<Problem>) step_order_.make_room(records_.size());
        offer<Problem>(state, label, state, 0, [&] { return problem.estimate(state); });
    }

    /// Expands at most `expansions` states. May be called again after `paused`.
    template <class Problem>
    Stop advance(Problem& problem, std::size_t expansions) {
        BucketQueue::Entry entry;
        while (expansions > 0) {
            if (!(counts_steps<Problem> ? step_order_.pop(queue_, entry) : queue_.pop(entry)))
                return Stop::exhausted;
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
        problem.expand(state, records_[state].label, Offer<Problem>{*this, problem, state});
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
    /// Likewise, if it counted them.
    [[nodiscard]] std::uint32_t steps(State state) const { return step_order_.steps(state); }

private:
    struct Record {
        Ticks label;
        std::uint32_t
            stamp;  // `open_stamp_` while open, one more once closed, less if from an earlier search.
        State parent;
    };

    /// Takes the moves out of one state.
    template <class Problem>
    struct Offer {
        BestFirst& loop;
        Problem& problem;
        State from;

        void operator()(State next, Ticks label, std::uint32_t steps = 1) const {
            with_estimate(
                next, label, [&] { return problem.estimate(next); }, steps);
        }
        /// `estimate()` gives what the problem's would for `next`.
        template <class Estimate>
        [[gnu::always_inline]] void with_estimate(State next, Ticks label, const Estimate& estimate,
                                                  std::uint32_t steps = 1) const {
            loop.offer<Problem>(next, label, from, counts_steps<Problem> ? loop.steps(from) + steps : 0,
                                estimate);
        }
    };

    template <class Problem, class Estimate>
    [[gnu::always_inline]] void offer(State state, Ticks label, State parent, std::uint32_t steps,
                                      const Estimate& estimate) {
        const bool wins_tie =
            counts_steps<Problem> && label == known(state) && steps < step_order_.steps(state);
        if (label >= known(state) && !wins_tie) return;
        const Ticks rest = estimate();
        if (rest == no_route) return;
        records_[state] = {label, open_stamp_, parent};
        if constexpr (counts_steps<Problem>) {
            step_order_.push(queue_, label + rest, state, steps);
        } else {
            queue_.push(label + rest, state);
        }
    }

    ZeroedArray<Record> records_;
    BucketQueue queue_;
    std::uint32_t open_stamp_;
    Ticks limit_ = max_distance;
    std::size_t expanded_ = 0;
    State goal_ = 0;
    StepOrder step_order_;
};

}  // namespace wayfield::detail
