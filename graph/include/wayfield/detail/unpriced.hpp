#pragma once

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// The first so many of the names that a graph would refuse with `UnpricedTerrain`, by their first faces.
std::vector<std::string> unpriced_names(const Map& map, const Rules& rules, std::size_t most);

/// The name of the tile or object whose price counts, or else the terrain's own.
std::string deciding_name(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules);

}  // namespace wayfield::detail
