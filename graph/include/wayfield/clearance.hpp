// A unit of size N covers N by N squares, of which its position is the top left. On other faces it covers all
// within N - 1 steps of its position.
#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield {

/// By face: the greatest size that fits there, with no blocked face, rim, wall or one-way edge under it.
/// The graph's own `unit_size` plays no part.
std::vector<int> clearance(const FaceGraph& graph);

namespace detail {

/// Adds the positions from which a unit of this size would cover one of the faces.
void add_covering_positions(const Map& map, int unit_size, std::vector<FaceId>& faces);

}  // namespace detail
}  // namespace wayfield
