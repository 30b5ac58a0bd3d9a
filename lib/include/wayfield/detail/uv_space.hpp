// Where the parts of each tiling lie in fractional (u, v), before a Layout maps them to the world.
#pragma once

#include <wayfield/point.hpp>
#include <wayfield/tiling.hpp>

namespace wayfield::detail {

constexpr Point uv_center(Tiling tiling, Coordinate face) {
    double inset = 0;
    if (tiling == Tiling::square) inset = 0.5;
    if (tiling == Tiling::triangle) inset = face.letter == Letter::L ? 1.0 / 3 : 2.0 / 3;
    return {face.u + inset, face.v + inset};
}

constexpr Point uv_location(Tiling tiling, Coordinate vertex) {
    double side = 0;
    if (tiling == Tiling::hex) side = vertex.letter == Letter::L ? -1 : 1;
    return {vertex.u + side * 2 / 3, vertex.v - side / 3};
}

constexpr Coordinate uv_enclosing_face(Tiling tiling, Point at) {
    if (tiling == Tiling::hex) {
        // The lines through the hexes' corners cut the plane into triangles, six to a hex.
        const int a = floor_to_int(at.x - at.y);
        const int b = floor_to_int(at.x + 2 * at.y);
        const int c = floor_to_int(2 * at.x + at.y);
        return {floor_to_int((a + c + 2) / 3.0), floor_to_int((b - a + 1) / 3.0)};
    }
    const int u = floor_to_int(at.x);
    const int v = floor_to_int(at.y);
    if (tiling == Tiling::square) return {u, v};
    return {u, v, (at.x - u) + (at.y - v) < 1 ? Letter::L : Letter::R};
}

}  // namespace wayfield::detail
