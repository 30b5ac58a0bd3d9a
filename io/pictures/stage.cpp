#include "pictures/stage.hpp"

#include <wayfield/detail/geometry.hpp>
#include <wayfield/detail/keep_each_once.hpp>
#include <wayfield/storeys.hpp>
#include <wayfield/symmetry.hpp>

namespace wayfield::io {
namespace {

Room room_for_labels(const Picture& picture, Room room) {
    if (picture.labels.empty()) return room;
    return {picture.labels.size() == 1 ? 64.0 : 170.0, 4096, room.longest_side};
}

}  // namespace

Stage::Stage(const Picture& picture, Point corner, Room room, bool spreads_storeys)
    : picture_(picture),
      map_(picture.graph.map().side_by_side()),
      ground_(map_.original()),
      storeys_(ground_.is_lattice() ? std::vector<int>{} : storeys(ground_)),
      storey_count_(storeys_.empty() ? 1 : std::ranges::max(storeys_) + 1),
      view_(map_, corner, room_for_labels(picture, room), spreads_storeys ? storey_count_ : 1),
      field_summary_(picture.field ? picture.field->summary() : Field::Summary{}) {
    if (!picture.labels.empty() && view_.face_size() < 30)
        detail::fail("the map has too many faces for labels to be read");
}

bool Stage::fills_ground() const {
    return !map_.is_dual() || view_.shows_shapes() || storey_count_ > 1 ||
           !(picture_.field || picture_.shading);
}

Segment Stage::segment(EdgeId edge) const {
    const auto [from, to] = ground_.segment(edge);
    return {view_.to_pixel(from), view_.to_pixel(to)};
}

std::vector<Ring> Stage::outline(const Map& of, FaceId face) const {
    std::vector<Ring> rings = of.outline(face);
    const Point shift = of.is_dual() ? center(face) - of.center(face) : Point{};
    for (Point& point : rings | std::views::join) point = view_.to_pixel(point + shift);
    return rings;
}

bool Stage::is_jump(FaceId from, FaceId to) const {
    if (!map_.is_lattice()) return !map_.related<Relationship::neighbors_with_diagonals>(from).contains(to);
    if (map_.is_dual()) {
        const std::optional<EdgeId> edge = map_.edge_between(from, to);
        return !edge || detail::length(center(to) - center(from)) >
                            1.01 * detail::length(ground_.segment(*edge).to - ground_.segment(*edge).from);
    }
    const Position a = map_.position(from);
    const Position b = map_.position(to);
    if (const GridKind kind = map_.grid().kind; detail::is_staggered(kind)) {
        return std::abs(to_coordinate(kind, a).u - to_coordinate(kind, b).u) > 1 ||
               std::abs(to_coordinate(kind, a).v - to_coordinate(kind, b).v) > 1;
    }
    return std::abs(a.col - b.col) > 1 || std::abs(a.row - b.row) > 1;
}

std::vector<int> Stage::storeys_at(EdgeId edge) const {
    return storey_count_ == 1 ? std::vector{0} : storeys_of(ground_.joins(edge));
}

std::vector<int> Stage::storeys_at(VertexId vertex) const {
    return storey_count_ == 1 ? std::vector{0} : storeys_of(ground_.touches(vertex));
}

std::vector<int> Stage::storeys_of(const IdList<FaceId>& faces) const {
    std::vector<int> found;
    for (const FaceId face : faces) found.push_back(ground_storey(face));
    if (found.empty()) found.push_back(0);
    detail::keep_each_once(found);
    return found;
}

bool Stage::covers(FaceId face, Point world) const {
    const auto encloses = [&](const Ring& ring) { return detail::ring_covers(ring, world, true); };
    return std::ranges::count_if(ground_.outline(face), encloses) % 2 == 1;
}

std::optional<FaceId> Stage::face_at(Point pixel, int storey) const {
    const Point world = view_.to_world(pixel);
    if (storey_count_ == 1) return filled().pick<FaceId>(world);
    for (const std::uint32_t face : ground_.shape().faces_near({world, world})) {
        if (storeys_[face] == storey && covers(FaceId{face}, world)) return FaceId{face};
    }
    return std::nullopt;
}

std::vector<FaceId> Stage::stacked_faces_at(Point pixel) const {
    const Point world = view_.to_world(pixel);
    std::vector<FaceId> faces;
    for (const std::uint32_t face : ground_.shape().faces_near({world, world})) {
        if (covers(FaceId{face}, world)) faces.emplace_back(face);
    }
    return faces;
}

}  // namespace wayfield::io
