// Each face gets a point in space, such that the line between two neighbours is as long as their step.

#include "audit/center_distance.hpp"

#include <numbers>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/elementary.hpp>
#include <wayfield/detail/geometry.hpp>
#include <wayfield/detail/least_price.hpp>
#include <wayfield/detail/uv_space.hpp>

namespace wayfield::detail {
namespace {

/// Where each step is 1 long, the layout only draws the map. So the faces are regular, with centres 1 apart.
SpacePoint regular_center(const Map& map, FaceId face) {
    const Tiling tiling = tiling_of(map.grid().kind);
    const auto [u, v] = uv_center(
        tiling, PartKind::face, map.lattice().coordinate_on_floor(PartKind::face, map.checked(face).index()));
    if (tiling == Tiling::square) return {u, v, 0};
    const double side = tiling == Tiling::hex ? 1 : std::numbers::sqrt3;
    return {side * (u + v / 2), side * v * std::numbers::sqrt3 / 2, 0};
}

Point on_unit_circle(double angle) {
    return {cosine(angle), sine(angle)};
}

/// The cosine and sine of the latitude, so many radii north on Mercator's projection.
Point mercator_latitude(double north) {
    const double fall = power(std::numbers::e, -std::abs(north));
    return 1 / (1 + fall * fall) * Point{2 * fall, std::copysign(1 - fall * fall, north)};
}

SpacePoint point_on_ellipsoid(const CoordinateSystem& system, Point world) {
    constexpr double degree = std::numbers::pi / 180;
    const double radius = system.equator_radius;
    const bool is_lonlat = system.kind == CoordinateSystem::Kind::lonlat;
    const Point longitude = on_unit_circle(is_lonlat ? degree * world.x : world.x / radius);
    const Point latitude = is_lonlat ? on_unit_circle(degree * world.y) : mercator_latitude(world.y / radius);
    const double eccentricity_squared = system.flattening * (2 - system.flattening);
    const double normal = radius / square_root(1 - eccentricity_squared * latitude.y * latitude.y);
    const double from_axis = normal * latitude.x;
    return {from_axis * longitude.x, from_axis * longitude.y,
            normal * (1 - eccentricity_squared) * latitude.y};
}

SpacePoint center_in_space(const CompiledGraph& graph, FaceId face) {
    const Map& map = graph.map;
    if (map.is_lattice() && map.step_length() == StepLength::unit) return regular_center(map, face);
    if (!map.is_lattice() && (map.has_world_lengths() || map.is_geographic()))
        return graph.metric.points[map.checked(face).index()];
    const Point world = map.center(face);
    const CoordinateSystem* const system = map.coordinate_system();
    if (system != nullptr && system->kind != CoordinateSystem::Kind::projected)
        return point_on_ellipsoid(*system, world);
    const double unit = system != nullptr ? system->metres_a_unit : 1;
    return {unit * world.x, unit * world.y, 0};
}

}  // namespace

Heuristic center_distance(const FaceGraph& graph) {
    return Heuristic{
        Heuristic::Rows{[graph, price = least_price(graph), revision = graph.revision()](
                            std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) {
            const CompiledGraph& compiled = graph.compiled();
            compiled.log->require_current(revision, "the heuristic");
            const SpacePoint end = center_in_space(compiled, goal);
            for (std::size_t i = 0; i < starts.size(); ++i)
                estimates[i] = price * distance(center_in_space(compiled, starts[i]), end);
        }}};
}

}  // namespace wayfield::detail
