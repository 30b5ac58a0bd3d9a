#pragma once

#include "index/landmark_table.hpp"

namespace wayfield::detail {

/// A* on the better of the landmarks' bound and the geometric one. It reads `*table` afresh for each query.
std::unique_ptr<Router> make_landmark_router(const CompiledGraph& graph,
                                             const std::optional<LandmarkTable>& table);

}  // namespace wayfield::detail
