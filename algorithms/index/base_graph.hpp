// The graph that a hierarchy is built on.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

#include "index/hierarchy.hpp"
#include "plan/planner.hpp"

namespace wayfield::detail {

/// Index files store these numbers.
enum class IndexKind : std::uint8_t {
    moves = 0,
    both_prices = 1,  ///< Each move pays for both its faces, which makes it cost the same both ways.
    corners = 2,
    jump_points = 3
};

struct BaseGraph {
    IndexKind kind = IndexKind::moves;
    bool is_symmetric = true;
    std::vector<Vertex> keys;  // As `base_keys` gives them.
    std::vector<WeightedArc> arcs;
};

/// Of the kinds that support the graph, the one that gives the fastest queries.
BaseGraph base_graph(const CompiledGraph& graph, Solvers candidates);

/// Whether an index of this kind supports the graph's features.
bool kind_suits(const CompiledGraph& graph, IndexKind kind);

/// The vertices, rising: faces, or the keys of jump points. Precondition: the kind suits the graph.
std::vector<Vertex> base_keys(const CompiledGraph& graph, IndexKind kind);

OpenLines without_corners(const CompiledGraph& graph, std::span<const Vertex> corner_faces);

inline Ticks own_price(const CompiledGraph& graph, Node node) {
    return graph.stencil_cost(node, node, 0);
}

}  // namespace wayfield::detail
