// From a point that a user gives to a place on the map.
#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield {

/// A point on one face, which says what floor it is on.
struct FacePoint {
    FaceId face;
    Point point;       ///< As seen from above.
    double moved = 0;  ///< How far `snap` moved it.
};

/// Among the floors of a mesh at this point, the one whose surface is nearest to the height. Nothing for a
/// point off the map. Throws `Error` unless the map is a mesh whose vertices have heights.
std::optional<FacePoint> locate(const Map& map, Point point, double height);

/// The nearest point of an open face, if one lies `within` this distance: in world units, or in metres for
/// longitude and latitude. A point on an open face stays where it is. With a `height`, as for `locate`,
/// distances are measured in space. A grid of several floors needs the floor's number as the height, and the
/// point stays on that floor. Throws `Error` for a negative distance, on a dual, and without a height where
/// floors of a mesh lie above each other.
std::optional<FacePoint> snap(const FaceGraph& graph, Point point, double within,
                              std::optional<double> height = {});
/// The same from a face's centre, on that face's floor.
std::optional<FacePoint> snap(const FaceGraph& graph, FaceId face, double within);

namespace detail {

/// Throws `Error`, which asks for a height, if floors of a mesh lie above each other at the point.
void require_one_floor(const Map& map, Point point);

}  // namespace detail
}  // namespace wayfield
