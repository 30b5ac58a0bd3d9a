#pragma once

#include <wayfield/search_index.hpp>

#include "index/hierarchy.hpp"
#include "search/aids.hpp"

namespace wayfield::detail {

/// What the hierarchy is built on. Index files store these numbers.
enum class IndexKind : std::uint8_t {
    moves = 0,
    both_prices = 1,  ///< Each move pays for both its faces, which makes it cost the same both ways.
    corners = 2
};

/// The hierarchy's `originals` are faces.
struct IndexData {
    IndexData(FaceGraph source, IndexKind index_kind, Hierarchy built);

    FaceGraph graph;
    std::uint64_t revision;
    IndexKind kind;
    Hierarchy hierarchy;
    std::vector<Vertex> ranks;      // By face.
    std::vector<Position> corners;  // By rank, in (u, v).
    OpenLines plain;                // The open faces that are no corners.
};

}  // namespace wayfield::detail
