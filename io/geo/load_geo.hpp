#pragma once

#include <stdexcept>
#include <string_view>

#include <wayfield/detail/message.hpp>

#include "geo/geo_module.hpp"

namespace wayfield::io {

bool has_geo();
/// Throws `Error`, which says what to install for this `purpose`, if the module or GDAL is missing.
const GeoModule& load_geo(std::string_view purpose);

/// Runs `work(module)`, and turns the module's failures into `Error`. The purpose reads as "reading GeoTIFF".
template <class Work>
auto with_geo(std::string_view purpose, const Work& work) {
    const GeoModule& module = load_geo(purpose);
    try {
        return work(module);
    } catch (const Error&) {
        throw;
    } catch (const std::runtime_error& failure) {
        detail::fail(failure.what());
    }
}

}  // namespace wayfield::io
