// What other files add to a map.
#pragma once

#include "readers/readers.hpp"

namespace wayfield::io {

/// Gives the map the heights of this raster.
void add_heights(MapFile& result, const InputFile& file, const ReadOptions& options);
/// Blocks the faces without a height, or gives them one, as the options say.
void settle_voids(MapFile& result, const ReadOptions& options);

/// `from` is the map's file, through which the other is reached.
void burn_in(MapFile& result, const InputFile& from, const Burn& burn, const ReadOptions& options);

/// What lies on each face, such as people: 0 where the raster has no data. Resampling keeps the sum. Adds the
/// files that it read to `files`.
Numbers read_weights(const std::filesystem::path& path, const Map& map, bool may_resample,
                     std::vector<std::filesystem::path>& files);

}  // namespace wayfield::io
