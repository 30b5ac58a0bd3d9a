#include "cost_census.hpp"

#include <cmath>

#include <wayfield/terrain.hpp>

namespace wayfield::detail {

CostCensus::Sizes CostCensus::sizes() const {
    Sizes all;
    sizes_.for_each([&](int bin, std::ptrdiff_t count) {
        all.most = std::bit_cast<double>(static_cast<std::uint64_t>(std::min(bin + 1, 2047)) << 52U);
        if (all.least == 0) all.least = all.most;
        all.count += static_cast<double>(count);
        all.sum += all.most * static_cast<double>(count);
    });
    return all;
}

double CostCensus::least_scaled() const {
    double least = infinity;
    scaled_.for_each([&](int bin, std::ptrdiff_t /*count*/) {
        least = std::min(least, std::ldexp(1.0, bin + least_exponent));
    });
    return least;
}

TickScale CostCensus::scale(double span) const {
    constexpr int usual_places = 10;
    const Sizes all = sizes();
    const double load = std::max(all.sum, span * all.sum / std::max(all.count, 1.0));
    // Any route must fit with room to spare, and a whole cost must come back from a double unchanged.
    int places = usual_places;
    while (places > 0 && load * power_of_ten(places) > 0x1p53 * (1 << std::min(places, 6))) --places;
    const int needed = needed_.greatest();
    if (const double least = least_scaled(); least != infinity) {
        if (const int own = CostPlaces::for_nine_digits(least); own > std::max(places, needed))
            return TickScale{own, least}.sparing();
    }
    return TickScale{std::max(places, needed), needed > places ? finest_cost_ : 0}.sparing();
}

void CostCensus::describe(const TickScale& scale, Summary& summary) const {
    const Sizes all = sizes();
    const Ticks least = scale.clamped_ticks(std::min(all.least / 2, least_scaled()));
    summary.has_free_moves = free_steps_ != 0 || (all.least != 0 && least == 0);
    summary.places_used =
        least_scaled() != infinity ? scale.places() : std::min(scale.places(), used_.greatest());
    summary.cheapest_paid_step = std::clamp<Ticks>(least, 1, max_step);
    summary.dearest_step = std::min(scale.clamped_ticks(all.most), max_step);
    summary.dearest_route =
        scale.clamped_ticks(std::min(all.sum, all.most * static_cast<double>(summary.open_count)));
}

}  // namespace wayfield::detail
