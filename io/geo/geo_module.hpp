// What `geo/` does with GDAL. That is a module of its own, which is loaded when a file first needs it, and
// links none of Wayfield's libraries. So only plain values cross, and its failures are `std::runtime_error`.
#pragma once

#include <wayfield/coordinate_system.hpp>

#include "geo/raster_access.hpp"
#include "geo/system_access.hpp"
#include "geo/vector_access.hpp"

namespace wayfield::io {

struct GeoModule {
    /// Raise it with any change to what crosses.
    static constexpr int interface_version = 1;

    const SystemAccess& systems;
    const RasterAccess& rasters;
    const VectorAccess& vectors;
};

}  // namespace wayfield::io
