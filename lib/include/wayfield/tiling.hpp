// Coordinates on the three endless tilings. Every part has a (u, v), and a letter where several
// parts share one. Letters name places in (u, v) space, drawn with v upward; a Layout maps that
// space to the world, so they are not screen directions.
//
//      square              hex (axial)              triangle
//     +-------+               __N__                   +-------+
//     |       |            W /     \ E               / \  R  /
//   W |  u,v  |           L <  u,v  > R           W /   E   /
//     |       |              \_____/               /  L  \ /
//     o-------+                                   o-------+
//   u,v   S                                     u,v   S
//
// All formulas hold for negative coordinates, up to `max_coordinate` in size.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <numbers>
#include <string>

#include <wayfield/detail/numbers.hpp>

namespace wayfield {

/// The greatest size that a u or a v may have.
inline constexpr int max_coordinate = 1 << 27;

/// The shape of the faces.
enum class Tiling : std::uint8_t { square, hex, triangle };
/// A face is a cell, an edge is a side of one, and a vertex is a corner.
enum class PartKind : std::uint8_t { face, edge, vertex };
/// Tells apart the parts of one kind that share a (u, v), as in the drawing above.
enum class Letter : std::uint8_t { none, W, S, E, N, L, R };

/// A part of a tiling that is known only at run time.
struct Coordinate {
    int u = 0;
    int v = 0;
    Letter letter = Letter::none;

    friend constexpr auto operator<=>(const Coordinate&, const Coordinate&) = default;
};

/// The name of the value, such as "hex" or "edge".
std::string to_string(Tiling tiling);
std::string to_string(PartKind kind);
/// Empty for `none`.
std::string to_string(Letter letter);
/// "U,V" or "U,V,LETTER".
std::string to_string(Coordinate part);

namespace detail {
/// Throws `Error` unless the tiling has such a part.
void require_part(Tiling tiling, PartKind kind, Coordinate part);
}  // namespace detail

/// A face, edge or vertex of a tiling. The letter must be one that the drawing above gives it.
template <Tiling its_tiling, PartKind its_kind>
struct Part {
    static constexpr Tiling tiling = its_tiling;
    static constexpr PartKind kind = its_kind;

    int u = 0;
    int v = 0;
    Letter letter = Letter::none;

    /// Precondition: the tiling has such a part.
    [[nodiscard]] static constexpr Part from(Coordinate at) { return {at.u, at.v, at.letter}; }
    /// The same three, for a tiling that is known only at run time. `from` goes back.
    [[nodiscard]] constexpr Coordinate coordinate() const { return {u, v, letter}; }
    friend constexpr auto operator<=>(const Part&, const Part&) = default;
};

// The parts of any tiling, for templates.
template <Tiling tiling>
using Face = Part<tiling, PartKind::face>;
template <Tiling tiling>
using Edge = Part<tiling, PartKind::edge>;
template <Tiling tiling>
using Vertex = Part<tiling, PartKind::vertex>;

// The parts of squares.
using SquareFace = Face<Tiling::square>;
using SquareEdge = Edge<Tiling::square>;
using SquareVertex = Vertex<Tiling::square>;
// The parts of hexes.
using HexFace = Face<Tiling::hex>;
using HexEdge = Edge<Tiling::hex>;
using HexVertex = Vertex<Tiling::hex>;
// The parts of triangles.
using TriangleFace = Face<Tiling::triangle>;
using TriangleEdge = Edge<Tiling::triangle>;
using TriangleVertex = Vertex<Tiling::triangle>;

/// The fewest steps across edges between two faces of an open grid.
constexpr int distance(SquareFace a, SquareFace b) {
    return detail::magnitude(a.u - b.u) + detail::magnitude(a.v - b.v);
}

constexpr int distance(HexFace a, HexFace b) {
    const int du = a.u - b.u;
    const int dv = a.v - b.v;
    return (detail::magnitude(du) + detail::magnitude(dv) + detail::magnitude(du + dv)) / 2;
}

constexpr int distance(TriangleFace a, TriangleFace b) {
    const int du = a.u - b.u;
    const int dv = a.v - b.v;
    const int half = static_cast<int>(a.letter == Letter::R) - static_cast<int>(b.letter == Letter::R);
    return detail::magnitude(du) + detail::magnitude(dv) + detail::magnitude(du + dv + half);
}

}  // namespace wayfield
