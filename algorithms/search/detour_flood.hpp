#pragma once

#include <memory>

#include "search/aids.hpp"

namespace wayfield::detail {

/// Among scattered obstacles, runs are so short that a flood beats jump point search.
/// Precondition: the graph allows jumps.
bool flood_pays(const CompiledGraph& graph);

/// A* on words of faces at a time. It may be used only while the graph allows jumps, and not with diagonals.
std::unique_ptr<Router> make_detour_flood(const CompiledGraph& graph);

}  // namespace wayfield::detail
