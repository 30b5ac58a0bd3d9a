#pragma once

#include <wayfield/walks.hpp>

#include "movement/route_search.hpp"

namespace wayfield::detail {

/// Where a walk keeps to its route's own points, because a shorter line may cross more of the dearer ground.
enum class Pins : std::uint8_t { at_dear_corners, at_every_new_price, at_every_step };

/// The shortest walk through the route's stages in their order, from pin to pin. It is not measured.
Walk pull_tight(const PricedMesh& ground, std::span<const Stage> route, Point goal, Pins pins);

}  // namespace wayfield::detail
