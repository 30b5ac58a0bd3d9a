// A polygon, even with dents and holes, is the signed sum of a fan of triangles. So the area that two share
// is the signed sum of what their triangles share.
#pragma once

#include <wayfield/map.hpp>

#include "convex_piece.hpp"

namespace wayfield::detail {

/// Its corners turn from x toward y.
struct FanTriangle {
    std::array<Point, 3> corners;
    std::array<double, 3> heights;
    double sign;
};

/// A face of a mesh, as seen from above.
struct FaceFan {
    FaceFan(const Map& map, const Numbers& heights, FaceId face);

    std::vector<FanTriangle> triangles;  // None for an upright face.
    Box box = Box::empty();
    double area = 0;
    double bottom = infinity;
    double top = -infinity;
};

struct SharedGround {
    double area = 0;
    double volume = 0;  // Between the faces; positive where the second is the higher.
};

SharedGround shared_ground(const FaceFan& first, const FaceFan& second);
double shared_area(const FaceFan& fan, const ConvexPiece& piece);

/// A convex part of the face, and all of a convex face with few corners. It may be empty.
ConvexPiece core_of(const Map& map, FaceId face, const FaceFan& fan);

}  // namespace wayfield::detail
