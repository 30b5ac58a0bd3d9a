// What the readers of numbers in rows and columns share.
#pragma once

#include "geo/raster_access.hpp"
#include "readers/readers.hpp"

namespace wayfield::io {

/// A number with a decimal point or a decimal comma.
std::optional<double> parse_decimal(std::string_view text);

Terrain no_data_terrain();

/// The values run row by row from the top, and are prices or heights as the options say. Infinity is a
/// missing cell, which is blocked; among heights, so is NaN. Among prices, 0, negative numbers and NaN
/// wait for a rule.
MapFile raster_map(const InputFile& file, const ReadOptions& options, const Grid& grid,
                   std::vector<double> values);

/// Values of only 0, 1 and gaps. Either of 0 and 1 may stand for a wall, so neither has a price.
MapFile mask_map(const Grid& grid, const std::vector<double>& values);

/// Numbers, row by row from the top, with infinity for no data.
struct Raster {
    RasterFrame frame;
    Numbers values;
    std::string unit{};  ///< Of the values, if the file says.
};

Raster read_gdal_raster(const InputFile& file, const Progress& progress);
/// With the coordinate system of its .prj file, if there is one and it is wanted.
Raster read_esri_raster(const InputFile& file, bool wants_system = true);

/// As `raster_map`, where the raster lies. Steps are in metres if it has a coordinate system.
MapFile placed_raster_map(const InputFile& file, const ReadOptions& options, Raster raster);
/// To metres, for a map with this system, on which -9999 and the like are voids. Throws `Error` if their unit
/// is in doubt.
void convert_heights(Raster& heights, const std::optional<CoordinateSystem>& ground,
                     const ReadOptions& options);

/// Where a raster lies in a world whose y runs up.
struct Footprint {
    Point lower_left;
    Point cell;
    double yaw = 0;  // About the lower left corner, in radians.
};

/// The map there, with steps as long as they are in that world.
Map placed(const InputFile& file, const Map& map, const Footprint& footprint);

}  // namespace wayfield::io
