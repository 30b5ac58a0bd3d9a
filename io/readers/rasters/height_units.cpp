// Brings a raster's heights to metres.
#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

constexpr double metres_a_foot = 0.3048;

std::optional<double> metres_in(const std::string& unit) {
    if (unit == "ft" || unit.find("foot") != std::string::npos || unit.find("feet") != std::string::npos)
        return metres_a_foot;
    if (unit == "m" || unit.starts_with("met")) return 1;
    const std::map<std::string, double> metric{{"km", 1000}, {"dm", 0.1}, {"cm", 0.01}, {"mm", 0.001}};
    return metric.contains(unit) ? std::optional{metric.at(unit)} : std::nullopt;
}

double metres_a_height(const Raster& heights, const std::optional<CoordinateSystem>& ground,
                       const ReadOptions& options) {
    if (options.height_unit) return options.height_unit == HeightUnit::feet ? metres_a_foot : 1;
    if (!ground) return 1;
    if (const std::optional<double> named = metres_in(lowercase(heights.unit))) return *named;
    if (!heights.unit.empty())
        detail::fail("the heights are in ", in_quotes(heights.unit), ", which is no known unit",
                     detail::Setting{"height_unit"});
    if (ground->metres_a_unit != 1 || heights.frame.system.value_or(*ground).metres_a_unit != 1)
        detail::fail(
            "the coordinates are not in metres, and the heights name no unit, so they may be metres or feet",
            detail::Setting{"height_unit"});
    return 1;
}

/// What rasters hold for no data, even where they do not declare it.
bool is_usual_marker(double height) {
    return height == -9999 || height == -32767 || height == -32768 || height <= -99999;
}

}  // namespace

void convert_heights(Raster& heights, const std::optional<CoordinateSystem>& ground,
                     const ReadOptions& options) {
    const double metres = metres_a_height(heights, ground, options);
    for (double& height : heights.values)
        height = ground && is_usual_marker(height) ? infinity : height * metres;
}

}  // namespace wayfield::io
