// Positions, geometry and relations, for whole arrays.
#include <unordered_set>

#include <wayfield/figures.hpp>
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

/// Those of a ring or a spiral that the map has, each once.
Ids faces_round(const Map& map, std::int64_t center, int radius, bool is_spiral) {
    const Coordinate middle = map.coordinate(to_face(map, center));
    const int floor = map.floor(to_face(map, center));
    std::vector<FaceId> faces;
    std::unordered_set<FaceId> listed;
    detail::with_tiling(tiling_of(map.grid().kind), [&](auto tiling) {
        const auto from = Face<tiling()>::from(middle);
        for (const auto each : is_spiral ? spiral(from, radius) : ring(from, radius)) {
            const std::optional<FaceId> face = map.find<FaceId>(each.coordinate());
            if (face && map.floor(*face) == floor && listed.insert(*face).second) faces.push_back(*face);
        }
    });
    return to_ids(faces);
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
    module.def("faces_round", faces_round);
}

}  // namespace wayfield::python
