// All floors lie in one lattice, the sheet, so that every algorithm for a lattice serves them too.
//
//   floor 0   rows 0 to 4      The rows of a gutter have no faces. They are so many that floors share no
//   gutter    rows 5 to 7      vertex, and that a floor's rows keep their parity.
//   floor 1   rows 8 to 12
#pragma once

#include <algorithm>

#include <wayfield/floors.hpp>
#include <wayfield/grid.hpp>

namespace wayfield::detail {

struct Floors {
    /// Throws `Error` for no floors, too many faces, or several floors that wrap in y.
    static Floors of(const Grid& plan, int count);

    [[nodiscard]] constexpr Grid sheet() const {
        Grid all = plan;
        all.rows += (count - 1) * pitch;
        return all;
    }
    /// A gutter counts as the floor before it, and what lies beyond the sheet as the nearest floor.
    [[nodiscard]] constexpr int floor_at(Position on_sheet) const {
        return count == 1 ? 0 : std::clamp((on_sheet.row - plan.origin.row) / pitch, 0, count - 1);
    }
    [[nodiscard]] constexpr Location location(Position on_sheet) const {
        const int floor = floor_at(on_sheet);
        return {on_sheet.col, on_sheet.row - floor * pitch, floor};
    }
    [[nodiscard]] constexpr bool contains(Location at) const {
        return at.floor >= 0 && at.floor < count && plan.contains({at.col, at.row});
    }
    [[nodiscard]] constexpr Position on_sheet(Location at) const {
        return {at.col, at.row + at.floor * pitch};
    }
    // These two count the cells floor by floor and row by row, without the gutters, as arrays and files do.
    [[nodiscard]] constexpr std::size_t cell_count() const {
        return plan.cell_count() * static_cast<std::size_t>(count);
    }
    [[nodiscard]] constexpr std::size_t cell_at(Position on_sheet) const {
        const auto [col, row, floor] = location(on_sheet);
        const int cell =
            (floor * plan.rows + (row - plan.origin.row)) * plan.columns + (col - plan.origin.col);
        return static_cast<std::size_t>(cell);
    }
    /// The same part, so many floors higher.
    [[nodiscard]] constexpr Coordinate raised(Coordinate part, int floors) const {
        const Coordinate from = to_coordinate(plan.kind, {0, 0});
        const Coordinate to = to_coordinate(plan.kind, {0, floors * pitch});
        return {part.u + to.u - from.u, part.v + to.v - from.v, part.letter};
    }

    Grid plan;  // Of floor 0.
    int count = 1;
    int pitch = 0;  // The rows from one floor's first to the next one's.
};

}  // namespace wayfield::detail
