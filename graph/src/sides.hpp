// Which sides of a face look which way. An outlook is a unit vector, with x to the east and y to the south.
#pragma once

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// Of a tile's side, after the flips that its aliases name.
Point outlook_as_drawn(const Map& map, Facing side, std::span<const std::string> aliases);

/// The neighbours beyond the sides that look one of these ways: the sides within less than 45 degrees of it,
/// or else the nearest. All the edges that two polygons share are one side.
std::vector<FaceId> neighbors_toward(const Map& map, FaceId face, std::span<const Point> outlooks);

}  // namespace wayfield::detail
