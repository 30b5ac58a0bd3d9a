#include "lattice_stencils.hpp"

#include "strips.hpp"

namespace wayfield::detail {
namespace {

/// 0xFF for an open face and 0 for anything else, for a strip's nodes and a row and a node more at each end.
std::vector<std::uint8_t> open_marks(const CompiledGraph& graph, RowStrip rows) {
    const Nodes& nodes = graph.nodes;
    std::vector<std::uint8_t> open(static_cast<std::size_t>(rows.end - rows.first + 2) * nodes.stride + 2);
    for (int row = std::max(rows.first - 1, 0); row < std::min(rows.end + 1, graph.map.grid().rows); ++row) {
        std::ranges::transform(graph.topology.cells.items().subspan(
                                   nodes.at(nodes.origin + Position{0, row}).index(), nodes.columns),
                               &open[static_cast<std::size_t>(row - rows.first + 1) * nodes.stride + 1],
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
    const std::uint8_t* const beyond =
        here + headings[heading].row * static_cast<std::ptrdiff_t>(graph.nodes.stride);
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
    std::array<std::vector<std::uint8_t>, 2> offered;  // By row parity, then column.
    for (int parity = 0; parity < 2; ++parity) {
        for (int col = grid.origin.col; col < grid.origin.col + grid.columns; ++col) {
            offered[static_cast<std::size_t>(parity)].push_back(
                static_cast<std::uint8_t>(graph.topology.offered_headings({col, parity})));
        }
    }
    const auto [a, b, c, d] = graph.topology.headings_by_parity;
    const unsigned any_offered = a | b | c | d;
    Cell* const all_cells = graph.topology.cells.to_change().data();
    // All strips read their neighbours' cells before any writes its own.
    struct Marks {
        int first_row = 0;
        std::vector<std::uint8_t> open;
    };
    const std::vector<Marks> strips = gather_by_strips<Marks>(grid, [&](RowStrip rows, Marks& marks) {
        marks = {rows.first, open_marks(graph, rows)};
    });
    for_each_strip(grid, [&](RowStrip rows) {
        const std::uint8_t* here = std::ranges::find(strips, rows.first, &Marks::first_row)->open.data() + 1;
        std::vector<std::uint8_t> row_moves(graph.nodes.columns);
        const std::span<std::uint8_t> moves = row_moves;
        for (int row = grid.origin.row + rows.first; row < grid.origin.row + rows.end; ++row) {
            here += graph.nodes.stride;
            std::ranges::fill(moves, 0);
            for (unsigned rest = any_offered; rest != 0; rest &= rest - 1)
                add_heading(graph, static_cast<std::size_t>(std::countr_zero(rest)), here, moves);
            const std::uint8_t* const exists = offered[static_cast<std::size_t>(row & 1)].data();
            Cell* const cells = all_cells + graph.nodes.at({grid.origin.col, row}).index();
            for (std::size_t col = 0; col < moves.size(); ++col)
                cells[col] |= static_cast<Cell>(moves[col] & exists[col] & here[col]);
        }
    });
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
    graph.topology.run_stops = CopyOnWrite{RunStops{all}};
    graph.topology.open_lines = CopyOnWrite{std::move(all)};
}

}  // namespace wayfield::detail
