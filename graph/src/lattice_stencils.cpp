#include "lattice_stencils.hpp"

namespace wayfield::detail {
namespace {

/// By node, 0xFF for an open face and 0 for anything else.
std::vector<std::uint8_t> open_marks(const CompiledGraph& graph) {
    const Grid& grid = graph.map.grid();
    std::vector<std::uint8_t> open(graph.nodes.count);
    for (int row = grid.origin.row; row < grid.origin.row + grid.rows; ++row) {
        const std::size_t first = graph.nodes.at({grid.origin.col, row}).index();
        std::ranges::transform(graph.topology.cells.items().subspan(first, graph.nodes.columns), &open[first],
                               [blocked = graph.topology.blocked_class](Cell cell) -> std::uint8_t {
                                   return (unsigned{cell} >> 8U) == blocked ? 0 : 0xFF;
                               });
    }
    return open;
}

/// Adds a heading's bit for each face of a row whose neighbour there is open, and not behind a corner.
void add_heading(const CompiledGraph& graph, std::size_t heading, const std::uint8_t* here,
                 std::span<std::uint8_t> moves) {
    const Diagonals rule = graph.rules.rule_set().diagonals;
    const bool diagonal = heading >= 4 && graph.map.grid().kind == GridKind::square8;
    if (diagonal && rule == Diagonals::never) return;
    const std::uint8_t* const beside = here + headings[heading].col;
    const std::uint8_t* const beyond = here + headings[heading].row * std::ptrdiff_t{graph.nodes.stride};
    const std::uint8_t* const there = beyond + headings[heading].col;
    const auto bit = static_cast<std::uint8_t>(1U << heading);
    const std::uint8_t if_none = !diagonal || passes_corner(rule, false, false) ? 0xFF : 0;
    const std::uint8_t if_one = passes_corner(rule, true, false) ? 0xFF : 0;
    for (std::size_t col = 0; col < moves.size(); ++col) {
        const int passes = if_none | (if_one & (beside[col] | beyond[col])) | (beside[col] & beyond[col]);
        moves[col] |= static_cast<std::uint8_t>(there[col] & passes & bit);
    }
}

}  // namespace

void set_regular_moves(CompiledGraph& graph) {
    const Grid& grid = graph.map.grid();
    const std::vector<std::uint8_t> open = open_marks(graph);
    std::array<std::vector<std::uint8_t>, 2> offered;  // By row parity, then column.
    for (int parity = 0; parity < 2; ++parity) {
        for (int col = grid.origin.col; col < grid.origin.col + grid.columns; ++col) {
            offered[static_cast<std::size_t>(parity)].push_back(
                static_cast<std::uint8_t>(graph.topology.offered_headings({col, parity})));
        }
    }
    std::vector<std::uint8_t> row_moves(graph.nodes.columns);
    const std::span<std::uint8_t> moves = row_moves;
    for (int row = grid.origin.row; row < grid.origin.row + grid.rows; ++row) {
        const std::size_t first = graph.nodes.at({grid.origin.col, row}).index();
        const std::uint8_t* const here = open.data() + first;
        std::ranges::fill(moves, 0);
        for (std::size_t heading = 0; heading < headings.size(); ++heading)
            add_heading(graph, heading, here, moves);
        const std::uint8_t* const exists = offered[static_cast<std::size_t>(row & 1)].data();
        Cell* const cells = graph.topology.cells.to_change().data() + first;
        for (std::size_t col = 0; col < moves.size(); ++col)
            cells[col] |= static_cast<Cell>(moves[col] & exists[col] & here[col]);
    }
}

void provide_open_lines(CompiledGraph& graph) {
    if (graph.topology.has_tried_lines) return;
    graph.topology.has_tried_lines = true;
    const Grid grid = graph.map.grid();
    if (grid.wrap != Wrap::none || graph.rules.rule_set().needs_heights() || graph.metric.is_scaled()) return;
    const unsigned blocked = graph.topology.blocked_class;
    OpenLines all = OpenLines::of(grid);
    for (BitLines& lines : all.axes) {
        for (int row = grid.origin.row; row < grid.origin.row + grid.rows; ++row) {
            const Cell* cell = &graph.topology.cells[graph.nodes.at({grid.origin.col, row}).index()];
            for (int col = grid.origin.col; col < grid.origin.col + grid.columns; ++col) {
                const Coordinate face = to_coordinate(grid.kind, {col, row});
                const std::int64_t bit = lines.bit_of(face.u, face.v);
                const bool is_open = unsigned{*cell++} >> 8U != blocked;
                lines.bytes[static_cast<std::size_t>(bit >> 3)] |=
                    static_cast<std::uint8_t>((is_open ? 1U : 0U) << (bit & 7));
            }
        }
    }
    graph.topology.open_lines = CopyOnWrite{std::move(all)};
}

}  // namespace wayfield::detail
