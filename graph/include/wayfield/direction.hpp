#pragma once

#include <cstdint>

namespace wayfield {

/// Whether costs are those of leaving a place, or of getting to it.
enum class Direction : std::uint8_t { from, toward };

namespace detail {

constexpr Direction opposite(Direction direction) {
    return direction == Direction::from ? Direction::toward : Direction::from;
}

}  // namespace detail
/// Which way a unit, or a side of a face, looks. North is up a grid's rows, and up in a picture of polygons.
enum class Facing : std::uint8_t { east, south_east, south, south_west, west, north_west, north, north_east };

}  // namespace wayfield
