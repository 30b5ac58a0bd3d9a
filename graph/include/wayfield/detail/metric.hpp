// What the moves of a lattice's stencil cost: the share of the face entered, under `StepCost::mean` that of
// the face left too, and the climb. Where steps are *scaled*, by their row or their slope, the two shares are
// one term, which is rounded to the nearest tick. Links carry their own costs.
#pragma once

#include <cmath>

#include <wayfield/detail/geometry.hpp>
#include <wayfield/detail/slopes.hpp>
#include <wayfield/detail/topology.hpp>

namespace wayfield::detail {

struct ClimbRates {
    /// Beside a blocked face without a height the rise is NaN, which gives 0.
    [[nodiscard]] double cost(double rise) const {
        const double rate = rise > 0 ? up : down;
        return std::abs(rise) > 0 && rate > 0 ? std::abs(rise) * rate : 0;
    }

    double up = 0;
    double down = 0;
};

struct Metric {
    /// By price class: a face's share of a step along this heading. Unused with a plane.
    [[nodiscard]] const Ticks* step_table(int heading) const {
        return tables[static_cast<std::size_t>(heading) / 2].data();
    }
    /// A face's share of a step along this axis, before rounding.
    [[nodiscard]] double share(std::size_t axis, double price) const {
        return lengths[axis] * price * (charges_leaving ? 0.5 : 1);
    }
    /// Precondition: there are heights.
    [[nodiscard]] double rise(Node from, Node to) const {
        return heights[to.index()] - heights[from.index()];
    }
    /// Precondition: the move exists.
    [[nodiscard]] Ticks climb_ticks(Node from, Node to) const {
        return stencil_climbs ? climb_ticks(rise(from, to)) : 0;
    }
    [[nodiscard]] Ticks climb_ticks(double rise) const {
        // The rates are finite here, and the product for the other direction is 0 or less.
        return scale.fitting_ticks((std::max)(rise * climb.up, -rise * climb.down));
    }
    /// Whether the tables say it all.
    [[nodiscard]] bool is_tabled() const { return plane.empty() && !stencil_climbs && !is_scaled(); }
    [[nodiscard]] bool is_scaled() const { return !row_lengths.empty(); }

    TickScale scale;
    bool charges_leaving = false;
    std::array<double, 4> lengths{};  // By axis. One that the grid lacks repeats another's.
    /// Where steps are scaled: for each row, and one more at both ends, the lengths along it and to the next
    /// row. `lengths` are their least.
    SharedArray<std::array<double, 4>> row_lengths;
    bool has_uneven_rows = false;

    /// Where a byte cannot tell the prices apart: by `Nodes::unpadded`, and meaningless for a blocked face.
    /// It is the map's own list of numbers, until the rules or an edit change one.
    SharedArray<double> plane;
    SharedArray<double> heights;  // By node, if the stencil climbs or slopes matter.
    ClimbRates climb;
    bool stencil_climbs = false;  // Where climbing has a finite cost. Otherwise links carry it.
    Slopes slopes;
    SharedArray<SpacePoint> points;  // On maps that are no lattices, by node: the centres.

    std::size_t classes_used = 0;  // No face has a later one.
    std::array<double, Topology::class_count> class_prices{};
    std::array<std::array<Ticks, Topology::class_count>, 4> tables{};  // By axis.
};

}  // namespace wayfield::detail
