// Sets of faces on the endless tilings. Distances are in steps across edges.
#pragma once

#include <vector>

#include <wayfield/tiling.hpp>

namespace wayfield {

/// The faces at most `radius` steps away, by rising v. Empty for a negative radius.
template <Tiling tiling>
std::vector<Face<tiling>> faces_within(Face<tiling> center, int radius);

/// The faces exactly `radius` steps away, in order around the centre, from u toward v.
template <Tiling tiling>
std::vector<Face<tiling>> ring(Face<tiling> center, int radius);

/// The centre, and then each `ring` out to `radius`. Empty for a negative radius.
template <Tiling tiling>
std::vector<Face<tiling>> spiral(Face<tiling> center, int radius);

/// A shortest chain of neighbours that keeps near the straight line between two faces, ends
/// included. The line back is the same faces.
template <Tiling tiling>
std::vector<Face<tiling>> line(Face<tiling> from, Face<tiling> to);

}  // namespace wayfield
