// A line spreads from face to face over each edge that it touches. Centres and vertices are whole in sixths
// of (u, v), so the tests are exact, and do not depend on the end at which it starts. On a wrapped map
// the line runs over the endless tiling, on which the map repeats.

#include <wayfield/walks.hpp>

#include <wayfield/detail/uv_space.hpp>
#include <wayfield/layout.hpp>

#include "movement/crossing.hpp"

namespace wayfield {
namespace {

using detail::Sixths;

int side_of(Sixths from, Sixths to, Sixths point) {
    const std::int64_t cross = (to.u - from.u) * (point.v - from.v) - (to.v - from.v) * (point.u - from.u);
    return static_cast<int>(cross > 0) - static_cast<int>(cross < 0);
}

bool segments_touch(Sixths a, Sixths b, Sixths c, Sixths d) {
    const auto overlap = [&](auto axis) {
        return std::max(std::min(a.*axis, b.*axis), std::min(c.*axis, d.*axis)) <=
               std::min(std::max(a.*axis, b.*axis), std::max(c.*axis, d.*axis));
    };
    return side_of(a, b, c) * side_of(a, b, d) <= 0 && side_of(c, d, a) * side_of(c, d, b) <= 0 &&
           overlap(&Sixths::u) && overlap(&Sixths::v);
}

struct Sight {
    double dearest_price = 0;  // Of the faces entered.
    bool costs_extra = false;
};

template <Tiling tiling>
std::optional<Sight> look(const FaceGraph& graph, Position from, Position to) {
    const Map& map = graph.map();
    const Grid& grid = map.grid();
    const detail::CrossingExtras extras{graph.compiled()};
    const auto place = [](auto part) {
        return detail::center_in_sixths(tiling, part.kind, part.coordinate());
    };
    const auto face_at = [&](Position at) { return Face<tiling>::from(to_coordinate(grid.kind, at)); };
    const Sixths start = place(face_at(from));
    const Sixths end = place(face_at(to));
    const FaceId first = map.face(grid.wrapped(from));
    if (!graph.is_open(first)) return std::nullopt;
    Sight sight{graph.compiled().metric.charges_leaving ? graph.price(first) : 0};
    std::vector<Position> touched{from};
    for (std::size_t next = 0; next < touched.size(); ++next) {
        const FaceId here = map.face(grid.wrapped(touched[next]));
        const auto face = face_at(touched[next]);
        for (const auto edge : borders(face)) {
            if (!segments_touch(start, end, place(endpoints(edge)[0]), place(endpoints(edge)[1]))) continue;
            const auto sides = joins(edge);
            const Position beyond = to_position(grid.kind, sides[sides[0] == face ? 1 : 0].coordinate());
            const auto other = map.find_face(grid.wrapped(beyond));
            if (!other || !graph.is_open(*other)) return std::nullopt;
            const double extra = extras.between(here, *other);
            if (extra == infinity) return std::nullopt;
            sight.costs_extra |= extra > 0;
            // The line moves on, so a face can only be met again among the last few.
            if (std::ranges::count(std::span{touched}.last(std::min<std::size_t>(touched.size(), 24)),
                                   beyond) != 0)
                continue;
            touched.push_back(beyond);
            sight.dearest_price = std::max(sight.dearest_price, graph.price(*other));
        }
    }
    return sight;
}

/// No line goes all the way round the map.
std::optional<Sight> look(const FaceGraph& graph, Position from, Position to) {
    const Grid& grid = graph.map().grid();
    if (std::abs(to.col - from.col) >= grid.columns || std::abs(to.row - from.row) >= grid.rows)
        return std::nullopt;
    return detail::with_tiling(tiling_of(grid.kind),
                               [&](auto tiling) { return look<tiling()>(graph, from, to); });
}

Point uv_of(const Grid& grid, Position at) {
    return detail::uv_center(tiling_of(grid.kind), PartKind::face, to_coordinate(grid.kind, at));
}

/// In the units of a step's length.
double straight_length(const Map& map, Position from, Position to) {
    const Point start = uv_of(map.grid(), from);
    const Point end = uv_of(map.grid(), to);
    if (map.step_length() == StepLength::world)
        return detail::length(map.layout().to_world(end) - map.layout().to_world(start));
    const Tiling tiling = map.lattice().tiling();
    const Point gap = end - start;
    const double squared = detail::dot(gap, gap) + (tiling == Tiling::square ? 0 : gap.x * gap.y);
    return std::sqrt(tiling == Tiling::triangle ? 3 * squared : squared);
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

bool line_of_sight(const FaceGraph& graph, FaceId a, FaceId b) {
    const Grid& grid = graph.map().grid();
    const Position from = graph.map().position(a);
    const Position to = graph.map().position(b);
    const int columns = to.col < from.col ? grid.columns : -grid.columns;
    const int rows = to.row < from.row ? grid.rows : -grid.rows;
    const auto sees = [&](Position shift) { return look(graph, from, to + shift).has_value(); };
    return sees({0, 0}) || (grid.wraps_x() && sees({columns, 0})) || (grid.wraps_y() && sees({0, rows})) ||
           (grid.wrap == Wrap::xy && sees({columns, rows}));
}

SmoothPath smooth_path(const FaceGraph& graph, std::span<const FaceId> path) {
    if (!graph.map().is_lattice())
        detail::fail("only a path on a lattice can be smoothed; on polygons, ask for a walk");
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
            const std::optional<Sight> sight = look(graph, from, to);
            const double straight = sight && !sight->costs_extra
                                        ? sight->dearest_price * straight_length(map, from, to)
                                        : infinity;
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
