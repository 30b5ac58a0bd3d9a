#pragma once

#include <filesystem>
#include <span>

#include <wayfield/field.hpp>

namespace wayfield {

/// Writes a multipolygon for each cost, the greatest first, which covers just the faces within that cost and
/// has it as the property "cost". The file is .gpkg in the map's coordinate system, or .geojson. It needs
/// GDAL.
void write_isochrones(const Field& field, std::span<const double> costs, const std::filesystem::path& path);

}  // namespace wayfield
