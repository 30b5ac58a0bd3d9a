// How long a map's world units are on the ground.
#include <numbers>

#include <wayfield/detail/geometry.hpp>
#include <wayfield/layout.hpp>
#include <wayfield/map.hpp>

namespace wayfield {
namespace {

using SystemKind = CoordinateSystem::Kind;

/// cosh(x) for x squared, and cos(x) for its negative. Platforms' own functions differ in their last bit.
double even_series(double square) {
    double sum = 1;
    for (int power = 40; power > 0; power -= 2) sum = 1 + sum * square / (power * (power - 1));
    return sum;
}

void require_sound(const CoordinateSystem& system) {
    const auto is_size = [](double size) { return size > 0 && size < infinity; };
    const bool is_globe = is_size(system.equator_radius) && system.flattening >= 0 && system.flattening < 1;
    if (!is_size(system.metres_a_unit) || !is_globe)
        detail::fail(
            "a coordinate system needs a unit and a radius above 0, and a flattening from 0 to below 1");
}

void require_rows_along_parallels(const Map& map, SystemKind kind) {
    const GridKind grid = map.grid().kind;
    if (grid != GridKind::square4 && grid != GridKind::square8)
        detail::fail("a ", grid,
                     " grid cannot be measured on the globe; it needs a projected coordinate system");
    if (!map.layout().transform().linear().isDiagonal(1e-9))
        detail::fail("a rotated grid cannot be measured on the globe; its rows must run from west to east");
    if (kind != SystemKind::lonlat) return;
    for (const FaceId face : {FaceId{0}, FaceId{static_cast<std::uint32_t>(map.face_count() - 1)}}) {
        if (const double latitude = map.center(face).y; std::abs(latitude) > 90 + 1e-6)
            detail::fail("the map reaches to the latitude ", latitude,
                         ", so it is not in longitude and latitude");
    }
}

}  // namespace

Map Map::with_coordinate_system(CoordinateSystem system) const {
    require_sound(system);
    if (is_lattice() && system.kind != SystemKind::projected)
        require_rows_along_parallels(*this, system.kind);
    if (!is_lattice() && shape_->is_geographic() != (system.kind == SystemKind::lonlat))
        detail::fail(
            "polygons are in longitude and latitude just if they were made with the option 'geographic'");
    Map result = *this;
    if (original_) result.original_ = std::make_shared<Map>(original_->with_coordinate_system(system));
    result.system_ = std::make_shared<CoordinateSystem>(std::move(system));
    result.step_length_ = StepLength::world;
    return result;
}

bool Map::has_world_lengths() const {
    return system_ ? system_->kind == SystemKind::projected && system_->metres_a_unit == 1 : !is_geographic();
}

Point Map::ground_scale(Point world) const {
    if (!is_geographic() && (!system_ || system_->kind == SystemKind::projected)) {
        const double unit = system_ ? system_->metres_a_unit : 1;
        return {unit, unit};
    }
    constexpr double degree = std::numbers::pi / 180;
    constexpr double least_cosine = 1e-9;  // At a pole.
    const double angle =
        is_geographic() ? std::min(std::abs(world.y), 90.0) * degree : world.y / system_->equator_radius;
    const double cosine = std::max(
        least_cosine, is_geographic() ? even_series(-angle * angle) : 1 / even_series(angle * angle));
    if (shape_->is_geographic()) return detail::metres_between({0, 0}, {1, 0}) * Point{cosine, 1};

    // The ellipsoid's radii of curvature, eastward and northward.
    const double eccentricity_squared = system_->flattening * (2 - system_->flattening);
    const double squeeze = 1 - eccentricity_squared * (1 - cosine * cosine);
    const double across = system_->equator_radius / detail::square_root(squeeze);
    const double along = across * (1 - eccentricity_squared) / squeeze;
    if (is_geographic()) return degree * Point{across * cosine, along};
    return cosine / system_->equator_radius * Point{across, along};
}

double Map::ground_length(Point from, Point to) const {
    if (shape_->is_geographic()) return detail::metres_between(from, to);
    if (has_world_lengths()) return detail::length(to - from);
    const Point scale = ground_scale(0.5 * (from + to));
    return detail::length({(to.x - from.x) * scale.x, (to.y - from.y) * scale.y});
}

Point Map::on_own_turn(Point world) const {
    if (!is_geographic() || !std::isfinite(world.x)) return world;
    const Box box = bounds();
    if (world.x >= box.min.x && world.x <= box.max.x) return world;
    return {world.x - 360 * std::round((world.x - (box.min.x + box.max.x) / 2) / 360), world.y};
}

}  // namespace wayfield
