#pragma once

#include <memory>

#include "search/aids.hpp"

namespace wayfield::detail {

/// A* on words of faces at a time. It may be used only while it supports the graph.
std::unique_ptr<Router> make_detour_flood(const CompiledGraph& graph);

}  // namespace wayfield::detail
