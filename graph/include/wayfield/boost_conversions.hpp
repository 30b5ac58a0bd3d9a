// Copies of a FaceGraph's open faces and moves in Boost's own containers.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <wayfield/face_graph.hpp>
#include <wayfield/heuristic.hpp>

// The header of the compressed graph hides Boost's own functions for pointers from its algorithms.
namespace boost::detail {
using ::get, ::put;  // NOLINT(misc-unused-using-decls)
}  // namespace boost::detail

namespace wayfield {

namespace detail {
using WeightProperty = boost::property<boost::edge_weight_t, double>;
using FlowEdge = boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor;
using FlowEdgeProperties =
    boost::property<boost::edge_capacity_t, double,
                    boost::property<boost::edge_residual_capacity_t, double,
                                    boost::property<boost::edge_reverse_t, FlowEdge, WeightProperty>>>;
using FlowVertexProperties =
    boost::property<boost::vertex_color_t, boost::default_color_type,
                    boost::property<boost::vertex_distance_t, std::int64_t,
                                    boost::property<boost::vertex_predecessor_t, FlowEdge>>>;
using FlowList = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, FlowVertexProperties,
                                       FlowEdgeProperties>;
}  // namespace detail

/// A bidirectional graph with an `edge_weight` of type `double`.
using AdjacencyList = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS,
                                            boost::no_property, detail::WeightProperty>;
/// A compact directed graph with an `edge_weight`, whose edges cannot change.
using CompressedGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, detail::WeightProperty,
                                       boost::no_property, std::uint32_t, std::uint32_t>;
/// An undirected graph with an `edge_weight` and an `edge_index`.
using UndirectedGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_index_t, std::size_t, detail::WeightProperty>>;

template <class Graph>
struct ConvertedGraph;

/// An `adjacency_list` with all the maps that Boost's flow algorithms ask for. In a copy of a plain one, the
/// reverse edges would still be the original's.
class FlowNetwork : public detail::FlowList {
public:
    /// So many vertices, and no edges.
    explicit FlowNetwork(std::size_t vertex_count = 0) : detail::FlowList(vertex_count) {}
    FlowNetwork(const FlowNetwork& other);
    FlowNetwork& operator=(const FlowNetwork& other);
    ~FlowNetwork() = default;
    /// Exchanges two networks, with their reverse edges.
    void swap(FlowNetwork& other) { std::swap(*this, other); }

    /// Adds an edge, and its reverse with no capacity and the negative weight. Vertices are added as needed.
    /// Capacities and weights are rounded, within 1e-8 of their size, so that they add exactly. Throws
    /// `Error` if they lie too far apart for that or are not finite, or if the capacity is negative.
    edge_descriptor connect(std::size_t from, std::size_t to, double capacity, double weight = 0);
    /// A face is no vertex of this graph. `ConvertedGraph::vertex` gives that.
    template <class From, class To>
        requires std::same_as<From, FaceId> || std::same_as<To, FaceId>
    edge_descriptor connect(From from, To to, double capacity, double weight = 0) = delete;

private:
    friend ConvertedGraph<FlowNetwork> to_flow_network(const FaceGraph& graph,
                                                       const std::function<double(const Move&)>& capacity);

    struct Rounding {
        double largest_sum = 0;
        double quantum = 0;
    };

    /// Rounds a new value of the property, and the old ones too if its sums have outgrown them.
    template <class Tag>
    double fit(Tag tag, Rounding& rounding, double value, double largest_sum, const char* what);
    edge_descriptor add_with_reverse(std::size_t from, std::size_t to, double capacity, double weight);

    std::vector<double> through_;  // By vertex, the sum of its capacities. No flow or excess is larger.
    Rounding capacities_;
    Rounding weights_;
};

/// A copy of the open faces and their moves, with the way between its vertices and the faces. It does not
/// follow edits.
template <class Graph>
struct ConvertedGraph {
    using Vertex = typename boost::graph_traits<Graph>::vertex_descriptor;

    Graph graph;                ///< Its `edge_weight` map has the same weights as the FaceGraph's.
    std::vector<FaceId> faces;  ///< By vertex, in rising order.

    /// The face's vertex. Nothing for a blocked face.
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

/// A vertex for each open face, and an edge for each move.
ConvertedGraph<AdjacencyList> to_adjacency_list(const FaceGraph& graph);
/// The same in less memory. Throws `Error` if the moves outnumber 32-bit indices.
ConvertedGraph<CompressedGraph> to_compressed_graph(const FaceGraph& graph);

/// What becomes of a move and the move back, where they differ.
enum class BothWays : std::uint8_t {
    equal,    ///< They must not.
    cheaper,  ///< The lower cost. A one-way move is an edge too.
    dearer,   ///< The higher cost. A one-way move is left out.
    mean      ///< The mean cost. There must be no one-way move.
};

/// An edge for each move and its move back. Where several join two faces, equal ones pair first, and the rest
/// in order of cost. Throws `Error`, naming the faces, for a pair that `join` does not allow.
ConvertedGraph<UndirectedGraph> to_undirected_graph(const FaceGraph& graph, BothWays join = BothWays::equal);

/// An edge for each move, by default of capacity 1, and its reverse.
/// Throws `Error`, naming the faces, for a capacity that `FlowNetwork::connect` would refuse.
ConvertedGraph<FlowNetwork> to_flow_network(const FaceGraph& graph,
                                            const std::function<double(const Move&)>& capacity = {});

}  // namespace wayfield

template <class Tag>
struct boost::property_map<wayfield::FlowNetwork, Tag>
    : boost::property_map<wayfield::detail::FlowList, Tag> {};

template <class Tag>
struct boost::property_map<const wayfield::FlowNetwork, Tag>
    : boost::property_map<const wayfield::detail::FlowList, Tag> {};
