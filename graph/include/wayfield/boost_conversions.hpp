// Copies of a FaceGraph's open faces and moves in Boost's own containers.
#pragma once

#include <optional>
#include <vector>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <wayfield/face_graph.hpp>
#include <wayfield/heuristic.hpp>

namespace wayfield {

namespace detail {
using WeightProperty = boost::property<boost::edge_weight_t, double>;
}

using AdjacencyList = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS,
                                            boost::no_property, detail::WeightProperty>;
using CompressedGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, detail::WeightProperty,
                                       boost::no_property, std::uint32_t, std::uint32_t>;

template <class Graph>
struct ConvertedGraph {
    using Vertex = typename boost::graph_traits<Graph>::vertex_descriptor;

    Graph graph;                ///< Its `edge_weight` map has the costs.
    std::vector<FaceId> faces;  ///< By vertex, in rising order.

    /// Nothing for a blocked face.
    [[nodiscard]] std::optional<Vertex> vertex(FaceId face) const {
        const auto found = std::ranges::lower_bound(faces, face);
        if (found == faces.end() || *found != face) return std::nullopt;
        return static_cast<Vertex>(found - faces.begin());
    }

    /// The heuristic over vertices, for `boost::astar_search`. Valid while this object lives.
    [[nodiscard]] auto heuristic(ExactHeuristic over_faces) const {
        return [this, estimate = std::move(over_faces)](Vertex at) { return estimate(faces[at]); };
    }
};

ConvertedGraph<AdjacencyList> to_adjacency_list(const FaceGraph& graph);
/// Throws `Error` if the moves outnumber 32-bit indices.
ConvertedGraph<CompressedGraph> to_compressed_graph(const FaceGraph& graph);

}  // namespace wayfield
