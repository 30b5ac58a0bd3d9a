#pragma once

#include <vector>

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// What the traveller pays for each terrain. Terrains that no face has count as blocked, so that
/// they affect neither the heuristic nor the tick scale.
std::vector<double> resolve_prices(const Map& map, const RuleSet& rules);

}  // namespace wayfield::detail
