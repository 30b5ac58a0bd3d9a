#include "search/facings.hpp"

#include <numbers>

#include <wayfield/detail/diagonal_moves.hpp>
#include <wayfield/detail/uv_space.hpp>

namespace wayfield {
namespace detail {

Facings::Facings(const CompiledGraph& graph)
    : graph_(&graph), slant_{std::numbers::sqrt2 / 2, std::numbers::sqrt2 / 2} {
    if (!graph.is_lattice()) return;
    using enum GridKind;
    const GridKind kind = graph.map.grid().kind;
    if (tiling_of(kind) == Tiling::square) {
        if (!may_have_diagonals(graph) || graph.rules.rule_set().diagonals == Diagonals::never)
            bits_ = is_staggered(kind) ? 0b1010'1010 : 0b0101'0101;
        if (!is_staggered(kind)) return;
        along_u_ = {1, 1};
        along_v_ = kind == staggered_odd_r || kind == staggered_even_r ? Point{-1, 1} : Point{1, -1};
        return;
    }
    constexpr double height = std::numbers::sqrt3 / 2;
    const bool is_in_columns = kind == hex_odd_q || kind == hex_even_q || kind == triangle_q;
    if (is_in_columns) along_u_ = {height, 0.5};
    if (!is_in_columns) along_v_ = {0.5, height};
    const bool has_east = is_in_columns == (tiling_of(kind) == Tiling::triangle);
    bits_ = has_east ? 0b1011'1011 : 0b1110'1110;
    slant_ = has_east ? Point{0.5, height} : Point{height, 0.5};
}

void Facings::require(Facing facing) const {
    if (has(facing)) return;
    std::string names;
    for (unsigned number = 0; number < 8; ++number) {
        if (const auto other = static_cast<Facing>(number); has(other))
            names += concat(names.empty() ? "" : ", ", to_string(other));
    }
    fail("a unit cannot face ", to_string(facing), " on this grid, but only ", names);
}

Facing Facings::beside(Facing facing, int way) const {
    const auto next = static_cast<Facing>((static_cast<int>(facing) + 8 + way) % 8);
    return has(next) ? next : beside(next, way);
}

Point Facings::place(Position at) const {
    const GridKind kind = graph_->map.grid().kind;
    const auto [col, row, floor] = graph_->map.floors().location(at);
    const Sixths center = center_in_sixths(tiling_of(kind), PartKind::face, to_coordinate(kind, {col, row}));
    return static_cast<double>(center.u) * along_u_ + static_cast<double>(center.v) * along_v_;
}

Point Facings::line(Node from, Node to) const {
    if (!graph_->is_lattice()) {
        const Shape& shape = graph_->map.shape();
        const Segment step = shape.step(from.index(), to.index());
        const Point line = step.to - step.from;
        return {line.x, shape.is_y_up() ? -line.y : line.y};
    }
    const Grid& grid = graph_->map.grid();
    const Point start = place(graph_->nodes.position(from));
    const Position end = graph_->nodes.position(to);
    Point shortest = place(end) - start;
    if (grid.wrap == Wrap::none) return shortest;
    for (const Position seams : headings) {
        const Position shift{grid.wraps_x() ? seams.col * grid.columns : 0,
                             grid.wraps_y() ? seams.row * grid.rows : 0};
        const Point other = place(end + shift) - start;
        if (dot(other, other) < 0.999 * dot(shortest, shortest)) shortest = other;
    }
    return shortest;
}

Facing Facings::toward(Node from, Node to) const {
    const Point way = line(from, to);
    const double x = way.x * slant_.x;
    const double y = way.y * slant_.y;
    const std::array along{way.x, x + y, way.y, y - x, -way.x, -x - y, -way.y, x - y};
    auto best = static_cast<unsigned>(std::countr_zero(bits_));
    for (unsigned number = best + 1; number < along.size(); ++number) {
        if (has(static_cast<Facing>(number)) && along[number] > along[best]) best = number;
    }
    return static_cast<Facing>(best);
}

}  // namespace detail

std::string to_string(Facing facing) {
    constexpr std::array names{"east", "south-east", "south", "south-west",
                               "west", "north-west", "north", "north-east"};
    return names.at(static_cast<std::size_t>(facing));
}

Facing facing_toward(const FaceGraph& graph, FaceId from, FaceId to) {
    const detail::CompiledGraph& compiled = graph.compiled();
    return detail::Facings{compiled}.toward(compiled.node(from), compiled.node(to));
}

}  // namespace wayfield
