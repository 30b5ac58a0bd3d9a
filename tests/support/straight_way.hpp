#pragma once

#include "movement/straight_way.hpp"

namespace wayfield::test {

/// Whether smoothing may join the two faces by a line, which crosses each seam once at most.
inline bool has_straight_way(const FaceGraph& graph, FaceId a, FaceId b) {
    const Grid& grid = graph.map().grid();
    const Position from = graph.map().position(a);
    const Position to = graph.map().position(b);
    const int columns = to.col < from.col ? grid.columns : -grid.columns;
    const int rows = to.row < from.row ? grid.rows : -grid.rows;
    const auto is_open = [&](Position shift) {
        return detail::straight_way(graph, from, to + shift).has_value();
    };
    return is_open({0, 0}) || (grid.wraps_x() && is_open({columns, 0})) ||
           (grid.wraps_y() && is_open({0, rows})) || (grid.wrap == Wrap::xy && is_open({columns, rows}));
}

}  // namespace wayfield::test
