// Slow measures of a route's shape, to hold bends, smoothing and walks against.
#pragma once

#include "support/plain_graph.hpp"

namespace wayfield::test {

/// How often the line through the centres turns. A step over a seam keeps its heading.
int plain_bends(const Map& map, std::span<const FaceId> route);
/// The least of that over all cheapest routes. No move may be free.
int plain_fewest_bends(const FaceGraph& graph, Trip trip);

/// On a lattice, the cost of one straight line in place of a part of a route: its length at the dearest price
/// that it enters. `infinity` if it touches a blocked face, the rim, or an edge that costs extra either way.
double plain_line_cost(const FaceGraph& graph, std::span<const FaceId> part);

/// The cheapest walk that goes from each centre to the next through the middle of their common edge.
double plain_midpoint_route_cost(const FaceGraph& graph, Trip trip);
/// Cuts each line at the line of every edge, and prices the pieces at their middles. It adds no tolls or
/// climbing.
double plain_walk_cost(const FaceGraph& graph, const std::vector<Point>& points);

}  // namespace wayfield::test
