// A finite map stands in for an endless grid. A cheapest route may zigzag out of the window, and a large unit
// overhangs its route, so the map has a margin for both.

#include <wayfield/audit.hpp>

namespace wayfield {

Window endless_window(GridKind kind, Position first, Position last, int unit_size) {
    if (last.col < first.col || last.row < first.row || std::min(first.col, first.row) < -max_coordinate ||
        std::max(last.col, last.row) > max_coordinate) {
        detail::fail("a window from ", first, " to ", last, " must not run backward, and must lie within ",
                     max_coordinate, " of 0");
    }
    if (unit_size < 1 || unit_size > max_grid_side)
        detail::fail("a unit's size must be from 1 to ", max_grid_side, ", not ", unit_size);
    const int margin = 2 * unit_size;  // On a staggered grid, each square of a unit adds two rows or columns.
    // A rhombus of triangles needs whole pairs of columns.
    const Position low{(first.col - margin) & ~1, first.row - margin};
    const Position high{(last.col + margin) | 1, last.row + margin};
    Window window{Map{Grid{kind, high.col - low.col + 1, high.row - low.row + 1, low}}, {}};
    for (int row = first.row; row <= last.row; ++row) {
        for (int col = first.col; col <= last.col; ++col) window.faces.push_back(window.map.face(col, row));
    }
    return window;
}

}  // namespace wayfield
