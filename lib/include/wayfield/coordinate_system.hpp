#pragma once

#include <cstdint>
#include <string>

namespace wayfield {

/// What a map's world coordinates mean on the ground. With one, steps are measured in metres.
struct CoordinateSystem {
    /// How lengths on the ground follow from the coordinates.
    enum class Kind : std::uint8_t {
        projected,    ///< A unit is equally long everywhere.
        lonlat,       ///< x is the longitude and y the latitude, in degrees.
        web_mercator  ///< The projection of web maps, whose units shrink toward the poles.
    };

    /// Longitude and latitude, as GPS gives them.
    static CoordinateSystem wgs84() { return {"EPSG:4326", Kind::lonlat}; }

    std::string definition{};  ///< As GDAL reads it: WKT, or a code such as "EPSG:32633".
    Kind kind = Kind::projected;
    double metres_a_unit = 1;  ///< Of a projected system.
    /// Of the globe, in metres.
    double equator_radius = 6'378'137;
    double flattening = 1 / 298.257223563;

    friend bool operator==(const CoordinateSystem&, const CoordinateSystem&) = default;
};

}  // namespace wayfield
