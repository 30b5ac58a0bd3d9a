// The outline of a set of faces, as closed loops of vertices.
#pragma once

#include <span>
#include <vector>

#include <wayfield/map.hpp>

namespace wayfield {

/// An edge leads from each vertex to the next, and from the last to the first. No vertex comes twice.
using Loop = std::vector<VertexId>;

/// The border of one piece, whose faces hang together by edges. In the world, an outer loop turns from x
/// toward y and a hole the other way, so the piece always lies on the same side.
struct Outline {
    /// One loop, but for a piece that reaches all round a wrapped map: a band has two, and a torus none.
    std::vector<Loop> outer;
    std::vector<Loop> holes;

    friend bool operator==(const Outline&, const Outline&) = default;
};

/// An outline for each piece of the set, in the order of their first faces. Loops may touch at a vertex, but
/// never cross. The faces may come in any order and repeat, and the time depends on them alone. Throws
/// `Error` for a face that the map lacks, or one on the rim of a dual, which no vertices surround.
std::vector<Outline> outlines(const Map& map, std::span<const FaceId> faces);

}  // namespace wayfield
