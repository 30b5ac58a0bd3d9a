#pragma once

#include <wayfield/search_index.hpp>

#include "index/base_graph.hpp"
#include "index/jump_graph.hpp"
#include "search/aids.hpp"

namespace wayfield::detail {

/// The hierarchy's `originals` are the base graph's keys.
struct IndexData {
    IndexData(FaceGraph source, IndexKind index_kind, Hierarchy built);

    FaceGraph graph;
    std::uint64_t revision;
    IndexKind kind;
    Hierarchy hierarchy;
    std::vector<Vertex> ranks;  // By face, but for jump points.
    std::vector<Uv> places;     // By rank, for corners and jump points.
    OpenLines plain;            // The open faces that are no corners.
    JumpGraph jumps;
};

/// Tests narrow the candidates, to try each kind of index.
std::shared_ptr<const IndexData> prepare_index(const FaceGraph& source, Solvers candidates,
                                               const Progress& progress);

std::unique_ptr<Router> make_index_router(std::shared_ptr<const IndexData> data);

}  // namespace wayfield::detail
