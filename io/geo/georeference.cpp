#include "geo/georeference.hpp"

#include <wayfield/layout.hpp>

#include "files/strings.hpp"
#include "geo/load_geo.hpp"

namespace wayfield::io {
namespace {

bool names_wgs84(const std::string& name) {
    const bool has_code =
        name.find("epsg") != std::string::npos && (name.ends_with(":4326") || name.ends_with("/4326"));
    return has_code || name.ends_with("crs84") || name.ends_with("crs:84");
}

}  // namespace

CoordinateSystem parse_system(std::string_view definition) {
    const std::string text{trim(definition)};
    if (names_wgs84(lowercase(text))) return CoordinateSystem::wgs84();
    return with_geo("reading a coordinate system",
                    [&](const GeoModule& geo) { return geo.systems.parse(text); });
}

std::string name_of(const CoordinateSystem& system) {
    if (system == CoordinateSystem::wgs84()) return "WGS 84";
    return with_geo("naming a coordinate system",
                    [&](const GeoModule& geo) { return geo.systems.name(system.definition); });
}

bool are_same(const CoordinateSystem& one, const CoordinateSystem& other) {
    return one == other || with_geo("comparing coordinate systems", [&](const GeoModule& geo) {
               return geo.systems.are_same(one.definition, other.definition);
           });
}

std::optional<CoordinateSystem> system_of(const Map& map) {
    if (map.coordinate_system() != nullptr) return *map.coordinate_system();
    return map.is_geographic() ? std::optional{CoordinateSystem::wgs84()} : std::nullopt;
}

bool is_raster_of_squares(const Map& map) {
    return map.has_rows() && map.floor_count() == 1 && map.face_count() == map.grid().cell_count() &&
           (map.grid().kind == GridKind::square4 || map.grid().kind == GridKind::square8);
}

RasterFrame frame_of(const Map& map) {
    const Grid& grid = map.floor_grid();
    if (map.step_length() == StepLength::unit) return {grid.columns, grid.rows};
    const Eigen::Affine2d to_world = map.layout().transform() * Layout{grid.kind}.transform().inverse() *
                                     Eigen::Translation2d{1.0 * grid.origin.col, 1.0 * grid.origin.row};
    return {grid.columns, grid.rows,
            GeoTransform{to_world(0, 2), to_world(0, 0), to_world(0, 1), to_world(1, 2), to_world(1, 0),
                         to_world(1, 1)},
            system_of(map)};
}

void require_north_up(const GeoTransform& transform) {
    if (transform[2] != 0 || transform[4] != 0)
        detail::fail("the raster is rotated; warp it so that north is up");
}

Map placed(const Map& map, const GeoTransform& transform, const std::optional<CoordinateSystem>& system) {
    const auto [left, width, skew_x, top, skew_y, height] = transform;
    require_north_up(transform);
    const Grid& grid = map.grid();
    const Eigen::Affine2d to_world = Layout{{left, top}, {width, 0}, {0, height}}.transform() *
                                     Eigen::Translation2d{-1.0 * grid.origin.col, -1.0 * grid.origin.row} *
                                     Layout{grid.kind}.transform();
    const Map in_world = map.with_layout(Layout{to_world}, StepLength::world);
    return system ? in_world.with_coordinate_system(*system) : in_world;
}

bool circles_the_globe(const RasterFrame& frame) {
    if (!frame.transform || !frame.system || frame.system->kind != CoordinateSystem::Kind::lonlat)
        return false;
    const double width = std::abs((*frame.transform)[1]);
    return frame.columns > 2 && std::abs(width * frame.columns - 360) < width / 10;
}

double distortion_of(const RasterFrame& frame) {
    if (frame.system->kind != CoordinateSystem::Kind::projected) return 0;
    const auto [left, width, skew_x, top, skew_y, height] = *frame.transform;
    std::vector<Point> points;
    for (const Point share : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0.5}})
        points.push_back({left + share.x * width * frame.columns, top + share.y * height * frame.rows});
    return with_geo("checking a projection", [&](const GeoModule& geo) {
        return geo.systems.distortion(points, frame.system->definition);
    });
}

void transform_onto(const Map& map, const CoordinateSystem& from, std::span<Point> points) {
    const std::optional<CoordinateSystem> own = system_of(map);
    if (!own)
        detail::fail("the map has no coordinate system, so points in ", name_of(from),
                     " cannot be placed on it", detail::Setting{"crs"});
    if (*own == from) return;
    const std::vector<Point> given{points.begin(), points.end()};
    with_geo("transforming points",
             [&](const GeoModule& geo) { geo.systems.transform(points, from.definition, own->definition); });
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!std::isfinite(points[i].x + points[i].y))
            detail::fail("the point ", given[i].x, ',', given[i].y, " of ", name_of(from),
                         " has no place in ", name_of(*own));
    }
}

}  // namespace wayfield::io
