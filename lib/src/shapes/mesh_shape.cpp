// The relationships and geometry of a mesh of polygons.
#include <mutex>

#include <wayfield/detail/geometry.hpp>

#include "shapes/box_index.hpp"
#include "shapes/mesh.hpp"
#include "shapes/shapes.hpp"

namespace wayfield::detail {
namespace {

Ring ring_points(const Mesh& mesh, Mesh::Index ring) {
    Ring points;
    points.reserve(mesh.rings[ring].size());
    for (const Mesh::Index vertex : mesh.rings[ring]) points.push_back(mesh.points[vertex]);
    return points;
}

Box face_box(const Mesh& mesh, Mesh::Index face) {
    Box box = Box::empty();
    for (const Mesh::Index corner : mesh.corners_of(face)) box.extend(mesh.points[mesh.rings.items[corner]]);
    return box;
}

class MeshShape final : public Shape {
public:
    MeshShape(Mesh mesh, PolygonSource source) : mesh_(std::move(mesh)), source_(std::move(source)) {}

    [[nodiscard]] std::size_t count(PartKind kind) const override {
        if (kind == PartKind::face) return mesh_.face_count();
        return kind == PartKind::edge ? mesh_.ends.size() : mesh_.points.size();
    }

    void relate(Relationship relationship, Index part, IndexList& found) const override {
        const auto add_all = [&](std::span<const Index> indices) {
            for (const Index index : indices) found.push_back(index);
        };
        switch (relationship) {
            case Relationship::borders:
                for (const Index corner : mesh_.corners_of(part)) found.push_back(mesh_.corner_edges[corner]);
                break;
            case Relationship::corners:
                for (const Index corner : mesh_.corners_of(part)) found.push_back(mesh_.rings.items[corner]);
                break;
            case Relationship::joins:
                add_all(mesh_.edge_faces[part]);
                break;
            case Relationship::touches:
                for (const Index edge : mesh_.vertex_edges[part]) add_all(mesh_.edge_faces[edge]);
                break;
            case Relationship::endpoints:
                return add_all(mesh_.ends[part]);
            case Relationship::protrudes:
                return add_all(mesh_.vertex_edges[part]);
            case Relationship::continues:
                return relate_straight_edges(part, found);
            default:
                return relate_by_shared_part(relationship, part, found);
        }
        found.drop_repeats();
    }

    [[nodiscard]] Point center(PartKind kind, Index part) const override {
        if (kind == PartKind::edge) return 0.5 * (segment(part).from + segment(part).to);
        return kind == PartKind::face ? mesh_.centers[part] : mesh_.points[part];
    }

    [[nodiscard]] std::vector<Ring> outline(Index face) const override {
        std::vector<Ring> rings;
        for (const Index ring : mesh_.rings_of(face)) {
            if (!mesh_.rings[ring].empty()) rings.push_back(ring_points(mesh_, ring));
        }
        return rings;
    }

    [[nodiscard]] std::vector<SideRing> side_rings(Index face) const override {
        std::vector<SideRing> rings;
        for (const Index ring : mesh_.rings_of(face)) {
            const std::span<const Index> corners = mesh_.rings[ring];
            if (corners.empty()) continue;
            const bool is_hole = mesh_.is_hole[ring];
            const bool is_backward = (measure_ring(ring_points(mesh_, ring)).area < 0) != is_hole;
            std::vector<FaceSide>& sides = rings.emplace_back(SideRing{{}, is_hole}).sides;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Index from = corners[is_backward ? (i + 1) % corners.size() : i];
                sides.push_back({from, mesh_.corner_edges[mesh_.rings.starts[ring] + i], mesh_.points[from]});
            }
            if (is_backward) std::ranges::reverse(sides);
        }
        return rings;
    }

    [[nodiscard]] Segment segment(Index edge) const override {
        return {mesh_.points[mesh_.ends[edge][0]], mesh_.points[mesh_.ends[edge][1]]};
    }

    [[nodiscard]] std::optional<Index> pick(PartKind kind, Point world) const override {
        if (!std::isfinite(world.x + world.y)) return std::nullopt;
        std::vector<Index> faces;
        face_index().find({world, world}, faces);
        const auto face =
            std::ranges::find_if(faces, [&](Index candidate) { return covers(candidate, world); });
        if (face == faces.end()) return std::nullopt;
        if (kind == PartKind::face) return *face;

        auto nearest = nearest_of(*face, kind, world);
        face_index().find(Box{world, world}.grown(nearest.first), faces);
        for (const Index other : faces) nearest = std::min(nearest, nearest_of(other, kind, world));
        return nearest.second;
    }

    [[nodiscard]] std::vector<Index> faces_near(Box box) const override {
        std::vector<Index> faces;
        face_index().find(box, faces);
        return faces;
    }

    [[nodiscard]] std::vector<Index> borders_near(Index face, Box box) const override {
        std::vector<Index> edges;
        if (side_count(face) <= most_unindexed_sides) {
            for (const Index corner : mesh_.corners_of(face)) edges.push_back(mesh_.corner_edges[corner]);
            return edges;
        }
        border_index().find(box, edges);
        std::erase_if(edges,
                      [&](Index edge) { return std::ranges::count(mesh_.edge_faces[edge], face) == 0; });
        return edges;
    }
    [[nodiscard]] std::size_t side_count(Index face) const override { return mesh_.corners_of(face).size(); }

    [[nodiscard]] Box bounds() const override { return mesh_.bounds; }
    [[nodiscard]] std::string label(PartKind /*kind*/, Index part) const override {
        return std::to_string(part);
    }
    [[nodiscard]] bool is_geographic() const override { return source_.options.geographic; }
    [[nodiscard]] bool is_y_up() const override { return source_.options.y_up; }

    [[nodiscard]] const PolygonSource* source() const override { return &source_; }

    [[nodiscard]] std::size_t memory_bytes() const override {
        return source_.polygons.memory_bytes() +
               (mesh_.points.capacity() + mesh_.centers.capacity()) * sizeof(Point) +
               (mesh_.first_rings.capacity() + mesh_.corner_edges.capacity() + 2 * mesh_.ends.capacity()) *
                   sizeof(Index) +
               mesh_.rings.memory_bytes() + mesh_.edge_faces.memory_bytes() +
               mesh_.vertex_edges.memory_bytes();
    }

private:
    static constexpr std::size_t most_unindexed_sides = 32;

    /// Of the faces with more sides than that. Built on first use.
    [[nodiscard]] const BoxIndex& border_index() const {
        std::call_once(indexing_borders_, [&] {
            const auto is_large = [&](Index face) { return side_count(face) > most_unindexed_sides; };
            std::vector<BoxIndex::Entry> boxes;
            for (Index edge = 0; edge < mesh_.ends.size(); ++edge) {
                if (std::ranges::none_of(mesh_.edge_faces[edge], is_large)) continue;
                Box& box = boxes.emplace_back(Box::empty(), edge).first;
                for (const Index end : mesh_.ends[edge]) box.extend(mesh_.points[end]);
            }
            border_index_.emplace(boxes);
        });
        return *border_index_;
    }

    /// Built on first use: many programs never pick.
    [[nodiscard]] const BoxIndex& face_index() const {
        std::call_once(indexing_, [&] {
            std::vector<BoxIndex::Entry> boxes;
            for (Index face = 0; face < mesh_.face_count(); ++face) {
                if (!mesh_.corners_of(face).empty()) boxes.emplace_back(face_box(mesh_, face), face);
            }
            face_index_.emplace(boxes);
        });
        return *face_index_;
    }

    [[nodiscard]] bool covers(Index face, Point point) const {
        int depth = 0;
        for (const Index ring : mesh_.rings_of(face)) {
            const bool is_hole = mesh_.is_hole[ring];
            if (ring_covers(ring_points(mesh_, ring), point, !is_hole)) depth += is_hole ? -1 : 1;
        }
        return depth > 0;
    }

    /// The face's nearest border or corner, and how far it is.
    [[nodiscard]] std::pair<double, Index> nearest_of(Index face, PartKind kind, Point world) const {
        std::pair nearest{std::numeric_limits<double>::infinity(), Index{0}};
        for (const Index corner : mesh_.corners_of(face)) {
            const Index edge = mesh_.corner_edges[corner];
            const Index vertex = mesh_.rings.items[corner];
            nearest = std::min(nearest, kind == PartKind::edge
                                            ? std::pair{distance_to_segment(world, segment(edge)), edge}
                                            : std::pair{length(mesh_.points[vertex] - world), vertex});
        }
        return nearest;
    }

    Mesh mesh_;
    PolygonSource source_;
    mutable std::once_flag indexing_;
    mutable std::optional<BoxIndex> face_index_;
    mutable std::once_flag indexing_borders_;
    mutable std::optional<BoxIndex> border_index_;
};

}  // namespace

Point centroid(const Mesh& mesh, Mesh::Index face) {
    const Point origin = mesh.points[mesh.rings.items[mesh.corners_of(face).front()]];
    double area = 0;
    Point moment;
    Point corner_sum;
    for (const Mesh::Index ring : mesh.rings_of(face)) {
        const Ring points = ring_points(mesh, ring);
        for (const Point point : points) corner_sum = corner_sum + (point - origin);
        if (points.size() < 3) continue;
        const RingMeasure measure = measure_ring(points);
        const double weight = mesh.is_hole[ring] ? -std::abs(measure.area) : std::abs(measure.area);
        area += weight;
        moment = moment + weight * (measure.centroid - origin);
    }
    const double side = face_box(mesh, face).longer_side();
    if (area > 1e-9 * side * side) return origin + Point{moment.x / area, moment.y / area};
    return origin + (1.0 / static_cast<double>(mesh.corners_of(face).size())) * corner_sum;
}

std::shared_ptr<const Shape> make_mesh_shape(Mesh mesh, PolygonSource source) {
    return std::make_shared<MeshShape>(std::move(mesh), std::move(source));
}

}  // namespace wayfield::detail
