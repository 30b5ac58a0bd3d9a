// Pictures of a heuristic beside the true costs.
#pragma once

#include <wayfield/audit.hpp>
#include <wayfield/io/picture.hpp>

namespace wayfield {

/// Three views toward one goal: the estimate modulo 3, the true cost modulo 3, and the error. Only a right
/// formula draws rings. If `among` is not empty, only those faces are coloured.
std::vector<Picture> audit_pictures(const FaceGraph& graph, const Heuristic& heuristic, FaceId goal,
                                    std::span<const FaceId> among = {});

}  // namespace wayfield
