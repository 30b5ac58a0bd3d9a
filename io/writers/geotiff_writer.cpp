#include "writers/geotiff_writer.hpp"

#include <wayfield/detail/parallel.hpp>

#include "files/output_file.hpp"
#include "geo/georeference.hpp"
#include "geo/load_geo.hpp"

namespace wayfield::io {

void write_geotiff(const Map& map, const std::filesystem::path& path, bool is_whole,
                   const std::function<double(FaceId)>& value_of, const Progress& progress) {
    const Grid& grid = map.grid();
    const auto columns = static_cast<std::size_t>(grid.columns);
    const auto fill = [&](int first_row, std::span<double> values) {
        detail::report(progress, 1.0 * first_row / grid.rows);
        detail::parallel_for(values.size() / columns, [&](std::size_t line) {
            for (int col = 0; col < grid.columns; ++col) {
                const auto face =
                    map.find_face(grid.origin + Position{col, first_row + static_cast<int>(line)});
                values[line * columns + static_cast<std::size_t>(col)] = face ? value_of(*face) : infinity;
            }
        });
    };
    OutputFile file{path};
    const RasterOutput output{file.draft().string(), frame_of(map), is_whole, detail::thread_count(), fill};
    detail::blame(path.string(), [&] {
        with_geo("writing GeoTIFF", [&](const GeoModule& geo) { geo.rasters.write(output); });
    });
    file.commit();
}

}  // namespace wayfield::io
