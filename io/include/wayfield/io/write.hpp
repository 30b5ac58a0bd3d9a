// Each function chooses its format by the file's extension. The file appears whole or not at all.
#pragma once

#include <filesystem>
#include <iosfwd>

#include <wayfield/field.hpp>

namespace wayfield {

/// Costs in the map's rows and columns: .npy (float64), .csv, .asc or .tif. Unreached faces are `inf`,
/// or no data in the last two, which keep the map's place and coordinate system. Polygons give one value a
/// face, in order.
void write_field(const Field& field, const std::filesystem::path& path, const Progress& progress = {});
/// Each face's nearest source, likewise: int32 in .npy, and -1 if unreached.
void write_nearest(const Field& field, const std::filesystem::path& path, const Progress& progress = {});
/// A text map. Its first line names the grid, unless that is square4 from 0,0 without a wrap.
/// Throws `Error`, and writes nothing, for a map that would not read back the same, such as one with a mask,
/// values or places. `write_map` keeps any map.
void write_text_map(const Map& map, std::ostream& out);
void write_text_map(const Map& map, const std::filesystem::path& path);

}  // namespace wayfield
