#include "formulas/estimates_file.hpp"

#include "readers/layers/alignment.hpp"

namespace wayfield::io {
namespace {

Numbers estimates_by_face(const Map& map, Raster raster) {
    if (!map.has_rows()) {
        if (raster.values.size() != map.face_count())
            detail::fail("there are ", raster.values.size(), " estimates, but the map has ", map.face_count(),
                         map.is_dual() ? " vertices" : " faces");
        return std::move(raster.values);
    }
    // A map with gaps has fewer faces than cells.
    const Numbers by_cell = laid_on(map, std::move(raster), std::nullopt, "estimates");
    const detail::LatticeFaces cells{map.floor_grid()};
    Numbers by_face;
    by_face.reserve(map.face_count());
    for (const FaceId face : map.faces()) {
        const auto [col, row, floor] = map.location(face);
        by_face.push_back(
            by_cell[static_cast<std::size_t>(floor) * cells.count() + cells.cell_at({col, row})]);
    }
    return by_face;
}

}  // namespace

Heuristic read_estimates(const std::filesystem::path& path, const Map& map,
                         std::vector<std::filesystem::path>& files) {
    const InputFile file{path};
    Raster raster = read_layer(file, {});
    files.insert(files.end(), file.references().begin(), file.references().end());
    Numbers estimates = file.blame([&] { return estimates_by_face(map, std::move(raster)); });
    std::ranges::replace_if(
        estimates, [](double estimate) { return std::isnan(estimate); }, infinity);
    return array_heuristic(map, estimates);
}

}  // namespace wayfield::io
