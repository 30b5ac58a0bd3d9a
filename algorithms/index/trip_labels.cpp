#include "index/trip_labels.hpp"

namespace wayfield::detail {

void TripLabels::begin(const CellIndex& cells, const TripEnd& start, const TripEnd& goal, Weight weight) {
    cells_ = &cells;
    kernels_ = TileKernels::choose();
    weight_ = weight;
    records_.reset(cells.overlay.line_count());

    Leeway greatest = no_leeway;
    for (std::size_t table = 0; table < Beacons::table_count; ++table)
        greatest = std::min(greatest, cells.beacons.leeway(table));
    const std::array at_goal{potentials_at(goal.spot.tile, goal.toward, no_leeway),
                             potentials_at(goal.spot.tile, goal.from, greatest)};
    // Here the way to the ports stands in for the way back too, since it only ranks the tables.
    const ByTable at_start = potentials_at(start.spot.tile, start.from, no_leeway);
    const auto rising = [](const ByTable& potentials, std::size_t table) {
        return (table % 2 == 0 ? 1 : -1) * potentials[table / tile_side][table % tile_side];
    };
    std::array<std::pair<Ticks, std::size_t>, Beacons::table_count> ranked;
    for (std::size_t table = 0; table < ranked.size(); ++table)
        ranked[table] = {rising(at_start, table) - rising(at_goal[table % 2], table), table};
    std::ranges::sort(ranked);
    for (std::size_t rank = 0; rank < bounds_.size(); ++rank) {
        const std::size_t table = ranked[rank].second;
        bounds_[rank] = {table, rising(at_goal[table % 2], table), cells.beacons.leeway(table)};
    }
}

TripLabels::ByTable TripLabels::potentials_at(std::uint32_t tile, const TileLabels& costs,
                                              Leeway leeway) const {
    const OverlayCell& cell = cells_->overlay.cell(tile);
    ByTable least;
    least.fill(Line::of(barred));
    for (std::size_t line = 0; line < cell.line_count; ++line) {
        Line own = cell.at_ports(line, costs);
        for (Ticks& cost : own) cost += leeway == no_leeway ? 0 : (cost >> leeway) + 1;
        ByTable sums;
        kernels_.gather(cells_->beacons.of_line(cell.lines[line]).data(), no_leeway, {&own, 1}, sums);
        for (std::size_t part = 0; part < sums.size(); ++part)
            kernels_.take_offers(least[part], own, sums[part]);
    }
    return least;
}

void TripLabels::prepare(std::uint32_t number, Record& record) const {
    record.labels = Line::of(barred);
    kernels_.bound_rests(cells_->beacons.of_line(number).data(), bounds_, record.rests);
    if (weight_.is_one()) return;
    for (Ticks& rest : record.rests) rest = weight_.times(rest);
}

}  // namespace wayfield::detail
