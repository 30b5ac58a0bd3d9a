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
}  // namespace wayfield
