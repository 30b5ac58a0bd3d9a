#pragma once

#include <memory>

#include "search/aids.hpp"

namespace wayfield::detail {

/// For lattices with no free move. It gives up on costs that the kernels cannot hold.
std::unique_ptr<Router> make_tile_router(const CompiledGraph& graph);

/// Adds the trail's faces to an empty list. Unless the answer is exact, the trail may have found a cheaper
/// way than the labels that it followed, and then the answer gets its cost.
void finish_route(const CompiledGraph& graph, std::span<const Node> trail, Router::Answer& answer,
                  std::vector<FaceId>& faces);

}  // namespace wayfield::detail
