#include "index/cell_index.hpp"

#include <wayfield/detail/keep_each_once.hpp>

namespace wayfield::detail {
namespace {

/// For one of the two halves of the work.
Progress in_half(const Progress& progress, int half) {
    if (!progress) return {};
    return [&progress, half](double share) { return progress((half + share) / 2); };
}

}  // namespace

bool CellIndex::suits(const CompiledGraph& graph) {
    // A cell grows as the square of its leaps.
    return TileGrid::fits(graph) && graph.topology.portals.size() <= graph.summary.open_count / 32 + 256;
}

CellIndex::CellIndex(const FaceGraph& graph, const Progress& progress)
    : overlay(graph.compiled(), in_half(progress, 0)), beacons(graph, overlay, in_half(progress, 1)) {}

void CellIndex::mend(const FaceGraph& graph, std::span<const Node> changed) {
    std::vector<std::uint32_t> cells;
    for (const Node node : changed)
        overlay.grid().for_each_spot(node, [&](TileGrid::Spot spot) { cells.push_back(spot.tile); });
    keep_each_once(cells);
    const Overlay old = overlay;
    overlay.rebuild(graph.compiled(), cells);
    beacons.mend(graph, old, overlay, cells);
}

}  // namespace wayfield::detail
