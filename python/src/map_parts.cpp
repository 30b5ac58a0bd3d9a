// Positions, geometry and relations, for whole arrays.
#include <wayfield/io/read_map.hpp>
#include <wayfield/outlines.hpp>

#include "conversions.hpp"

namespace wayfield::python {
namespace {

/// The floor is the third number, where there are several.
std::size_t numbers_in_a_position(const Map& map) {
    return map.floor_count() > 1 ? 3 : 2;
}

Ids faces_at(const Map& map, const Ids& positions) {
    const std::span<const std::int64_t> numbers = view(positions);
    const std::size_t width = numbers_in_a_position(map);
    std::vector<FaceId> faces;
    for (std::size_t i = 0; i + width <= numbers.size(); i += width) {
        const auto [col, row] = std::pair{numbers[i], numbers[i + 1]};
        if (!std::in_range<int>(col) || !std::in_range<int>(row))
            detail::fail("position ", col, ',', row, " is off the map");
        const Position at{static_cast<int>(col), static_cast<int>(row)};
        if (width == 3 && !std::in_range<int>(numbers[i + 2]))
            detail::fail("the map has no floor ", numbers[i + 2]);
        faces.push_back(width == 2 ? map.face(at)
                                   : map.face(at.col, at.row, static_cast<int>(numbers[i + 2])));
    }
    return to_ids(faces);
}

Ids positions_of(const Map& map, const Ids& ids) {
    const std::size_t width = numbers_in_a_position(map);
    Ids positions(static_cast<py::ssize_t>(width) * ids.size());
    std::int64_t* next = positions.mutable_data();
    for (const std::int64_t id : view(ids)) {
        const auto [col, row, floor] = map.location(to_face(map, id));
        *next++ = col;
        *next++ = row;
        if (width == 3) *next++ = floor;
    }
    return positions;
}

Reals centers_of(const Map& map, const std::string& kind_name, const Ids& ids) {
    const auto kind = parse_choice<PartKind>("part", kind_name);
    Reals points(2 * ids.size());
    double* next = points.mutable_data();
    for (const std::int64_t id : view(ids)) {
        const Point center = map.shape().center(kind, map.checked_index(kind, id));
        *next++ = center.x;
        *next++ = center.y;
    }
    return points;
}

Ids pick_parts(const Map& map, const std::string& kind_name, const Reals& points, std::optional<int> floor) {
    const auto kind = parse_choice<PartKind>("part", kind_name);
    std::vector<std::int64_t> parts;
    for (std::size_t i = 1; i < view(points).size(); i += 2) {
        const Point point{view(points)[i - 1], view(points)[i]};
        const auto part = floor ? map.shape().pick_on_floor(kind, point, map.checked_floor(*floor))
                                : map.shape().pick(kind, point);
        parts.push_back(part ? std::int64_t{*part} : -1);
    }
    return to_array<std::int64_t>(parts);
}

Relationship to_relationship(const std::string& name) {
    return parse_choice<Relationship>("relationship", name);
}

Ids relation_rows(const Map& map, const std::string& name, const Ids& lefts) {
    const Relationship relationship = to_relationship(name);
    std::vector<std::uint32_t> rows;
    for (const std::int64_t id : view(lefts)) {
        const std::uint32_t left = map.checked_index(detail::source_kind(relationship), id);
        detail::IndexList found;
        map.shape().relate(relationship, left, found);
        for (const std::uint32_t right : found) rows.insert(rows.end(), {left, right});
    }
    return to_array<std::int64_t>(rows);
}

using Loops = std::vector<Ids>;

std::vector<std::pair<Loops, Loops>> outlines_of(const Map& map, const Ids& faces) {
    const auto arrays = [](const std::vector<Loop>& loops) {
        Loops all;
        for (const Loop& loop : loops)
            all.push_back(to_array<std::int64_t>(loop, [](VertexId vertex) { return vertex.index(); }));
        return all;
    };
    std::vector<std::pair<Loops, Loops>> found;
    for (const Outline& outline : outlines(map, to_faces(map, faces)))
        found.emplace_back(arrays(outline.outer), arrays(outline.holes));
    return found;
}

/// -1 where they share none.
Ids edges_between(const Map& map, const Ids& firsts, const Ids& seconds) {
    return to_array<std::int64_t>(to_trips(map, firsts, seconds), [&](Trip pair) {
        const std::optional<EdgeId> edge = map.edge_between(pair.from, pair.to);
        return edge ? std::int64_t{edge->index()} : -1;
    });
}

/// The least and the greatest corner.
Reals bounds_of(const Map& map) {
    return to_coordinates({map.bounds().min, map.bounds().max});
}

py::list rings_of(const Map& map, std::int64_t face) {
    py::list rings;
    for (const Ring& ring : map.outline(to_face(map, face))) rings.append(to_coordinates(ring));
    return rings;
}

/// Each part's u, v and the number of its letter.
Ids coordinates_of(const Map& map, const std::string& kind_name, const Ids& ids) {
    const auto kind = parse_choice<PartKind>("part", kind_name);
    std::vector<std::int64_t> numbers;
    for (const std::int64_t id : view(ids)) {
        const auto [u, v, letter] = map.lattice().coordinate(kind, map.checked_index(kind, id));
        numbers.insert(numbers.end(), {u, v, static_cast<std::int64_t>(letter)});
    }
    return to_array<std::int64_t>(numbers);
}

int to_axis(std::int64_t number) {
    if (number < -max_coordinate || number > max_coordinate)
        detail::fail("the coordinate ", number, " passes the limit of ", max_coordinate);
    return static_cast<int>(number);
}

/// The reverse, with -1 for a part that the map lacks.
Ids parts_at(const Map& map, const std::string& kind_name, const Ids& coordinates) {
    const auto kind = parse_choice<PartKind>("part", kind_name);
    const std::vector<std::int64_t> numbers = to_vector(coordinates);
    std::vector<std::int64_t> parts;
    for (std::size_t i = 2; i < numbers.size(); i += 3) {
        if (numbers[i] < 0 || numbers[i] > static_cast<int>(Letter::R)) detail::fail("unknown letter");
        const Coordinate part{to_axis(numbers[i - 2]), to_axis(numbers[i - 1]),
                              static_cast<Letter>(numbers[i])};
        detail::require_part(map.lattice().tiling(), kind, part);
        const std::optional<std::uint32_t> found = map.lattice().find(kind, part);
        parts.push_back(found ? std::int64_t{*found} : -1);
    }
    return to_array<std::int64_t>(parts);
}

}  // namespace

void bind_map_parts(py::module_& module) {
    module.def("count_parts", [](const Map& map, const std::string& kind) {
        return map.count(parse_choice<PartKind>("part", kind));
    });
    module.def("require_faces", [](const Map& map, const Ids& ids) { to_faces(map, ids); });
    module.def("faces_at", faces_at);
    module.def("positions_of", positions_of);
    module.def("parse_positions",
               [](const Map& map, const std::string& text) { return to_ids(parse_positions(map, text)); });
    module.def("centers_of", centers_of);
    module.def("pick_parts", pick_parts);
    module.def("relationship_kinds", [](const std::string& name) {
        return std::pair{to_string(detail::source_kind(to_relationship(name))),
                         to_string(detail::target_kind(to_relationship(name)))};
    });
    module.def("relation_rows", relation_rows);
    module.def("outlines_of", outlines_of);
    module.def("edges_between", edges_between);
    module.def("bounds_of", bounds_of);
    module.def("rings_of", rings_of);
    module.def("coordinates_of", coordinates_of);
    module.def("parts_at", parts_at);
}

}  // namespace wayfield::python
