// Tells a file's format, and hands it to its reader.
#include <array>

#include "geo/georeference.hpp"
#include "readers/floors.hpp"
#include "readers/layers/alignment.hpp"
#include "readers/layers/layers.hpp"
#include "readers/readers.hpp"
#include "saved/map_bytes.hpp"

namespace wayfield {
namespace io {
namespace {

struct Format {
    std::string_view name;
    std::string_view extensions;  // Separated by spaces.
    bool (*has_content)(const InputFile&);
    MapFile (*read)(const InputFile&, const ReadOptions&);
};

// Extensions are tried first, then content, in this order.
constexpr std::array formats{
    Format{"wayfield", saved_extension, nullptr, read_saved_map},
    Format{"movingai", "", looks_like_moving_ai, read_moving_ai},
    Format{"ldtk", ".ldtk .ldtkl", looks_like_ldtk, read_ldtk},
    Format{"tiled", ".tmx .tmj .tsx .tsj .world", looks_like_tiled, read_tiled},
    Format{"image", ".png .bmp .pbm .pgm .ppm .pnm", looks_like_image, read_image_map},
    Format{"npy", ".npy", looks_like_npy, read_npy},
    Format{"asc", ".asc", looks_like_esri_grid, read_esri_grid},
    Format{"gdal", ".tif .tiff .vrt .hgt .jp2 .gpkg .nc", nullptr, read_gdal_map},
    Format{"ros", ".yaml .yml", nullptr, read_ros_map},
    Format{"obj", ".obj", nullptr, read_obj},
    Format{"polyanya", ".mesh", looks_like_polyanya, read_polyanya},
    Format{"geojson", ".geojson", looks_like_json, read_geojson},
    Format{"wesnoth", "", looks_like_wesnoth, read_wesnoth},
    Format{"csv", ".csv .tsv", looks_like_number_table, read_number_table},
    Format{"text", "", [](const InputFile&) { return true; }, read_text_map},
};

const Format& choose_format(const InputFile& file, const std::string& wanted) {
    // A map may be saved under any name.
    const std::string extension = looks_like_saved_map(file) ? saved_extension : extension_of(file.path());
    std::string names;
    for (const Format& format : formats) {
        const auto extensions = words(format.extensions);
        if (wanted.empty() ? std::ranges::count(extensions, extension) != 0 : format.name == wanted)
            return format;
        names += detail::concat(names.empty() ? "" : ", ", format.name);
    }
    if (!wanted.empty()) detail::fail("unknown format ", in_quotes(wanted), "; the formats are ", names);
    const bool is_binary = file.bytes().substr(0, 1024).find('\0') != std::string_view::npos;
    if (is_binary && !looks_like_image(file) && !looks_like_npy(file)) {
        if (looks_like_gdal_raster(file)) return *std::ranges::find(formats, "gdal", &Format::name);
        file.fail("this is neither UTF-8 text nor in a known format; the formats are ", names);
    }
    return *std::ranges::find_if(formats, [&](const Format& format) {
        return format.has_content != nullptr && format.has_content(file);
    });
}

bool holds_numbers(const std::string& format) {
    return format == "asc" || format == "gdal" || format == "csv" || format == "npy" || format == "image";
}

void refuse_idle_options(const InputFile& file, const ReadOptions& options, const MapFile& result) {
    const auto refuse = [&](bool is_idle, const char* option) {
        if (is_idle)
            file.fail("a map in the format '", result.format, "' takes no option '", option, '\'',
                      detail::Setting{option});
    };
    const bool is_editors = result.format == "tiled" || result.format == "ldtk";
    refuse(!result.map.is_lattice() && options.grid, "grid");
    refuse(!result.map.is_lattice() && options.wrap.value_or(Wrap::none) != Wrap::none, "wrap");
    const Position origin = result.map.is_lattice() ? result.map.original().grid().origin : Position{};
    refuse(options.origin.value_or(origin) != origin, "origin");
    refuse(result.map.is_lattice() && options.tolerance, "tolerance");
    refuse(result.map.is_lattice() && !options.split_edges, "split_edges");
    const bool is_placed = result.format == "geojson" || result.format == "asc" || result.format == "gdal";
    refuse(options.geographic && !is_placed, "geographic");
    refuse(!options.crs.empty() && !is_placed, "crs");
    refuse(options.classes && (!holds_numbers(result.format) || options.heights), "classes");
    refuse(options.height_unit && options.heights_from.empty() && !(options.heights && is_placed),
           "height_unit");
    refuse(options.header && result.format != "csv", "header");
    refuse(options.z_up && result.format != "obj", "z_up");
    refuse(!options.layers.empty() && !is_editors, "layers");
    refuse(!options.floors.empty() && !is_editors, "floors");
    refuse(!options.level.empty() && result.format != "ldtk", "level");
    refuse(!options.project.empty() && result.format != "tiled", "project");
    refuse(!options.terrain.empty() && result.format != "tiled" && result.format != "geojson", "terrain");
    refuse(options.pixels != Pixels::dark && result.format != "image", "pixels");
    refuse(options.heights && result.map.values(PartKind::face, height_values) == nullptr, "heights");
}

MapFile read_in_its_format(const InputFile& file, const ReadOptions& options) {
    if (trim(file.bytes()).empty()) file.fail("the file is empty");
    const Format& format = choose_format(file, options.format);
    if (!file.part().empty() && format.name != "gdal")
        file.fail("a map in the format '", format.name, "' has no bands to choose from");
    MapFile result = format.read(file, options);
    result.format = format.name;
    refuse_idle_options(file, options, result);
    return result;
}

MapFile read_floors(const InputFile& file, const ReadOptions& options) {
    if (!options.floors.empty() && !options.layers.empty())
        file.fail("the option 'floors' picks the layers, so 'layers' cannot be given too",
                  detail::Setting{"layers"});
    if (std::ranges::any_of(options.floors, [](const auto& layers) { return layers.empty(); }))
        file.fail("each floor needs a layer", detail::Setting{"floors"});
    std::vector<MapFile> floors;
    const auto add = [&](const InputFile& own) {
        MapFile& floor = floors.emplace_back(read_in_its_format(own, options));
        if (floor.rules && !options.above.empty())
            own.fail("a graph that was saved with rules cannot be a floor");
        if (floors.size() > 1 && floor.format == "ldtk") floor.map = as_upper_ldtk_floor(floor.map);
    };
    add(file);
    std::vector<std::filesystem::path> companions = options.above;
    for (const std::filesystem::path& path : options.above) {
        const InputFile upper = file.other(path);
        add(upper);
        companions.insert(companions.end(), upper.references().begin(), upper.references().end());
    }
    MapFile result = file.blame([&] { return stack_floors(std::move(floors)); });
    result.companions = std::move(companions);
    const bool is_saved_whole = result.format == "wayfield" && options.above.empty();
    if (result.map.floor_count() > 1 && !is_saved_whole) add_usual_stairways(result);
    for (const StairMarks& marks : options.stairs) file.blame([&] { add_stairways(result, marks); });
    return result;
}

MapFile read_with_companions(const InputFile& file, const ReadOptions& options) {
    MapFile result = read_floors(file, options);
    if (!options.heights_from.empty()) add_heights(result, file.other(options.heights_from), options);
    // Filling opens the voids of a map of heights, and so comes before what is laid on it. Blocking comes
    // last.
    if (options.voids == Voids::fill) file.blame([&] { settle_voids(result, options); });
    for (const Burn& burn : options.burn) burn_in(result, file, burn, options);
    if (options.voids == Voids::block) file.blame([&] { settle_voids(result, options); });
    result.companions.insert(result.companions.end(), file.references().begin(), file.references().end());
    result.map = result.map.with_notes(result.notes);
    return result;
}

}  // namespace

Raster read_layer(const InputFile& file, const Progress& progress) {
    const std::string_view format = choose_format(file, {}).name;
    if (format == "gdal") return read_gdal_raster(file, progress);
    if (format == "asc" && file.part().empty()) return read_esri_raster(file);
    const Map map = read_in_its_format(file, {.heights = true}).map;
    return {map.has_rows() ? frame_of(map) : RasterFrame{1, static_cast<int>(map.face_count())},
            std::get<Numbers>(*map.values(PartKind::face, height_values))};
}

Grid make_grid(const InputFile& file, const ReadOptions& options, GridKind usual, std::size_t columns,
               std::size_t rows) {
    const auto side = [](std::size_t count) {
        return static_cast<int>(std::min<std::size_t>(count, std::numeric_limits<int>::max()));
    };
    const Grid grid{options.grid.value_or(usual), side(columns), side(rows),
                    options.origin.value_or(Position{}), options.wrap.value_or(Wrap::none)};
    file.blame([&] { grid.validate(); });
    return grid;
}

}  // namespace io

std::vector<std::string> map_formats() {
    std::vector<std::string> names;
    names.reserve(io::formats.size());
    for (const io::Format& format : io::formats) names.emplace_back(format.name);
    return names;
}

MapFile read_map_file(const std::filesystem::path& path, const ReadOptions& options,
                      const std::optional<FileSource>& source) {
    return io::read_with_companions(source ? io::InputFile{path, *source} : io::InputFile{path}, options);
}

Map read_map(const std::filesystem::path& path, const ReadOptions& options,
             const std::optional<FileSource>& source) {
    return read_map_file(path, options, source).map_alone();
}

}  // namespace wayfield
