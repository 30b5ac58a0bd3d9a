// Ties maps and points to the ground.
#pragma once

#include <wayfield/map.hpp>

#include "geo/raster_access.hpp"

namespace wayfield::io {

/// From a code in any spelling, WKT or a PROJ string. Only WGS 84 needs no GDAL.
CoordinateSystem parse_system(std::string_view definition);
/// For messages.
std::string name_of(const CoordinateSystem& system);
bool are_same(const CoordinateSystem& one, const CoordinateSystem& other);

/// Its own, or WGS 84 for polygons in longitude and latitude that name none.
std::optional<CoordinateSystem> system_of(const Map& map);

/// Whether it has one floor of squares, and a face in each cell.
bool is_raster_of_squares(const Map& map);
/// Precondition: the map has rows. It has no transform if its steps are 1 long.
RasterFrame frame_of(const Map& map);
/// Throws `Error` for a rotated raster.
void require_north_up(const GeoTransform& transform);
/// The map there, with steps as long as they are on that ground.
Map placed(const Map& map, const GeoTransform& transform, const std::optional<CoordinateSystem>& system);
/// Whether the frame's columns go once round the globe.
bool circles_the_globe(const RasterFrame& frame);

/// By what share lengths in a projected frame differ from those on the ground, at its corners and middle.
double distortion_of(const RasterFrame& frame);

/// Into the map's system. Throws `Error` if it has none, or for a point that cannot be transformed.
void transform_onto(const Map& map, const CoordinateSystem& from, std::span<Point> points);

}  // namespace wayfield::io
