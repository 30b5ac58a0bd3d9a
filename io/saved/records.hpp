// The parts of a saved map, each written and read by a pair of functions. The writers take structs apart by
// structured bindings, so that a new field does not compile until it is saved.
#pragma once

#include "saved/packing.hpp"

namespace wayfield::io {

/// Precondition: the map is no dual.
void pack_shape(Packer& out, const Map& map);
/// As open ground.
Map unpack_shape(Unpacker& in);
/// What a dual's shape has beyond its original's.
void pack_dual_shape(Packer& out, const Map& dual);
Map unpack_dual_shape(Unpacker& in, const Map& original);

/// All that a dual does not share with its original: terrain, step cost, places, objects, stairways and
/// notes.
void pack_ground(Packer& out, const Map& map);
Map unpack_ground(Unpacker& in, const Map& shape);

void pack_rules(Packer& out, const Rules& rules);
Rules unpack_rules(Unpacker& in, const Map& map);

}  // namespace wayfield::io
