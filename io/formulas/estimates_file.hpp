#pragma once

#include <filesystem>

#include <wayfield/audit.hpp>

namespace wayfield::io {

/// A heuristic for one goal, from a raster in the map's shape, as a field is written. Where it has no value,
/// there is no route. Adds the files that it read to `files`.
Heuristic read_estimates(const std::filesystem::path& path, const Map& map,
                         std::vector<std::filesystem::path>& files);

}  // namespace wayfield::io
