#include <gdal.h>

#include "gdal_support.hpp"

/// Null if the caller was built for another interface.
extern "C" [[gnu::visibility("default")]] const wayfield::io::GeoModule* wayfield_geo_module(int version) {
    using namespace wayfield;
    if (version != io::GeoModule::interface_version) return nullptr;
    const geo::Quiet quiet;
    GDALAllRegister();
    static const io::GeoModule module{geo::system_access(), geo::raster_access(), geo::vector_access()};
    return &module;
}
