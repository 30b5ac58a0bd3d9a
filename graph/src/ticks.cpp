#include <wayfield/detail/ticks.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <wayfield/detail/message.hpp>

#include "powers.hpp"

namespace wayfield::detail {
namespace {

/// Precondition: it is under 2^62.
bool is_nearly_whole(double number, double noise) {
    const double fraction = number - static_cast<double>(static_cast<Ticks>(number));
    return std::min(fraction, 1 - fraction) <= number * noise;
}

}  // namespace

TickScale::TickScale(int places, double finest_cost)
    : places_(places),
      per_unit_(power_of_ten(places)),
      tiers_{{{per_unit_}, {per_unit_}}},
      finest_cost_(finest_cost) {
    if (std::isinf(per_unit_)) fail("a cost of ", finest_cost, " is too small to count");
}

TickScale TickScale::sparing() const {
    // With more places than this, no step of 1 fits.
    constexpr int most_places = 18;
    if (places_ <= places_from_one || places_ > most_places) return *this;
    TickScale scale = *this;
    scale.tiers_[1] = {power_of_ten(places_from_one),
                       static_cast<Ticks>(power_of_ten(places_ - places_from_one))};
    return scale;
}

double TickScale::large_cost(Ticks ticks) const {
    int places = places_;
    for (; places > 0 && ticks % 10 == 0; --places) ticks /= 10;
    return static_cast<double>(ticks) / power_of_ten(places);
}

void TickScale::fail_step(double cost) const {
    fail("a step costs ", cost, ", but beside the map's other costs the most that can be summed exactly is ",
         this->cost(max_step / 2), advice());
}

void TickScale::fail_overflow() const {
    fail("a route costs more than ", cost(max_distance),
         ", the most that can be summed exactly with these prices", advice());
}

std::string TickScale::advice() const {
    if (finest_cost_ == 0) return "; use inf to block, or lower prices";
    return concat("; another cost is as fine as ", finest_cost_,
                  ", so use inf to block, or round the prices");
}

int CostPlaces::for_nine_digits(double cost) {
    // 78913 / 2^18 is the decimal logarithm of 2. No branch, since each face of a plane comes here.
    const int digits = ((binary_exponent(cost) + 1) * 78913) >> 18;
    const int fewest = std::clamp(8 - digits, 0, all - 1);
    return fewest + (cost * power_of_ten(fewest) < 1e8 ? 1 : 0);
}

CostPlaces CostPlaces::of(double cost, double beside) {
    if (cost >= 0x1p52) return {};
    // Under `StepCost::mean`, two halves make a whole step, which must be exact however large it is.
    if (const auto halves = static_cast<Ticks>(2 * cost); static_cast<double>(halves) == 2 * cost)
        return halves % 2 == 0 ? CostPlaces{} : CostPlaces{1, 1};
    const int rounded = cost >= 1 ? TickScale::places_from_one : all;
    const int enough = for_nine_digits(cost + beside);
    if (enough == 0) return {0, rounded};
    if (!is_nearly_whole(cost * power_of_ten(enough - 1), TickScale::noise)) return {enough, rounded};
    int places = 0;
    while (!is_nearly_whole(cost * power_of_ten(places), TickScale::noise)) ++places;
    // Its later places are 0 only if rounding takes the noise away at every scale.
    const bool is_clean = cost < 1e6 && is_nearly_whole(cost * power_of_ten(places), TickScale::noise / 2);
    return {places, is_clean ? places : rounded};
}

TickConversion::TickConversion(int from_places, int to_places) : gained_places_(to_places - from_places) {
    // Modulo 2^64, multiplying by this divides a multiple of 5 by 5.
    constexpr std::uint64_t fifth = 0xCCCCCCCCCCCCCCCDU;
    for (int place = 0; place < std::abs(gained_places_); ++place) factor_ *= gained_places_ > 0 ? 10 : fifth;
    shift_ = static_cast<unsigned>(std::clamp(-gained_places_, 0, 63));
}

double TickConversion::factor() const {
    return gained_places_ < 0 ? 1 / power_of_ten(-gained_places_) : power_of_ten(gained_places_);
}

Ticks TickConversion::at_least(Ticks ticks) const {
    for (int place = 0; place > gained_places_; --place) ticks = (ticks + 9) / 10;
    for (int place = 0; place < gained_places_; ++place)
        ticks = ticks > max_distance / 10 ? max_distance : 10 * ticks;
    return ticks;
}

}  // namespace wayfield::detail
