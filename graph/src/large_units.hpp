#pragma once

#include <unordered_set>

#include <wayfield/clearance.hpp>

namespace wayfield::detail {

/// The faces of open terrain on which the graph's unit does not fit, in order.
std::vector<FaceId> tight_faces(const CompiledGraph& graph);

/// Those of the positions at which the graph's unit does not fit, and maybe some others where it does not.
/// It reads only the faces near them.
std::unordered_set<FaceId> tight_among(const CompiledGraph& graph, std::span<const FaceId> positions);

}  // namespace wayfield::detail
