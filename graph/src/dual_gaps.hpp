#pragma once

#include <wayfield/map.hpp>

namespace wayfield::detail {

/// The neighbouring faces of a dual lattice that share no edge, in both orders: two vertices of the
/// original may both exist where a mask or the rim leaves out the edge between them.
std::vector<std::pair<FaceId, FaceId>> dual_gaps(const Map& map);

}  // namespace wayfield::detail
