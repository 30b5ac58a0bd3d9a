#include "writers/geotiff_writer.hpp"

#include <wayfield/detail/parallel.hpp>

#include "files/output_file.hpp"
#include "geo/georeference.hpp"
#include "geo/load_geo.hpp"

namespace wayfield::io {

void write_geotiff(const Map& map, const std::filesystem::path& path, bool is_whole,
                   const FaceValues& values_of, const Progress& progress) {
    const Grid& grid = map.grid();
    Numbers of_masked_map(map.face_count() == grid.cell_count() ? 0 : map.face_count());
    if (!of_masked_map.empty()) values_of(FaceId{0}, of_masked_map);
    const auto fill = [&](int first_row, std::span<double> values) {
        detail::report(progress, 1.0 * first_row / grid.rows);
        const Position first = grid.origin + Position{0, first_row};
        if (of_masked_map.empty()) return values_of(map.face(first), values);
        for (int cell = 0; double& value : values) {
            const auto face = map.find_face(first + Position{cell % grid.columns, cell / grid.columns});
            value = infinity;
            if (face) value = of_masked_map[face->index()];
            ++cell;
        }
    };
    OutputFile file{path};
    const RasterOutput output{file.draft().string(), frame_of(map), is_whole, detail::thread_count(), fill};
    detail::blame(path.string(), [&] {
        with_geo("writing GeoTIFF", [&](const GeoModule& geo) { geo.rasters.write(output); });
    });
    file.commit();
}

}  // namespace wayfield::io
