// What the readers of numbers in rows and columns share.
#pragma once

#include "readers/readers.hpp"

namespace wayfield::io {

/// The values run row by row from the top, and are prices or heights as the options say. Infinity is a
/// missing cell, which is blocked; among heights, so is NaN.
MapFile raster_map(const InputFile& file, const ReadOptions& options, const Grid& grid,
                   std::vector<double> values);

/// Where a raster lies in a world whose y runs up.
struct Footprint {
    Point lower_left;
    Point cell;
    double yaw = 0;  // About the lower left corner, in radians.
};

/// The map there, with steps as long as they are in that world.
Map placed(const InputFile& file, const Map& map, const Footprint& footprint);

}  // namespace wayfield::io
