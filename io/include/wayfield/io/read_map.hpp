#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wayfield/map.hpp>
#include <wayfield/progress.hpp>

namespace wayfield {

class FaceGraph;

/// What the pixels of an image stand for.
enum class Pixels : std::uint8_t {
    dark,    ///< Greys below half are blocked, and the rest cost 1.
    grey,    ///< Each grey level is a price.
    colours  ///< Each colour is a terrain, named "#rrggbb".
};

/// Where stairways of one kind lie. Both ends are written as `parse_positions` takes them. Each face of
/// `foot` is joined to the face straight above it, if that is of `head`. Two single faces may lie anywhere.
struct StairMarks {
    std::string kind;
    std::string foot;
    std::string head;
};

/// How a raster of heights is fitted to the map's cells.
enum class Resampling : std::uint8_t { nearest, bilinear, cubic, average };

/// What becomes of the faces that have no height: they are blocked, or filled from the nearest heights.
enum class Voids : std::uint8_t { block, fill };

/// What a raster's heights are measured in.
enum class HeightUnit : std::uint8_t { metres, feet };

/// Lays a file's features, or a raster's cells that are not 0, on a raster as this terrain. "barrier" blocks,
/// and any other needs a price. "@NAME" takes each feature's terrain from its property of that name.
struct Burn {
    std::string terrain;
    std::filesystem::path file;
};

/// What a file does not say. These mean what the flags in docs/command-line.md do.
struct ReadOptions {
    std::optional<GridKind> grid{};  ///< By default, what the file says or its format implies.
    std::optional<Wrap> wrap{};      ///< The same.
    /// The position of the file's top-left face. By default, what the file says, or else 0,0.
    std::optional<Position> origin{};
    std::string format{};  ///< One of `map_formats()`. By default it is told from name and content.
    /// Whether a table's first row is a header. By default it is told from content.
    std::optional<bool> header{};
    /// GeoJSON and Tiled: the property that names each face's terrain; by default "terrain".
    std::string terrain{};
    /// Tiled and LDtk: the layers or groups to read. By default all, though hidden ones only for stated
    /// prices.
    std::vector<std::string> layers{};
    Pixels pixels = Pixels::dark;
    /// Whether a raster's numbers, or a text map's digits, are heights instead of prices.
    bool heights = false;
    /// A raster that gives each face's height. It is laid by its georeferencing, or else must have the map's
    /// size.
    std::filesystem::path heights_from{};

    // For polygons, as in `PolygonOptions`.
    std::optional<double> tolerance{};
    bool split_edges = true;
    std::optional<bool> geographic{};  ///< Rasters too. By default, told from the coordinate system.
    bool z_up = false;                 ///< OBJ: the ground is X-Y, not X-Z.

    std::string level{};  ///< LDtk: the level's name, which a project of several levels needs.
    /// Tiled: the file that gives the classes' defaults. By default, the nearest project that holds the map.
    std::filesystem::path project{};

    /// The files of floors 1, 2 and so on, which are read with the same options.
    std::vector<std::filesystem::path> above{};
    /// Tiled and LDtk: for each floor from 0 up, its layers or groups.
    std::vector<std::vector<std::string>> floors{};
    /// Besides those that the map marks with `<` and `>`, or calls stairs, ramp or lift.
    std::vector<StairMarks> stairs{};

    /// Rasters and GeoJSON: the coordinate system, such as "EPSG:32633", in place of the file's own.
    std::string crs{};
    /// Whether a raster's numbers are classes of land cover, which all need a price.
    bool classes = false;
    /// Without it, a layer whose cells are not the map's is refused.
    std::optional<Resampling> resample{};
    /// Without it, a graph whose rules need heights refuses an open face that has none.
    std::optional<Voids> voids{};
    /// By default the raster's own, or metres where the coordinates are not in another unit.
    std::optional<HeightUnit> height_unit{};
    std::vector<Burn> burn{};  ///< A later one covers an earlier.
    Progress progress{};       ///< Of reading a GeoTIFF or the like.
};

/// Where a reader gets its files instead of the disk: an archive, say, or an engine's file system. The path
/// of a file that another names is that one's folder joined with the name. No path has a `.` or `..` that can
/// be resolved.
struct FileSource {
    /// The file's bytes, or nothing if there is no such file.
    std::function<std::optional<std::string>(const std::filesystem::path&)> read{};
    /// The names of the files in a folder. Only Tiled's projects and the patterns of its worlds need this.
    std::function<std::vector<std::string>(const std::filesystem::path&)> list{};
};

/// The names that `ReadOptions::format` takes.
std::vector<std::string> map_formats();

/// Reads a map in any format of docs/formats.md. Throws `Error` naming the file, the line and the cause. With
/// a `source`, the map and the files that it names come from there, and the disk is never touched. On the
/// disk, "FILE#2" is the second band of a raster.
Map read_map(const std::filesystem::path& path, const ReadOptions& options = {},
             const std::optional<FileSource>& source = {});

/// Reads "COL,ROW" or a polygon's number, "@X,Y" in world units, "@X,Y,Z" on a mesh, a name among the map's
/// places, "@X,Y/EPSG:4326" in another coordinate system, "area:NAME" or "terrain:NAME". On several floors,
/// the floor is a third number. Throws `Error` for other text or a place off the map.
std::vector<FaceId> parse_positions(const Map& map, std::string_view text);
/// The same for the sources of a field, which must be open: an area leaves out its blocked faces, unless all
/// are.
std::vector<FaceId> parse_sources(const FaceGraph& graph, std::string_view text);
/// As `parse_positions`, and throws `Error` if the text names several faces.
FaceId parse_position(const Map& map, std::string_view text);

}  // namespace wayfield
