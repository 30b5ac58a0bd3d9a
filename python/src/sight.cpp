// What can be seen from where.
#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using SharedSight = Shared<Sight>;

SharedSight make_sight(const Graph& graph, const std::optional<Texts>& opaque, const Texts& opaque_edges,
                       bool in_steps) {
    return graph.derive(reading(graph, [&](const Progress&) {
        return Sight{graph.graph, {opaque, opaque_edges, in_steps}};
    }));
}

bool sees_once(const Graph& graph, std::int64_t a, std::int64_t b, const std::optional<Texts>& opaque,
               const Texts& opaque_edges) {
    return reading(graph, [&](const Progress&) {
        return line_of_sight(graph.graph, to_face(graph.map(), a), to_face(graph.map(), b),
                             {opaque, opaque_edges});
    });
}

py::object sees_each(SharedSight& sight, const Ids& firsts, const Ids& seconds, double radius) {
    const std::vector<Trip> lines = to_trips(sight.map(), firsts, seconds);
    std::vector<std::uint8_t> is_clear(lines.size());
    alone_for_each(sight, lines.size(), [&](std::size_t i) {
        is_clear[i] = sight.value.line_of_sight(lines[i].from, lines[i].to, radius) ? 1 : 0;
    });
    return to_array<bool>(is_clear);
}

Ids faces_in_view(SharedSight& sight, std::int64_t viewer, double radius, double min_distance) {
    return to_ids(alone(sight, [&](const Progress&) {
        return sight.value.field_of_view(to_face(sight.map(), viewer), radius, min_distance);
    }));
}

Ids count_viewers(SharedSight& sight, const Ids& ids, double radius, double min_distance) {
    const std::vector<FaceId> viewers = to_faces(sight.map(), ids);
    std::vector<std::size_t> counts(sight.map().face_count());
    alone_for_each(sight, viewers.size(), [&](std::size_t i) {
        for (const FaceId face : sight.value.field_of_view(viewers[i], radius, min_distance))
            ++counts[face.index()];
    });
    return to_array<std::int64_t>(counts);
}

/// Each target, and the face to attack it from.
Ids list_attacks(SharedSight& sight, const Ids& ids, const Reals& costs, double radius, double min_distance) {
    require_same_length(view(ids).size(), view(costs).size(), "faces and their costs");
    std::vector<Range::Entry> stands;
    stands.reserve(view(ids).size());
    for (const FaceId face : to_faces(sight.map(), ids)) {
        stands.push_back({face, face, view(costs)[stands.size()]});
        if (std::isnan(stands.back().cost)) detail::fail("the cost of ", sight.map().label(face), " is NaN");
    }
    const Range moves{std::move(stands), {}};
    std::vector<FaceId> pairs;
    alone(sight, [&](const Progress& progress) {
        for (const auto [target, from] : sight.value.attacks(moves, radius, min_distance, progress))
            pairs.insert(pairs.end(), {target, from});
    });
    return to_ids(pairs);
}

std::vector<std::uint32_t> faces_or_edges(const Map& map, bool are_edges, const Ids& ids) {
    return are_edges ? indices_below(ids, map.edge_count(), "edge")
                     : indices_below(ids, map.face_count(), "face");
}

py::object read_opacity(SharedSight& sight, bool are_edges, const Ids& ids) {
    const std::vector<std::uint32_t> parts = faces_or_edges(sight.map(), are_edges, ids);
    std::vector<std::uint8_t> is_opaque(parts.size());
    alone_for_each(sight, parts.size(), [&](std::size_t i) {
        const bool hides =
            are_edges ? sight.value.is_opaque(EdgeId{parts[i]}) : sight.value.is_opaque(FaceId{parts[i]});
        is_opaque[i] = hides ? 1 : 0;
    });
    return to_array<bool>(is_opaque);
}

void set_opacity(SharedSight& sight, bool are_edges, const Ids& ids, std::optional<bool> opaque) {
    require_idle(sight);
    for (const std::uint32_t part : faces_or_edges(sight.map(), are_edges, ids))
        are_edges ? sight.value.set_opaque(EdgeId{part}, opaque)
                  : sight.value.set_opaque(FaceId{part}, opaque);
}

}  // namespace

void bind_sight(py::module_& module) {
    opaque_class<SharedSight>(module, "Sight");
    module.def("make_sight", make_sight);
    module.def("sees_once", sees_once);
    module.def("sees_each", sees_each);
    module.def("field_of_view", faces_in_view);
    module.def("count_viewers", count_viewers);
    module.def("list_attacks", list_attacks);
    module.def("read_opacity", read_opacity);
    module.def("set_opacity", set_opacity);
}

}  // namespace wayfield::python
