#include "staggered_diagonals.hpp"

#include <wayfield/detail/elementary.hpp>
#include <wayfield/layout.hpp>

#include "lattice_moves.hpp"

namespace wayfield::detail {
namespace {

/// In u and v.
constexpr std::array<Coordinate, 4> corner_steps{{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

Position position_after(const Grid& grid, Position from, Coordinate step) {
    const Coordinate face = to_coordinate(grid.kind, from);
    return grid.wrapped(to_position(grid.kind, {face.u + step.u, face.v + step.v}));
}

std::array<Position, 2> sides_of_step(const Map& map, Position from, Coordinate step) {
    const Grid& grid = map.grid();
    const auto is_on_grid = [&](Position at) { return map.floors().contains(map.floors().location(at)); };
    const Position one = position_after(grid, from, {step.u, 0});
    const Position other = position_after(grid, from, {0, step.v});
    return {is_on_grid(one) ? one : other, is_on_grid(other) ? other : one};
}

double corner_step_length(const CompiledGraph& graph, Coordinate step) {
    const double length = graph.rules.rule_set().diagonal_length.value_or(std::numbers::sqrt2);
    if (graph.map.step_length() == StepLength::unit) return length;
    const Point across = graph.map.layout().axes() * Point{1.0 * step.u, 1.0 * step.v};
    return hypotenuse(across.x, across.y) * (length / std::numbers::sqrt2) * graph.map.ground_scale({}).x;
}

bool differs_by_one(int a, int b, int period, bool wraps) {
    return a != b && (std::abs(a - b) == 1 || (wraps && std::abs(a - b) == period - 1));
}

}  // namespace

std::optional<Coordinate> staggered_step(const Grid& grid, Position from, Position to) {
    for (const Coordinate step : corner_steps) {
        if (position_after(grid, from, step) == to) return step;
    }
    return std::nullopt;
}

std::optional<std::array<Position, 2>> sides_of_diagonal(const Map& map, Position from, Position to) {
    const Grid& grid = map.grid();
    if (!is_staggered(grid.kind)) {
        if (!differs_by_one(from.col, to.col, grid.columns, grid.wraps_x()) ||
            !differs_by_one(from.row, to.row, grid.rows, grid.wraps_y()))
            return std::nullopt;
        return std::array{Position{from.col, to.row}, Position{to.col, from.row}};
    }
    const std::optional<Coordinate> step = staggered_step(grid, from, to);
    return step ? std::optional{sides_of_step(map, from, *step)} : std::nullopt;
}

void require_room_for_diagonals(const Grid& grid) {
    const bool by_rows = grid.kind == GridKind::staggered_odd_r || grid.kind == GridKind::staggered_even_r;
    const auto require = [](bool wraps, int count, int least, const char* lines) {
        if (wraps && count < least)
            fail("a staggered grid with diagonal moves needs ", least, ' ', lines, " to wrap, but has ",
                 count);
    };
    require(grid.wraps_x(), grid.columns, by_rows ? 3 : 6, "columns");
    require(grid.wraps_y(), grid.rows, by_rows ? 6 : 3, "rows");
}

void list_staggered_diagonals(const CompiledGraph& graph, Node node, std::vector<Draft>& drafts) {
    const Map& map = graph.map;
    const Grid& grid = map.grid();
    const Numbers* const heights = needed_heights(graph);
    const Position from = graph.nodes.position(node);
    const FaceId left = graph.face(node);
    const auto is_open = [&](Position at) { return grid.contains(at) && graph.is_open(graph.nodes.at(at)); };
    for (const Coordinate step : corner_steps) {
        const Position to = position_after(grid, from, step);
        if (!is_open(to)) continue;
        const auto way = [&](Position side) {
            return WayRound{is_open(side), extra_by_way_of(graph, from, side, to)};
        };
        const FaceId entered = map.face(to);
        const auto [one, other] = sides_of_step(map, from, step);
        const double rise = heights == nullptr ? 0 : (*heights)[entered.index()] - (*heights)[left.index()];
        const double extra = corner_extra(graph.rules.rule_set().diagonals, way(one), way(other)) +
                             graph.tariff.transition(left, entered) + graph.metric.climb.cost(rise);
        if (extra == infinity) continue;
        const double price = graph.terrain_price(entered);
        const double paid = graph.metric.charges_leaving ? (graph.terrain_price(left) + price) / 2 : price;
        const double run = corner_step_length(graph, step);
        if (const double cost = graph.metric.slopes.step_cost(run * paid, rise, run); cost != infinity)
            drafts.push_back({.here = node, .there = graph.nodes.at(to), .cost = cost + extra, .run = run});
    }
}

void add_faces_across_corners(const CompiledGraph& graph, Position at, std::vector<Node>& nodes) {
    for (const Coordinate step : corner_steps) {
        if (const Position across = position_after(graph.map.grid(), at, step); graph.map.find_face(across))
            nodes.push_back(graph.nodes.at(across));
    }
}

double staggered_diagonal_length(const CompiledGraph& graph) {
    return std::min(corner_step_length(graph, {1, 1}), corner_step_length(graph, {1, -1}));
}

Ticks least_staggered_diagonal(const CompiledGraph& graph, double price) {
    const double cost = staggered_diagonal_length(graph) * price;
    return graph.metric.scale.fits_a_step(cost) ? graph.metric.scale.fitting_ticks(cost) : max_step;
}

}  // namespace wayfield::detail
