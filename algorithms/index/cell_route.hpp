// Turns a route over the overlay back into faces. No parents are kept: a port got its label from the
// neighbour or the leap by which it entered its cell, or else from a port that entered the cell.
#pragma once

#include "index/trip_labels.hpp"

namespace wayfield::detail {

/// The costs within a tile from or toward one face. Those of `beyond` or more are given as that.
void sweep_from(const CompiledGraph& graph, const TileKernels& kernels, const Tile& tile, Place source,
                Direction direction, Ticks beyond, TileLabels& costs);

class CellRoute {
public:
    CellRoute(const CompiledGraph& graph, const Overlay& overlay, const OverlayWave<TripLabels>& wave,
              TripLabels& labels, std::vector<Node>& trail)
        : graph_(graph), overlay_(overlay), wave_(wave), labels_(labels), trail_(trail) {}

    /// Lays the trail. `last` is a port of the goal's cell, or nothing if the route stays in one tile.
    void trace(const TripEnd& start, std::optional<Overlay::Port> last, const TripEnd& goal);

private:
    using Port = Overlay::Port;

    Ticks label(Port port) { return labels_.line(overlay_.line_of(port)).labels[port.index % tile_side]; }
    /// Adds the nodes after this place, on the way back to the source of a sweep.
    void trace_sweep(TileGrid::Spot end, Direction direction, const TileLabels& costs);
    Port trace_leap(Port port);
    Port trace_leg(Port port);

    const CompiledGraph& graph_;
    const Overlay& overlay_;
    const OverlayWave<TripLabels>& wave_;
    TripLabels& labels_;
    std::vector<Node>& trail_;
};

}  // namespace wayfield::detail
