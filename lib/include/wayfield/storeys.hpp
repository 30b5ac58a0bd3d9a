// Parts a map into floors that can be shown one at a time.
#pragma once

#include <vector>

#include <wayfield/map.hpp>

namespace wayfield {

/// For each face, the floor on which it shows, from 0 up. On a lattice that is `map.floor(face)`.
///
/// On polygons with heights, no two faces of one storey overlap, by more than a ten-thousandth of the smaller
/// one. A face has a higher storey than those under it, unless faces cover each other in a circle. There are
/// no more storeys than that needs, and they end where the ground is steepest, as on stairs. All faces have 0
/// where none overlap, and on polygons without heights.
std::vector<int> storeys(const Map& map);

}  // namespace wayfield
