#pragma once

#include <wayfield/polygons.hpp>

namespace wayfield::io {

/// Throws `Error` if the mesh has no floor with the axis that was taken as up. Preconditions: it has heights,
/// and a map can be made of it.
void require_floor(const Polygons& mesh, bool z_up);

/// Whether a face is vertical, as a wall or the riser of a step is. The preconditions are the same.
bool is_upright(const Polygons& mesh, std::size_t face);

}  // namespace wayfield::io
