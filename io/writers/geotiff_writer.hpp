#pragma once

#include <filesystem>

#include <wayfield/map.hpp>
#include <wayfield/progress.hpp>

namespace wayfield::io {

/// `value_of` is called from several threads, and gives infinity for no data. Precondition: the map has rows
/// and one floor.
void write_geotiff(const Map& map, const std::filesystem::path& path, bool is_whole,
                   const std::function<double(FaceId)>& value_of, const Progress& progress);

}  // namespace wayfield::io
