// The part of an index that follows edits on a lattice.
#pragma once

#include "index/beacons.hpp"
#include "search/aids.hpp"

namespace wayfield::detail {

/// A copy shares all that is large, and stays as it is when the original is mended.
struct CellIndex {
    static bool suits(const CompiledGraph& graph);

    CellIndex(const FaceGraph& graph, const Progress& progress);

    /// `changed` has both ends of each move that may have changed. If it throws, the index is unfit for use.
    void mend(const FaceGraph& graph, std::span<const Node> changed);

    [[nodiscard]] std::size_t memory_bytes() const { return overlay.memory_bytes() + beacons.memory_bytes(); }

    Overlay overlay;
    Beacons beacons;
};

/// It reads the cells afresh for each query, and gives up on costs that the kernels cannot hold.
std::unique_ptr<Router> make_cell_router(const CompiledGraph& graph, const std::optional<CellIndex>& cells);

}  // namespace wayfield::detail
