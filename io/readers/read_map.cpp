// Tells a file's format, and hands it to its reader.
#include <array>

#include "readers/readers.hpp"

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
    Format{"movingai", "", looks_like_moving_ai, read_moving_ai},
    Format{"obj", ".obj", nullptr, read_obj},
    Format{"polyanya", ".mesh", looks_like_polyanya, read_polyanya},
    Format{"geojson", ".geojson", looks_like_json, read_geojson},
    Format{"csv", ".csv .tsv", looks_like_number_table, read_number_table},
    Format{"text", "", [](const InputFile&) { return true; }, read_text_map},
};

const Format& choose_format(const InputFile& file, const std::string& wanted) {
    const std::string extension = extension_of(file.path());
    std::string names;
    for (const Format& format : formats) {
        const auto extensions = words(format.extensions);
        if (wanted.empty() ? std::ranges::count(extensions, extension) != 0 : format.name == wanted)
            return format;
        names += detail::concat(names.empty() ? "" : ", ", format.name);
    }
    if (!wanted.empty()) detail::fail("unknown format ", in_quotes(wanted), "; the formats are ", names);
    return *std::ranges::find_if(formats, [&](const Format& format) {
        return format.has_content != nullptr && format.has_content(file);
    });
}

}  // namespace

Grid make_grid(const InputFile& file, const ReadOptions& options, GridKind usual, std::size_t columns,
               std::size_t rows) {
    const auto side = [](std::size_t count) {
        return static_cast<int>(std::min<std::size_t>(count, std::numeric_limits<int>::max()));
    };
    const Grid grid{options.grid.value_or(usual), side(columns), side(rows), options.origin, options.wrap};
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

MapFile read_map_file(const std::filesystem::path& path, const ReadOptions& options) {
    const io::InputFile file{path};
    if (io::trim(file.bytes()).empty()) file.fail("the file is empty");
    const io::Format& format = io::choose_format(file, options.format);
    MapFile result = format.read(file, options);
    if (!result.map.is_lattice() &&
        (options.grid || options.wrap != Wrap::none || options.origin != Position{})) {
        file.fail("a map of polygons takes no --grid, --wrap or --origin");
    }
    result.format = format.name;
    return result;
}

}  // namespace wayfield
