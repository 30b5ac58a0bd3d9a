// The part of an index that is fastest, but holds only until the graph is edited.
#pragma once

#include "index/base_graph.hpp"
#include "index/jump_graph.hpp"
#include "search/aids.hpp"

namespace wayfield::detail {

/// The hierarchy's `originals` are the base graph's keys.
struct HierarchyIndex {
    HierarchyIndex(const CompiledGraph& graph, IndexKind index_kind, Hierarchy built);

    [[nodiscard]] std::size_t memory_bytes() const;

    IndexKind kind;
    Hierarchy hierarchy;
    std::vector<Vertex> ranks;  // By face, but for jump points.
    std::vector<Uv> places;     // By rank, for corners and jump points.
    OpenLines plain;            // The open faces that are no corners.
    JumpGraph jumps;
};

/// Null if it cannot be made with work in proportion to the map.
std::shared_ptr<const HierarchyIndex> try_hierarchy(const CompiledGraph& graph, const BaseGraph& base,
                                                    const Progress& progress);

std::unique_ptr<Router> make_hierarchy_router(const CompiledGraph& graph,
                                              std::shared_ptr<const HierarchyIndex> index);

}  // namespace wayfield::detail
