// Where one face has a vertex that its neighbour lacks, gives the neighbour that vertex too.
#include "shapes/mesh.hpp"
#include "shapes/point_tree.hpp"

namespace wayfield::detail {
namespace {

PointTree::Place place_of(const Mesh& mesh, Mesh::Index vertex) {
    return {mesh.points[vertex].x, mesh.points[vertex].y, mesh.height(vertex)};
}

/// Faces that already agree on an edge have nothing to add to it, so only unshared edges matter.
std::vector<PointTree::Entry> vertices_of_unshared_edges(const Mesh& mesh) {
    std::vector<bool> listed(mesh.points.size());
    std::vector<PointTree::Entry> entries;
    for (Mesh::Index edge = 0; edge < mesh.ends.size(); ++edge) {
        for (const Mesh::Index vertex : mesh.ends[edge]) {
            if (mesh.edge_faces[edge].size() != 1 || listed[vertex]) continue;
            listed[vertex] = true;
            entries.emplace_back(place_of(mesh, vertex), vertex);
        }
    }
    return entries;
}

/// How far along the edge the vertex lies, between 0 and 1, if it lies on it.
std::optional<double> share_along(const Mesh& mesh, Mesh::Index from, Mesh::Index to, Mesh::Index vertex,
                                  double tolerance) {
    const Point edge = mesh.points[to] - mesh.points[from];
    const Point arm = mesh.points[vertex] - mesh.points[from];
    const double edge_rise = mesh.height(to) - mesh.height(from);
    const double arm_rise = mesh.height(vertex) - mesh.height(from);
    const double share = (dot(arm, edge) + arm_rise * edge_rise) / (dot(edge, edge) + edge_rise * edge_rise);
    const Point gap = arm - share * edge;
    const double gap_rise = arm_rise - share * edge_rise;
    // Even a tolerance of 0 must allow for the rounding in this arithmetic.
    const double allowed = tolerance * tolerance + 1e-30 * dot(edge, edge);
    const bool lies_on = share > 0 && share < 1 && dot(gap, gap) + gap_rise * gap_rise <= allowed;
    return lies_on ? std::optional{share} : std::nullopt;
}

}  // namespace

bool split_edges_at_vertices(Mesh& mesh, double tolerance) {
    const PointTree index{vertices_of_unshared_edges(mesh)};
    IndexRows rings;
    rings.items.reserve(mesh.rings.items.size());
    std::vector<std::pair<double, Mesh::Index>> on_edge;
    for (Mesh::Index ring = 0; ring < mesh.rings.size(); ++ring) {
        for (Mesh::Index corner = mesh.rings.starts[ring]; corner < mesh.rings.starts[ring + 1]; ++corner) {
            const Mesh::Index from = mesh.rings.items[corner];
            rings.items.push_back(from);
            const Mesh::Index edge = mesh.corner_edges[corner];
            if (mesh.edge_faces[edge].size() != 1) continue;

            const Mesh::Index to = mesh.ends[edge][mesh.ends[edge][0] == from ? 1 : 0];
            on_edge.clear();
            index.for_each_near(place_of(mesh, from), place_of(mesh, to), tolerance, [&](Mesh::Index vertex) {
                if (vertex == from || vertex == to) return;
                if (const auto share = share_along(mesh, from, to, vertex, tolerance))
                    on_edge.emplace_back(*share, vertex);
            });
            std::ranges::sort(on_edge);
            for (const auto& [share, vertex] : on_edge) rings.items.push_back(vertex);
        }
        rings.end_row();
    }
    const bool grew = rings.items.size() > mesh.rings.items.size();
    mesh.rings = std::move(rings);
    return grew;
}

}  // namespace wayfield::detail
