#pragma once

#include <wayfield/audit.hpp>

namespace wayfield {

/// A heuristic from one of `heuristic_names()`, or from a C expression in those and the other names that
/// docs/heuristics.md lists. What it needs, such as so many `landmarks`, is prepared now, so make it anew
/// after an edit. Throws `Error`, with the column, for a text that does not parse. The heuristic throws for a
/// division by zero or a NaN, and names the pair too.
Heuristic formula_heuristic(const FaceGraph& graph, const std::string& formula,
                            std::size_t landmarks = default_landmarks, const Progress& progress = {});

}  // namespace wayfield
