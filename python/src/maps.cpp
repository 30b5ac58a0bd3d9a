// Making maps, also from the parts that pickles held before version 4.
#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using GridTuple = std::tuple<std::string, int, int, int, int, std::string>;
/// Vertices, heights, corners, the end and the role of each ring, and then `PolygonOptions`.
using PolygonTuple = std::tuple<Reals, Reals, Ids, Ids, Ids, std::optional<double>, bool, bool, bool>;

Grid to_grid(const GridTuple& tuple) {
    const auto& [kind, columns, rows, first_col, first_row, wrap] = tuple;
    return {parse_grid_kind(kind), columns, rows, {first_col, first_row}, parse_choice<Wrap>("wrap", wrap)};
}

std::optional<GridTuple> grid_of(const Map& map) {
    if (!map.is_lattice()) return std::nullopt;
    const auto [kind, columns, rows, origin, wrap] = map.floor_grid();
    return GridTuple{to_string(kind), columns, rows, origin.col, origin.row, word_for(wrap)};
}

Map polygon_map(const PolygonTuple& tuple, bool was_stored) {
    const auto& [coordinates, heights, corner_ids, end_ids, role_ids, tolerance, split_edges, geographic,
                 y_up] = tuple;
    Polygons polygons;
    for (std::size_t i = 1; i < view(coordinates).size(); i += 2)
        polygons.vertices.push_back({view(coordinates)[i - 1], view(coordinates)[i]});
    polygons.heights = to_vector(heights);
    const std::vector<std::uint32_t> corners = indices_below(corner_ids, polygons.vertices.size(), "vertex");
    const std::vector<std::uint32_t> ends = indices_below(end_ids, corners.size() + 1, "corner");
    const std::vector<std::uint32_t> roles = indices_below(role_ids, 3, "role");
    require_same_length(ends.size(), roles.size(), "rings and roles");
    if (!std::ranges::is_sorted(ends)) detail::fail("the rings' ends must rise");
    for (std::size_t ring = 0, start = 0; ring < ends.size(); start = ends[ring++])
        polygons.add_ring(std::span{corners}.subspan(start, ends[ring] - start),
                          static_cast<Polygons::Role>(roles[ring]));
    const PolygonOptions options{tolerance, split_edges, geographic, y_up, was_stored};
    return unlocked([&](const Progress&) { return Map{polygons, options}; });
}

/// The origin, i and j.
using LayoutTuple = std::array<double, 6>;

void bind_placement(py::module_& module) {
    module.def("with_layout", [](const Map& map, const LayoutTuple& at, bool in_world_units) {
        return map.with_layout(Layout{{at[0], at[1]}, {at[2], at[3]}, {at[4], at[5]}},
                               in_world_units ? StepLength::world : StepLength::unit);
    });
    module.def("with_face_size", [](const Map& map, double width, double height, bool in_world_units) {
        return map.with_layout(Layout{map.grid().kind, width, height},
                               in_world_units ? StepLength::world : StepLength::unit);
    });
    module.def("masked", [](const Map& map, const Array<bool>& keep) {
        require_same_length(view(keep).size(), map.floors().cell_count(), "the mask's and the map's cells");
        return map.masked([&](Position at) { return view(keep)[map.floors().cell_at(at)]; });
    });
}

/// From, to, kind, cost, and whether it is one-way.
using StairwayTuple = std::tuple<std::int64_t, std::int64_t, std::string, double, bool>;

void bind_floors(py::module_& module) {
    module.def("floors_map", [](const GridTuple& grid, int floors) { return Map{to_grid(grid), floors}; });
    module.def("stacked_map", [](const std::vector<Map>& floors) {
        return unlocked([&](const Progress&) { return Map::from_floors(floors); });
    });
    module.def("floor_count", [](const Map& map) { return map.floor_count(); });
    module.def("stairways_of", [](const Map& map) {
        std::vector<StairwayTuple> all;
        for (const auto& [from, to, kind, cost, is_one_way] : map.stairways())
            all.emplace_back(from.index(), to.index(), kind, cost, is_one_way);
        return all;
    });
    module.def("with_stairways", [](const Map& map, const std::vector<StairwayTuple>& given) {
        std::vector<Stairway> all;
        all.reserve(given.size());
        for (const auto& [from, to, kind, cost, is_one_way] : given)
            all.push_back({to_face(map, from), to_face(map, to), kind, cost, is_one_way});
        return map.with_stairways(std::move(all));
    });
}

void bind_annotations(py::module_& module) {
    module.def("with_step_cost", [](const Map& map, const std::string& name) {
        return map.with_step_cost(parse_choice<StepCost>("step cost", name));
    });
    module.def("values_of", [](const Map& map, const std::string& kind_name) {
        const auto kind = parse_choice<PartKind>("part", kind_name);
        std::map<std::string, std::variant<Reals, Texts>> all;
        for (const std::string& name : map.value_names(kind)) {
            const Values& values = *map.values(kind, name);
            if (const Numbers* const numbers = std::get_if<Numbers>(&values))
                all.emplace(name, to_array<double>(*numbers));
            else
                all.emplace(name, std::get<Texts>(values));
        }
        return all;
    });
    module.def("with_values", [](const Map& map, const std::string& kind, const std::string& name,
                                 const Reals& numbers, const Texts& texts) {
        return map.with_values(parse_choice<PartKind>("part", kind), name,
                               texts.empty() ? Values{to_vector(numbers)} : Values{texts});
    });
    module.def("notes_of", [](const Map& map) { return map.notes(); });
    module.def("with_notes", [](const Map& map, const Texts& notes) { return map.with_notes(notes); });
    module.def("places_of", [](const Map& map) {
        std::map<std::string, Ids> places;
        for (const auto& [name, faces] : map.places()) places.emplace(name, to_ids(faces));
        return places;
    });
    module.def("with_places", [](const Map& map, const std::map<std::string, Ids>& named) {
        Places places;
        for (const auto& [name, ids] : named) places.emplace(name, to_faces(map, ids));
        return map.with_places(std::move(places));
    });
}

}  // namespace

void bind_maps(py::module_& module) {
    opaque_class<Map>(module, "Map");
    module.def("lattice_map", [](const GridTuple& grid) { return Map{to_grid(grid)}; });
    module.def("unit_of", [](const Map& map) { return map.length_unit(); });
    module.def("grid_of", grid_of);
    module.def("dual_of", [](const Map& map) { return map.dual(); });
    module.def("is_dual", [](const Map& map) { return map.is_dual(); });
    module.def("polygon_map", polygon_map);
    module.def("price_of_character",
               [](const std::string& character) { return detail::terrain_of_character(character).price; });
    module.def("generate_terrain", [](const GridTuple& grid, std::uint64_t seed, int max_price,
                                      double blocked, int feature_size) {
        return unlocked([&](const Progress&) {
            return generate_terrain(to_grid(grid), {seed, max_price, blocked, feature_size});
        });
    });
    module.def("generate_rooms", [](const GridTuple& grid, std::uint64_t seed, int room_size) {
        return unlocked([&](const Progress&) { return generate_rooms(to_grid(grid), {seed, room_size}); });
    });
    module.def("generate_maze", [](const GridTuple& grid, std::uint64_t seed) {
        return unlocked([&](const Progress&) { return generate_maze(to_grid(grid), seed); });
    });
    bind_placement(module);
    bind_floors(module);
    bind_annotations(module);
}

}  // namespace wayfield::python
