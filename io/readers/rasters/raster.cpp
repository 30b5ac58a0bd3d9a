#include "readers/rasters/raster.hpp"

#include <cmath>
#include <unordered_map>

#include <wayfield/layout.hpp>

namespace wayfield::io {
namespace {

Map relief_map(const Grid& grid, Numbers heights) {
    std::vector<std::uint8_t> faces(heights.size());
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (std::isfinite(heights[face])) continue;
        faces[face] = 1;
        heights[face] = std::nan("");
    }
    const Map map{grid, TerrainLayer{{detail::bare_relief(), no_data_terrain()}, std::move(faces)}};
    return map.with_values(PartKind::face, height_values, std::move(heights));
}

bool is_mask(const std::vector<double>& values) {
    const auto fits = [](double value) {
        return value == 0 || value == 1 || value == infinity || std::isnan(value);
    };
    return std::ranges::all_of(values, fits) && std::ranges::find(values, 0.0) != values.end();
}

Map class_map(const Grid& grid, const std::vector<double>& values) {
    constexpr std::size_t most_classes = 1U << 16U;
    std::vector<Terrain> terrains;
    std::unordered_map<double, std::uint32_t> places;
    const auto place_of = [&](std::size_t face) {
        const double value = std::isnan(values[face]) ? infinity : values[face] + 0.0;
        const auto [entry, is_new] = places.try_emplace(value, static_cast<std::uint32_t>(terrains.size()));
        if (!is_new) return entry->second;
        const auto columns = static_cast<std::size_t>(grid.columns);
        if (value != std::floor(value))
            detail::fail("the class at ", face % columns, ',', face / columns, " is ", value,
                         "; classes are whole numbers", detail::Setting{"classes"});
        if (terrains.size() == most_classes)
            detail::fail("there are more than ", most_classes, " classes", detail::Setting{"classes"});
        terrains.push_back(value == infinity ? no_data_terrain() : Terrain{detail::format_number(value)});
        return entry->second;
    };
    std::vector<std::uint32_t> faces(values.size());
    for (std::size_t face = 0; face < faces.size(); ++face)
        faces[face] = face > 0 && values[face] == values[face - 1] ? faces[face - 1] : place_of(face);
    return {grid, TerrainLayer{std::move(terrains), std::move(faces)}};
}

}  // namespace

Terrain no_data_terrain() {
    return {"NODATA", infinity, {"nodata", "inf"}};
}

std::optional<double> parse_decimal(std::string_view text) {
    if (const std::optional<double> number = detail::parse_number<double>(text)) return number;
    std::string with_point{text};
    std::ranges::replace(with_point, ',', '.');
    return detail::parse_number<double>(with_point);
}

MapFile mask_map(const Grid& grid, const std::vector<double>& values) {
    std::vector<Terrain> terrains{{"0"}, {"1"}};
    std::array<std::uint8_t, 2> gaps{};  // The places of NODATA and of NaN, once they are met.
    std::vector<std::uint8_t> faces(values.size());
    std::ranges::transform(values, faces.begin(), [&](double value) {
        if (std::isfinite(value)) return static_cast<std::uint8_t>(value != 0);
        std::uint8_t& gap = std::isnan(value) ? gaps[1] : gaps[0];
        if (gap == 0) {
            gap = static_cast<std::uint8_t>(terrains.size());
            terrains.push_back(std::isnan(value) ? Terrain{"nan"} : no_data_terrain());
        }
        return gap;
    });
    return {.map = Map{grid, TerrainLayer{std::move(terrains), std::move(faces)}},
            .notes = {
                "the table holds only 0 and 1, and either may mean a wall, so they have no price but yours"}};
}

MapFile raster_map(const InputFile& file, const ReadOptions& options, const Grid& grid,
                   std::vector<double> values) {
    if (options.heights) return {relief_map(grid, std::move(values))};
    if (options.classes) return {file.blame([&] { return class_map(grid, values); })};
    if (is_mask(values)) return mask_map(grid, values);
    return {file.blame([&] { return Map{grid, TerrainLayer::from_own_numbers(std::move(values))}; })};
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
