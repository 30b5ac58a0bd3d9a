#include "arguments.hpp"

wayfield_status wayfield_field_create(const wayfield_graph* graph, const wayfield_source* sources,
                                      size_t source_count, const wayfield_field_options* options,
                                      const wayfield_obstacles* obstacles, wayfield_progress progress,
                                      void* progress_context, wayfield_field** field) {
    return create(field, [&] {
        const auto given = options_of(options, WAYFIELD_FIELD_DEFAULTS);
        const auto source_of = [](wayfield_source source) {
            return Source{FaceId{source.face}, source.cost};
        };
        return distance_field(
            of(graph), converted(list_of(sources, source_count, "sources"), source_of),
            {direction_of(given.direction), given.budget, given.nearest != 0,
             progress_of(progress, progress_context), of_optional(obstacles), given.continuous != 0});
    });
}

wayfield_status wayfield_field_weighted_sum(const wayfield_field* const* fields, size_t field_count,
                                            const double* weights, size_t weight_count,
                                            wayfield_field** sum) {
    return create(sum, [&] {
        if (weight_count != field_count)
            detail::fail(field_count, " fields need as many weights, not ", weight_count);
        const std::span by_field = list_of(weights, weight_count, "weights");
        std::vector<WeightedField> terms;
        for (const wayfield_field* field : list_of(fields, field_count, "fields"))
            terms.push_back({of(field), by_field[terms.size()]});
        return weighted_sum(std::move(terms));
    });
}

void wayfield_field_free(wayfield_field* field) {
    release(field);
}

wayfield_status wayfield_field_flee(const wayfield_field* field, double daring,
                                    const wayfield_obstacles* obstacles, wayfield_field** escape) {
    return create(escape, [&] {
        return flee_field(of(field), daring,
                          obstacles == nullptr ? std::nullopt : std::optional{of(obstacles)});
    });
}

wayfield_status wayfield_field_cost(const wayfield_field* field, uint32_t face, double* cost) {
    return answer(cost, [&] { return of(field).cost(FaceId{face}); });
}

wayfield_status wayfield_field_costs(const wayfield_field* field, double* costs, size_t capacity,
                                     size_t* count) {
    return perform([&] {
        const Buffer buffer{costs, capacity, count};
        buffer.check();
        const std::size_t faces = of(field).graph().map().face_count();
        if (buffer.takes(faces)) of(field).copy_costs({costs, faces});
    });
}

wayfield_status wayfield_field_nearest(const wayfield_field* field, uint32_t face, uint32_t* source) {
    return answer(source, [&] { return of(field).nearest(FaceId{face}).value_or(WAYFIELD_NONE); });
}

wayfield_status wayfield_field_next(const wayfield_field* field, uint32_t face, uint32_t* next) {
    return answer(next, [&] { return of(field).next(FaceId{face}).value_or(FaceId{}).index(); });
}

wayfield_status wayfield_field_route(const wayfield_field* field, uint32_t face, uint32_t* faces,
                                     size_t capacity, size_t* count) {
    return fill_ids({faces, capacity, count}, [&] { return of(field).route(FaceId{face}); });
}

wayfield_status wayfield_field_update(wayfield_field* field) {
    return perform([&] { of(field).update(); });
}

wayfield_status wayfield_field_add_source(wayfield_field* field, uint32_t face, double cost,
                                          uint32_t* source) {
    return answer(source, [&] { return of(field).add_source(FaceId{face}, cost); });
}

wayfield_status wayfield_field_move_source(wayfield_field* field, uint32_t source, uint32_t to, double cost) {
    return perform([&] { of(field).move_source(source, FaceId{to}, cost); });
}

wayfield_status wayfield_field_remove_source(wayfield_field* field, uint32_t source) {
    return perform([&] { of(field).remove_source(source); });
}
