#pragma once

#include "movement/priced_mesh.hpp"

namespace wayfield::detail {

struct WalkMeasure {
    double cost = infinity;
    double length = infinity;
};

/// Follows straight lines from the start's cells to the goal's. The cost is `infinity` if they cannot be
/// walked.
WalkMeasure measure_walk(const PricedMesh& ground, std::span<const Point> points, const Spot& start,
                         const Spot& goal);

}  // namespace wayfield::detail
