// Polygons joined along their shared edges.
#pragma once

#include <array>
#include <optional>
#include <ranges>

#include <wayfield/detail/shape.hpp>
#include <wayfield/polygons.hpp>

#include "shapes/rows.hpp"

namespace wayfield::detail {

struct Mesh {
    using Index = std::uint32_t;

    [[nodiscard]] Index face_count() const { return static_cast<Index>(first_rings.size() - 1); }
    [[nodiscard]] auto rings_of(Index face) const {
        return std::views::iota(first_rings[face], first_rings[face + 1]);
    }
    /// Places in `rings.items` and `corner_edges`.
    [[nodiscard]] auto corners_of(Index face) const {
        return std::views::iota(rings.starts[first_rings[face]], rings.starts[first_rings[face + 1]]);
    }
    [[nodiscard]] double height(Index vertex) const { return heights.empty() ? 0 : heights[vertex]; }

    std::vector<Point> points;    // By vertex.
    std::vector<double> heights;  // By vertex, or empty.
    Box bounds = Box::empty();

    std::vector<Index> first_rings;  // By face, and one more.
    IndexRows rings;                 // Vertices. A ring that welding shrank to a point is empty.
    std::vector<bool> is_hole;       // By ring.

    std::vector<Index> corner_edges;         // The edge from each corner to the next.
    std::vector<std::array<Index, 2>> ends;  // By edge.
    IndexRows edge_faces;
    IndexRows vertex_edges;
    std::vector<Point> centers;  // By face.
};

// Both throw `Error`, naming the face, for under three corners, an unknown vertex or a NaN.

/// The polygons as a map keeps them: on the globe, joined across the antimeridian.
PolygonSource prepared_source(const Polygons& polygons, const PolygonOptions& options);
Mesh build_mesh(const Polygons& polygons, const PolygonOptions& options);

/// Inserts into each edge that has a single face the vertices that lie on it. Returns whether any did.
bool split_edges_at_vertices(Mesh& mesh, double tolerance);

/// The area centroid; for a face without area, such as a wall seen from above, the mean of its corners.
Point centroid(const Mesh& mesh, Mesh::Index face);

}  // namespace wayfield::detail
