#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <wayfield/map.hpp>

namespace wayfield {

/// What the pixels of an image stand for.
enum class Pixels : std::uint8_t {
    dark,    ///< Greys below half are blocked, and the rest cost 1.
    grey,    ///< Each grey level is a price.
    colours  ///< Each colour is a terrain, named "#rrggbb".
};

struct ReadOptions {
    std::optional<GridKind> grid{};  ///< By default, what the file says or its format implies.
    Wrap wrap = Wrap::none;
    Position origin{};     ///< The position of the file's top-left face.
    std::string format{};  ///< One of `map_formats()`. By default it is told from name and content.
    /// Whether a table's first row is a header. By default it is told from content.
    std::optional<bool> header{};
    /// GeoJSON and Tiled: the property that names each face's terrain; by default "terrain".
    std::string terrain{};
    /// Tiled: the layers or groups to read, of which the topmost tile counts. By default, all visible ones.
    std::vector<std::string> layers{};
    Pixels pixels = Pixels::dark;
    /// Whether a raster's numbers, or a text map's digits, are heights instead of prices.
    bool heights = false;
    /// A raster of the same size that gives each face's height.
    std::filesystem::path heights_from{};

    // Polygons; see `PolygonOptions`.
    std::optional<double> tolerance{};
    bool split_edges = true;
    std::optional<bool> geographic{};  ///< By default, told from GeoJSON's `crs` and coordinates.
    bool z_up = false;                 ///< OBJ: the ground is X-Y, not X-Z.
};

struct TileLayer {
    std::string name;  ///< After its groups' names and a slash each.
    std::size_t tiles = 0;
    bool is_used = false;
};

struct MapFile {
    Map map;
    std::string format{};
    /// Readings of the file that its author may not expect.
    std::vector<std::string> notes{};
    std::vector<TileLayer> layers{};  ///< Bottom first.
    /// The other files that belong to the map: tilesets, templates, images and heights.
    std::vector<std::filesystem::path> companions{};
};

std::vector<std::string> map_formats();

/// Throws `Error` naming the file, the line and the cause.
MapFile read_map_file(const std::filesystem::path& path, const ReadOptions& options = {});

inline Map read_map(const std::filesystem::path& path, const ReadOptions& options = {}) {
    return read_map_file(path, options).map;
}

/// Reads "COL,ROW" or a polygon's number, "@X,Y" in world units, a name among the map's places, or
/// "terrain:NAME". Throws `Error` for other text or a place off the map.
std::vector<FaceId> parse_positions(const Map& map, std::string_view text);
/// The same, and throws `Error` if the text names several faces.
FaceId parse_position(const Map& map, std::string_view text);

}  // namespace wayfield
