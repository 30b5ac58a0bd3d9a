#include "cost_census.hpp"

#include <cmath>
#include <tuple>

#include <wayfield/detail/message.hpp>
#include <wayfield/terrain.hpp>

namespace wayfield::detail {
namespace {

double top_of_bin(int bin) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(std::min(bin + 1, 2047)) << 52U);
}

}  // namespace

CostCensus::Sizes CostCensus::sizes() const {
    Sizes all;
    sizes_.for_each([&](int bin, std::ptrdiff_t count) {
        all.most = top_of_bin(bin);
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

void CostCensus::add(const CostCensus& other) {
    if (other.needed_.top > needed_.top) finest_cost_ = other.finest_cost_;
    free_steps_ += other.free_steps_;
    const auto merge = [](auto& own, const auto& others) {
        others.for_each([&](int bin, std::ptrdiff_t count) { own.add(bin, count); });
    };
    merge(sizes_, other.sizes_);
    merge(scaled_, other.scaled_);
    merge(needed_, other.needed_);
    merge(used_, other.used_);
}

std::vector<std::int64_t> CostCensus::counts() const {
    std::vector<std::int64_t> all{free_steps_};
    const auto append = [&](const auto&... histograms) {
        (all.insert(all.end(), histograms.counts.begin(), histograms.counts.end()), ...);
    };
    append(sizes_, scaled_, needed_, used_);
    return all;
}

CostCensus CostCensus::from_counts(std::span<const std::int64_t> counts) {
    CostCensus census;
    if (counts.size() != census.counts().size()) fail("these are no counts of costs");
    auto next = counts.begin();
    census.free_steps_ = *next++;
    const auto fill = [&](auto& histogram) {
        for (int bin = 0; bin < std::ssize(histogram.counts); ++bin) histogram.add(bin, *next++);
    };
    fill(census.sizes_);
    fill(census.scaled_);
    fill(census.needed_);
    fill(census.used_);
    return census;
}

std::optional<int> CostCensus::places_with_room(double steps_across, double step_count) const {
    // Among a million random prices, a few come nearer to 0 than any tick that can also count a route.
    // The longer the map, the coarser that tick, and the more of them there are.
    const double rare_share = std::max(1e-5, 2e-9 * steps_across);
    double median = 0;
    double below = 0;
    sizes_.for_each([&](int bin, std::ptrdiff_t count) {
        if (2 * below <= step_count) median = top_of_bin(bin);
        below += static_cast<double>(count);
    });
    int places = 0;
    while (steps_across * median * power_of_ten(places + 1) <= static_cast<double>(max_distance)) ++places;

    std::ptrdiff_t finer = 0;
    needed_.for_each([&](int bin, std::ptrdiff_t count) { finer += bin > places ? count : 0; });
    scaled_.for_each([&](int bin, std::ptrdiff_t count) {
        finer += CostPlaces::for_nine_digits(std::ldexp(1.0, bin + least_exponent)) > places ? count : 0;
    });
    return finer != 0 && static_cast<double>(finer) <= rare_share * step_count ? std::optional{places}
                                                                               : std::nullopt;
}

TickScale CostCensus::scale(StepExtent extent) const {
    constexpr int usual_places = 10;
    const Sizes all = sizes();
    const double load = std::max(all.sum, extent.most * all.sum / std::max(all.count, 1.0));
    // Any route must fit with room to spare, and a whole cost must come back from a double unchanged.
    int places = usual_places;
    while (places > 0 && load * power_of_ten(places) > 0x1p53 * (1 << std::min(places, 6))) --places;
    int needed = needed_.greatest();
    double finest = finest_cost_;
    if (const double least = least_scaled(); least != infinity && CostPlaces::for_nine_digits(least) > needed)
        std::tie(needed, finest) = std::pair{CostPlaces::for_nine_digits(least), least};
    if (needed <= places) return TickScale{places}.sparing();
    return TickScale{std::max(places, places_with_room(extent.across, all.count).value_or(needed)), finest}
        .sparing();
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
