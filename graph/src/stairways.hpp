// A map's stairways become portals among a compiled graph's rules, which is all that algorithms need know.
#pragma once

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// The rules with a portal for each way along a stairway of this map, and for none of another map's. A portal
/// of the rules' own replaces that between the same ends.
Rules with_stairway_portals(Rules rules, const Map& map);

/// Whether a stairway leads from one face to the other, at any cost.
bool has_stairway(const Map& map, FaceId from, FaceId to);

}  // namespace wayfield::detail
