// Maps from arrays and seeds.
#include <wayfield/audit.hpp>
#include <wayfield/generate.hpp>
#include <wayfield/layout.hpp>

#include "arguments.hpp"

namespace {

/// Replaces the map by what `change` makes of it.
template <class Change>
wayfield_status replace_map(wayfield_map* map, const Change& change) {
    return perform([&] { of(map) = change(std::as_const(of(map))); });
}

void require_one_each(std::size_t needed, std::size_t given, const char* what) {
    if (given != needed) detail::fail("the map needs ", needed, ' ', what, ", but ", given, " are given");
}

Map laid_out(const Map& map, const Layout& layout, wayfield_step_length length) {
    return map.with_layout(layout, choice_of(length, StepLength::world, "length of a step"));
}

}  // namespace

wayfield_status wayfield_map_create(wayfield_grid_kind kind, int32_t columns, int32_t rows,
                                    const wayfield_grid_options* options, wayfield_map** map) {
    return create(map, [&] {
        const auto given = options_of(options, WAYFIELD_GRID_DEFAULTS);
        return Map{
            Grid{
                grid_kind_of(kind), columns, rows, {given.origin_col, given.origin_row}, wrap_of(given.wrap)},
            given.floors};
    });
}

wayfield_status wayfield_map_from_rows(wayfield_grid_kind kind, const char* const* rows, size_t row_count,
                                       const wayfield_grid_options* options, wayfield_map** map) {
    return create(map, [&] {
        const auto given = options_of(options, WAYFIELD_GRID_DEFAULTS);
        const std::vector<std::string> texts = texts_of(rows, row_count, "rows");
        const Position origin{given.origin_col, given.origin_row};
        if (given.floors == 1) return Map::from_rows(grid_kind_of(kind), texts, origin, wrap_of(given.wrap));
        const Map all = Map::from_rows(GridKind::square4, texts);
        const int columns = all.grid().columns;
        if (given.floors < 1 || all.grid().rows % given.floors != 0)
            detail::fail(row_count, " rows do not make ", given.floors, " floors");
        const Grid floor{grid_kind_of(kind), columns, all.grid().rows / given.floors, origin,
                         wrap_of(given.wrap)};
        return Map{floor, given.floors}.with_terrain(all.terrain());
    });
}

wayfield_status wayfield_map_from_polygons(const wayfield_point* vertices, size_t vertex_count,
                                           const uint32_t* corners, size_t corner_count,
                                           const uint32_t* sizes, size_t size_count, const double* heights,
                                           size_t height_count, const wayfield_polygon_options* options,
                                           wayfield_map** map) {
    return create(map, [&] {
        const auto given = options_of(options, WAYFIELD_POLYGON_DEFAULTS);
        Polygons polygons;
        polygons.vertices = converted(list_of(vertices, vertex_count, "vertices"), [](wayfield_point at) {
            return Point{at.x, at.y};
        });
        polygons.heights =
            converted(list_of(heights, height_count, "heights"), [](double height) { return height; });
        std::span rest = list_of(corners, corner_count, "corners");
        for (const uint32_t size : list_of(sizes, size_count, "sizes")) {
            if (size > rest.size())
                detail::fail("the ", corner_count, " corners run out at face ", polygons.ring_count());
            polygons.add_ring(rest.first(size));
            rest = rest.subspan(size);
        }
        if (!rest.empty()) detail::fail(rest.size(), " corners are left after the last face");
        return Map{polygons,
                   {.tolerance = unless_minus_one(given.tolerance), .split_edges = given.split_edges != 0}};
    });
}

wayfield_status wayfield_map_from_floors(const wayfield_map* const* floors, size_t floor_count,
                                         wayfield_map** map) {
    return create(map, [&] {
        return Map::from_floors(converted(list_of(floors, floor_count, "floors"),
                                          [](const wayfield_map* floor) { return of(floor); }));
    });
}

wayfield_status wayfield_map_generate_terrain(wayfield_grid_kind kind, int32_t columns, int32_t rows,
                                              uint64_t seed, int32_t max_price, double blocked,
                                              int32_t feature_size, wayfield_map** map) {
    return create(map, [&] {
        return generate_terrain({grid_kind_of(kind), columns, rows},
                                {seed, max_price, blocked, feature_size});
    });
}

wayfield_status wayfield_map_generate_rooms(wayfield_grid_kind kind, int32_t columns, int32_t rows,
                                            uint64_t seed, int32_t room_size, wayfield_map** map) {
    return create(map, [&] {
        return generate_rooms({grid_kind_of(kind), columns, rows}, {seed, room_size});
    });
}

wayfield_status wayfield_map_generate_maze(wayfield_grid_kind kind, int32_t columns, int32_t rows,
                                           uint64_t seed, wayfield_map** map) {
    return create(map, [&] { return generate_maze({grid_kind_of(kind), columns, rows}, seed); });
}

wayfield_status wayfield_map_endless_window(wayfield_grid_kind kind, int32_t first_col, int32_t first_row,
                                            int32_t last_col, int32_t last_row, wayfield_map** map) {
    return create(map, [&] {
        return endless_window(grid_kind_of(kind), {first_col, first_row}, {last_col, last_row}).map;
    });
}

void wayfield_map_free(wayfield_map* map) {
    release(map);
}

wayfield_status wayfield_map_set_prices(wayfield_map* map, const double* prices, size_t price_count) {
    return replace_map(map, [&](const Map& old) {
        require_one_each(old.face_count(), price_count, "prices");
        return old.with_terrain(TerrainLayer::from_prices(list_of(prices, price_count, "prices")));
    });
}

wayfield_status wayfield_map_set_terrains(wayfield_map* map, const uint32_t* terrains, size_t terrain_count,
                                          const char* const* names, size_t name_count, const double* prices,
                                          size_t price_count) {
    return replace_map(map, [&](const Map& old) {
        require_one_each(old.face_count(), terrain_count, "terrains");
        const std::span faces = list_of(terrains, terrain_count, "terrains");
        if (price_count != 0) require_one_each(name_count, price_count, "prices, one for each name");
        const std::span by_name = list_of(prices, price_count, "prices");
        std::vector<Terrain> named;
        for (const char* name : list_of(names, name_count, "names")) {
            const bool has_price = !by_name.empty() && !std::isnan(by_name[named.size()]);
            named.push_back(
                {text_of(name, "names"), has_price ? std::optional{by_name[named.size()]} : std::nullopt});
        }
        return old.with_terrain({std::move(named), std::vector(faces.begin(), faces.end())});
    });
}

wayfield_status wayfield_map_set_numbers(wayfield_map* map, wayfield_part_kind kind, const char* name,
                                         const double* numbers, size_t number_count) {
    return replace_map(map, [&](const Map& old) {
        require_one_each(old.count(part_kind_of(kind)), number_count, "numbers");
        const std::span given = list_of(numbers, number_count, "numbers");
        return old.with_values(part_kind_of(kind), text_of(name, "name"),
                               Numbers(given.begin(), given.end()));
    });
}

wayfield_status wayfield_map_set_layout(wayfield_map* map, const wayfield_point* origin,
                                        const wayfield_point* i, const wayfield_point* j,
                                        wayfield_step_length length) {
    return replace_map(map, [&](const Map& old) {
        const auto point_of = [](const wayfield_point* at) { return Point{required(at, "point").x, at->y}; };
        return laid_out(old, {point_of(origin), point_of(i), point_of(j)}, length);
    });
}

wayfield_status wayfield_map_set_face_size(wayfield_map* map, double width, double height,
                                           wayfield_step_length length) {
    return replace_map(map, [&](const Map& old) {
        return laid_out(old, {old.grid().kind, width, height}, length);
    });
}

wayfield_status wayfield_map_mask(wayfield_map* map, const void* keeps, size_t keep_count) {
    return replace_map(map, [&](const Map& old) {
        require_one_each(old.face_count(), keep_count, "bytes");
        const std::string_view by_face = bytes_of(keeps, keep_count);
        return old.masked([&](Position at) { return by_face[old.face(at).index()] != 0; });
    });
}

wayfield_status wayfield_map_add_stairways(wayfield_map* map, const wayfield_move* stairways,
                                           size_t stairway_count, const char* kind,
                                           wayfield_bool is_one_way) {
    return replace_map(map, [&](const Map& old) {
        std::vector<Stairway> all = old.stairways();
        const std::string name = text_of(kind, "kind");
        for (const auto& [from, to, cost] : list_of(stairways, stairway_count, "stairways"))
            all.push_back({FaceId{from}, FaceId{to}, name, cost, is_one_way != 0});
        return old.with_stairways(std::move(all));
    });
}
