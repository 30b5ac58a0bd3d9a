#include "price_tally.hpp"

#include "moves.hpp"

namespace wayfield::detail {
namespace {

constexpr std::size_t exponent_count = 2048;

/// Costs with one binary exponent span at most one power of ten.
struct Binade {
    double power_of_ten = 0;
    /// Gives eight digits before the point to a cost from that power on, and to one below it. They are 0
    /// where each cost must be looked at by itself.
    std::array<double, 2> to_eight_digits{};
};

const std::array<Binade, exponent_count>& binades() {
    static const auto all = [] {
        std::array<Binade, exponent_count> found{};
        for (std::uint64_t exponent = 1; exponent + 1 < exponent_count; ++exponent) {
            const int fewest =
                CostPlaces::for_nine_digits(std::bit_cast<double>(((exponent + 1) << 52U) - 1));
            if (fewest < 2 || fewest + 2 >= CostPlaces::all) continue;
            found[exponent] = {power_of_ten(fewest), {power_of_ten(fewest - 1), power_of_ten(fewest)}};
        }
        return found;
    }();
    return all;
}

}  // namespace

PriceTally::PriceTally(const Metric& metric, CostCensus& census) : census_(census) {
    for_each_counted_axis(metric, [&](std::size_t axis) {
        axes_.push_back({metric.lengths[axis], metric.share(axis, 1), std::vector<Slot>(2 * exponent_count)});
    });
}

void PriceTally::add(std::span<const double> prices) {
    // With eight digits before the point, noise is far below this.
    constexpr double clearly_not_whole = 1e-6;
    const Binade* const by_exponent = binades().data();
    for (Axis& axis : axes_) {
        Slot* const slots = axis.slots.data();
        const double share = axis.share;
        for (const double price : prices) {
            const double cost = price * share;
            const std::size_t exponent = std::bit_cast<std::uint64_t>(cost) >> 52U & (exponent_count - 1);
            const Binade& binade = by_exponent[exponent];
            const std::size_t is_below = cost * binade.power_of_ten < 1e8 ? 1 : 0;
            const double digits = cost * binade.to_eight_digits[is_below];
            // An infinite cost gives NaN here, and so falls into the last slots.
            if (std::abs(digits - ((digits + 0x1p52) - 0x1p52)) < clearly_not_whole) [[unlikely]] {
                count(axis, price, 1);
            } else {
                Slot& slot = slots[2 * exponent + is_below];
                slot = {slot.count + 1, price};
            }
        }
    }
}

void PriceTally::finish() {
    for (const Axis& axis : axes_) {
        for (const Slot& slot : std::span{axis.slots}.first(2 * (exponent_count - 1))) {
            if (slot.count != 0) count(axis, slot.price, slot.count);
        }
    }
}

void PriceTally::count(const Axis& axis, double price, std::ptrdiff_t faces) {
    census_.add_part(axis.share * price, 0, faces);
    census_.add_step(axis.length * price, faces);
}

}  // namespace wayfield::detail
