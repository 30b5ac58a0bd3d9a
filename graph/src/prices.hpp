#pragma once

#include <vector>

#include <wayfield/detail/unpriced.hpp>

namespace wayfield::detail {

/// All the names by which rules may price it, the strongest first.
std::vector<std::string> names_of(const Terrain& terrain);

// Nothing if neither the terrain nor the rules give a price.
std::optional<double> number_price(const TerrainLayer& layer, TerrainId terrain, const NamedCosts& rules);
std::optional<double> named_price(const Terrain& terrain, const RuleSet& rules);
std::optional<double> price_of(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules);

/// What the traveller pays for each terrain after those of the plane. One that no face has needs no price.
std::vector<double> resolve_prices(const Map& map, const RuleSet& rules);

}  // namespace wayfield::detail
