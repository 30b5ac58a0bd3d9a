// The `Facing`s that a unit can have. Polygons have all eight.
//
//   square4   square8     rows of hexes,    columns of hexes,
//                         triangle-q        other triangles
//      N      NW N NE       NW  NE             NW N NE
//    W   E    W     E      W      E
//      S      SW S SE       SW  SE             SW S SE
#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield {

/// Such as "south-east".
std::string to_string(Facing facing);

/// Of the directions in which the graph's moves can lead, the nearest to the line between two centres.
Facing facing_toward(const FaceGraph& graph, FaceId from, FaceId to);

/// A unit moves only the way that it faces, and turns on the spot. A portal keeps its facing.
struct Rotation {
    double cost = 0;  ///< Of turning from one of the grid's directions to the next.
    // How the unit faces at first, and how it must face on arrival. Each is free unless it is given.
    std::optional<Facing> start{};
    std::optional<Facing> end{};

    /// Not part of the stable interface.
    [[nodiscard]] bool matters() const { return cost != 0 || start || end; }
};

}  // namespace wayfield
