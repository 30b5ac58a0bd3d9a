// Seeded graphs that have chosen features, and as few others as can be.
#pragma once

#include <wayfield/detail/features.hpp>
#include <wayfield/face_graph.hpp>

namespace wayfield::test {

/// The grid is of the given kind, unless a feature needs another. Of features that exclude each other, one is
/// left out.
FaceGraph graph_with_features(detail::Features wanted, GridKind kind, int seed);

}  // namespace wayfield::test
