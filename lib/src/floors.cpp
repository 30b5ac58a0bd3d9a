// Positions on floors, and the stairways between them.
#include <utility>

#include <wayfield/layout.hpp>
#include <wayfield/map.hpp>

#include "shapes/shapes.hpp"

namespace wayfield {
namespace {

detail::LatticeFaces whole_floors(const detail::Floors& floors) {
    if (floors.count == 1) return detail::LatticeFaces{floors.plan};
    const auto cells_a_floor = static_cast<std::uint32_t>(floors.plan.cell_count());
    detail::Subset cells{floors.sheet().cell_count()};
    for (int floor = 0; floor < floors.count; ++floor) {
        const auto first = static_cast<std::uint32_t>(floor * floors.pitch * floors.plan.columns);
        for (std::uint32_t cell = 0; cell < cells_a_floor; ++cell) cells.insert(first + cell);
    }
    cells.seal();
    return {floors, std::move(cells)};
}

}  // namespace

std::string to_string(Location at) {
    return detail::concat(at.col, ',', at.row, ',', at.floor);
}

detail::Floors detail::Floors::of(const Grid& plan, int count) {
    plan.validate();
    if (count < 1) fail("a map needs a floor, but ", count, " are asked for");
    if (count == 1) return {plan};
    if (plan.wraps_y()) fail("a map of several floors can wrap in x, but not in y", Setting{"wrap"});
    const Floors floors{plan, count, plan.rows + 2 + plan.rows % 2};
    const std::int64_t rows = std::int64_t{count} * floors.pitch;
    if (rows > max_grid_side || std::cmp_greater(rows * plan.columns, max_faces)) {
        fail(count, " floors of ", plan.columns, " columns and ", plan.rows,
             " rows are too large; the limits are ", max_grid_side, " rows and ", max_faces,
             " faces in all, with ", floors.pitch - plan.rows, " more rows for each floor");
    }
    floors.sheet().validate();
    return floors;
}

Map::Map(const Grid& grid, int floors) : layout_(std::make_shared<Layout>(grid.kind)) {
    set_lattice(whole_floors(detail::Floors::of(grid, floors)));
    set_terrain(TerrainLayer::open_ground(face_count()));
}

std::optional<FaceId> Map::find_face(Location at) const {
    return floors().contains(at) ? find_face(floors().on_sheet(at)) : std::nullopt;
}

FaceId Map::face(Location at) const {
    if (const auto found = find_face(at)) return *found;
    if (floors().contains(at)) detail::fail("position ", at, " is off the map: that floor has no face there");
    const auto& [kind, columns, rows, origin, wrap] = floor_grid();
    detail::fail("position ", at, " is off the map, which has columns ", origin.col, " to ",
                 origin.col + columns - 1, ", rows ", origin.row, " to ", origin.row + rows - 1,
                 floor_count() == 1 ? " and only floor " : " and floors 0 to ", floor_count() - 1);
}

FaceId Map::face(int col, int row) const {
    if (floor_count() == 1) return face(Position{col, row});
    detail::fail("position ", Position{col, row}, " needs a floor as its third number, since the map has ",
                 floor_count());
}

int Map::checked_floor(int floor) const {
    if (floor >= 0 && floor < floor_count()) return floor;
    detail::fail("the map has no floor ", floor, "; it has ", floor_count(), ", numbered from 0");
}

Map Map::with_stairways(std::vector<Stairway> stairways) const {
    for (const auto& [from, to, kind, cost, is_one_way] : stairways) {
        const auto refuse = [&, ends = std::pair{from, to}](const auto&... fault) {
            detail::fail("the stairway from ", label(ends.first), " to ", label(ends.second), fault...);
        };
        if (checked(from) == checked(to)) refuse(" leads nowhere");
        if (kind.empty()) refuse(" has no kind");
        const bool is_cost = cost >= 0;
        if (!is_cost) refuse(" costs ", cost, "; it must be 0 or more");
    }
    std::ranges::stable_sort(stairways, {}, [](const Stairway& way) { return std::pair{way.from, way.to}; });
    Map result = *this;
    result.stairways_ = std::make_shared<std::vector<Stairway>>(std::move(stairways));
    return result;
}

Map Map::side_by_side() const {
    Map result = *this;
    if (floor_count() > 1)
        result.set_shape(detail::make_grid_shape(lattice_, *layout_, detail::FloorView::side_by_side));
    return result;
}

}  // namespace wayfield
