// Makes FaceGraph itself a Boost graph, with nothing copied: a bidirectional, adjacency, vertex-list and
// edge-list graph. A vertex is a FaceId and an edge is a BoostEdge. Blocked faces are vertices without edges.
#pragma once

#include <utility>

#include <boost/graph/graph_traits.hpp>

#include <wayfield/boost_properties.hpp>
#include <wayfield/detail/boost_iterators.hpp>

namespace wayfield {

/// The number of faces, blocked ones included.
inline std::size_t num_vertices(const FaceGraph& graph) {
    return graph.map().face_count();
}
/// A pair of iterators over all faces.
inline auto vertices(const FaceGraph& graph) {
    return detail::first_places(detail::FaceAt{}, num_vertices(graph));
}
/// The face with this index.
inline FaceId vertex(std::size_t index, const FaceGraph& /*graph*/) {
    return FaceId{static_cast<std::uint32_t>(index)};
}

/// The number of moves.
inline std::size_t num_edges(const FaceGraph& graph) {
    return graph.move_count();
}
/// A pair of iterators over all moves, each a `BoostEdge`.
inline auto edges(const FaceGraph& graph) {
    return std::pair{detail::AllMovesIterator{graph.move_tables(), 0},
                     detail::AllMovesIterator{graph.move_tables(), num_vertices(graph)}};
}
/// The face that a move leaves.
inline FaceId source(const Move& move, const FaceGraph& /*graph*/) {
    return move.from;
}
/// The face that a move enters.
inline FaceId target(const Move& move, const FaceGraph& /*graph*/) {
    return move.to;
}

// How many moves leave a face, enter it, or do either.
inline std::size_t out_degree(FaceId face, const FaceGraph& graph) {
    return graph.moves_from(face).size();
}
inline std::size_t in_degree(FaceId face, const FaceGraph& graph) {
    return graph.moves_into(face).size();
}
inline std::size_t degree(FaceId face, const FaceGraph& graph) {
    return out_degree(face, graph) + in_degree(face, graph);
}
// A pair of iterators over the moves out of a face, the moves into it, or the faces that its moves enter.
inline auto out_edges(FaceId face, const FaceGraph& graph) {
    return detail::first_places(detail::EdgeAt{&graph.move_tables(), face}, out_degree(face, graph));
}
inline auto in_edges(FaceId face, const FaceGraph& graph) {
    return detail::first_places(detail::EdgeAt{&graph.move_tables(), face, Direction::toward},
                                in_degree(face, graph));
}
inline auto adjacent_vertices(FaceId face, const FaceGraph& graph) {
    return detail::first_places(detail::TargetAt{{&graph.move_tables(), face}}, out_degree(face, graph));
}

/// The cheapest move from one face to another, and whether there is any.
inline std::pair<BoostEdge, bool> edge(FaceId from, FaceId to, const FaceGraph& graph) {
    graph.map().checked(to);
    std::pair<BoostEdge, bool> best;
    for (auto [next, end] = out_edges(from, graph); next != end; ++next) {
        const BoostEdge move = *next;
        if (move.to == to && (!best.second || move.ticks() < best.first.ticks())) best = {move, true};
    }
    return best;
}

}  // namespace wayfield

namespace boost {

template <>
struct graph_traits<wayfield::FaceGraph> {
    struct traversal_category : bidirectional_graph_tag,
                                adjacency_graph_tag,
                                vertex_list_graph_tag,
                                edge_list_graph_tag {};
    using directed_category = bidirectional_tag;
    using edge_parallel_category = allow_parallel_edge_tag;

    using vertex_descriptor = wayfield::FaceId;
    using edge_descriptor = wayfield::BoostEdge;
    using vertex_iterator = wayfield::detail::PlaceIterator<wayfield::detail::FaceAt>;
    using edge_iterator = wayfield::detail::AllMovesIterator;
    using out_edge_iterator = wayfield::detail::PlaceIterator<wayfield::detail::EdgeAt>;
    using in_edge_iterator = out_edge_iterator;
    using adjacency_iterator = wayfield::detail::PlaceIterator<wayfield::detail::TargetAt>;
    using vertices_size_type = std::size_t;
    using edges_size_type = std::size_t;
    using degree_size_type = std::size_t;

    static vertex_descriptor null_vertex() { return {}; }
};

template <>
struct graph_traits<const wayfield::FaceGraph> : graph_traits<wayfield::FaceGraph> {};

// Programs written for Boost's own graphs say `boost::num_vertices(graph)`.
// NOLINTBEGIN(misc-unused-using-decls)
using wayfield::adjacent_vertices, wayfield::in_edges, wayfield::out_edges;
using wayfield::degree, wayfield::in_degree, wayfield::out_degree;
using wayfield::edge, wayfield::edges, wayfield::num_edges, wayfield::source, wayfield::target;
using wayfield::get, wayfield::detail::get;
using wayfield::num_vertices, wayfield::vertex, wayfield::vertices;
// NOLINTEND(misc-unused-using-decls)

}  // namespace boost
