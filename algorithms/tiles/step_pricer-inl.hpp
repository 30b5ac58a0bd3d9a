// Prices many steps at once, both ways, exactly as `CompiledGraph::scaled_ticks` and `Metric::climb_ticks` do
// one. Highway includes this file once for each instruction set.
#if defined(WAYFIELD_STEP_PRICER) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_STEP_PRICER
#undef WAYFIELD_STEP_PRICER
#else
#define WAYFIELD_STEP_PRICER
#endif

#include <cstring>

#include "tiles/share_rounder-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

/// Faces side by side, from this node on. Only scaled steps read their prices.
struct StepEnds {
    std::size_t node;
    const double* prices;
};

struct StepView {
    std::size_t count;  // In whole vectors.
    const double* near_prices;
    const double* far_prices;
    const double* rises;
    const double* runs;
    double* factors;  // Scratch for two a step.
    Ticks* outward;
    Ticks* inward;
};

/// The costs of steps that are no moves mean nothing.
template <std::size_t capacity>
struct StepBatch {
    static constexpr std::size_t lanes = hn::MaxLanes(ShareRounder::D{});
    static constexpr std::size_t room = (capacity + 7) / 8 * 8 + 8;

    template <std::size_t width>
    HWY_INLINE void add(const Metric& metric, StepEnds near, StepEnds far, double run) {
        std::array<double, width> line{};
        if (const double* const heights = metric.heights.data(); !metric.heights.empty()) {
            for (std::size_t i = 0; i < width; ++i) line[i] = heights[far.node + i] - heights[near.node + i];
        }
        std::memcpy(&rises[count], line.data(), sizeof line);
        if (metric.is_scaled()) {
            std::memcpy(&near_prices[count], near.prices, sizeof line);
            std::memcpy(&far_prices[count], far.prices, sizeof line);
            std::fill_n(&runs[count], width, run);
        }
        count += width;
    }

    HWY_INLINE StepView view() {
        for (auto* const list : {&near_prices, &far_prices, &rises, &runs})
            std::fill_n(&(*list)[count], lanes, 1);
        return {(count + lanes - 1) / lanes * lanes,
                near_prices.data(),
                far_prices.data(),
                rises.data(),
                runs.data(),
                factors.data(),
                outward.data(),
                inward.data()};
    }

    HWY_ALIGN_MAX std::array<double, room> near_prices;
    std::array<double, room> far_prices;
    std::array<double, room> rises;
    std::array<double, room> runs;
    std::array<double, 2 * room> factors;
    std::array<Ticks, room> outward;  // From near to far.
    std::array<Ticks, room> inward;
    std::size_t count = 0;
};

/// `CompiledGraph::step_price` from a node on, which may lie one before its row. Where no face is open, it
/// means nothing.
template <std::size_t width>
HWY_INLINE void copy_step_prices(const CompiledGraph& graph, std::size_t node,
                                 std::array<double, width>& prices) {
    const Metric& metric = graph.metric;
    if (metric.plane.empty()) {
        for (std::size_t i = 0; i < width; ++i)
            prices[i] = metric.class_prices[graph.topology.cells[node + i] >> 8U];
        return;
    }
    // From the row above the map, so that no number is negative.
    const Nodes& nodes = graph.nodes;
    const auto index = static_cast<std::uint32_t>(node + 1 + nodes.stride - nodes.first);
    const std::size_t first = std::size_t{index} -
                              index / nodes.stride * std::size_t{nodes.stride - nodes.columns} -
                              nodes.columns - 1;
    if (first < metric.plane.size() && first + width <= metric.plane.size()) {
        std::memcpy(prices.data(), &metric.plane[first], sizeof prices);
    } else {
        for (std::size_t i = 0; i < width; ++i)
            prices[i] = first + i < metric.plane.size() ? metric.plane[first + i] : 0;
    }
}

class StepPricer {
public:
    StepPricer(const CompiledGraph& graph, const ShareRounder& rounder, const StepView& steps)
        : graph_(graph), metric_(graph.metric), rounder_(rounder), steps_(steps) {}

    HWY_INLINE void scale() const {
        const SlopeModel& model = metric_.slopes.model;
        if (model.kind() == SlopeModel::Kind::tobler) {
            scale_by([&](std::size_t i, Ways prices)
                         HWY_ATTR { return times(prices, tobler_factors(slope_at(i))); });
        } else if (model.kind() == SlopeModel::Kind::r_walk) {
            scale_by([&, coefficients = model.coefficients()](std::size_t i, Ways prices) HWY_ATTR {
                const V slope = slope_at(i);
                return Ways{prices.out + pace(coefficients, slope),
                            prices.in + pace(coefficients, hn::Neg(slope))};
            });
        } else if (model.kind() == SlopeModel::Kind::custom) {
            find_custom_factors();
            scale_by([&](std::size_t i, Ways prices) HWY_ATTR {
                return times(prices, {hn::Load(d, steps_.factors + i),
                                      hn::Load(d, steps_.factors + steps_.count + i)});
            });
        } else {
            scale_by([](std::size_t /*i*/, Ways prices) HWY_ATTR { return prices; });
        }
        if (const TickConversion convert = rounder_.conversion(); convert.factor() != 1) {
            for (Ticks* const costs : {steps_.outward, steps_.inward})
                std::transform(costs, costs + steps_.count, costs, convert);
        }
    }

    /// Adds to scaled steps, and is all that others get.
    HWY_INLINE void climb() const {
        const bool adds = metric_.is_scaled();
        const auto put = [&](Whole cost, Ticks* place) HWY_ATTR {
            hn::Store(adds ? cost + hn::Load(whole, place) : cost, whole, place);
        };
        const ClimbRates rates = metric_.climb;
        for (std::size_t i = 0; i < steps_.count; i += hn::Lanes(d)) {
            const V rise = hn::Load(d, steps_.rises + i);
            const Whole up = climb_ticks(hn::Abs(rise) * hn::Set(d, rates.up));
            const Whole down =
                rates.down == 0 ? hn::Zero(whole) : climb_ticks(hn::Abs(rise) * hn::Set(d, rates.down));
            const auto rises = hn::RebindMask(whole, hn::Gt(rise, hn::Zero(d)));
            put(hn::IfThenElse(rises, up, down), steps_.outward + i);
            put(hn::IfThenElse(rises, down, up), steps_.inward + i);
        }
    }

private:
    using D = ShareRounder::D;
    using V = hn::Vec<D>;
    using Whole = hn::Vec<hn::RebindToSigned<D>>;
    static constexpr D d{};
    static constexpr hn::RebindToSigned<D> whole{};

    struct Ways {
        V out;
        V in;
    };

    static HWY_INLINE Ways times(Ways a, Ways b) { return {a.out * b.out, a.in * b.in}; }

    [[nodiscard]] HWY_INLINE V slope_at(std::size_t i) const {
        return hn::Load(d, steps_.rises + i) / hn::Load(d, steps_.runs + i);
    }

    /// As `powers_of_two`, which no slope of a move takes to its limit.
    static HWY_INLINE Ways tobler_factors(V slope) {
        const auto c = [](std::size_t term) HWY_ATTR { return hn::Set(d, power_terms[term]); };
        const V exponent = slope * hn::Set(d, Slopes::tobler_rate);
        const V biased = exponent + hn::Set(d, rounding_bias);
        const V r = exponent - (biased - hn::Set(d, rounding_bias));
        const V square = r * r;
        const V even = hn::Set(d, 1) + square * (c(1) + square * (c(3) + square * c(5)));
        const V odd = r * (c(0) + square * (c(2) + square * (c(4) + square * c(6))));
        const Whole shift = hn::ShiftLeft<52>(hn::BitCast(whole, biased));
        const V power = hn::BitCast(d, hn::BitCast(whole, even + odd) + shift);
        const V inverse = hn::BitCast(d, hn::BitCast(whole, even - odd) - shift);
        const V descent = hn::Set(d, Slopes::tobler_descent);
        return {hn::Max(power, inverse * descent), hn::Max(inverse, power * descent)};
    }

    static HWY_INLINE V pace(const std::array<double, 4>& coefficients, V slope) {
        const auto c = [&](std::size_t term) HWY_ATTR { return hn::Set(d, coefficients[term]); };
        const V downhill = hn::IfThenElse(hn::Lt(slope, hn::Set(d, SlopeModel::steep_descent)), c(3), c(2));
        return c(0) + slope * hn::IfThenElse(hn::Lt(slope, hn::Zero(d)), downhill, c(1));
    }

    /// The model is asked about no slope that is beyond the limit, or no number.
    HWY_INLINE void find_custom_factors() const {
        const V steepest = hn::Set(d, std::min(metric_.slopes.steepest, std::numeric_limits<double>::max()));
        for (std::size_t i = 0; i < steps_.count; i += hn::Lanes(d)) {
            const V slope = slope_at(i);
            const V asked = hn::IfThenElseZero(hn::Le(hn::Abs(slope), steepest), slope);
            hn::Store(asked, d, steps_.factors + i);
            hn::Store(hn::Neg(asked), d, steps_.factors + steps_.count + i);
        }
        metric_.slopes.model.find_factors({steps_.factors, 2 * steps_.count});
    }

    /// `paid(i, prices)` gives what a unit of length costs.
    template <class Paid>
    HWY_INLINE void scale_by(const Paid& paid) const {
        const bool is_mean = metric_.charges_leaving;
        const bool is_small = graph_.summary.dearest_step < Ticks{1} << 52;
        const V per_unit = hn::Set(d, metric_.scale.per_unit());
        const auto nearest = [&](V exact) HWY_ATTR {
            const V bias = hn::Set(d, 0x1p52);
            if (is_small) return hn::BitCast(whole, exact + bias) - hn::BitCast(whole, bias);
            return hn::ConvertTo(
                whole, hn::IfThenElseZero(hn::Lt(hn::Abs(exact), hn::Set(d, 0x1p62)), hn::Round(exact)));
        };
        for (std::size_t i = 0; i < steps_.count; i += hn::Lanes(d)) {
            Ways prices{hn::Load(d, steps_.far_prices + i), hn::Load(d, steps_.near_prices + i)};
            if (is_mean) prices.out = prices.in = (prices.out + prices.in) * hn::Set(d, 0.5);
            const V ticks_a_price = hn::Load(d, steps_.runs + i) * per_unit;
            const Ways exact = times(paid(i, prices), {ticks_a_price, ticks_a_price});
            hn::Store(nearest(exact.out), whole, steps_.outward + i);
            hn::Store(nearest(exact.in), whole, steps_.inward + i);
        }
    }

    [[nodiscard]] HWY_INLINE Whole climb_ticks(V cost) const {
        if (rounder_.fits_doubles()) return rounder_.ticks_of(cost);
        HWY_ALIGN_MAX std::array<double, hn::MaxLanes(d)> costs;
        HWY_ALIGN_MAX std::array<Ticks, hn::MaxLanes(d)> ticks;
        hn::Store(cost, d, costs.data());
        std::ranges::transform(costs, ticks.begin(), [&](double one) {
            return metric_.scale.fits_a_step(one) ? rounder_.conversion()(metric_.scale.fitting_ticks(one))
                                                  : 0;
        });
        return hn::Load(whole, ticks.data());
    }

    const CompiledGraph& graph_;
    const Metric& metric_;
    const ShareRounder rounder_;
    const StepView steps_;
};

/// Gives scaled steps their whole cost, and others their climb, in the rounder's ticks.
HWY_NOINLINE inline void price_steps(const CompiledGraph& graph, const ShareRounder& rounder,
                                     const StepView& steps) {
    const StepPricer pricer{graph, rounder, steps};
    if (graph.metric.is_scaled()) pricer.scale();
    if (graph.metric.stencil_climbs) pricer.climb();
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
