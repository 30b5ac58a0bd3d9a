#pragma once

#include <filesystem>

#include <wayfield/map.hpp>
#include <wayfield/rules.hpp>

namespace wayfield::io {

/// Prices the terrains in the column "class" of a CSV file, or else its first, by its column "cost" or
/// "price", or by "km/h", which gives seconds for a metre, and blocks at 0. Returns whether it held speeds.
bool apply_cost_table(const std::filesystem::path& path, const Map& map, Rules& rules);

}  // namespace wayfield::io
