// Convex polygons of a few corners, which turn from x toward y.
#pragma once

#include <span>

#include <wayfield/point.hpp>

namespace wayfield::detail {

using ConvexPiece = std::vector<Point>;

double piece_area(const ConvexPiece& piece);
/// What lies on the side of the line toward which x turns into y.
ConvexPiece cut_piece(const ConvexPiece& piece, Segment line);
/// Precondition: `other` is convex, and has corners.
ConvexPiece shared_piece(ConvexPiece piece, std::span<const Point> other);

/// A piece of at most eight corners that holds all the points. With more, it lies a little outside their
/// hull.
ConvexPiece piece_around(std::vector<Point> points);
/// A piece of at most eight corners within this one. None of its sides is so short that rounding could turn
/// it.
ConvexPiece piece_within(ConvexPiece piece);

}  // namespace wayfield::detail
