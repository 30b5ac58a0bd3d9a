// Questions about a map's parts, and picking.
#include <wayfield/detail/unpriced.hpp>
#include <wayfield/storeys.hpp>

#include "arguments.hpp"

namespace {

/// `none` if the map has no values of this name.
template <class List>
typename List::value_type value_of(const Map& map, wayfield_part_kind kind, uint32_t part, const char* name,
                                   const typename List::value_type& none) {
    const uint32_t index = map.checked_index(part_kind_of(kind), part);
    const Values* const values = map.values(part_kind_of(kind), text_of(name, "name"));
    if (values == nullptr) return none;
    if (!std::holds_alternative<List>(*values))
        detail::fail("the values '", name, "' are ",
                     std::holds_alternative<Texts>(*values) ? "texts" : "numbers");
    return std::get<List>(*values)[index];
}

}  // namespace

wayfield_status wayfield_map_describe(const wayfield_map* map, wayfield_map_info* info) {
    return answer(info, [&] {
        const Map& known = of(map);
        const Box box = known.bounds();
        const Grid grid = known.is_lattice() ? known.floor_grid() : Grid{};
        return wayfield_map_info{point_record(box.min),
                                 point_record(box.max),
                                 static_cast<uint32_t>(known.face_count()),
                                 static_cast<uint32_t>(known.edge_count()),
                                 static_cast<uint32_t>(known.vertex_count()),
                                 known.floor_count(),
                                 known.is_lattice() ? static_cast<int32_t>(grid.kind) : WAYFIELD_GRID_NONE,
                                 grid.columns,
                                 grid.rows,
                                 grid.origin.col,
                                 grid.origin.row,
                                 static_cast<int32_t>(grid.wrap)};
    });
}

wayfield_status wayfield_map_face(const wayfield_map* map, int32_t col, int32_t row, int32_t floor,
                                  uint32_t* face) {
    return answer(face, [&] {
        return of(map).find_face(Location{col, row, floor}).value_or(FaceId{}).index();
    });
}

wayfield_status wayfield_map_location(const wayfield_map* map, uint32_t face, wayfield_location* location) {
    return answer(location, [&] {
        const auto [col, row, floor] = of(map).location(FaceId{face});
        return wayfield_location{col, row, floor};
    });
}

wayfield_status wayfield_map_pick(const wayfield_map* map, wayfield_part_kind kind, double x, double y,
                                  int32_t floor, uint32_t* part) {
    return answer(part, [&] {
        return with_part(kind, WAYFIELD_NONE, [&]<class Id>(Id none) {
            return of(map).pick<Id>({x, y}, floor).value_or(none).index();
        });
    });
}

wayfield_status wayfield_map_center(const wayfield_map* map, wayfield_part_kind kind, uint32_t part,
                                    wayfield_point* center) {
    return answer(center, [&] {
        return point_record(with_part(kind, part, [&](auto id) { return of(map).center(id); }));
    });
}

wayfield_status wayfield_map_centers(const wayfield_map* map, wayfield_part_kind kind, double* coordinates,
                                     size_t capacity, size_t* count) {
    const auto size = [&] { return 2 * of(map).count(part_kind_of(kind)); };
    return fill_sized(Buffer{coordinates, capacity, count}, size, [&] {
        const detail::Shape& shape = of(map).shape();
        const PartKind known = part_kind_of(kind);
        std::vector<double> pairs(size());
        for (std::size_t at = 0; at < pairs.size(); at += 2) {
            const Point center = shape.center(known, static_cast<uint32_t>(at / 2));
            pairs[at] = center.x;
            pairs[at + 1] = center.y;
        }
        return pairs;
    });
}

wayfield_status wayfield_map_storeys(const wayfield_map* map, int32_t* storeys, size_t capacity,
                                     size_t* count) {
    const auto size = [&] { return of(map).face_count(); };
    return fill_sized(Buffer{storeys, capacity, count}, size, [&] { return wayfield::storeys(of(map)); });
}

wayfield_status wayfield_map_is_y_up(const wayfield_map* map, wayfield_bool* is_y_up) {
    return answer(is_y_up, [&] { return of(map).shape().is_y_up(); });
}

wayfield_status wayfield_map_is_geographic(const wayfield_map* map, wayfield_bool* is_geographic) {
    return answer(is_geographic, [&] { return of(map).is_geographic(); });
}

wayfield_status wayfield_map_label(const wayfield_map* map, wayfield_part_kind kind, uint32_t part,
                                   char* label, size_t capacity, size_t* count) {
    return fill_text(label, capacity, count,
                     [&] { return with_part(kind, part, [&](auto id) { return of(map).label(id); }); });
}

wayfield_status wayfield_map_coordinate(const wayfield_map* map, wayfield_part_kind kind, uint32_t part,
                                        char* coordinate, size_t capacity, size_t* count) {
    return fill_text(coordinate, capacity, count, [&] {
        const PartKind known = part_kind_of(kind);
        const uint32_t index = of(map).checked_index(known, part);
        return of(map).is_lattice() ? to_string(of(map).lattice().coordinate_on_floor(known, index))
                                    : std::string{};
    });
}

wayfield_status wayfield_map_outline(const wayfield_map* map, uint32_t face, uint32_t ring,
                                     wayfield_point* corners, size_t capacity, size_t* count) {
    const auto outline = [&] {
        const std::vector<Ring> rings = of(map).outline(FaceId{face});
        return ring < rings.size() ? rings[ring] : Ring{};
    };
    return fill(Buffer{corners, capacity, count}, outline, point_record);
}

wayfield_status wayfield_map_related(const wayfield_map* map, wayfield_relationship relationship,
                                     uint32_t part, uint32_t* parts, size_t capacity, size_t* count) {
    const auto related = [&] {
        const auto known = choice_of(relationship, Relationship::adjacent_with_diagonals, "relationship");
        const uint32_t index = of(map).checked_index(detail::source_kind(known), part);
        detail::IndexList found;
        of(map).shape().relate(known, index, found);
        return found;
    };
    return fill(Buffer{parts, capacity, count}, related, std::identity{});
}

wayfield_status wayfield_map_edge_between(const wayfield_map* map, uint32_t a, uint32_t b, uint32_t* edge) {
    return answer(edge, [&] {
        return of(map).edge_between(of(map).checked(FaceId{a}), FaceId{b}).value_or(EdgeId{}).index();
    });
}

wayfield_status wayfield_map_number(const wayfield_map* map, wayfield_part_kind kind, uint32_t part,
                                    const char* name, double* number) {
    return answer(number, [&] { return value_of<Numbers>(of(map), kind, part, name, std::nan("")); });
}

wayfield_status wayfield_map_text(const wayfield_map* map, wayfield_part_kind kind, uint32_t part,
                                  const char* name, char* text, size_t capacity, size_t* count) {
    return fill_text(text, capacity, count, [&] { return value_of<Texts>(of(map), kind, part, name, {}); });
}

wayfield_status wayfield_map_terrain(const wayfield_map* map, uint32_t face, char* name, size_t capacity,
                                     size_t* count) {
    return fill_text(name, capacity, count, [&] {
        const TerrainLayer& layer = of(map).terrain();
        return layer.name(layer.of(of(map).checked(FaceId{face})));
    });
}

wayfield_status wayfield_map_terrains(const wayfield_map* map, uint32_t* terrains, size_t capacity,
                                      size_t* count) {
    const auto terrain = [](const Map& known, FaceId face) { return known.terrain().of(face).index(); };
    return fill_by_face(Buffer{terrains, capacity, count}, map, std::identity{}, terrain);
}

wayfield_status wayfield_map_terrain_name(const wayfield_map* map, uint32_t terrain, char* name,
                                          size_t capacity, size_t* count) {
    return fill_text(name, capacity, count, [&] {
        const TerrainLayer& layer = of(map).terrain();
        if (terrain >= layer.terrains().size())
            detail::fail("the map has no terrain with the number ", terrain);
        return layer.name(TerrainId{terrain});
    });
}

wayfield_status wayfield_map_unpriced(const wayfield_map* map, const wayfield_rules* rules, uint32_t number,
                                      char* name, size_t capacity, size_t* count) {
    return fill_text(name, capacity, count, [&] {
        const auto names =
            detail::unpriced_names(of(map), of_optional(rules), std::max<size_t>(number, number + 1));
        if (number >= names.size()) return std::string{};
        // An empty name would end the list, so the rule for the rest stands for it.
        return names[number].empty() ? "*" : names[number];
    });
}

wayfield_status wayfield_map_notes(const wayfield_map* map, char* notes, size_t capacity, size_t* count) {
    return fill_text(notes, capacity, count, [&] {
        std::string lines;
        for (const std::string& note : of(map).notes()) lines += note + '\n';
        return lines;
    });
}

wayfield_status wayfield_map_place(const wayfield_map* map, const char* name, uint32_t* faces,
                                   size_t capacity, size_t* count) {
    return fill_ids({faces, capacity, count}, [&] {
        const Places& places = of(map).places();
        const auto found = places.find(text_of(name, "name"));
        if (found == places.end()) detail::fail("the map has no place '", name, '\'');
        return found->second;
    });
}
