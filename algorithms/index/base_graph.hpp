// The graph that a hierarchy is built on.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

#include "index/hierarchy.hpp"

namespace wayfield::detail {

/// Index files store these numbers.
enum class IndexKind : std::uint8_t {
    moves = 0,
    retired = 1,  ///< Only in files before version 4.
    corners = 2,
    jump_points = 3,
    none = 4  ///< The file has no hierarchy.
};

struct BaseGraph {
    IndexKind kind = IndexKind::moves;
    bool is_symmetric = true;
    std::vector<Vertex> keys;  // As `base_keys` gives them.
    std::vector<WeightedArc> arcs;
};

/// Over corners, or where those see too many others, over jump points. Precondition: the planner's
/// `index_of_corners` supports the graph.
BaseGraph turning_points(const CompiledGraph& graph);

/// Over all open faces.
BaseGraph move_graph(const CompiledGraph& graph);

/// The vertices, rising: faces, or the keys of jump points. Precondition: the kind suits the graph.
std::vector<Vertex> base_keys(const CompiledGraph& graph, IndexKind kind);

OpenLines without_corners(const CompiledGraph& graph, std::span<const Vertex> corner_faces);

}  // namespace wayfield::detail
