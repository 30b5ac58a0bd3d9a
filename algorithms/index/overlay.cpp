#include "index/overlay.hpp"

#include <numeric>

#include <wayfield/detail/keep_each_once.hpp>
#include <wayfield/detail/parallel.hpp>

namespace wayfield::detail {

Overlay::Overlay(const CompiledGraph& graph, const Progress& progress) : grid_(graph) {
    // Line 0 stands for every side on the rim, which has no ports.
    line_count_ = 1;
    for (std::uint32_t index = 0; index < grid_.count(); ++index) {
        const auto neighbors = grid_.neighbors(index);
        OverlayCell made;
        for (unsigned side = 0; side < side_count; ++side) {
            if (neighbors[side] == TileGrid::no_tile) continue;
            made.lines[side] =
                neighbors[side] < index ? cell(neighbors[side]).lines[side ^ 1U] : line_count_++;
        }
        cells_.push_back(CopyOnWrite{std::move(made)});
    }
    std::vector<std::uint32_t> all(grid_.count());
    std::iota(all.begin(), all.end(), 0U);
    rebuild(graph, all, progress);
}

std::vector<Place> Overlay::list_ports(const CompiledGraph& graph, std::uint32_t index) const {
    const Tile tile = grid_.tile(index);
    std::vector<Place> leap_ends;
    for (const Direction direction : {Direction::from, Direction::toward}) {
        tile.for_each_link(graph.topology.links(direction), tile.all_rows(),
                           [&](Place place, const Link& link) {
                               if (is_leap(graph.nodes, link) && grid_.home(link.here).tile == index)
                                   leap_ends.push_back(place);
                           });
    }
    keep_each_once(leap_ends);
    const std::size_t lines = side_count + (leap_ends.size() + tile_side - 1) / tile_side;
    std::vector<Place> ports(lines * tile_side, OverlayCell::no_place);
    std::ranges::copy(leap_ends, ports.begin() + std::ptrdiff_t{side_count} * tile_side);
    const auto neighbors = grid_.neighbors(index);
    for (unsigned port = 0; port < side_count * tile_side; ++port) {
        const Place place = place_on(port / tile_side, port % tile_side);
        if (neighbors[port / tile_side] != TileGrid::no_tile && tile.contains(offset_of(place)))
            ports[port] = place;
    }
    return ports;
}

void Overlay::rebuild(const CompiledGraph& graph, std::span<const std::uint32_t> cells,
                      const Progress& progress) {
    const TileKernels kernels = TileKernels::choose();
    std::vector<CopyOnWrite<OverlayCell>> made(cells.size());
    const auto make = [&](std::size_t i) {
        OverlayCell& fresh = made[i].to_change();
        fresh.lines = cell(cells[i]).lines;
        fresh.ports = list_ports(graph, cells[i]);
        fresh.line_count = fresh.ports.size() / tile_side;
        fresh.matrix.resize(fresh.ports.size() * fresh.line_count);
        kernels.connect(graph, grid_.tile(cells[i]), fresh.ports, fresh.matrix.data());
    };
    run_jobs(cells.size(), progress, make);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        OverlayCell& fresh = made[i].to_change();
        for (std::size_t line = side_count; line < fresh.line_count; ++line) {
            if (fresh.lines[line] == 0) fresh.lines[line] = line_count_++;
        }
        cells_.replace(cells[i], made[i]);
    }
}

std::size_t Overlay::memory_bytes() const {
    std::size_t total = 0;
    for (std::uint32_t index = 0; index < grid_.count(); ++index) {
        const OverlayCell& own = cell(index);
        total += sizeof own + std::span{own.matrix}.size_bytes() + std::span{own.ports}.size_bytes();
    }
    return total;
}

}  // namespace wayfield::detail
