// Highway compiles this file once for each instruction set.
#include "tiles/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tiles/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "tiles/tile_matrix-inl.hpp"
#include "tiles/tile_sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

unsigned sweep(const CompiledGraph& graph, const MoveFilter* filter, const Tile& tile, Direction direction,
               TileLabels& labels, FreshRows fresh) {
    return direction == Direction::from
               ? sweep_one_way<Direction::from>(graph, filter, tile, labels, fresh)
               : sweep_one_way<Direction::toward>(graph, filter, tile, labels, fresh);
}

Ticks least_sum(const TileLabels& a, const TileLabels& b) {
    Vectors sums = Vectors::all(barred);
    for (std::size_t row = 0; row < tile_side; ++row)
        sums = lesser(sums, Vectors::load(a.rows[row]) + Vectors::load(b.rows[row]));
    return least(sums);
}

void connect(const CompiledGraph& graph, const Tile& tile, std::span<const Place> ports, Line* matrix) {
    TileMatrix{graph, tile}.connect(ports, matrix);
}

HWY_INLINE Vectors with_leeway(const Line& line, Leeway leeway) {
    const Vectors costs = Vectors::load(line);
    return leeway == no_leeway ? costs : costs + share_of(costs, leeway);
}

void spread(std::span<const MatrixRow> rows, Leeway leeway, std::span<Line> offers) {
    for (std::size_t line = 0; line < offers.size(); ++line) {
        Vectors best = Vectors::all(barred);
        for (const MatrixRow& row : rows)
            best = lesser(best, with_leeway(row.costs[line], leeway) + Vectors::all(row.label));
        best.store(offers[line]);
    }
}

void gather(const Line* matrix, Leeway leeway, std::span<const Line> labels, std::span<Line> offers) {
    for (Line& line : offers) {
        for (Ticks& offer : line) {
            Vectors best = Vectors::all(barred);
            for (const Line& ends : labels)
                best = lesser(best, with_leeway(*matrix++, leeway) + Vectors::load(ends));
            offer = least(best);
        }
    }
}

KeyedLanes due_lanes(const Line& labels, const Line& rests, unsigned lanes, Ticks threshold) {
    const Vectors keys = Vectors::load(labels) + Vectors::load(rests);
    const unsigned later = lanes & lanes_below(Vectors::all(threshold), keys);
    return {lanes & ~later, least(in_lanes(later, keys, max_distance))};
}

KeyedLanes take_offers(Line& labels, const Line& rests, const Line& offers) {
    const Vectors before = Vectors::load(labels);
    const Vectors offered = Vectors::load(offers);
    const unsigned lanes = lanes_below(offered, before);
    if (lanes == 0) return {0, max_distance};
    lesser(before, offered).store(labels);
    return {lanes, least(in_lanes(lanes, offered + Vectors::load(rests), max_distance))};
}

void bound_rests(const Line* potentials, std::span<const PotentialBound> bounds, Line& rests) {
    Vectors best = Vectors::all(0);
    for (const auto [table, offset, leeway] : bounds) {
        const Vectors own = Vectors::load(potentials[table]);
        const Vectors bound = greater(
            Vectors::all(0), table % 2 == 0 ? Vectors::all(offset) - own : Vectors::all(offset) + own);
        best = greater(best, bound - share_of(bound, leeway));
    }
    best.store(rests);
}

void list_kernels(TileKernels* kernels) {
    *kernels = {&sweep, &least_sum, &connect, &spread, &gather, &due_lanes, &take_offers, &bound_rests};
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield::detail {

HWY_EXPORT(list_kernels);

TileKernels TileKernels::choose() {
    TileKernels kernels{};
    HWY_DYNAMIC_DISPATCH(list_kernels)(&kernels);
    return kernels;
}

}  // namespace wayfield::detail
#endif
