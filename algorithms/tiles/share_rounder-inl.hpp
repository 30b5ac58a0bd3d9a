// Rounds a run of continuous prices to ticks with vector instructions, exactly as
// `TickScale::step_ticks` does. Highway includes this file once for each instruction set.
#if defined(WAYFIELD_SHARE_ROUNDER) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_SHARE_ROUNDER
#undef WAYFIELD_SHARE_ROUNDER
#else
#define WAYFIELD_SHARE_ROUNDER
#endif

#include <hwy/highway.h>

#include <wayfield/detail/compiled_graph.hpp>

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

class ShareRounder {
public:
    using D = hn::CappedTag<double, 8>;

    ShareRounder(const CompiledGraph& graph, std::size_t axis, TickConversion conversion = {})
        : metric_(graph.metric),
          convert_(conversion),
          axis_(axis),
          share_of_one_(metric_.share(axis, 1)),
          per_unit_{metric_.scale.per_unit(), metric_.scale.per_unit_from_one()},
          widening_{convert_.factor(), per_unit_[0] / per_unit_[1] * convert_.factor()} {
        const Ticks dearest = graph.summary.dearest_step;
        fits_doubles_ = std::max(dearest, convert_.at_least(dearest)) < Ticks{1} << 51;
    }

    /// The shares of `count` faces from this place in the plane on. Those of blocked faces, and of places
    /// outside the plane, mean nothing.
    HWY_INLINE void round(std::ptrdiff_t first, int count, Ticks* shares) const {
        const auto lanes = static_cast<int>(hn::Lanes(d));
        const auto size = static_cast<std::ptrdiff_t>(metric_.plane.size());
        if (!fits_doubles_ || count < lanes || first < 0 || first + count > size)
            return round_singly(first, count, shares);
        const double* const prices = metric_.plane.data() + first;
        for (int done = 0; done < count - lanes; done += lanes) round_vector(prices + done, shares + done);
        round_vector(prices + count - lanes, shares + count - lanes);
    }

    [[nodiscard]] bool fits_doubles() const { return fits_doubles_; }
    [[nodiscard]] const TickConversion& conversion() const { return convert_; }

    /// Precondition: `fits_doubles`, as when no step of the graph has 2^51 ticks.
    [[nodiscard]] HWY_INLINE auto ticks_of(hn::Vec<D> cost) const {
        const auto one = hn::Set(d, 1);
        const auto by_tier = [&](const std::array<double, 2>& tiers) HWY_ATTR {
            return hn::IfThenElse(hn::Lt(cost, one), hn::Set(d, tiers[0]), hn::Set(d, tiers[1]));
        };
        const auto exact = hn::Mul(cost, by_tier(per_unit_));
        const auto below = hn::Floor(exact);
        const auto shortfall = hn::Sub(one, hn::Sub(exact, below));
        const auto is_noise = hn::And(hn::Le(shortfall, hn::Mul(exact, hn::Set(d, TickScale::noise))),
                                      hn::Lt(shortfall, hn::Set(d, 0.5)));
        const auto ticks = hn::Mul(hn::Add(below, hn::IfThenElseZero(is_noise, one)), by_tier(widening_));
        // Beside 2^52, the last bits of a double are the nearest whole number, so an inexact factor does no
        // harm.
        const hn::RebindToSigned<D> whole;
        const auto bits = hn::BitCast(whole, hn::Add(ticks, hn::Set(d, 0x1p52)));
        return hn::And(bits, hn::Set(whole, (Ticks{1} << 52) - 1));
    }

private:
    static constexpr D d{};

    HWY_INLINE void round_vector(const double* prices, Ticks* shares) const {
        const auto cost = hn::Mul(hn::LoadU(d, prices), hn::Set(d, share_of_one_));
        hn::StoreU(ticks_of(cost), hn::RebindToSigned<D>{}, shares);
    }

    HWY_NOINLINE void round_singly(std::ptrdiff_t first, int count, Ticks* shares) const {
        for (int i = 0; i < count; ++i) {
            const auto place = static_cast<std::size_t>(first + i);
            const double cost = place < metric_.plane.size() ? metric_.share(axis_, metric_.plane[place]) : 0;
            const bool is_cost = cost >= 0 && metric_.scale.fits_a_step(cost);
            shares[i] = is_cost ? convert_(metric_.scale.fitting_ticks(cost)) : 0;
        }
    }

    const Metric& metric_;
    TickConversion convert_;
    std::size_t axis_;
    double share_of_one_;
    std::array<double, 2> per_unit_;  // For costs under 1, and the rest.
    std::array<double, 2> widening_;  // To the ticks of the result.
    bool fits_doubles_;
};

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
