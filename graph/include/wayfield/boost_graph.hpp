// Makes FaceGraph itself a Boost graph, with nothing copied: a bidirectional, adjacency, vertex-list
// and edge-list graph with `vertex_index` and `edge_weight` maps. A vertex is a FaceId and an edge
// is a Move. Blocked faces are vertices without edges.
#pragma once

#include <utility>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/property_map/property_map.hpp>

#include <wayfield/face_graph.hpp>

namespace wayfield {
namespace detail {

class AllMovesIterator
    : public boost::iterator_facade<AllMovesIterator, Move, boost::forward_traversal_tag, Move> {
public:
    AllMovesIterator() = default;
    AllMovesIterator(const FaceGraph& graph, std::size_t first_face)
        : graph_(&graph), next_face_(first_face) {
        find_move();
    }

private:
    friend boost::iterator_core_access;

    void find_move() {
        for (; move_ == face_end_ && next_face_ < graph_->map().face_count(); ++next_face_) {
            const MoveRange moves = graph_->moves_from(FaceId{static_cast<std::uint32_t>(next_face_)});
            move_ = moves.begin();
            face_end_ = moves.end();
        }
        if (move_ == face_end_) move_ = face_end_ = {};
    }
    void increment() {
        ++move_;
        find_move();
    }
    [[nodiscard]] Move dereference() const { return *move_; }
    [[nodiscard]] bool equal(const AllMovesIterator& other) const {
        return next_face_ == other.next_face_ && move_ == other.move_;
    }

    const FaceGraph* graph_ = nullptr;
    std::size_t next_face_ = 0;
    MoveRange::Iterator move_;
    MoveRange::Iterator face_end_;
};

struct MoveTarget {
    FaceId operator()(const Move& move) const { return move.to; }
};
using AdjacencyIterator = boost::transform_iterator<MoveTarget, MoveRange::Iterator, FaceId, FaceId>;

template <class Key, class Value>
struct ComputedMap {
    using key_type = Key;
    using value_type = Value;
    using reference = Value;
    using category = boost::readable_property_map_tag;
};

struct FaceIndexMap : ComputedMap<FaceId, std::uint32_t> {
    std::uint32_t operator[](FaceId face) const { return face.index(); }
    friend std::uint32_t get(FaceIndexMap /*map*/, FaceId face) { return face.index(); }
};

struct MoveCostMap : ComputedMap<Move, double> {
    double operator[](const Move& move) const { return move.cost; }
    friend double get(MoveCostMap /*map*/, const Move& move) { return move.cost; }
};

}  // namespace detail

inline auto vertices(const FaceGraph& graph) {
    return std::pair{graph.map().faces().begin(), graph.map().faces().end()};
}
inline std::size_t num_vertices(const FaceGraph& graph) {
    return graph.map().face_count();
}
inline FaceId vertex(std::size_t index, const FaceGraph& /*graph*/) {
    return FaceId{static_cast<std::uint32_t>(index)};
}

inline auto edges(const FaceGraph& graph) {
    return std::pair{detail::AllMovesIterator{graph, 0},
                     detail::AllMovesIterator{graph, num_vertices(graph)}};
}
inline std::size_t num_edges(const FaceGraph& graph) {
    return graph.move_count();
}
inline FaceId source(const Move& move, const FaceGraph& /*graph*/) {
    return move.from;
}
inline FaceId target(const Move& move, const FaceGraph& /*graph*/) {
    return move.to;
}

inline auto out_edges(FaceId face, const FaceGraph& graph) {
    const MoveRange moves = graph.moves_from(face);
    return std::pair{moves.begin(), moves.end()};
}
inline auto in_edges(FaceId face, const FaceGraph& graph) {
    const MoveRange moves = graph.moves_into(face);
    return std::pair{moves.begin(), moves.end()};
}
inline auto adjacent_vertices(FaceId face, const FaceGraph& graph) {
    const MoveRange moves = graph.moves_from(face);
    return std::pair{detail::AdjacencyIterator{moves.begin()}, detail::AdjacencyIterator{moves.end()}};
}
inline std::size_t out_degree(FaceId face, const FaceGraph& graph) {
    return graph.moves_from(face).size();
}
inline std::size_t in_degree(FaceId face, const FaceGraph& graph) {
    return graph.moves_into(face).size();
}
inline std::size_t degree(FaceId face, const FaceGraph& graph) {
    return out_degree(face, graph) + in_degree(face, graph);
}

inline detail::FaceIndexMap get(boost::vertex_index_t /*tag*/, const FaceGraph& /*graph*/) {
    return {};
}
inline std::uint32_t get(boost::vertex_index_t /*tag*/, const FaceGraph& /*graph*/, FaceId face) {
    return face.index();
}
inline detail::MoveCostMap get(boost::edge_weight_t /*tag*/, const FaceGraph& /*graph*/) {
    return {};
}
inline double get(boost::edge_weight_t /*tag*/, const FaceGraph& /*graph*/, const Move& move) {
    return move.cost;
}

}  // namespace wayfield

template <>
struct boost::graph_traits<wayfield::FaceGraph> {
    struct traversal_category : bidirectional_graph_tag,
                                adjacency_graph_tag,
                                vertex_list_graph_tag,
                                edge_list_graph_tag {};
    using directed_category = bidirectional_tag;
    using edge_parallel_category = allow_parallel_edge_tag;

    using vertex_descriptor = wayfield::FaceId;
    using edge_descriptor = wayfield::Move;
    using vertex_iterator = wayfield::IdRange<wayfield::FaceId>::Iterator;
    using edge_iterator = wayfield::detail::AllMovesIterator;
    using out_edge_iterator = wayfield::MoveRange::Iterator;
    using in_edge_iterator = wayfield::MoveRange::Iterator;
    using adjacency_iterator = wayfield::detail::AdjacencyIterator;
    using vertices_size_type = std::size_t;
    using edges_size_type = std::size_t;
    using degree_size_type = std::size_t;

    static vertex_descriptor null_vertex() { return {}; }
};

template <>
struct boost::graph_traits<const wayfield::FaceGraph> : boost::graph_traits<wayfield::FaceGraph> {};

template <>
struct boost::property_map<wayfield::FaceGraph, boost::vertex_index_t> {
    using type = wayfield::detail::FaceIndexMap;
    using const_type = type;
};

template <>
struct boost::property_map<wayfield::FaceGraph, boost::edge_weight_t> {
    using type = wayfield::detail::MoveCostMap;
    using const_type = type;
};
