#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <numbers>

#include <cpl_conv.h>
#include <cpl_string.h>
#include <ogr_spatialref.h>

#include "gdal_support.hpp"

namespace wayfield::geo {
namespace {

std::string to_wkt(const OGRSpatialReference& reference, const char* format) {
    char* text = nullptr;
    const OGRErr status = reference.exportToWkt(&text, std::array<const char*, 2>{format, nullptr}.data());
    const std::unique_ptr<char, decltype(&VSIFree)> owner{text, VSIFree};
    if (status != OGRERR_NONE) fail("the coordinate system cannot be written as WKT");
    return text;
}

/// Without its heights.
OGRSpatialReference level_reference_of(const std::string& definition) {
    OGRSpatialReference reference = reference_of(definition);
    reference.DemoteTo2D(nullptr);
    return reference;
}

class GdalSystems final : public io::SystemAccess {
public:
    [[nodiscard]] CoordinateSystem parse(const std::string& definition) const override {
        const Quiet quiet;
        return system_of(reference_of(definition));
    }

    [[nodiscard]] bool are_same(const std::string& one, const std::string& other) const override {
        const Quiet quiet;
        const OGRSpatialReference second = level_reference_of(other);
        constexpr std::array<const char*, 3> options{"IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES",
                                                     "CRITERION=EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS",
                                                     nullptr};
        return level_reference_of(one).IsSame(&second, options.data()) != 0;
    }

    void transform(std::span<Point> points, const std::string& from, const std::string& to) const override {
        const Quiet quiet;
        // Making a transformation takes milliseconds, and the rows of a table come one by one.
        thread_local std::pair<std::string, std::string> last_ends;
        thread_local std::unique_ptr<OGRCoordinateTransformation> way;
        if (!way || last_ends.first != from || last_ends.second != to) {
            const OGRSpatialReference source = level_reference_of(from);
            const OGRSpatialReference target = level_reference_of(to);
            way.reset(OGRCreateCoordinateTransformation(&source, &target));
            if (!way) fail("nothing transforms " + name(from) + " to " + name(to));
            last_ends = {from, to};
        }
        constexpr double nowhere = std::numeric_limits<double>::infinity();
        for (Point& point : points) {
            if (way->Transform(1, &point.x, &point.y) == 0) point = {nowhere, nowhere};
        }
    }

    [[nodiscard]] double distortion(std::span<const Point> points,
                                    const std::string& definition) const override {
        const Quiet quiet;
        const OGRSpatialReference projected = level_reference_of(definition);
        if (projected.IsProjected() == 0) return 0;
        OGRSpatialReference globe;
        globe.CopyGeogCSFrom(&projected);
        globe.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        const std::unique_ptr<OGRCoordinateTransformation> way{
            OGRCreateCoordinateTransformation(&projected, &globe)};
        double worst = 0;
        for (const Point at : points) {
            std::array x{at.x, at.x + 1, at.x};
            std::array y{at.y, at.y, at.y + 1};
            if (!way || way->Transform(3, x.data(), y.data()) == 0) continue;
            const double angle = globe.GetAngularUnits();
            for (const std::size_t end : {1U, 2U}) {
                const double east =
                    std::remainder((x[end] - x[0]) * angle, 2 * std::numbers::pi) * std::cos(y[0] * angle);
                const double metres = globe.GetSemiMajor() * std::hypot(east, (y[end] - y[0]) * angle);
                if (const double error = std::abs(projected.GetLinearUnits() / metres - 1);
                    std::isfinite(error))
                    worst = std::max(worst, error);
            }
        }
        return worst;
    }

    [[nodiscard]] std::string name(const std::string& definition) const override {
        const Quiet quiet;
        const OGRSpatialReference reference = reference_of(definition);
        return reference.GetName() != nullptr ? reference.GetName() : "unknown";
    }

    [[nodiscard]] std::string to_prj(const std::string& definition) const override {
        const Quiet quiet;
        return to_wkt(reference_of(definition), "FORMAT=WKT1_ESRI");
    }
};

bool is_web_mercator(const OGRSpatialReference& reference) {
    char* text = nullptr;
    reference.exportToProj4(&text);
    const std::unique_ptr<char, decltype(&VSIFree)> owner{text, VSIFree};
    constexpr std::string_view formula =
        "+proj=merc +a=6378137 +b=6378137 +lat_ts=0 +lon_0=0 +x_0=0 +y_0=0 +k=1 +units=m";
    return text != nullptr && std::string_view{text}.starts_with(formula);
}

}  // namespace

OGRSpatialReference reference_of(const std::string& definition) {
    OGRSpatialReference reference;
    reference.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    if (reference.SetFromUserInput(definition.c_str(),
                                   OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) == OGRERR_NONE)
        return reference;
    // Older .prj files have lines of keys and values.
    CPLStringList lines{CSLTokenizeString2(definition.c_str(), "\r\n", 0)};
    if (lines.empty() || reference.importFromESRI(lines.List()) != OGRERR_NONE || reference.IsEmpty())
        throw std::runtime_error{"'" + definition.substr(0, 60) +
                                 "' is no coordinate system that GDAL knows"};
    return reference;
}

CoordinateSystem system_of(const OGRSpatialReference& reference) {
    CoordinateSystem system{to_wkt(reference, "FORMAT=WKT2_2018")};
    if (reference.IsGeocentric() != 0) fail("a geocentric coordinate system has no ground to measure on");
    if (reference.IsGeographic() == 0) {
        system.metres_a_unit = reference.GetLinearUnits();
        if (reference.IsProjected() != 0 && is_web_mercator(reference))
            system.kind = CoordinateSystem::Kind::web_mercator;
        return system;
    }
    if (std::abs(reference.GetAngularUnits() * 180 / std::numbers::pi - 1) > 1e-9)
        fail("the coordinate system's angles are not in degrees; reproject the file");
    system.kind = CoordinateSystem::Kind::lonlat;
    system.equator_radius = reference.GetSemiMajor();
    system.flattening = reference.GetInvFlattening() == 0 ? 0 : 1 / reference.GetInvFlattening();
    return system;
}

const io::SystemAccess& system_access() {
    static const GdalSystems access;
    return access;
}

}  // namespace wayfield::geo
