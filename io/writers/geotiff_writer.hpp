#pragma once

#include <filesystem>

#include <wayfield/map.hpp>
#include <wayfield/progress.hpp>

namespace wayfield::io {

/// Gives the values of whole rows of faces, from the first one on, with infinity for no data.
using FaceValues = std::function<void(FaceId first, std::span<double> values)>;

/// Precondition: the map has rows
/// and one floor.
void write_geotiff(const Map& map, const std::filesystem::path& path, bool is_whole,
                   const FaceValues& values_of, const Progress& progress);

}  // namespace wayfield::io
