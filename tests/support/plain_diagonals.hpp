#pragma once

#include <map>

#include "support/plain_grid.hpp"

namespace wayfield::test {

/// On squares, the positions that two neighbours of `at` lead to, each with those two. They may lie beyond a
/// seam. Where one of them is off the grid, the other stands for both.
inline std::map<Position, std::vector<Position>> plain_diagonals(const Grid& grid, Position at) {
    std::map<Position, std::vector<Position>> sides_by_end;
    for (const Position side : plain_neighbors(grid.kind, at)) {
        for (const Position to : plain_neighbors(grid.kind, side)) sides_by_end[to].push_back(side);
    }
    std::erase_if(sides_by_end, [](const auto& entry) { return entry.second.size() != 2; });
    for (auto& [to, sides] : sides_by_end) {
        if (!grid.contains(grid.wrapped(sides[0]))) sides[0] = sides[1];
        if (!grid.contains(grid.wrapped(sides[1]))) sides[1] = sides[0];
    }
    return sides_by_end;
}

}  // namespace wayfield::test
