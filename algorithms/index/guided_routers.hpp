// The parts of an index that answer by A*, with bounds that outlast edits.
#pragma once

#include "index/hierarchy_index.hpp"
#include "index/landmark_table.hpp"

namespace wayfield::detail {

/// It reads `*table` afresh for each query.
std::unique_ptr<Router> make_landmark_router(const CompiledGraph& graph,
                                             const std::optional<LandmarkTable>& table);

/// Precondition: the hierarchy `still_bounds` the graph.
std::unique_ptr<Router> make_old_costs_router(const CompiledGraph& graph,
                                              std::shared_ptr<const HierarchyIndex> index);

}  // namespace wayfield::detail
