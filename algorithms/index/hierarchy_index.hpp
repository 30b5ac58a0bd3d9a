// The part of an index that is fastest, but cannot be mended after edits.
#pragma once

#include "index/base_graph.hpp"
#include "index/jump_graph.hpp"
#include "search/aids.hpp"

namespace wayfield::detail {

/// The hierarchy's `originals` are the base graph's keys.
struct HierarchyIndex {
    HierarchyIndex(const CompiledGraph& graph, IndexKind index_kind, Hierarchy built);

    /// Whether it is over moves, and none of these nodes has been opened or has a move that is new or
    /// cheaper. While that holds for all nodes, its costs are consistent lower bounds. Precondition: the
    /// scale is the same.
    [[nodiscard]] bool still_bounds(const CompiledGraph& graph, std::span<const Node> changed) const;
    [[nodiscard]] std::size_t memory_bytes() const;

    IndexKind kind;
    Hierarchy hierarchy;
    std::vector<Vertex> ranks;  // By face, but for jump points.
    std::vector<Uv> places;     // By rank, for corners and jump points.
    OpenLines plain;            // The open faces that are no corners.
    JumpGraph jumps;
    std::optional<CompiledGraph> original;  // For moves.
};

/// Null if it cannot be made with work in proportion to the map.
std::shared_ptr<const HierarchyIndex> try_hierarchy(const CompiledGraph& graph, const BaseGraph& base,
                                                    const Progress& progress);

std::unique_ptr<Router> make_hierarchy_router(const CompiledGraph& graph,
                                              std::shared_ptr<const HierarchyIndex> index);

}  // namespace wayfield::detail
