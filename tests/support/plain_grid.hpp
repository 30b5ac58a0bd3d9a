// Each grid's neighbours in columns and rows, written out without the engine's coordinates.
#pragma once

#include <vector>

#include <wayfield/grid.hpp>

namespace wayfield::test {

inline const std::vector<GridKind> all_grid_kinds{
    GridKind::square4,          GridKind::square8,          GridKind::hex_odd_r,
    GridKind::hex_even_r,       GridKind::hex_odd_q,        GridKind::hex_even_q,
    GridKind::hex_axial,        GridKind::triangle,         GridKind::triangle_rhombus,
    GridKind::staggered_odd_r,  GridKind::staggered_even_r, GridKind::staggered_odd_q,
    GridKind::staggered_even_q, GridKind::triangle_q};

/// Across edges only, on the endless grid.
inline std::vector<Position> plain_neighbors(GridKind kind, Position at) {
    const auto [x, y] = at;
    const bool odd_col = x % 2 != 0;
    const bool odd_row = y % 2 != 0;
    if (kind == GridKind::staggered_odd_r || kind == GridKind::staggered_even_r) {
        const int side = odd_row == (kind == GridKind::staggered_odd_r) ? x + 1 : x - 1;
        return {{x, y - 1}, {x, y + 1}, {side, y - 1}, {side, y + 1}};
    }
    if (kind == GridKind::staggered_odd_q || kind == GridKind::staggered_even_q) {
        const int side = odd_col == (kind == GridKind::staggered_odd_q) ? y + 1 : y - 1;
        return {{x - 1, y}, {x + 1, y}, {x - 1, side}, {x + 1, side}};
    }
    if (kind == GridKind::triangle_q)
        return {{x, y - 1}, {x, y + 1}, {odd_col == odd_row ? x + 1 : x - 1, y}};
    std::vector<Position> found{{x - 1, y}, {x + 1, y}};
    if (kind == GridKind::triangle) {
        found.push_back({x, odd_col == odd_row ? y + 1 : y - 1});
        return found;
    }
    if (kind == GridKind::triangle_rhombus) {
        found.push_back(odd_col ? Position{x - 1, y + 1} : Position{x + 1, y - 1});
        return found;
    }
    found.insert(found.end(), {{x, y - 1}, {x, y + 1}});
    if (kind == GridKind::hex_odd_r || kind == GridKind::hex_even_r) {
        const int side = odd_row == (kind == GridKind::hex_odd_r) ? x + 1 : x - 1;
        found.insert(found.end(), {{side, y - 1}, {side, y + 1}});
    }
    if (kind == GridKind::hex_odd_q || kind == GridKind::hex_even_q) {
        const int side = odd_col == (kind == GridKind::hex_odd_q) ? y + 1 : y - 1;
        found.insert(found.end(), {{x - 1, side}, {x + 1, side}});
    }
    if (kind == GridKind::hex_axial) found.insert(found.end(), {{x + 1, y - 1}, {x - 1, y + 1}});
    return found;
}

}  // namespace wayfield::test
