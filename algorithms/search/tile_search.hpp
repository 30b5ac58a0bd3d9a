#pragma once

#include <memory>

#include "obstacles/move_filter.hpp"
#include "search/aids.hpp"

namespace wayfield::detail {

/// For lattices with no free move. It gives up on costs that the kernels cannot hold. Each query takes the
/// filter as it then is.
std::unique_ptr<Router> make_tile_router(const CompiledGraph& graph, const MoveFilter& filter);

/// How many faces A* may expand before tiles take over. They take a while to set out, and longer with more
/// goals, so they lose on a short trip. They also lose where the estimate leads A* straight to the goal.
std::size_t head_start(const CompiledGraph& graph, Node start, std::span<const Node> goals, double factor);

/// Adds the trail's faces to an empty list. Unless the answer is exact, the trail may cross itself, or be
/// cheaper than its labels said. So its loops are cut, and the answer gets its cost.
void finish_route(const CompiledGraph& graph, const MoveFilter& filter, std::vector<Node>& trail,
                  Router::Answer& answer, std::vector<FaceId>& faces);

}  // namespace wayfield::detail
