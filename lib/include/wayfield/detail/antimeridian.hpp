#pragma once

#include <cmath>

#include <wayfield/polygons.hpp>

namespace wayfield::detail {

/// Whether an edge between two longitudes is taken to cross it. GeoJSON's standard has every edge run
/// straight, but one of over 270 degrees is nearly always an uncut crossing, unless it spans the whole world.
inline bool leaps_antimeridian(double from, double to) {
    return std::abs(from - to) > 270 && std::abs(from - to) < 360;
}

/// Turns longitudes by 360 degrees where that brings together what the antimeridian parts: the corners of a
/// ring, the rings of a face, and all faces if some meridian meets none. Precondition: no two rings share a
/// vertex. False if faces lie on both sides of it, and no meridian is free.
bool join_across_antimeridian(Polygons& polygons);
/// The same for rings that may share vertices, which must exist. Those keep their numbers, and one that is
/// needed on two turns is added again.
Polygons joined_across_antimeridian(const Polygons& polygons);

}  // namespace wayfield::detail
