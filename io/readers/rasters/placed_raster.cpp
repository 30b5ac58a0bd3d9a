// Makes a map of a raster that says where it lies.
#include "geo/georeference.hpp"
#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

/// Cells under a tenth of a unit wide, away from the origin, within the range of longitude and latitude.
bool may_be_degrees(const RasterFrame& frame) {
    const auto [left, width, skew_x, top, skew_y, height] = *frame.transform;
    const double bottom = top + height * frame.rows;
    const bool is_at_origin = left == 0 && std::min(std::abs(top), std::abs(bottom)) < std::abs(height) / 2;
    return std::abs(width) < 0.1 && !is_at_origin && left > -180.1 && left + width * frame.columns < 360.1 &&
           std::max(std::abs(top), std::abs(bottom)) < 90.1;
}

void settle_system(RasterFrame& frame, const ReadOptions& options) {
    if (!frame.transform) {
        if (!options.crs.empty() || options.geographic == true)
            detail::fail("the raster does not say where it lies, so it takes no coordinate system");
        return;
    }
    frame.system = chosen_system(options, frame.system);
    if (!frame.system && !options.geographic && may_be_degrees(frame)) {
        detail::fail("the raster has no coordinate system, and its cells of ", (*frame.transform)[1],
                     " may be in degrees", detail::Setting{"crs"});
    }
}

}  // namespace

std::optional<CoordinateSystem> chosen_system(const ReadOptions& options,
                                              std::optional<CoordinateSystem> stated) {
    const bool is_given = !options.crs.empty();
    if (is_given) stated = parse_system(options.crs);
    if (!is_given && options.geographic == false) return std::nullopt;
    if (!options.geographic ||
        *options.geographic == (stated && stated->kind == CoordinateSystem::Kind::lonlat))
        return stated;
    if (is_given) detail::fail("the options 'crs' and 'geographic' disagree", detail::Setting{"geographic"});
    return CoordinateSystem::wgs84();
}

MapFile placed_raster_map(const InputFile& file, const ReadOptions& options, Raster raster) {
    RasterFrame& frame = raster.frame;
    file.blame([&] { settle_system(frame, options); });
    ReadOptions settled = options;
    if (circles_the_globe(frame) && !options.wrap) settled.wrap = Wrap::x;
    const Grid grid = make_grid(file, settled, GridKind::square8, static_cast<std::size_t>(frame.columns),
                                static_cast<std::size_t>(frame.rows));
    if (options.heights) file.blame([&] { convert_heights(raster, frame.system, options); });
    MapFile result = raster_map(file, options, grid, std::move(raster.values));
    result.map = result.map.with_step_cost(StepCost::mean);
    if (frame.transform)
        result.map = file.blame([&] { return placed(result.map, *frame.transform, frame.system); });
    if (const double stretch = frame.system ? distortion_of(frame) : 0; stretch > 0.02) {
        result.notes.push_back(detail::concat("its projection stretches lengths by up to ",
                                              std::round(100 * stretch),
                                              "%, and steps are measured as it draws them; a raster in "
                                              "longitude and latitude gets true lengths"));
    }
    return result;
}

}  // namespace wayfield::io
