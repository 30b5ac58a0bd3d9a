// GeoTIFF, and whatever else GDAL reads.
#include <wayfield/detail/huge_pages.hpp>
#include <wayfield/detail/parallel.hpp>

#include "geo/load_geo.hpp"
#include "readers/rasters/raster.hpp"

namespace wayfield::io {

bool looks_like_gdal_raster(const InputFile& file) {
    return file.is_on_disk() && has_geo() && load_geo("").rasters.recognises(file.path().string());
}

Raster read_gdal_raster(const InputFile& file, const Progress& progress) {
    RasterRequest request{file.path().string(), file.part(), {}, detail::thread_count()};
    if (!file.is_on_disk()) request.bytes = file.bytes();
    const auto read = [&](const GeoModule& geo) {
        const std::unique_ptr<RasterBand> band = geo.rasters.open(request);
        for (const std::string& name : band->files) file.refer_to(std::filesystem::absolute(name).string());
        Raster raster{band->frame, {}, band->unit};
        const auto [columns, rows, transform, system] = raster.frame;
        Grid{GridKind::square8, columns, rows}.validate();
        detail::reserve_huge(raster.values, raster.frame.cell_count());
        const int at_once = std::max(1, (1 << 21) / columns / band->rows_at_once) * band->rows_at_once;
        for (int row = 0; row < rows; row += at_once) {
            const std::size_t filled = raster.values.size();
            raster.values.resize(
                std::min(raster.frame.cell_count(),
                         filled + static_cast<std::size_t>(at_once) * static_cast<std::size_t>(columns)));
            band->read(row, std::span{raster.values}.subspan(filled));
            detail::report(progress, static_cast<double>(raster.values.size()) /
                                         static_cast<double>(raster.frame.cell_count()));
        }
        return raster;
    };
    return file.blame([&] { return with_geo("reading this raster", read); });
}

MapFile read_gdal_map(const InputFile& file, const ReadOptions& options) {
    return placed_raster_map(file, options, read_gdal_raster(file, options.progress));
}

}  // namespace wayfield::io
