// What the module's files share.
#pragma once

#include <stdexcept>
#include <string>

#include <cpl_error.h>
#include <gdal_priv.h>
#include <ogr_spatialref.h>

#include "geo/geo_module.hpp"

namespace wayfield::geo {

const io::SystemAccess& system_access();
const io::RasterAccess& raster_access();
const io::VectorAccess& vector_access();

/// Keeps GDAL from printing on this thread. Every call into the module starts with one.
class Quiet {
public:
    Quiet() { CPLErrorReset(); }

private:
    CPLErrorHandlerPusher handler_{CPLQuietErrorHandler};
};

/// Throws `what`, with GDAL's own last words if it has any.
[[noreturn]] inline void fail(const std::string& what) {
    const std::string cause = CPLGetLastErrorType() >= CE_Failure ? CPLGetLastErrorMsg() : "";
    throw std::runtime_error{cause.empty() ? what : what + ": " + cause};
}

inline GDALDriver& driver_named(const std::string& name) {
    GDALDriver* const driver = GetGDALDriverManager()->GetDriverByName(name.c_str());
    if (driver == nullptr) fail("this GDAL lacks the driver " + name);
    return *driver;
}

/// With those of the virtual rasters among them, however deeply they nest.
std::vector<std::string> files_of(GDALDataset& dataset);

/// With x first. It reads no file and no address that the text may name.
OGRSpatialReference reference_of(const std::string& definition);
CoordinateSystem system_of(const OGRSpatialReference& reference);

}  // namespace wayfield::geo
