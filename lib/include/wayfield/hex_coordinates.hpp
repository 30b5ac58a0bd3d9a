// The other common ways to number hexes. Offset forms are in <wayfield/grid.hpp>.
#pragma once

#include <wayfield/grid.hpp>

namespace wayfield {

/// A hex by three coordinates, for which q + r + s == 0.
struct Cube {
    int q = 0;
    int r = 0;
    int s = 0;

    friend constexpr bool operator==(const Cube&, const Cube&) = default;
};

/// Its q and r are the face's u and v.
constexpr Cube to_cube(HexFace face) {
    return {face.u, face.v, -face.u - face.v};
}

/// Throws `Error` unless the three sum to 0.
constexpr HexFace from_cube(Cube cube) {
    if (cube.q + cube.r + cube.s != 0) {
        detail::fail("cube coordinates ", cube.q, ',', cube.r, ',', cube.s, " do not sum to 0");
    }
    return {cube.q, cube.r};
}

/// Which coordinate goes up in twos: columns under pointy tops, rows under flat tops.
enum class Doubled : std::uint8_t { columns, rows };

/// The column and row of a hex in doubled coordinates.
constexpr Position to_doubled(HexFace face, Doubled doubled) {
    return doubled == Doubled::columns ? Position{2 * face.u + face.v, face.v}
                                       : Position{face.u, 2 * face.v + face.u};
}

/// Throws `Error` if the column and the row have an odd sum.
constexpr HexFace from_doubled(Position at, Doubled doubled) {
    if (((at.col + at.row) & 1) != 0) detail::fail("doubled coordinates ", at, " have an odd sum");
    return doubled == Doubled::columns ? HexFace{(at.col - at.row) / 2, at.row}
                                       : HexFace{at.col, (at.row - at.col) / 2};
}

}  // namespace wayfield
