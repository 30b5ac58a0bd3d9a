// How columns and rows, as files and editors count them, lie on a tiling. Rows count downward.
//
//   hex_odd_r            hex_odd_q            hex_axial            triangle
//   0,0 1,0 2,0          0,0     2,0          0,0 1,0 2,0          /0,0\ 1,0 /2,0\.
//     0,1 1,1 2,1            1,0                0,1 1,1 2,1        \0,1/ 1,1 \2,1/
//   0,2 1,2 2,2          0,1     2,1              0,2 1,2 2,2
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <wayfield/detail/message.hpp>
#include <wayfield/tiling.hpp>

namespace wayfield {

/// A tiling, and a way to count its faces in columns and rows. docs/grids.md describes each.
enum class GridKind : std::uint8_t {
    square4,
    square8,  ///< Squares, with diagonal moves too.
    // Pointy tops, with the odd or the even rows shifted right.
    hex_odd_r,
    hex_even_r,
    // Flat tops, with the odd or the even columns shifted down.
    hex_odd_q,
    hex_even_q,
    hex_axial,         ///< A rhombus of pointy-top hexes.
    triangle,          ///< A rectangle; a face points up when col + row is even.
    triangle_rhombus,  ///< A rhombus; a face points up when col is odd.
    // Squares stood on a corner, as in Tiled's staggered maps. Rows or columns are shifted as on hexes.
    staggered_odd_r,
    staggered_even_r,
    staggered_odd_q,
    staggered_even_q,
    triangle_q  ///< A rectangle in upright strips; a face points left when col + row is even.
};

/// The axes along which a grid's rims are joined, so that a step off one side enters the other.
enum class Wrap : std::uint8_t { none, x, y, xy };

/// A column and a row of a lattice.
struct Position {
    int col = 0;
    int row = 0;

    friend constexpr Position operator+(Position a, Position b) { return {a.col + b.col, a.row + b.row}; }
    friend constexpr auto operator<=>(const Position&, const Position&) = default;
};

/// "COL,ROW".
std::string to_string(Position at);
/// The command line's spelling, such as "hex-odd-r".
std::string to_string(GridKind kind);
/// Reads the command line's spelling. Throws `Error`, listing the names, for any other text.
GridKind parse_grid_kind(std::string_view name);

/// Whether a kind of grid has squares, hexes or triangles.
constexpr Tiling tiling_of(GridKind kind) {
    if (kind == GridKind::triangle || kind == GridKind::triangle_rhombus || kind == GridKind::triangle_q)
        return Tiling::triangle;
    return kind >= GridKind::hex_odd_r && kind <= GridKind::hex_axial ? Tiling::hex : Tiling::square;
}

namespace detail {
constexpr bool is_staggered(GridKind kind) {
    return kind >= GridKind::staggered_odd_r && kind <= GridKind::staggered_even_q;
}
}  // namespace detail

/// The face of the tiling at a column and row.
[[gnu::always_inline]] constexpr Coordinate to_coordinate(GridKind kind, Position at) {
    using detail::floor_half;
    const auto [col, row] = at;
    switch (kind) {
        case GridKind::hex_odd_r:
            return {col - floor_half(row), row};
        case GridKind::hex_even_r:
            return {col - floor_half(row + 1), row};
        case GridKind::hex_odd_q:
            return {col, row - floor_half(col)};
        case GridKind::hex_even_q:
            return {col, row - floor_half(col + 1)};
        case GridKind::triangle:
            return {floor_half(col - row - 1), row, ((col + row) & 1) == 0 ? Letter::R : Letter::L};
        case GridKind::triangle_q:
            return {col, floor_half(row - col - 1), ((col + row) & 1) == 0 ? Letter::R : Letter::L};
        case GridKind::triangle_rhombus:
            return {floor_half(col), row, (col & 1) != 0 ? Letter::R : Letter::L};
        case GridKind::staggered_odd_r:
            return {col + floor_half(row + 1), floor_half(row) - col};
        case GridKind::staggered_even_r:
            return {col + floor_half(row), floor_half(row + 1) - col};
        case GridKind::staggered_odd_q:
            return {row + floor_half(col + 1), floor_half(col) - row};
        case GridKind::staggered_even_q:
            return {row + floor_half(col), floor_half(col + 1) - row};
        default:
            return {col, row};
    }
}

/// The column and row of a face of the tiling.
[[gnu::always_inline]] constexpr Position to_position(GridKind kind, Coordinate face) {
    using detail::floor_half;
    const auto [u, v, letter] = face;
    const int half = letter == Letter::R ? 1 : 0;
    switch (kind) {
        case GridKind::hex_odd_r:
            return {u + floor_half(v), v};
        case GridKind::hex_even_r:
            return {u + floor_half(v + 1), v};
        case GridKind::hex_odd_q:
            return {u, v + floor_half(u)};
        case GridKind::hex_even_q:
            return {u, v + floor_half(u + 1)};
        case GridKind::triangle:
            return {2 * u + v + 1 + half, v};
        case GridKind::triangle_q:
            return {u, 2 * v + u + 1 + half};
        case GridKind::triangle_rhombus:
            return {2 * u + half, v};
        case GridKind::staggered_odd_r:
            return {u - floor_half(u + v + 1), u + v};
        case GridKind::staggered_even_r:
            return {u - floor_half(u + v), u + v};
        case GridKind::staggered_odd_q:
            return {u + v, u - floor_half(u + v + 1)};
        case GridKind::staggered_even_q:
            return {u + v, u - floor_half(u + v)};
        default:
            return {u, v};
    }
}

/// The most columns, and the most rows, that a grid may have.
inline constexpr int max_grid_side = 1 << 24;
/// The most faces that a map may have. Where addresses have 32 bits, more would hardly fit in memory, and
/// small multiples of a count would overflow.
inline constexpr std::size_t max_faces = std::size_t{1} << (sizeof(std::size_t) < 8 ? 26 : 30);

/// A bounded block of columns and rows.
struct Grid {
    GridKind kind = GridKind::square4;
    int columns = 0;
    int rows = 0;
    Position origin{};  ///< The top-left position. Parity follows positions, not the origin.
    Wrap wrap = Wrap::none;

    [[nodiscard]] constexpr std::size_t cell_count() const {
        return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    }

    /// Whether the position lies in the block, without any wrapping.
    [[nodiscard]] constexpr bool contains(Position at) const {
        return at.col >= origin.col && at.col < origin.col + columns && at.row >= origin.row &&
               at.row < origin.row + rows;
    }

    /// Carries a position over the seams, along the axes that wrap.
    [[nodiscard]] constexpr Position wrapped(Position at) const {
        if (wraps_x()) at.col = origin.col + detail::floor_mod(at.col - origin.col, columns);
        if (wraps_y()) at.row = origin.row + detail::floor_mod(at.row - origin.row, rows);
        return at;
    }

    // Not part of the stable interface.
    [[nodiscard]] constexpr bool wraps_x() const { return wrap == Wrap::x || wrap == Wrap::xy; }
    [[nodiscard]] constexpr bool wraps_y() const { return wrap == Wrap::y || wrap == Wrap::xy; }
    /// Throws `Error` for an empty or oversized grid, or a wrap that breaks hex or triangle parity.
    void validate() const;

    friend constexpr bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace wayfield
