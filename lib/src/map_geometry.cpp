// Where a map's parts lie in the world.
#include <cmath>

#include <wayfield/detail/stencil.hpp>
#include <wayfield/layout.hpp>
#include <wayfield/map.hpp>

namespace wayfield {
namespace {

std::vector<Point> lattice_outline(const Map& map, Position at) {
    const GridKind kind = map.grid().kind;
    std::vector<Point> points;
    detail::with_tiling(tiling_of(kind), [&](auto tiling) {
        const auto around = corners(Face<tiling()>::from(to_coordinate(kind, at)));
        points.reserve(around.size());
        for (const auto corner : around) points.push_back(map.layout().location(corner));
    });
    return points;
}

}  // namespace

Point Map::center(FaceId face) const {
    return layout().to_world(
        detail::uv_center(lattice().tiling(), to_coordinate(grid().kind, position(face))));
}

std::vector<Point> Map::outline(FaceId face) const {
    return lattice_outline(*this, position(face));
}

std::optional<FaceId> Map::face_at(Point world) const {
    const Point uv = layout().to_uv(world);
    const bool in_range = std::abs(uv.x) <= 2.0 * max_coordinate && std::abs(uv.y) <= 2.0 * max_coordinate;
    if (!in_range) return std::nullopt;
    return find_face(to_position(grid().kind, detail::uv_enclosing_face(lattice().tiling(), uv)));
}

Box Map::bounds() const {
    Box box{{infinity, infinity}, {-infinity, -infinity}};
    detail::for_each_rim_position(grid(), 1, [&](Position at) {
        for (const Point corner : lattice_outline(*this, at)) box.extend(corner);
    });
    return box;
}

}  // namespace wayfield
