// A unit of size N covers N by N squares, of which its position is the top left. On other faces it covers all
// within N - 1 steps of its position. A unit with a radius covers a disc about the centre of its position.
#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield {

/// By face: the greatest size that fits there, with no blocked face, rim, wall or one-way edge under it.
/// The graph's own `unit_size` and `unit_radius` play no part.
std::vector<int> clearance(const FaceGraph& graph);

namespace detail {

/// Adds the positions from which the graph's unit would cover one of the faces.
void add_covering_positions(const CompiledGraph& graph, std::vector<FaceId>& faces);

}  // namespace detail
}  // namespace wayfield
