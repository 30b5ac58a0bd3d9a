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

/// `CompiledGraph::step_price` from a node on, which may lie one before its row. Where no face is open, it
/// means nothing.
template <std::size_t width>
HWY_INLINE void copy_step_prices(const CompiledGraph& graph, std::size_t node, double* prices) {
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
        std::memcpy(prices, &metric.plane[first], width * sizeof(double));
    } else {
        for (std::size_t i = 0; i < width; ++i)
            prices[i] = first + i < metric.plane.size() ? metric.plane[first + i] : 0;
    }
}

/// The steps from each of some faces to the one at a fixed offset. Those that are no moves get costs that
/// mean nothing.
struct Steps {
    /// The count is rounded up to a multiple of this, which the arrays must allow for.
    static constexpr std::size_t grain = 2 * hn::MaxLanes(ShareRounder::D{});
    static constexpr std::size_t most = 192;

    std::size_t count;
    const double* prices;  // Only scaled steps read them.
    const double* heights;
    std::ptrdiff_t offset;
    const double* runs;  // One for each step, or null if all have the same.
    double run;
    Ticks* outward;
    Ticks* inward;
};

/// The prices and heights of some rows of faces, one row straight after the other.
template <std::size_t width, std::size_t most_rows>
struct StepGround {
    static constexpr std::size_t room = width * most_rows + Steps::grain + 1;

    HWY_INLINE StepGround(const CompiledGraph& graph, std::size_t first, std::size_t rows) {
        const Metric& metric = graph.metric;
        for (std::size_t row = 0; row < rows; ++row, first += graph.nodes.stride) {
            if (metric.is_scaled()) copy_step_prices<width>(graph, first, &prices[row * width]);
            if (!metric.heights.empty())
                std::memcpy(&heights[row * width], &metric.heights[first], width * sizeof(double));
        }
        for (auto* const list : {&prices, &heights}) std::fill_n(&(*list)[rows * width], Steps::grain + 1, 0);
    }

    std::array<double, room> prices;
    std::array<double, room> heights;
};

class StepPricer {
public:
    StepPricer(const CompiledGraph& graph, const Steps& steps)
        : graph_(graph), metric_(graph.metric), steps_(steps) {}

    HWY_INLINE void scale() const {
        const SlopeModel& model = metric_.slopes.model;
        if (model.kind() == SlopeModel::Kind::tobler) {
            scale_by([&](std::size_t i, const Ways& prices)
                         HWY_ATTR { return times(prices, tobler_factors(slopes_at(i))); });
        } else if (model.kind() == SlopeModel::Kind::r_walk) {
            scale_by([&, coefficients = model.coefficients()](std::size_t i, const Ways& prices) HWY_ATTR {
                const Bundle slopes = slopes_at(i);
                return Ways{prices.out + paces(coefficients, slopes),
                            prices.in + paces(coefficients, all(0) - slopes)};
            });
        } else if (model.kind() == SlopeModel::Kind::custom) {
            std::array<double, 2 * Steps::most> factors;
            const std::size_t count = find_custom_factors(factors.data());
            scale_by([&](std::size_t i, const Ways& prices) HWY_ATTR {
                return times(prices, {load(&factors[i]), load(&factors[count + i])});
            });
        } else {
            scale_by([](std::size_t /*i*/, const Ways& prices) HWY_ATTR { return prices; });
        }
    }

    /// Adds to scaled steps, and is all that others get.
    HWY_INLINE void climb(const ShareRounder& rounder) const {
        const bool adds = metric_.is_scaled();
        const auto put = [&](Whole cost, Ticks* place) HWY_ATTR {
            hn::StoreU(adds ? cost + hn::LoadU(whole, place) : cost, whole, place);
        };
        const ClimbRates rates = metric_.climb;
        for (std::size_t i = 0; i < steps_.count; i += lanes) {
            const V rise =
                hn::LoadU(d, steps_.heights + i + steps_.offset) - hn::LoadU(d, steps_.heights + i);
            const Whole up = climb_ticks(rounder, hn::Abs(rise) * hn::Set(d, rates.up));
            const Whole down = rates.down == 0 ? hn::Zero(whole)
                                               : climb_ticks(rounder, hn::Abs(rise) * hn::Set(d, rates.down));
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
    static constexpr std::size_t lanes = hn::MaxLanes(d);

    /// Two vectors are worked on together, since each result waits on a long chain.
    struct Bundle {
        HWY_INLINE Bundle operator+(const Bundle& other) const { return {one + other.one, two + other.two}; }
        HWY_INLINE Bundle operator-(const Bundle& other) const { return {one - other.one, two - other.two}; }
        HWY_INLINE Bundle operator*(const Bundle& other) const { return {one * other.one, two * other.two}; }
        HWY_INLINE Bundle operator/(const Bundle& other) const { return {one / other.one, two / other.two}; }

        V one;
        V two;
    };
    struct Ways {
        Bundle out;
        Bundle in;
    };

    template <class Operation, class... Bundles>
    static HWY_INLINE Bundle each(const Operation& operation, const Bundles&... operands) {
        return {operation(operands.one...), operation(operands.two...)};
    }
    static HWY_INLINE Bundle all(double value) { return {hn::Set(d, value), hn::Set(d, value)}; }
    static HWY_INLINE Bundle load(const double* values) {
        return {hn::LoadU(d, values), hn::LoadU(d, values + lanes)};
    }
    static HWY_INLINE Ways times(const Ways& a, const Ways& b) { return {a.out * b.out, a.in * b.in}; }

    [[nodiscard]] HWY_INLINE Bundle runs_at(std::size_t i) const {
        return steps_.runs != nullptr ? load(steps_.runs + i) : all(steps_.run);
    }
    [[nodiscard]] HWY_INLINE Bundle slopes_at(std::size_t i) const {
        return (load(steps_.heights + i + steps_.offset) - load(steps_.heights + i)) / runs_at(i);
    }

    /// As `powers_of_two`, which no slope of a move takes to its limit.
    static HWY_INLINE Ways tobler_factors(const Bundle& slopes) {
        const auto c = [](std::size_t term) HWY_ATTR { return all(power_terms[term]); };
        const Bundle exponent = slopes * all(Slopes::tobler_rate);
        const Bundle biased = exponent + all(rounding_bias);
        const Bundle r = exponent - (biased - all(rounding_bias));
        const Bundle square = r * r;
        const Bundle fourth = square * square;
        const Bundle even = (all(1) + square * c(1)) + fourth * (c(3) + square * c(5));
        const Bundle odd = r * ((c(0) + square * c(2)) + fourth * (c(4) + square * c(6)));
        const auto shift = [](V bits) HWY_ATTR { return hn::ShiftLeft<52>(hn::BitCast(whole, bits)); };
        const Bundle power = each(
            [&](V near, V bits) HWY_ATTR { return hn::BitCast(d, hn::BitCast(whole, near) + shift(bits)); },
            even + odd, biased);
        const Bundle inverse = each(
            [&](V near, V bits) HWY_ATTR { return hn::BitCast(d, hn::BitCast(whole, near) - shift(bits)); },
            even - odd, biased);
        const auto factor = [](V up, V down)
                                HWY_ATTR { return hn::Max(up, down * hn::Set(d, Slopes::tobler_descent)); };
        return {each(factor, power, inverse), each(factor, inverse, power)};
    }

    static HWY_INLINE Bundle paces(const std::array<double, 4>& coefficients, const Bundle& slopes) {
        const auto c = [&](std::size_t term) HWY_ATTR { return hn::Set(d, coefficients[term]); };
        const auto pace = [&](V slope) HWY_ATTR {
            const V downhill =
                hn::IfThenElse(hn::Lt(slope, hn::Set(d, SlopeModel::steep_descent)), c(3), c(2));
            return c(0) + slope * hn::IfThenElse(hn::Lt(slope, hn::Zero(d)), downhill, c(1));
        };
        return each(pace, slopes);
    }

    /// Those outward, and then those inward; it returns how many each are. The model is asked about no slope
    /// that is beyond the limit, or no number.
    HWY_INLINE std::size_t find_custom_factors(double* factors) const {
        const V steepest = hn::Set(d, std::min(metric_.slopes.steepest, std::numeric_limits<double>::max()));
        const std::size_t count = (steps_.count + Steps::grain - 1) / Steps::grain * Steps::grain;
        const auto ask = [&](V slope, std::size_t i) HWY_ATTR {
            const V asked = hn::IfThenElseZero(hn::Le(hn::Abs(slope), steepest), slope);
            hn::StoreU(asked, d, factors + i);
            hn::StoreU(hn::Neg(asked), d, factors + count + i);
        };
        for (std::size_t i = 0; i < count; i += Steps::grain) {
            const Bundle slopes = slopes_at(i);
            ask(slopes.one, i);
            ask(slopes.two, i + lanes);
        }
        metric_.slopes.model.find_factors({factors, 2 * count});
        return count;
    }

    /// `paid(i, prices)` gives what a unit of length costs.
    template <class Paid>
    HWY_INLINE void scale_by(const Paid& paid) const {
        const bool is_mean = metric_.charges_leaving;
        const bool is_small = graph_.summary.dearest_step < Ticks{1} << 52;
        const Bundle per_unit = all(metric_.scale.per_unit());
        const auto nearest = [&](V exact) HWY_ATTR {
            const V bias = hn::Set(d, 0x1p52);
            if (is_small) return hn::BitCast(whole, exact + bias) - hn::BitCast(whole, bias);
            return hn::ConvertTo(
                whole, hn::IfThenElseZero(hn::Lt(hn::Abs(exact), hn::Set(d, 0x1p62)), hn::Round(exact)));
        };
        const auto store = [&](const Bundle& exact, Ticks* costs) HWY_ATTR {
            hn::StoreU(nearest(exact.one), whole, costs);
            hn::StoreU(nearest(exact.two), whole, costs + lanes);
        };
        for (std::size_t i = 0; i < steps_.count; i += Steps::grain) {
            Ways prices{load(steps_.prices + i + steps_.offset), load(steps_.prices + i)};
            if (is_mean) prices.out = prices.in = (prices.out + prices.in) * all(0.5);
            const Bundle ticks_a_price = runs_at(i) * per_unit;
            const Ways exact = times(paid(i, prices), {ticks_a_price, ticks_a_price});
            store(exact.out, steps_.outward + i);
            store(exact.in, steps_.inward + i);
        }
    }

    [[nodiscard]] HWY_INLINE Whole climb_ticks(const ShareRounder& rounder, V cost) const {
        if (rounder.fits_doubles()) return rounder.ticks_of(cost);
        std::array<double, lanes> costs;
        std::array<Ticks, lanes> ticks;
        hn::StoreU(cost, d, costs.data());
        std::ranges::transform(costs, ticks.begin(), [&](double one) {
            return metric_.scale.fits_a_step(one) ? rounder.conversion()(metric_.scale.fitting_ticks(one))
                                                  : 0;
        });
        return hn::LoadU(whole, ticks.data());
    }

    const CompiledGraph& graph_;
    const Metric& metric_;
    const Steps steps_;
};

/// Gives scaled steps their whole cost, and others their climb, in the rounder's ticks.
HWY_NOINLINE inline void price_steps(const CompiledGraph& graph, const ShareRounder& rounder,
                                     const Steps& steps) {
    const StepPricer pricer{graph, steps};
    if (graph.metric.is_scaled()) pricer.scale();
    if (const TickConversion convert = rounder.conversion();
        graph.metric.is_scaled() && !convert.keeps_ticks()) {
        for (Ticks* const costs : {steps.outward, steps.inward})
            std::transform(costs, costs + steps.count, costs, convert);
    }
    if (graph.metric.stencil_climbs) pricer.climb(ShareRounder{rounder});
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
