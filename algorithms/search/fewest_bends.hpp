#pragma once

#include "search/best_first.hpp"
#include "search/marks.hpp"

namespace wayfield::detail {

/// Of the cheapest routes to the nearest of the ends, one that changes direction the fewest times. `costs`
/// must have closed every node of those routes.
std::vector<Node> straightest_route(const CompiledGraph& graph, const Marks& marks, const BestFirst& costs,
                                    Node start, std::span<const Node> ends, bool by_steps);

}  // namespace wayfield::detail
