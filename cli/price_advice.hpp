#pragma once

#include <wayfield/error.hpp>

#include "readers/map_file.hpp"

namespace wayfield::cli {

/// What follows the error's own words: the flags that would give the map its missing prices.
std::string flags_that_settle(const UnpricedTerrain& error, const MapFile& file);

}  // namespace wayfield::cli
