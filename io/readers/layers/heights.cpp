// A map's heights from another raster, and the voids among them.
#include "choices.hpp"
#include "readers/layers/alignment.hpp"
#include "readers/layers/layers.hpp"
#include "readers/layers/terrain_brush.hpp"

namespace wayfield::io {
namespace {

struct NearHeights {
    double sum = 0;
    double weight = 0;
};

/// Goes through the voids in this order, which is that of the cells or its reverse. Each takes the heights
/// that lie nearest behind it in its row and its column.
void take_from_behind(std::span<const double> heights, std::ptrdiff_t columns, std::ptrdiff_t way,
                      std::span<const std::ptrdiff_t> voids, std::span<NearHeights> means) {
    constexpr std::ptrdiff_t none = -1;
    const double* const cells = heights.data();
    // The latest void in the row, and in each column, knows the cell that lies behind it.
    std::ptrdiff_t in_row = none;
    std::vector<std::ptrdiff_t> in_columns(static_cast<std::size_t>(columns), none);
    for (std::size_t done = 0; done < voids.size(); ++done) {
        const std::size_t place = way < 0 ? voids.size() - 1 - done : done;
        const std::ptrdiff_t cell = voids[place];
        const auto take = [&](std::ptrdiff_t& behind, std::ptrdiff_t step, bool has_previous) {
            if (!has_previous) behind = none;
            if (has_previous && !std::isnan(cells[cell - step])) behind = cell - step;
            if (behind == none) return;
            const double nearness = static_cast<double>(step) / static_cast<double>(cell - behind);
            means[place] = {means[place].sum + nearness * cells[behind], means[place].weight + nearness};
        };
        const std::ptrdiff_t col = cell % columns;
        take(in_row, way, col - way >= 0 && col - way < columns);
        take(in_columns[static_cast<std::size_t>(col)], way * columns,
             cell - way * columns >= 0 && cell - way * columns < std::ssize(heights));
    }
}

/// Weighting by nearness keeps an even slope even. A void with no height in its row or column stays.
void fill_along_lines(std::span<double> heights, std::ptrdiff_t columns) {
    double* const cells = heights.data();
    std::vector<std::ptrdiff_t> voids;
    for (std::ptrdiff_t cell = 0; cell < std::ssize(heights); ++cell) {
        if (std::isnan(cells[cell])) voids.push_back(cell);
    }
    std::vector<NearHeights> means(voids.size());
    for (const int way : {1, -1}) take_from_behind(heights, columns, way, voids, means);
    for (std::size_t place = 0; place < voids.size(); ++place)
        cells[voids[place]] = means[place].sum / means[place].weight;
}

Map with_voids_filled(const Map& map, Numbers heights) {
    if (!map.has_rows() || map.face_count() != map.floors().cell_count())
        detail::fail("only the voids of a whole raster can be filled");
    const Grid& grid = map.floor_grid();
    for (std::size_t first = 0; first < heights.size(); first += grid.cell_count()) {
        const std::span<double> floor = std::span{heights}.subspan(first, grid.cell_count());
        // The first pass fills a whole row, from which the second reaches every column.
        for (int pass = 0; pass < 2; ++pass) fill_along_lines(floor, grid.columns);
        if (std::isnan(floor.front())) detail::fail("there is no height from which to fill the voids");
    }
    return map.with_values(PartKind::face, height_values, std::move(heights));
}

}  // namespace

void add_heights(MapFile& result, const InputFile& file, const ReadOptions& options) {
    Raster raster = read_layer(file, options.progress);
    const Map& map = result.map;
    result.has_unscaled_heights = raster.frame.transform && map.step_length() == StepLength::unit;
    Numbers heights = file.blame([&] {
        convert_heights(raster,
                        map.coordinate_system() != nullptr ? std::optional{*map.coordinate_system()}
                                                           : raster.frame.system,
                        options);
        return laid_on(map, std::move(raster),
                       options.resample ? std::optional{word_for(*options.resample)} : std::nullopt,
                       "heights");
    });
    for (double& height : heights) height = std::isfinite(height) ? height : std::nan("");
    result.map = map.with_values(PartKind::face, height_values, std::move(heights));
}

void settle_voids(MapFile& result, const ReadOptions& options) {
    if (!options.voids) return;
    const auto* const heights = std::get_if<Numbers>(result.map.values(PartKind::face, height_values));
    if (heights == nullptr)
        detail::fail("the map has no heights, and so takes no option 'voids'", detail::Setting{"voids"});
    if (options.voids == Voids::fill) {
        result.map = with_voids_filled(result.map, *heights);
        if (options.heights)
            result.map = result.map.with_terrain(
                {{detail::bare_relief()}, std::vector<std::uint8_t>(result.map.face_count())});
        return;
    }
    TerrainBrush brush{result.map, no_data_terrain()};
    for (const FaceId face : result.map.faces()) {
        if (std::isnan((*heights)[face.index()])) brush.paint(face);
    }
}

}  // namespace wayfield::io
