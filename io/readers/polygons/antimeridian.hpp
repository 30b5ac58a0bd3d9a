#pragma once

#include <wayfield/polygons.hpp>

namespace wayfield::io {

/// Turns longitudes by 360 degrees where that brings together what the antimeridian parts: the corners of a
/// ring, the rings of a face, and all faces if some meridian meets none. Precondition: no two rings share a
/// vertex. False if faces lie on both sides of it, and no meridian is free.
bool join_across_antimeridian(Polygons& polygons);

}  // namespace wayfield::io
