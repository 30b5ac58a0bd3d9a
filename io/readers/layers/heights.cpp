// A map's heights from another raster, and the voids among them.
#include "choices.hpp"
#include "readers/layers/alignment.hpp"
#include "readers/layers/layers.hpp"
#include "readers/layers/terrain_brush.hpp"

namespace wayfield::io {
namespace {

/// Gives each void the heights nearest to it along its row and its column, weighted by nearness, so that an
/// even slope stays one. A void with none stays.
void fill_along_lines(std::span<double> heights, std::size_t columns) {
    const std::size_t rows = heights.size() / columns;
    std::vector<std::size_t> voids;
    for (std::size_t cell = 0; cell < heights.size(); ++cell) {
        if (std::isnan(heights[cell])) voids.push_back(cell);
    }
    struct Mean {
        double sum = 0;
        double weight = 0;
    };
    std::vector<Mean> means(voids.size());
    for (const bool is_backward : {false, true}) {
        // The latest void in the row, and in each column, has the known cell that lies behind it.
        constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
        std::size_t behind_in_row = none;
        std::vector<std::size_t> behind_in_column(columns, none);
        for (std::size_t done = 0; done < voids.size(); ++done) {
            const std::size_t place = is_backward ? voids.size() - 1 - done : done;
            const std::size_t cell = voids[place];
            const auto take = [&](std::size_t& behind, std::size_t step, bool is_at_rim) {
                const std::size_t previous = is_backward ? cell + step : cell - step;
                if (is_at_rim || !std::isnan(heights[previous])) behind = is_at_rim ? none : previous;
                if (behind == none) return;
                const std::size_t cells_away = (std::max(cell, behind) - std::min(cell, behind)) / step;
                means[place].sum += heights[behind] / static_cast<double>(cells_away);
                means[place].weight += 1 / static_cast<double>(cells_away);
            };
            take(behind_in_row, 1, cell % columns == (is_backward ? columns - 1 : 0));
            take(behind_in_column[cell % columns], columns, cell / columns == (is_backward ? rows - 1 : 0));
        }
    }
    for (std::size_t place = 0; place < voids.size(); ++place)
        heights[voids[place]] = means[place].sum / means[place].weight;
}

Map with_voids_filled(const Map& map, Numbers heights) {
    if (!map.has_rows() || map.face_count() != map.floors().cell_count())
        detail::fail("only the voids of a whole raster can be filled");
    const Grid& grid = map.floor_grid();
    for (std::size_t first = 0; first < heights.size(); first += grid.cell_count()) {
        const std::span<double> floor = std::span{heights}.subspan(first, grid.cell_count());
        // The first pass fills a whole row, from which the second reaches every column.
        for (int pass = 0; pass < 2; ++pass) fill_along_lines(floor, static_cast<std::size_t>(grid.columns));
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
            result.map = result.map.with_terrain(TerrainLayer::open_ground(result.map.face_count()));
        return;
    }
    TerrainBrush brush{result.map, no_data_terrain()};
    for (const FaceId face : result.map.faces()) {
        if (std::isnan((*heights)[face.index()])) brush.paint(face);
    }
}

}  // namespace wayfield::io
