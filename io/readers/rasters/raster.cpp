#include "readers/rasters/raster.hpp"

#include <cmath>

#include <wayfield/layout.hpp>

namespace wayfield::io {
namespace {

Terrain no_data() {
    return {"NODATA", infinity, {"nodata", "inf"}};
}

Map relief_map(const Grid& grid, Numbers heights) {
    std::vector<std::uint8_t> faces(heights.size());
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (std::isfinite(heights[face])) continue;
        faces[face] = 1;
        heights[face] = std::nan("");
    }
    const Map map{grid, TerrainLayer{{{".", 1}, no_data()}, std::move(faces)}};
    return map.with_values(PartKind::face, height_values, std::move(heights));
}

/// Either of 0 and 1 may stand for a wall, so a table of only those has no prices of its own.
MapFile unpriced_zeros_and_ones(const Grid& grid, const std::vector<double>& prices) {
    std::vector<std::uint8_t> faces(prices.size());
    std::ranges::transform(prices, faces.begin(),
                           [](double price) { return static_cast<std::uint8_t>(std::min(price, 2.0)); });
    std::vector<Terrain> terrains{{"0"}, {"1"}};
    if (std::ranges::max(faces) == 2) terrains.push_back(no_data());
    return {.map = Map{grid, TerrainLayer{std::move(terrains), std::move(faces)}},
            .notes = {
                "the table holds only 0 and 1, and either may mean a wall, so they have no price but yours"}};
}

}  // namespace

MapFile raster_map(const InputFile& file, const ReadOptions& options, const Grid& grid,
                   std::vector<double> values) {
    if (options.heights) return {relief_map(grid, std::move(values))};
    if (std::ranges::all_of(values,
                            [](double price) { return price == 0 || price == 1 || price == infinity; }) &&
        std::ranges::min(values) == 0) {
        return unpriced_zeros_and_ones(grid, values);
    }
    try {
        return {Map{grid, TerrainLayer::from_prices(values)}};
    } catch (const Error& error) {
        file.fail(error.what(), ", or inf in the file to block; if the numbers are heights, say --heights");
    }
}

Map placed(const InputFile& file, const Map& map, const Footprint& footprint) {
    const Grid& grid = map.grid();
    const Eigen::Affine2d transform =
        Eigen::Translation2d{footprint.lower_left.x, footprint.lower_left.y} *
        Eigen::Rotation2Dd{footprint.yaw} * Eigen::Scaling(footprint.cell.x, -footprint.cell.y) *
        Eigen::Translation2d{-1.0 * grid.origin.col, -1.0 * (grid.origin.row + grid.rows)} *
        Layout{grid.kind}.transform();
    return file.blame([&] { return map.with_layout(Layout{transform}, StepLength::world); });
}

}  // namespace wayfield::io
