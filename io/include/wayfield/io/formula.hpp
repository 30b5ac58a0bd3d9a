#pragma once

#include <wayfield/audit.hpp>

namespace wayfield {

/// A heuristic from a C expression, whose names docs/heuristics.md lists. Throws `Error`, with the column,
/// for one that does not parse. The heuristic throws for a division by zero or a NaN, and names the pair too.
Heuristic formula_heuristic(const Map& map, const std::string& formula);

}  // namespace wayfield
