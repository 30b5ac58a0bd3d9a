#include "index/cell_route.hpp"

namespace wayfield::detail {
namespace {

/// The neighbour from which a face got its cost in a sweep.
Place step_back(const CompiledGraph& graph, const Tile& tile, Place place, Direction direction,
                const TileLabels& costs) {
    const bool is_forward = direction == Direction::from;
    const Node node = tile.node(place);
    const auto beside = [&](Position reach) -> std::optional<Place> {
        const Position at = offset_of(place) + reach;
        return tile.contains(at) ? std::optional{place_at(at.col, at.row)} : std::nullopt;
    };
    for (unsigned moves = graph.topology.stencil_moves(node); moves != 0; moves &= moves - 1) {
        const int heading = std::countr_zero(moves);
        const std::optional<Place> other = beside(headings[static_cast<std::size_t>(heading)]);
        if (!other) continue;
        const Node next = tile.node(*other);
        if (costs[*other] + graph.stencil_cost(is_forward ? next : node, is_forward ? node : next, heading) ==
            costs[place])
            return *other;
    }
    for (const Link& link : graph.topology.links(opposite(direction)).of(node)) {
        const std::optional<Place> other = beside(reach_of(graph.nodes, link));
        if (other && costs[*other] + link.cost == costs[place]) return *other;
    }
    fail("the index does not fit the graph");
}

}  // namespace

void sweep_from(const CompiledGraph& graph, const TileKernels& kernels, const Tile& tile, Place source,
                Direction direction, Ticks beyond, TileLabels& costs) {
    costs.fill(beyond);
    costs[source] = 0;
    const int row = offset_of(source).row;
    kernels.sweep(graph, nullptr, tile, direction, costs, {1U << row, row});
}

void CellRoute::trace(const TripEnd& start, std::optional<Port> last, const TripEnd& goal) {
    const auto spot_of = [&](Port port) {
        return TileGrid::Spot{port.cell, overlay_.cell(port.cell).ports[port.index]};
    };
    const TileGrid::Spot joint = last ? spot_of(*last) : start.spot;
    trail_.assign(1, overlay_.grid().tile(joint.tile).node(joint.place));
    for (std::optional<Port> port = last; port;) {
        const std::size_t line = port->index / tile_side;
        const std::size_t lane = port->index % tile_side;
        if (port->cell == start.spot.tile && start.from[spot_of(*port).place] == label(*port)) {
            trace_sweep(spot_of(*std::exchange(port, std::nullopt)), Direction::from, start.from);
        } else if ((wave_.entered(port->cell, line) >> lane & 1U) == 0) {
            port = trace_leg(*port);
        } else if (line < side_count) {
            port = Port{overlay_.grid().neighbors(port->cell)[line], (line ^ 1U) * tile_side + lane};
        } else {
            port = trace_leap(*port);
        }
    }
    std::ranges::reverse(trail_);
    trace_sweep(joint, Direction::toward, goal.toward);
}

void CellRoute::trace_sweep(TileGrid::Spot end, Direction direction, const TileLabels& costs) {
    const Tile tile = overlay_.grid().tile(end.tile);
    for (Place place = end.place; costs[place] != 0; trail_.push_back(tile.node(place)))
        place = step_back(graph_, tile, place, direction, costs);
}

CellRoute::Port CellRoute::trace_leap(Port port) {
    Port before;
    Ticks best = max_distance;
    overlay_.for_each_leap(graph_, port, Direction::toward, [&](Port other, Ticks cost) {
        if (label(other) + cost < best) std::tie(best, before) = std::pair{label(other) + cost, other};
    });
    trail_.push_back(overlay_.node_of(before));
    return before;
}

CellRoute::Port CellRoute::trace_leg(Port port) {
    const OverlayCell& cell = overlay_.cell(port.cell);
    const Ticks own = label(port);
    std::size_t entry = 0;
    Ticks leg = barred;
    wave_.search_entered(port.cell, [&](std::size_t other, Ticks so_far) {
        if (so_far > own) return false;
        entry = other;
        leg = cell.costs_from(other)[port.index / tile_side][port.index % tile_side];
        return so_far + leg <= own;
    });
    if (leg != 0) {
        TileLabels costs;
        sweep_from(graph_, wave_.kernels(), overlay_.grid().tile(port.cell), cell.ports[entry],
                   Direction::from, leg, costs);
        trace_sweep({port.cell, cell.ports[port.index]}, Direction::from, costs);
    }
    return {port.cell, entry};
}

}  // namespace wayfield::detail
