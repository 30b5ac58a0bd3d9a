#pragma once

#include <wayfield/audit.hpp>

namespace wayfield::detail {

/// The straight line between the centres of two faces, measured as steps are, at the cheapest price. After an
/// edit it throws `OutOfDate`.
Heuristic center_distance(const FaceGraph& graph);

}  // namespace wayfield::detail
