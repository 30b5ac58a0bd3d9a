#pragma once

#include <wayfield/face_graph.hpp>
#include <wayfield/progress.hpp>

namespace wayfield::detail {

/// A start that does not reach every goal within the budget; nothing if all do. All the faces must be open.
std::optional<FaceId> start_without_proof(const FaceGraph& graph, std::span<const FaceId> starts,
                                          std::span<const FaceId> goals, double budget,
                                          const Progress& progress);

}  // namespace wayfield::detail
