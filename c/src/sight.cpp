#include "arguments.hpp"

namespace {

template <class Work>
auto with_face_or_edge(wayfield_part_kind kind, uint32_t part, const Work& work) {
    return choice_of(kind, PartKind::edge, "kind of part that can be opaque") == PartKind::face
               ? work(FaceId{part})
               : work(EdgeId{part});
}

}  // namespace

wayfield_status wayfield_sight_create(const wayfield_graph* graph, const char* const* opaque,
                                      size_t opaque_count, const char* const* opaque_edges,
                                      size_t opaque_edge_count, const wayfield_sight_options* options,
                                      wayfield_sight** sight) {
    return create(sight, [&] {
        const auto given = options_of(options, WAYFIELD_SIGHT_DEFAULTS);
        SightOptions chosen{.opaque_edges = texts_of(opaque_edges, opaque_edge_count, "kinds of edges"),
                            .in_steps = given.in_steps != 0};
        if (opaque_count != 0 || given.blocked_is_opaque == 0)
            chosen.opaque = texts_of(opaque, opaque_count, "terrains");
        if (given.walls_are_opaque != 0) chosen.opaque_edges.emplace_back("wall");
        return Sight{of(graph), chosen};
    });
}

void wayfield_sight_free(wayfield_sight* sight) {
    release(sight);
}

wayfield_status wayfield_sight_line_of_sight(wayfield_sight* sight, uint32_t a, uint32_t b, double radius,
                                             wayfield_bool* sees) {
    return answer(sees, [&] { return of(sight).line_of_sight(FaceId{a}, FaceId{b}, radius); });
}

wayfield_status wayfield_sight_field_of_view(wayfield_sight* sight, uint32_t viewer, double radius,
                                             double min_distance, uint32_t* faces, size_t capacity,
                                             size_t* count) {
    return fill_ids({faces, capacity, count},
                    [&] { return of(sight).field_of_view(FaceId{viewer}, radius, min_distance); });
}

wayfield_status wayfield_sight_attacks(wayfield_sight* sight, const wayfield_range* moves, double radius,
                                       double min_distance, wayfield_attack* attacks, size_t capacity,
                                       size_t* count) {
    return fill(
        Buffer{attacks, capacity, count}, [&] { return of(sight).attacks(of(moves), radius, min_distance); },
        [](Attack attack) {
            return wayfield_attack{attack.target.index(), attack.from.index()};
        });
}

wayfield_status wayfield_sight_is_opaque(wayfield_sight* sight, wayfield_part_kind kind, uint32_t part,
                                         wayfield_bool* is_opaque) {
    return answer(is_opaque, [&] {
        return with_face_or_edge(kind, part, [&](auto id) { return of(sight).is_opaque(id); });
    });
}

wayfield_status wayfield_sight_set_opaque(wayfield_sight* sight, wayfield_part_kind kind, uint32_t part,
                                          wayfield_opacity opacity) {
    return perform([&] {
        std::optional<bool> opaque;
        if (opacity != WAYFIELD_OPACITY_AS_MAP) opaque = choice_of(opacity, true, "opacity");
        with_face_or_edge(kind, part, [&](auto id) { of(sight).set_opaque(id, opaque); });
    });
}
