// Whether one set of faces reaches another within a budget, without a search from each face.
#pragma once

#include <span>

#include <wayfield/progress.hpp>
#include <wayfield/reachability.hpp>

namespace wayfield::detail {

// For both, the starts must be open. A goal may be blocked, and is then never reached.

/// The first start that reaches no goal. It takes one field at most.
std::optional<FaceId> start_missing_all(const Reachability& reachability, std::span<const FaceId> starts,
                                        std::span<const FaceId> goals, double budget,
                                        const Progress& progress);

/// A start that fails to reach some goal. A few fields usually settle it. Where many routes come near the
/// budget and share no face, as on a torus, it takes a few for each face of the smaller set.
std::optional<FaceId> start_missing_any(const Reachability& reachability, std::span<const FaceId> starts,
                                        std::span<const FaceId> goals, double budget,
                                        const Progress& progress);

}  // namespace wayfield::detail
