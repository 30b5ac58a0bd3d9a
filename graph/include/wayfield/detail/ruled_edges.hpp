#pragma once

#include <set>

#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

/// The edges that a rule, an edit, a fence, a closed side or a kind may price, and those with a gate, be it
/// open or shut. A picture need look at no others.
std::set<EdgeId> ruled_edges(const FaceGraph& graph);

}  // namespace wayfield::detail
