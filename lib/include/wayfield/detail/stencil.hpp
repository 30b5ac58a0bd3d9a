#pragma once

#include <wayfield/grid.hpp>
#include <wayfield/relationships.hpp>

namespace wayfield::detail {

/// Calls `visit` with the position of each face across an edge, on the endless grid.
template <class Visit>
constexpr void for_each_neighbor(GridKind kind, Position at, Visit&& visit) {
    with_tiling(tiling_of(kind), [&](auto tiling) {
        for (const auto next : neighbors(Face<tiling()>::from(to_coordinate(kind, at)))) {
            visit(to_position(kind, next.coordinate()));
        }
    });
}

/// Calls `visit` with each position in the grid's outer `depth` columns and rows, once.
template <class Visit>
constexpr void for_each_rim_position(const Grid& grid, int depth, Visit&& visit) {
    for (int row = 0; row < grid.rows; ++row) {
        const bool inner_row = row >= depth && row < grid.rows - depth;
        for (int col = 0; col < grid.columns; ++col) {
            if (inner_row && col == depth) col = (std::max)(col, grid.columns - depth);
            visit(Position{grid.origin.col + col, grid.origin.row + row});
        }
    }
}

}  // namespace wayfield::detail
