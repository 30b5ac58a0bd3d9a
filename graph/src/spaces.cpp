#include <wayfield/detail/spaces.hpp>

namespace wayfield::detail {

LatticeSpace::LatticeSpace(const CompiledGraph& graph, StepBounds steps)
    : nodes_(&graph.nodes),
      kind_(graph.map.grid().kind),
      corner_(to_coordinate(kind_, graph.map.grid().origin)),
      steps_(steps),
      floors_(graph.map.floors()) {
    const Grid& grid = graph.map.grid();
    if (floors_.count > 1) {
        // Any gap is a lower bound. This one exceeds every route, wherever on the sheet its ends lie.
        const Ticks across = 4 * std::max({steps.u, steps.v, steps.diagonal}) * (grid.columns + grid.rows);
        floor_gap_ = std::min(graph.summary.dearest_route + across, max_step / 8 / floors_.count);
    }
    const Position reach{grid.wraps_x() ? grid.columns : 0, grid.wraps_y() ? grid.rows : 0};
    for (int dy = -reach.row; dy <= reach.row; dy += grid.rows) {
        for (int dx = -reach.col; dx <= reach.col; dx += grid.columns) {
            if (dx == 0 && dy == 0) continue;
            Place& shift = seams_.emplace_back(place(grid.origin + Position{dx, dy}));
            std::ranges::transform(shift, place(grid.origin), shift.begin(), std::minus{});
        }
    }
}

}  // namespace wayfield::detail
