#pragma once

#include "files/input_file.hpp"
#include "files/strings.hpp"
#include "readers/map_file.hpp"

namespace wayfield::io {

MapFile read_saved_map(const InputFile& file, const ReadOptions& options);
MapFile read_text_map(const InputFile& file, const ReadOptions& options);
MapFile read_number_table(const InputFile& file, const ReadOptions& options);
MapFile read_moving_ai(const InputFile& file, const ReadOptions& options);

MapFile read_obj(const InputFile& file, const ReadOptions& options);
MapFile read_polyanya(const InputFile& file, const ReadOptions& options);
MapFile read_geojson(const InputFile& file, const ReadOptions& options);

MapFile read_tiled(const InputFile& file, const ReadOptions& options);
MapFile read_ldtk(const InputFile& file, const ReadOptions& options);
MapFile read_wesnoth(const InputFile& file, const ReadOptions& options);
MapFile read_esri_grid(const InputFile& file, const ReadOptions& options);
MapFile read_gdal_map(const InputFile& file, const ReadOptions& options);
MapFile read_npy(const InputFile& file, const ReadOptions& options);
MapFile read_image_map(const InputFile& file, const ReadOptions& options);
MapFile read_ros_map(const InputFile& file, const ReadOptions& options);

bool looks_like_saved_map(const InputFile& file);
bool looks_like_tiled(const InputFile& file);
bool looks_like_ldtk(const InputFile& file);
bool looks_like_wesnoth(const InputFile& file);
bool looks_like_esri_grid(const InputFile& file);
/// It loads GDAL, if there is one.
bool looks_like_gdal_raster(const InputFile& file);
bool looks_like_npy(const InputFile& file);
bool looks_like_image(const InputFile& file);
bool looks_like_json(const InputFile& file);
bool looks_like_polyanya(const InputFile& file);
bool looks_like_number_table(const InputFile& file);
bool looks_like_moving_ai(const InputFile& file);

/// The grid of a file that does not name one, after the caller's options. Throws `Error` if invalid.
Grid make_grid(const InputFile& file, const ReadOptions& options, GridKind usual, std::size_t columns,
               std::size_t rows);

/// The coordinate system of a file that states this one, after the caller's options.
std::optional<CoordinateSystem> chosen_system(const ReadOptions& options,
                                              std::optional<CoordinateSystem> stated);

/// A layer with a face for each UTF-8 character of the rows.
TerrainLayer character_layer(std::span<const Line> rows, Terrain (*terrain_of)(std::string character));
std::size_t character_count(std::string_view text);
/// Throws `Error` at the first line that lies between these rows, since leaving it out would join them.
void refuse_gaps(const InputFile& file, std::span<const Line> rows);

/// Above the ground, LDtk's empty cells may be a floor or a gap. So they become "air", which has no price.
Map as_upper_ldtk_floor(const Map& floor);

}  // namespace wayfield::io
