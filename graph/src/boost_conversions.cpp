#include <wayfield/boost_conversions.hpp>

namespace wayfield {
namespace {

struct EdgeList {
    std::vector<FaceId> faces;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;  // Sorted by source.
    std::vector<detail::WeightProperty> weights;
};

EdgeList list_edges(const FaceGraph& graph) {
    EdgeList list;
    std::vector<std::uint32_t> vertex_of(graph.map().face_count());
    for (const FaceId face : graph.map().faces()) {
        vertex_of[face.index()] = static_cast<std::uint32_t>(list.faces.size());
        if (graph.is_open(face)) list.faces.push_back(face);
    }
    list.ends.reserve(graph.move_count());
    list.weights.reserve(graph.move_count());
    for (const FaceId face : list.faces) {
        for (const Move move : graph.moves_from(face)) {
            list.ends.emplace_back(vertex_of[face.index()], vertex_of[move.to.index()]);
            list.weights.emplace_back(move.cost);
        }
    }
    return list;
}

}  // namespace

ConvertedGraph<AdjacencyList> to_adjacency_list(const FaceGraph& graph) {
    EdgeList list = list_edges(graph);
    return {AdjacencyList{list.ends.begin(), list.ends.end(), list.weights.begin(), list.faces.size()},
            std::move(list.faces)};
}

ConvertedGraph<CompressedGraph> to_compressed_graph(const FaceGraph& graph) {
    if (graph.move_count() > std::numeric_limits<std::uint32_t>::max()) {
        detail::fail("the graph's ", graph.move_count(), " moves are too many for 32-bit indices");
    }
    EdgeList list = list_edges(graph);
    return {CompressedGraph{boost::edges_are_sorted, list.ends.begin(), list.ends.end(), list.weights.begin(),
                            static_cast<std::uint32_t>(list.faces.size()),
                            static_cast<std::uint32_t>(list.ends.size())},
            std::move(list.faces)};
}

}  // namespace wayfield
