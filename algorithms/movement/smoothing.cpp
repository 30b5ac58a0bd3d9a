// From each corner, the farthest face of the path that a straight line reaches at no greater cost.

#include <wayfield/walks.hpp>

#include <wayfield/detail/uv_space.hpp>
#include <wayfield/layout.hpp>

#include "movement/straight_way.hpp"
#include "plan/planner.hpp"

namespace wayfield {
namespace {

Point uv_of(const Grid& grid, Position at) {
    return detail::uv_center(tiling_of(grid.kind), PartKind::face, to_coordinate(grid.kind, at));
}

/// In the units of a step's length.
double straight_length(const Map& map, Position from, Position to) {
    const Point start = uv_of(map.grid(), from);
    const Point end = uv_of(map.grid(), to);
    if (map.step_length() == StepLength::world)
        return map.ground_length(map.layout().to_world(start), map.layout().to_world(end));
    const Tiling tiling = map.lattice().tiling();
    const Point gap = end - start;
    const double squared = detail::dot(gap, gap) + (tiling == Tiling::square ? 0 : gap.x * gap.y);
    return detail::square_root(tiling == Tiling::triangle ? 3 * squared : squared);
}

/// A change of column or row, the shorter way round.
int shorter_way(int change, int period, bool wraps) {
    if (!wraps || 2 * std::abs(change) <= period) return change;
    return change > 0 ? change - period : change + period;
}

/// Where a stretch of a path ends, if it starts on the map and keeps going over the seams.
class UnrolledPath {
public:
    UnrolledPath(const Map& map, std::span<const FaceId> path) : grid_(map.grid()) {
        places_.push_back(map.position(path.front()));
        for (const FaceId face : path.subspan(1)) {
            const Position last = grid_.wrapped(places_.back());
            const Position next = map.position(face);
            places_.push_back(places_.back() +
                              Position{shorter_way(next.col - last.col, grid_.columns, grid_.wraps_x()),
                                       shorter_way(next.row - last.row, grid_.rows, grid_.wraps_y())});
        }
    }

    [[nodiscard]] std::pair<Position, Position> stretch(std::size_t first, std::size_t last) const {
        const Position start = grid_.wrapped(places_[first]);
        return {start, start + Position{places_[last].col - places_[first].col,
                                        places_[last].row - places_[first].row}};
    }

private:
    const Grid& grid_;
    std::vector<Position> places_;
};

}  // namespace

SmoothPath smooth_path(const FaceGraph& graph, std::span<const FaceId> path) {
    if (!graph.map().is_lattice())
        detail::fail("only a path on a lattice can be smoothed; on polygons, ask for a walk");
    detail::require_support(detail::Solver::by_edges, graph.compiled().summary.features, "a smooth path");
    if (graph.route_cost(path) == infinity)
        detail::fail("the path to be smoothed is empty, or has a step that is no move");
    std::vector<double> paid{0};
    for (std::size_t i = 1; i < path.size(); ++i)
        paid.push_back(paid.back() + graph.move_cost(path[i - 1], path[i]));
    const Map& map = graph.map();
    const UnrolledPath unrolled{map, path};
    SmoothPath smooth{{path.front()}, 0};
    for (std::size_t corner = 0; corner + 1 < path.size();) {
        std::size_t farthest = corner + 1;
        double cost = paid[farthest] - paid[corner];
        // The stride doubles while the way is clear, and then halves.
        bool grows = true;
        for (std::size_t stride = 1; stride > 0 && farthest + 1 < path.size();
             stride = grows ? 2 * stride : stride / 2) {
            const std::size_t end = std::min(farthest + stride, path.size() - 1);
            const auto [from, to] = unrolled.stretch(corner, end);
            const auto way = detail::straight_way(graph, from, to);
            const double straight =
                way && !way->costs_extra ? way->dearest_price * straight_length(map, from, to) : infinity;
            const double stepped = paid[end] - paid[corner];
            if (straight <= stepped * (1 + 1e-8))
                std::tie(farthest, cost) = std::pair{end, std::min(straight, stepped)};
            else
                grows = false;
        }
        const auto [from, to] = unrolled.stretch(corner, farthest);
        const auto in_world = [&](Position on_sheet, FaceId face) {
            const Position at{on_sheet.col, on_sheet.row - map.floor(face) * map.floors().pitch};
            return map.layout().to_world(uv_of(map.grid(), at));
        };
        smooth.lines.push_back({in_world(from, path[corner]), in_world(to, path[farthest])});
        smooth.corners.push_back(path[corner = farthest]);
        smooth.cost += cost;
    }
    return smooth;
}

}  // namespace wayfield
