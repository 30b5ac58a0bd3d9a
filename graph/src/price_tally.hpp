// Counts a plane's prices for the census. Unless a cost is nearly a short decimal, its places follow from its
// binary exponent and one comparison, so nearly all prices only add one to a slot.
#pragma once

#include <wayfield/detail/metric.hpp>

#include "cost_census.hpp"

namespace wayfield::detail {

class PriceTally {
public:
    PriceTally(const Metric& metric, CostCensus& census);

    /// Passes over infinite prices. Precondition: none is negative or NaN.
    void add(std::span<const double> prices);
    /// The census is then as if `count_price` had been called for each.
    void finish();

private:
    struct Slot {
        std::ptrdiff_t count = 0;
        double price = 0;  // One of those counted.
    };
    struct Axis {
        double length = 0;
        double share = 0;  // At a price of 1.
        std::vector<Slot> slots;
    };

    void count(const Axis& axis, double price, std::ptrdiff_t faces);

    CostCensus& census_;
    std::vector<Axis> axes_;
};

}  // namespace wayfield::detail
