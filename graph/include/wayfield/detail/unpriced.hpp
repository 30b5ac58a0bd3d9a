#pragma once

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// The first so many of the names that a graph would refuse with `UnpricedTerrain`, by their first faces.
std::vector<std::string> unpriced_names(const Map& map, const Rules& rules, std::size_t most);

}  // namespace wayfield::detail
