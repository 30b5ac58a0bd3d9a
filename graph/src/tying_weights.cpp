// Multiples of one power of two, the quantum, add exactly in any order. But rounding each cost to it would
// part 0.1 + 0.2 from 0.3. So each cost is split into whole numbers of three units: a straight one, a
// diagonal one, and the last decimal place for what its rounding left. Only the units are rounded to the
// quantum, so routes with equally many of each have equal sums.
//
// No doubles near the costs can keep every tie. Eight decimals, at nine digits of accuracy, take all 53 bits.

#include <wayfield/detail/tying_weights.hpp>

#include <numeric>
#include <set>
#include <unordered_set>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/elementary.hpp>

#include "staggered_diagonals.hpp"

namespace wayfield::detail {
namespace {

constexpr std::size_t most_distinct_costs = 16384;
constexpr int finest_straight_unit = 1000;  // As parts of 1, or of the cheapest cost.
constexpr int finest_diagonal_unit = 200;
constexpr int most_units_in_a_toll = 4096;

struct PaidCosts {
    std::vector<Ticks> distinct;  // Sorted. Empty if there are too many.
    Ticks cheapest = max_step;
};

PaidCosts paid_costs(const CompiledGraph& graph) {
    PaidCosts costs;
    std::unordered_set<Ticks> seen;
    std::array<Ticks, 251> recent{};  // Spares most moves the set.
    for (const FaceId face : graph.map.faces()) {
        graph.for_each_move(graph.node(face), Direction::from, [&](Node /*far*/, Ticks cost) {
            if (cost == 0 ||
                std::exchange(recent[static_cast<std::size_t>(cost) % recent.size()], cost) == cost)
                return;
            costs.cheapest = std::min(costs.cheapest, cost);
            if (seen.size() <= most_distinct_costs) seen.insert(cost);
        });
    }
    if (seen.size() <= most_distinct_costs) costs.distinct.assign(seen.begin(), seen.end());
    std::ranges::sort(costs.distinct);
    return costs;
}

/// One number for each unit: its size, or how many of it a cost has.
struct ByUnit {
    double straight = 0;
    double diagonal = 0;
    double last_place = 0;
};

struct SplitCosts {
    ByUnit sizes;
    std::vector<ByUnit> counts;
};

/// A size of 0 for the diagonal unit means that there is none.
std::optional<ByUnit> count_units(double cost, const ByUnit& sizes) {
    const double rounding = std::min(1.1e-8 * cost, 1e-4 * sizes.straight);
    const auto is_whole = [&](double part, double unit) {
        return std::abs(part - nearest_multiple(part, unit)) <= rounding;
    };
    if (is_whole(cost, sizes.straight)) return ByUnit{std::round(cost / sizes.straight)};
    for (int toll = 0; sizes.diagonal > 0 && toll <= most_units_in_a_toll; ++toll) {
        const double step = cost - toll * sizes.straight;
        if (step < 0) break;
        if (is_whole(step, sizes.diagonal))
            return ByUnit{static_cast<double>(toll), std::round(step / sizes.diagonal)};
    }
    return std::nullopt;
}

std::optional<SplitCosts> split_into(const CompiledGraph& graph, std::span<const Ticks> costs, ByUnit sizes) {
    const TickScale& scale = graph.metric.scale;
    const double places = power(10, graph.summary.places_used);
    const double straight = std::round(sizes.straight * places);
    const double diagonal = std::round(sizes.diagonal * places);
    SplitCosts split{{straight / places, diagonal / places, 1 / places}, {}};
    for (const Ticks ticks : costs) {
        std::optional<ByUnit> count = count_units(scale.cost(ticks), sizes);
        if (!count) return std::nullopt;
        count->last_place =
            std::round(scale.cost(ticks) * places) - count->straight * straight - count->diagonal * diagonal;
        split.counts.push_back(*count);
    }
    return split;
}

std::optional<SplitCosts> split_costs(const CompiledGraph& graph, std::span<const Ticks> costs) {
    if (costs.empty()) return std::nullopt;
    Ticks divisor = 0;
    for (const Ticks cost : costs) divisor = std::gcd(divisor, cost);
    if (costs.front() / divisor <= finest_straight_unit) {
        SplitCosts split{{graph.metric.scale.cost(divisor)}, {}};
        for (const Ticks cost : costs) {
            const Ticks count = cost / divisor;
            split.counts.push_back({static_cast<double>(count)});
        }
        return split;
    }
    // One unit keeps more ties than two, where the diagonal is a simple fraction.
    for (int parts = 1; parts <= finest_straight_unit; ++parts) {
        if (auto split = split_into(graph, costs, {1.0 / parts})) return split;
    }
    const double longest_step = has_staggered_diagonals(graph) ? staggered_diagonal_length(graph)
                                                               : std::ranges::max(graph.metric.lengths);
    for (int parts = 1; graph.is_lattice() && parts <= finest_diagonal_unit; ++parts) {
        if (auto split = split_into(graph, costs, {1.0 / parts, longest_step / parts})) return split;
    }
    return std::nullopt;
}

std::vector<double> weights_at(const SplitCosts& split, double quantum) {
    const auto rounded = [&](double size) { return std::max(quantum, nearest_multiple(size, quantum)); };
    std::vector<double> weights;
    weights.reserve(split.counts.size());
    for (const ByUnit& count : split.counts) {
        weights.push_back(count.straight * rounded(split.sizes.straight) +
                          count.diagonal * rounded(split.sizes.diagonal) +
                          count.last_place * rounded(split.sizes.last_place));
    }
    return weights;
}

/// For costs without units. Where a step pays a share of both faces, each share is rounded by itself, so that
/// the order of the faces on a route does not matter.
std::vector<double> weights_by_shares(const Metric& metric, std::span<const Ticks> costs, double quantum) {
    const auto rounded = [&](Ticks ticks) { return nearest_multiple(metric.scale.cost(ticks), quantum); };
    std::set<Ticks> shares;
    for (std::size_t kind = 0; metric.charges_leaving && kind < metric.classes_used; ++kind) {
        for (const auto& table : metric.tables) shares.insert(table[kind]);
    }
    shares.erase(0);
    std::vector<double> weights;
    for (const Ticks cost : costs) {
        const auto share =
            std::ranges::find_if(shares, [&](Ticks one) { return shares.contains(cost - one); });
        weights.push_back(share == shares.end() ? rounded(cost) : rounded(*share) + rounded(cost - *share));
    }
    return weights;
}

}  // namespace

double quantum_for(double limit) {
    int exponent = 0;
    std::frexp(limit, &exponent);
    return std::max(std::ldexp(1.0, exponent - 53), std::numeric_limits<double>::denorm_min());
}

TyingWeights::TyingWeights(const CompiledGraph& graph) {
    const TickScale& scale = graph.metric.scale;
    const PaidCosts paid = paid_costs(graph);
    if (paid.cheapest == max_step) return;
    // Algorithms add two routes before they compare. Whole costs stay whole.
    quantum_ = std::min(1.0, quantum_for(2 * scale.cost(graph.summary.dearest_route)));
    for (const Ticks ticks : paid.distinct) costs_.push_back(scale.cost(ticks));
    const std::optional<SplitCosts> split = split_costs(graph, paid.distinct);
    if (!split) {
        while (graph.summary.places_used > 0 && quantum_ > tolerance * scale.cost(paid.cheapest))
            quantum_ /= 2;
        weights_ = weights_by_shares(graph.metric, paid.distinct, quantum_);
        return;
    }
    const auto is_near = [](double weight, double cost) {
        return std::abs(weight - cost) <= tolerance * cost;
    };
    const double finest =
        quantum_for(split->sizes.last_place > 0 ? split->sizes.last_place : split->sizes.straight);
    weights_ = weights_at(*split, quantum_);
    while (quantum_ > finest && !std::ranges::equal(weights_, costs_, is_near)) {
        quantum_ /= 2;
        weights_ = weights_at(*split, quantum_);
    }
}

double TyingWeights::of(double cost) const {
    const auto found = std::ranges::lower_bound(costs_, cost);
    if (found == costs_.end() || *found != cost) return nearest_multiple(cost, quantum_);
    return weights_[static_cast<std::size_t>(found - costs_.begin())];
}

}  // namespace wayfield::detail
