// Checks polygons, welds their vertices and finds their edges, in about linear time.
#include <bit>

#include <wayfield/detail/antimeridian.hpp>
#include <wayfield/detail/message.hpp>
#include <wayfield/grid.hpp>

#include "shapes/mesh.hpp"

namespace wayfield::detail {
namespace {

using Index = Mesh::Index;
constexpr Index no_index = ~Index{0};

void check_corner(const Polygons& polygons, std::size_t face, Index vertex, bool geographic) {
    if (vertex >= polygons.vertices.size()) {
        fail("face ", face, " has vertex ", vertex, ", but there are only ", polygons.vertices.size());
    }
    const Point at = polygons.vertices[vertex];
    for (const double value : {at.x, at.y, polygons.heights.empty() ? 0 : polygons.heights[vertex]}) {
        const bool is_coordinate = std::abs(value) <= largest_world_coordinate;
        if (!is_coordinate) fail("face ", face, " has a corner with the coordinate ", value);
    }
    if (geographic && (std::abs(at.x) > 360 || std::abs(at.y) > 90)) {
        fail("face ", face, " has a corner at ", at.x, ',', at.y, ", which is no longitude and latitude");
    }
}

/// Returns the box around the vertices that faces use, and marks them.
Box check_rings(const Polygons& polygons, bool geographic, std::vector<bool>& used) {
    if (polygons.ring_count() == 0 || polygons.role(0) != Polygons::Role::face) fail("there are no faces");
    if (!polygons.heights.empty() && polygons.heights.size() != polygons.vertices.size()) {
        fail("there are ", polygons.vertices.size(), " vertices, but ", polygons.heights.size(), " heights");
    }
    Box box = Box::empty();
    std::size_t face = 0;
    std::size_t corner_count = 0;
    for (std::size_t ring = 0; ring < polygons.ring_count(); ++ring) {
        if (ring > 0 && polygons.role(ring) == Polygons::Role::face) ++face;
        const std::span<const std::uint32_t> corners = polygons.corners(ring);
        std::size_t turns = 0;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            check_corner(polygons, face, corners[i], geographic);
            used[corners[i]] = true;
            box.extend(polygons.vertices[corners[i]]);
            turns += corners[i] != corners[i == 0 ? corners.size() - 1 : i - 1] ? 1 : 0;
        }
        if (turns < 3) fail("face ", face, " has a ring of fewer than three corners");
        corner_count += corners.size();
    }
    if (corner_count > max_faces) fail("the faces have more than ", max_faces, " corners");
    return box;
}

/// Cuts one axis into cells that are far wider than the tolerance, and few enough to number.
class Ruler {
public:
    Ruler(double least, double most, double tolerance)
        : least_(least),
          tolerance_(tolerance),
          cell_(std::max({16 * tolerance, 1e-12 * (most - least), 1e-300})) {}

    [[nodiscard]] std::uint64_t cell_of(double value) const { return cell_at(value - least_); }
    [[nodiscard]] auto cells_near(double value) const {
        return std::views::iota(cell_at(value - least_ - tolerance_),
                                cell_at(value - least_ + tolerance_) + 1);
    }

private:
    /// Shifted, so that round coordinates do not all fall on the cells' borders.
    [[nodiscard]] std::uint64_t cell_at(double offset) const {
        return static_cast<std::uint64_t>(offset / cell_ + 1.37);
    }

    double least_;
    double tolerance_;
    double cell_;
};

Ruler height_ruler(const Polygons& polygons, const std::vector<bool>& used, double tolerance) {
    if (polygons.heights.empty()) return {0, 0, tolerance};
    double least = largest_world_coordinate;
    double most = -largest_world_coordinate;
    for (std::size_t vertex = 0; vertex < used.size(); ++vertex) {
        if (!used[vertex]) continue;
        least = std::min(least, polygons.heights[vertex]);
        most = std::max(most, polygons.heights[vertex]);
    }
    return {least, most, tolerance};
}

/// Each vertex joins the earliest one within the tolerance, found through a hashed grid of cells in space.
class Welder {
public:
    Welder(Mesh& mesh, double tolerance, const Ruler& layers, std::size_t most_vertices)
        : mesh_(mesh),
          tolerance_(tolerance),
          columns_(mesh.bounds.min.x, mesh.bounds.max.x, tolerance),
          rows_(mesh.bounds.min.y, mesh.bounds.max.y, tolerance),
          layers_(layers),
          heads_(std::bit_ceil(most_vertices), no_index) {}

    Index weld(Point at, std::optional<double> height) {
        const Index found = earliest_near(at, height.value_or(0));
        if (found != no_index) return found;
        Index& first = head(columns_.cell_of(at.x), rows_.cell_of(at.y), layers_.cell_of(height.value_or(0)));
        next_.push_back(first);
        first = static_cast<Index>(mesh_.points.size());
        mesh_.points.push_back(at);
        if (height) mesh_.heights.push_back(*height);
        return first;
    }

private:
    Index earliest_near(Point at, double height) {
        Index found = no_index;
        for (const std::uint64_t layer : layers_.cells_near(height)) {
            for (const std::uint64_t row : rows_.cells_near(at.y)) {
                for (const std::uint64_t col : columns_.cells_near(at.x)) {
                    for (Index other = head(col, row, layer); other != no_index; other = next_[other]) {
                        if (is_near(other, at, height)) found = std::min(found, other);
                    }
                }
            }
        }
        return found;
    }

    [[nodiscard]] bool is_near(Index vertex, Point at, double height) const {
        const Point gap = mesh_.points[vertex] - at;
        const double rise = mesh_.height(vertex) - height;
        return dot(gap, gap) + rise * rise <= tolerance_ * tolerance_;
    }

    Index& head(std::uint64_t col, std::uint64_t row, std::uint64_t layer) {
        constexpr std::uint64_t golden = 0x9E3779B97F4A7C15U;
        const std::uint64_t mixed = ((col * golden + row) * golden + layer) * 0xD6E8FEB86659FD93U;
        return heads_[(mixed >> 32U) & (heads_.size() - 1)];
    }

    Mesh& mesh_;
    double tolerance_;
    Ruler columns_;
    Ruler rows_;
    Ruler layers_;
    std::vector<Index> heads_;
    std::vector<Index> next_;
};

void copy_rings(const Polygons& polygons, const std::vector<Index>& welded, Mesh& mesh) {
    std::vector<Index>& corners = mesh.rings.items;
    for (std::size_t ring = 0; ring < polygons.ring_count(); ++ring) {
        if (polygons.role(ring) == Polygons::Role::face) {
            mesh.first_rings.push_back(mesh.rings.size());
            mesh.centers.push_back(polygons.vertices[polygons.corners(ring).front()]);
        }
        const std::size_t start = corners.size();
        for (const Index vertex : polygons.corners(ring)) {
            if (corners.size() == start || corners.back() != welded[vertex])
                corners.push_back(welded[vertex]);
        }
        if (corners.back() == corners[start]) corners.pop_back();
        mesh.rings.end_row();
        mesh.is_hole.push_back(polygons.role(ring) == Polygons::Role::hole);
    }
    mesh.first_rings.push_back(mesh.rings.size());
}

/// Numbers the edges by their lower and then their higher vertex.
void find_edges(Mesh& mesh) {
    const std::vector<Index>& corners = mesh.rings.items;
    std::vector<Index> higher(corners.size());
    IndexRows by_lower = IndexRows::group(mesh.points.size(), [&](const auto& add) {
        for (Index ring = 0; ring < mesh.rings.size(); ++ring) {
            const Index start = mesh.rings.starts[ring];
            const Index end = mesh.rings.starts[ring + 1];
            for (Index corner = start; corner < end; ++corner) {
                const Index next = corners[corner + 1 == end ? start : corner + 1];
                higher[corner] = std::max(corners[corner], next);
                add(std::min(corners[corner], next), corner);
            }
        }
    });

    mesh.ends.clear();
    mesh.corner_edges.resize(corners.size());
    for (Index vertex = 0; vertex < by_lower.size(); ++vertex) {
        std::ranges::sort(by_lower.items.begin() + by_lower.starts[vertex],
                          by_lower.items.begin() + by_lower.starts[vertex + 1], {},
                          [&](Index corner) { return higher[corner]; });
        for (const Index corner : by_lower[vertex]) {
            const std::array ends{vertex, higher[corner]};
            if (mesh.ends.empty() || mesh.ends.back() != ends) mesh.ends.push_back(ends);
            mesh.corner_edges[corner] = static_cast<Index>(mesh.ends.size() - 1);
        }
    }
    mesh.edge_faces = IndexRows::group(mesh.ends.size(), [&](const auto& add) {
        for (Index face = 0; face < mesh.face_count(); ++face) {
            for (const Index corner : mesh.corners_of(face)) add(mesh.corner_edges[corner], face);
        }
    });
}

}  // namespace

PolygonSource prepared_source(const Polygons& polygons, const PolygonOptions& options) {
    if (!options.geographic || options.keeps_longitudes) return {polygons, options};
    std::vector<bool> used(polygons.vertices.size());
    check_rings(polygons, true, used);
    return {joined_across_antimeridian(polygons), options};
}

Mesh build_mesh(const Polygons& polygons, const PolygonOptions& options) {
    Mesh mesh;
    std::vector<bool> used(polygons.vertices.size());
    mesh.bounds = check_rings(polygons, options.geographic, used);
    const double tolerance = options.tolerance.value_or(1e-7 * mesh.bounds.longer_side());
    const bool is_tolerance = tolerance >= 0 && tolerance <= largest_world_coordinate;
    if (!is_tolerance) fail("the tolerance is ", tolerance, "; it must be finite and 0 or more");

    Welder welder{mesh, tolerance, height_ruler(polygons, used, tolerance), used.size()};
    std::vector<Index> welded(used.size());
    for (std::size_t vertex = 0; vertex < used.size(); ++vertex) {
        if (!used[vertex]) continue;
        welded[vertex] =
            welder.weld(polygons.vertices[vertex],
                        polygons.heights.empty() ? std::nullopt : std::optional{polygons.heights[vertex]});
    }
    copy_rings(polygons, welded, mesh);
    find_edges(mesh);
    if (options.split_edges && split_edges_at_vertices(mesh, tolerance)) find_edges(mesh);

    mesh.vertex_edges = IndexRows::group(mesh.points.size(), [&](const auto& add) {
        for (Index edge = 0; edge < mesh.ends.size(); ++edge) {
            for (const Index vertex : mesh.ends[edge]) add(vertex, edge);
        }
    });
    for (Index face = 0; face < mesh.face_count(); ++face) {
        if (!mesh.corners_of(face).empty()) mesh.centers[face] = centroid(mesh, face);
    }
    return mesh;
}

}  // namespace wayfield::detail
