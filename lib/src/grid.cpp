#include <wayfield/grid.hpp>

#include <array>
#include <utility>

namespace wayfield {
namespace {

constexpr std::array<std::string_view, 14> grid_names{
    "square4",          "square8",         "hex-odd-r",        "hex-even-r",       "hex-odd-q",
    "hex-even-q",       "hex-axial",       "triangle",         "triangle-rhombus", "staggered-odd-r",
    "staggered-even-r", "staggered-odd-q", "staggered-even-q", "triangle-q"};

/// Whether moving every position by `shift` merely slides the tiling along.
bool repeats_after(GridKind kind, Position shift) {
    const Coordinate start = to_coordinate(kind, {0, 0});
    const Coordinate moved = to_coordinate(kind, shift);
    return std::ranges::all_of(std::array{Position{0, 0}, Position{1, 0}, Position{0, 1}}, [&](Position at) {
        const Coordinate here = to_coordinate(kind, at);
        return to_coordinate(kind, {at.col + shift.col, at.row + shift.row}) ==
               Coordinate{here.u + moved.u - start.u, here.v + moved.v - start.v, here.letter};
    });
}

}  // namespace

std::string to_string(Position at) {
    return detail::concat(at.col, ',', at.row);
}

std::string to_string(GridKind kind) {
    return std::string{grid_names.at(static_cast<std::size_t>(kind))};
}

GridKind parse_grid_kind(std::string_view name) {
    std::string known;
    for (std::size_t i = 0; i < grid_names.size(); ++i) {
        if (grid_names[i] == name) return static_cast<GridKind>(i);
        known += detail::concat(i == 0 ? "" : ", ", grid_names[i]);
    }
    detail::fail("unknown grid '", name, "'; the grids are ", known);
}

void Grid::validate() const {
    using detail::fail;
    if (columns < 1 || rows < 1) fail("a grid of ", columns, " columns and ", rows, " rows has no faces");
    if (columns > max_grid_side || rows > max_grid_side ||
        std::cmp_greater(std::int64_t{columns} * rows, max_faces)) {
        fail("a grid of ", columns, " columns and ", rows, " rows is too large; the limits are ",
             max_grid_side, " a side and ", max_faces, " faces");
    }
    if (std::min(origin.col, origin.row) < -max_coordinate || origin.col > max_coordinate - columns ||
        origin.row > max_coordinate - rows) {
        fail("a grid that starts at ", origin, " passes the limit of ", max_coordinate, " on coordinates");
    }
    if (kind == GridKind::triangle_rhombus && columns % 2 != 0) {
        fail("a triangle-rhombus grid needs an even number of columns, not ", columns);
    }
    if (wraps_x() && !repeats_after(kind, {columns, 0})) {
        fail("a ", kind, " grid wraps in x only with an even number of columns, not ", columns);
    }
    if (wraps_y() && !repeats_after(kind, {0, rows})) {
        fail("a ", kind, " grid wraps in y only with an even number of rows, not ", rows);
    }
}

}  // namespace wayfield
