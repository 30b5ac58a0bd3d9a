#include "index/base_graph.hpp"

#include "index/corners.hpp"
#include "index/jump_graph.hpp"

namespace wayfield::detail {
namespace {

BaseGraph without_arcs(const CompiledGraph& graph, IndexKind kind) {
    return {kind, kind != IndexKind::jump_points, base_keys(graph, kind), {}};
}

Vertex vertex_of(const BaseGraph& base, FaceId face) {
    return static_cast<Vertex>(std::ranges::lower_bound(base.keys, face.index()) - base.keys.begin());
}

/// Nothing if each corner sees too many others, as it does along slanted walls.
template <class Geometry>
std::optional<BaseGraph> corner_graph(const CompiledGraph& graph, const Geometry& geometry) {
    constexpr std::size_t most_arcs_a_corner = 8;
    BaseGraph base = without_arcs(graph, IndexKind::corners);
    const OpenLines plain = without_corners(graph, base.keys);
    for (Vertex vertex = 0; vertex < base.keys.size(); ++vertex) {
        const Uv from = geometry.uv(graph.node(FaceId{base.keys[vertex]}));
        for_each_direct_corner(geometry, plain, from, [&](Uv to) {
            base.arcs.push_back(
                {vertex, vertex_of(base, graph.face(geometry.node(to))), geometry.distance(from, to)});
        });
        if (base.arcs.size() > most_arcs_a_corner * base.keys.size()) return std::nullopt;
    }
    return base;
}

template <class Geometry>
BaseGraph jump_graph(const CompiledGraph& graph, const Geometry& geometry) {
    BaseGraph base = without_arcs(graph, IndexKind::jump_points);
    const JumpGraph jumps{graph, geometry, base.keys, std::vector<bool>(base.keys.size())};
    for (Vertex vertex = 0; vertex < base.keys.size(); ++vertex)
        jumps.for_each_after(geometry, jumps.points()[vertex], [&](Vertex next, Ticks cost) {
            base.arcs.push_back({vertex, next, cost});
        });
    return base;
}

}  // namespace

BaseGraph move_graph(const CompiledGraph& graph) {
    BaseGraph base = without_arcs(graph, IndexKind::moves);
    for (Vertex vertex = 0; vertex < base.keys.size(); ++vertex) {
        const Node node = graph.node(FaceId{base.keys[vertex]});
        graph.for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
            base.arcs.push_back({vertex, vertex_of(base, graph.face(next)), cost});
            bool is_mirrored = !base.is_symmetric;
            if (!is_mirrored)
                graph.for_each_move(next, Direction::from, [&](Node back, Ticks back_cost) {
                    is_mirrored = is_mirrored || (back == node && back_cost == cost);
                });
            base.is_symmetric = base.is_symmetric && is_mirrored;
        });
    }
    return base;
}

BaseGraph turning_points(const CompiledGraph& graph) {
    return with_jump_geometry(graph, [&](const auto& geometry) {
        // Corners are fewer than jump points, and serve both directions.
        std::optional<BaseGraph> corners = corner_graph(graph, geometry);
        return corners ? *std::move(corners) : jump_graph(graph, geometry);
    });
}

std::vector<Vertex> base_keys(const CompiledGraph& graph, IndexKind kind) {
    const auto faces_where = [&](const auto& is_vertex) {
        std::vector<Vertex> faces;
        for (const FaceId face : graph.map.faces()) {
            if (is_vertex(graph.node(face))) faces.push_back(face.index());
        }
        return faces;
    };
    if (kind < IndexKind::corners) return faces_where([&](Node node) { return graph.is_open(node); });
    return with_jump_geometry(graph, [&](const auto& geometry) {
        return kind == IndexKind::jump_points
                   ? jump_point_keys(graph, geometry)
                   : faces_where([&](Node node) { return is_corner(geometry, geometry.uv(node)); });
    });
}

OpenLines without_corners(const CompiledGraph& graph, std::span<const Vertex> corner_faces) {
    OpenLines plain = *graph.topology.open_lines;
    for (const Vertex face : corner_faces) plain.set(graph.map.coordinate(FaceId{face}), false);
    return plain;
}

}  // namespace wayfield::detail
