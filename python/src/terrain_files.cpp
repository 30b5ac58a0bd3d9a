// Georeferenced arrays, and the files that GIS tools read.
#include <pybind11/stl/filesystem.h>

#include <wayfield/io/isochrones.hpp>
#include <wayfield/io/write.hpp>

#include "conversions.hpp"
#include "geo/georeference.hpp"
#include "readers/rasters/raster.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

/// As a file with these numbers would be read.
Map array_as_raster(const Reals& numbers, int columns, int rows, const io::GeoTransform& transform,
                    const std::string& crs, std::optional<bool> geographic, const std::string& grid,
                    bool classes) {
    const ReadOptions options{
        .grid = parse_grid_kind(grid), .geographic = geographic, .crs = crs, .classes = classes};
    io::Raster raster{{columns, rows, transform}, to_vector(numbers)};
    return unlocked([&](const Progress&) {
        const io::InputFile name{"the array",
                                 FileSource{[](const std::filesystem::path&) { return std::string{}; }}};
        const MapFile file = io::placed_raster_map(name, options, std::move(raster));
        return file.map.with_notes(file.notes);
    });
}

}  // namespace

void bind_terrain_files(py::module_& module) {
    using std::filesystem::path;
    module.def("raster_map", array_as_raster);
    module.def("transform_of",
               [](const Map& map) { return map.has_rows() ? io::frame_of(map).transform : std::nullopt; });
    module.def("crs_of", [](const Map& map) {
        const std::optional<CoordinateSystem> system = io::system_of(map);
        return system ? std::optional{system->definition} : std::nullopt;
    });
    module.def("write_field", [](const Shared<Field>& field, const path& file) {
        reading(field, [&](const Progress& progress) { write_field(field.value, file, progress); });
    });
    module.def("write_nearest", [](const Shared<Field>& field, const path& file) {
        reading(field, [&](const Progress& progress) { write_nearest(field.value, file, progress); });
    });
    module.def("write_isochrones",
               [](const Shared<Field>& field, const std::vector<double>& costs, const path& file) {
                   reading(field, [&](const Progress&) { write_isochrones(field.value, costs, file); });
               });
}

}  // namespace wayfield::python
