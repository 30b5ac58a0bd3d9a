#pragma once

#include "readers/rasters/raster.hpp"

namespace wayfield::io {

/// A raster in any format, whose numbers are no prices.
Raster read_layer(const InputFile& file, const Progress& progress);

/// The layer's value for each face of the map, or infinity where it has none. Placed rasters are laid by
/// their georeferencing, and others must have the map's size. Cells that are not the map's are refused,
/// unless there is a `method` of gdalwarp's to resample them by. `what` names the values in messages.
Numbers laid_on(const Map& map, Raster layer, const std::optional<std::string>& method, const char* what);

}  // namespace wayfield::io
