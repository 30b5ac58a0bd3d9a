// A lattice reduced to the ports of its tiles: the faces on shared sides, and the ends of leaps. A cell holds
// the costs within one tile between all its ports, so an edit outdates only the cells that hold it
// (Delling, Goldberg, Pajor and Werneck, 2011).
//
// Ports come in lines of 16. A cell's first four lines are its sides, each shared with a neighbour, and any
// further ones have the ends of its leaps. A face may be several ports, between which the cost is 0.
#pragma once

#include <wayfield/progress.hpp>

#include "support/shared_table.hpp"
#include "tiles/kernels.hpp"

namespace wayfield::detail {

/// Enough for a leap on every face of a tile.
inline constexpr std::size_t most_lines = side_count + tile_side;

struct OverlayCell {
    static constexpr Place no_place = place_at(0, tile_side);

    [[nodiscard]] const Line* costs_from(std::size_t port) const { return matrix.data() + port * line_count; }
    [[nodiscard]] Line at_ports(std::size_t line, const TileLabels& labels) const {
        Line own;
        for (std::size_t lane = 0; lane < tile_side; ++lane) {
            const Place place = ports[line * tile_side + lane];
            own[lane] = place == no_place ? barred : labels[place];
        }
        return own;
    }
    /// Precondition: a leap begins or ends there.
    [[nodiscard]] std::size_t leap_port(Place place) const {
        const auto leap_ends = std::span{ports}.subspan(std::size_t{side_count} * tile_side);
        return static_cast<std::size_t>(std::to_address(std::ranges::lower_bound(leap_ends, place)) -
                                        ports.data());
    }

    std::size_t line_count = side_count;
    std::vector<Line> matrix;
    std::array<std::uint32_t, most_lines>
        lines{};               // Their numbers in the overlay. Those it once had stay its own.
    std::vector<Place> ports;  // `no_place` at the map's rim, and after the last leap.
};

class Overlay {
public:
    struct Port {
        std::uint32_t cell = 0;
        std::size_t index = 0;
    };

    Overlay(const CompiledGraph& graph, const Progress& progress);

    /// Makes these cells anew, in parallel.
    void rebuild(const CompiledGraph& graph, std::span<const std::uint32_t> cells,
                 const Progress& progress = {});

    [[nodiscard]] const TileGrid& grid() const { return grid_; }
    [[nodiscard]] const OverlayCell& cell(std::uint32_t index) const { return cells_[index]; }
    [[nodiscard]] std::uint32_t line_count() const { return line_count_; }
    [[nodiscard]] std::uint32_t line_of(Port port) const {
        return cell(port.cell).lines[port.index / tile_side];
    }
    [[nodiscard]] Node node_of(Port port) const {
        return grid_.tile(port.cell).node(cell(port.cell).ports[port.index]);
    }

    /// Calls `visit(other, cost)` for the leaps out of (`from`) or into (`toward`) a port beyond the sides.
    template <class Visit>
    void for_each_leap(const CompiledGraph& graph, Port port, Direction direction, const Visit& visit) const {
        if (cell(port.cell).ports[port.index] == OverlayCell::no_place) return;
        for (const Link& link : graph.topology.links(direction).of(node_of(port))) {
            if (!is_leap(graph.nodes, link)) continue;
            const auto [tile, place] = grid_.home(link.there);
            visit(Port{tile, cell(tile).leap_port(place)}, link.cost);
        }
    }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    [[nodiscard]] std::vector<Place> list_ports(const CompiledGraph& graph, std::uint32_t index) const;

    TileGrid grid_;
    SharedTable<OverlayCell> cells_;
    std::uint32_t line_count_ = 0;
};

}  // namespace wayfield::detail
