// Rounds a run of continuous prices to ticks with vector instructions, exactly as `TickScale::step_ticks`
// does. Highway includes this file once for each instruction set.
#if defined(WAYFIELD_SHARE_ROUNDER) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_SHARE_ROUNDER
#undef WAYFIELD_SHARE_ROUNDER
#else
#define WAYFIELD_SHARE_ROUNDER
#endif

#include <hwy/highway.h>

#include <wayfield/detail/metric.hpp>

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

class ShareRounder {
public:
    ShareRounder(const Metric& metric, std::size_t axis, Ticks dearest_step)
        : metric_(metric), axis_(axis), fits_doubles_(dearest_step < Ticks{1} << 48) {}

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

private:
    using D = hn::CappedTag<double, 8>;
    static constexpr D d{};

    HWY_INLINE void round_vector(const double* prices, Ticks* shares) const {
        const TickScale& scale = metric_.scale;
        const auto one = hn::Set(d, 1);
        const auto cost = hn::Mul(hn::LoadU(d, prices), hn::Set(d, metric_.share(axis_, 1)));
        const auto is_small = hn::Lt(cost, one);
        const auto exact = hn::Mul(cost, hn::IfThenElse(is_small, hn::Set(d, scale.per_unit()),
                                                        hn::Set(d, scale.per_unit_from_one())));
        const auto below = hn::Floor(exact);
        const auto shortfall = hn::Sub(one, hn::Sub(exact, below));
        const auto is_noise = hn::Le(shortfall, hn::Mul(exact, hn::Set(d, TickScale::noise)));
        const auto ticks =
            hn::Mul(hn::Add(below, hn::IfThenElseZero(is_noise, one)),
                    hn::IfThenElse(is_small, one, hn::Set(d, static_cast<double>(scale.widening()))));
        // Beside 2^52, the last bits of a double are a whole number.
        const hn::RebindToSigned<D> whole;
        const auto bits = hn::BitCast(whole, hn::Add(ticks, hn::Set(d, 0x1p52)));
        hn::StoreU(hn::And(bits, hn::Set(whole, (Ticks{1} << 52) - 1)), whole, shares);
    }

    HWY_NOINLINE void round_singly(std::ptrdiff_t first, int count, Ticks* shares) const {
        for (int i = 0; i < count; ++i) {
            const auto place = static_cast<std::size_t>(first + i);
            const double cost = place < metric_.plane.size() ? metric_.share(axis_, metric_.plane[place]) : 0;
            const bool is_cost =
                cost >= 0 && cost * metric_.scale.per_unit() <= static_cast<double>(max_step) / 2;
            shares[i] = is_cost ? metric_.scale.step_ticks(cost) : 0;
        }
    }

    const Metric& metric_;
    std::size_t axis_;
    bool fits_doubles_;
};

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
