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
//
// Under `Weighted`, the estimate counts several times over. A state that improves after its expansion, or
// that lies beyond the limit, is then set aside until `reorder`.
#pragma once

#include <limits>

#include "search/falling_keys.hpp"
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

template <class Problem>
struct Weighted : Problem {};

template <class Problem>
inline constexpr bool is_weighted = false;
template <class Problem>
inline constexpr bool is_weighted<Weighted<Problem>> = true;
template <class Problem>
inline constexpr bool is_weighted<CountingSteps<Problem>> = is_weighted<Problem>;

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
    void reset(Ticks usual_step, Ticks limit, double weight = 1) {
        open_stamp_ += 2;
        if (open_stamp_ == 0) {
            records_ = ZeroedArray<Record>{records_.size()};
            open_stamp_ = 2;
        }
        empty_queues(usual_step);
        limit_ = limit;
        extra_weight_ = weight - 1;
        expanded_ = 0;
    }

    /// For states that are numbered as they turn up. It may be called from `expand`.
    void make_room(std::size_t state_count) {
        if (state_count <= records_.size()) return;
        step_order_.grow_to(2 * state_count);
        records_.grow_to(2 * state_count);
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
            if (!pop<Problem>(entry)) return Stop::exhausted;
            const State state = entry.item;
            Record& record = records_[state];
            if (record.stamp != open_stamp_) continue;  // A better entry for it came first.
            if (!is_weighted<Problem> && entry.key > limit_) return Stop::over_limit;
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

    /// Queues every waiting state anew, by this problem's estimate, and keeps the labels.
    template <class Problem>
    void reorder(Problem& problem, Ticks usual_step) {
        std::vector<State> waiting;
        for_each_waiting([&](State state) { waiting.push_back(state); });
        std::ranges::sort(waiting);
        waiting.erase(std::unique(waiting.begin(), waiting.end()), waiting.end());
        empty_queues(usual_step);
        for (const State state : waiting) {
            const Ticks rest = problem.estimate(state);
            if (rest == no_route) continue;
            enqueue<Problem>(state, label(state), parent(state), counts_steps<Problem> ? steps(state) : 0,
                             rest);
        }
    }

    /// The states that have not been expanded at their present label. Some come more than once.
    template <class Visit>
    void for_each_waiting(const Visit& visit) const {
        const auto if_open = [&](State state) {
            if (!is_closed(state)) visit(state);
        };
        queue_.for_each_item(if_open);
        step_order_.for_each_item(if_open);
        falling_keys_.for_each_item(if_open);
        for (const State state : set_aside_) visit(state);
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
    /// Whether this search has, or with `or_the_last` the one before it. The latter may be a false alarm.
    [[nodiscard]] bool has_reached(State state, bool or_the_last) const {
        return records_[state].stamp >= open_stamp_ - (or_the_last ? 2 : 0);
    }
    /// Whether a weighted search has set a state aside for the limit.
    [[nodiscard]] bool has_passed_limit() const { return has_passed_limit_; }
    /// For a state that this search reached. A seed is its own parent.
    [[nodiscard]] State parent(State state) const { return records_[state].parent; }
    [[nodiscard]] Ticks label(State state) const { return records_[state].label; }
    /// The states from a seed to this one.
    void trace(State state, std::vector<State>& trail) const {
        trail.assign(1, state);
        while (parent(trail.back()) != trail.back()) trail.push_back(parent(trail.back()));
        std::ranges::reverse(trail);
    }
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
        if (rest != no_route) enqueue<Problem>(state, label, parent, steps, rest);
    }

    template <class Problem>
    [[gnu::always_inline]] void enqueue(State state, Ticks label, State parent, std::uint32_t steps,
                                        Ticks rest) {
        Ticks key = label + rest;
        if constexpr (is_weighted<Problem>) {
            if (is_closed(state) || key > limit_) {
                has_passed_limit_ = has_passed_limit_ || key > limit_;
                records_[state] = {label, std::max(records_[state].stamp, open_stamp_), parent};
                if constexpr (counts_steps<Problem>) step_order_.set_steps(state, steps);
                return set_aside_.push_back(state);
            }
            key += static_cast<Ticks>(
                std::min(extra_weight_ * static_cast<double>(rest), static_cast<double>(max_step)));
        }
        records_[state] = {label, open_stamp_, parent};
        if constexpr (counts_steps<Problem>) {
            step_order_.push(queue_, key, state, steps);
        } else if constexpr (is_weighted<Problem>) {
            falling_keys_.push(queue_, key, state);
        } else {
            queue_.push(key, state);
        }
    }

    template <class Problem>
    [[gnu::always_inline]] bool pop(BucketQueue::Entry& entry) {
        if constexpr (counts_steps<Problem>) return step_order_.pop(queue_, entry);
        return is_weighted<Problem> ? falling_keys_.pop(queue_, entry) : queue_.pop(entry);
    }

    void empty_queues(Ticks usual_step) {
        queue_.reset(usual_step);
        step_order_.reset();
        falling_keys_.reset();
        set_aside_.clear();
        has_passed_limit_ = false;
    }

    ZeroedArray<Record> records_;
    BucketQueue queue_;
    std::uint32_t open_stamp_;
    Ticks limit_ = max_distance;
    std::size_t expanded_ = 0;
    State goal_ = 0;
    StepOrder step_order_;
    FallingKeys falling_keys_;
    std::vector<State> set_aside_;
    double extra_weight_ = 0;
    bool has_passed_limit_ = false;
};

}  // namespace wayfield::detail
