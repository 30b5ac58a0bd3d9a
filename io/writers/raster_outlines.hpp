#pragma once

#include <vector>

#include "geo/vector_access.hpp"

namespace wayfield::io {

/// A polygon for each piece of the marked cells that hangs together by edges, in columns and rows. Rings may
/// touch each other at a corner, but not themselves. Unlike `outlines`, it takes memory only for the borders.
std::vector<VectorPart> raster_outlines(const std::vector<bool>& marks, int columns);

}  // namespace wayfield::io
