// Counts a graph's costs by their size and their decimal places, before they are rounded. An edit takes out
// the costs that go and adds those that come, and the tick scale follows from the counts alone.
#pragma once

#include <algorithm>
#include <vector>

#include <wayfield/detail/summary.hpp>

#include "powers.hpp"

namespace wayfield::detail {

/// How large a graph is, in steps.
struct StepExtent {
    double most = 0;    // What a heuristic or a jump may add up.
    double across = 0;  // From one corner to the other, without detours.
};

/// A negative `count` takes costs out.
class CostCensus {
public:
    /// A part of a step that is rounded by itself.
    void add_part(double cost, double beside, std::ptrdiff_t count) {
        const CostPlaces places = CostPlaces::of(cost, beside);
        if (places.needed > needed_.top) finest_cost_ = cost;
        needed_.add(places.needed, count);
        used_.add(places.used, count);
    }
    /// A part whose decimals may not end, by a lower bound.
    void add_scaled(double least, std::ptrdiff_t count) {
        if (least == 0) {
            free_steps_ += count;
        } else {
            scaled_.add(binary_exponent(least) - least_exponent, count);
        }
    }
    /// No route that repeats no face may cost more than all of these together.
    void add_step(double cost, std::ptrdiff_t count) {
        if (cost == 0) {
            free_steps_ += count;
        } else {
            sizes_.add(binary_exponent(cost) - least_exponent, count);
        }
    }

    void add(const CostCensus& other);
    /// Flat, so that those of a map's parts add up.
    [[nodiscard]] std::vector<std::int64_t> counts() const;
    static CostCensus from_counts(std::span<const std::int64_t> counts);

    /// The usual scale, unless a cost needs a finer one or the sum of all a coarser.
    [[nodiscard]] TickScale scale(StepExtent extent) const;
    /// An upper bound.
    [[nodiscard]] double dearest_step() const { return sizes().most; }
    /// Fills in what the summary says of costs, but for the bounds and the typical step.
    void describe(const TickScale& scale, Summary& summary) const;

private:
    template <int bins>
    struct Histogram {
        void add(int bin, std::ptrdiff_t count) {
            counts[static_cast<std::size_t>(bin)] += count;
            if (bin < bottom) [[unlikely]]
                bottom = bin;
            if (bin > top) [[unlikely]]
                top = bin;
        }
        /// Calls `visit(bin, count)` for those that are not empty, in order.
        template <class Visit>
        void for_each(const Visit& visit) const {
            for (int bin = bottom; bin <= top; ++bin) {
                if (const std::ptrdiff_t count = counts[static_cast<std::size_t>(bin)]) visit(bin, count);
            }
        }
        /// 0 if all are empty.
        [[nodiscard]] int greatest() const {
            int bin = top;
            while (bin > 0 && counts[static_cast<std::size_t>(bin)] == 0) --bin;
            return bin;
        }

        std::array<std::ptrdiff_t, bins> counts{};
        int bottom = bins;  // All bins that were ever used lie between these.
        int top = 0;
    };

    /// Each step is taken as the next power of two above it.
    struct Sizes {
        double least = 0;
        double most = 0;
        double sum = 0;
        double count = 0;
    };
    [[nodiscard]] Sizes sizes() const;
    /// A power of two that no scaled part is below; `infinity` if there is none.
    [[nodiscard]] double least_scaled() const;
    /// The most places that leave room for a route across the map, if all but rare costs need no more.
    [[nodiscard]] std::optional<int> places_with_room(double steps_across, double step_count) const;

    Histogram<2048> sizes_;
    Histogram<2048> scaled_;
    Histogram<CostPlaces::all + 1> needed_;
    Histogram<CostPlaces::all + 1> used_;
    std::ptrdiff_t free_steps_ = 0;
    double finest_cost_ = 0;
};

}  // namespace wayfield::detail
