#include "arguments.hpp"

wayfield_status wayfield_crowd_create(const wayfield_graph* graph, const wayfield_trip* agents,
                                      size_t agent_count, uint64_t seed, const wayfield_obstacles* obstacles,
                                      wayfield_crowd** crowd) {
    return create(crowd, [&] {
        const auto trip_of = [](wayfield_trip trip) { return Trip{FaceId{trip.from}, FaceId{trip.to}}; };
        return Crowd{of(graph), converted(list_of(agents, agent_count, "agents"), trip_of), seed,
                     of_optional(obstacles)};
    });
}

void wayfield_crowd_free(wayfield_crowd* crowd) {
    release(crowd);
}

wayfield_status wayfield_crowd_add(wayfield_crowd* crowd, uint32_t from, uint32_t to, uint32_t* agent) {
    return answer(agent, [&] { return of(crowd).add({FaceId{from}, FaceId{to}}); });
}

wayfield_status wayfield_crowd_remove(wayfield_crowd* crowd, uint32_t agent) {
    return perform([&] { of(crowd).remove(agent); });
}

wayfield_status wayfield_crowd_set_goal(wayfield_crowd* crowd, uint32_t agent, uint32_t goal) {
    return perform([&] { of(crowd).set_goal(agent, FaceId{goal}); });
}

wayfield_status wayfield_crowd_step(wayfield_crowd* crowd) {
    return perform([&] { of(crowd).step(); });
}

wayfield_status wayfield_crowd_positions(const wayfield_crowd* crowd, uint32_t* faces, size_t capacity,
                                         size_t* count) {
    return fill_ids({faces, capacity, count}, [&]() -> auto& { return of(crowd).positions(); });
}

wayfield_status wayfield_crowd_stragglers(const wayfield_crowd* crowd, uint32_t* agents, size_t capacity,
                                          size_t* count) {
    return fill(
        Buffer{agents, capacity, count}, [&] { return of(crowd).stragglers(); }, std::identity{});
}

wayfield_status wayfield_crowd_is_settled(const wayfield_crowd* crowd, wayfield_bool* is_settled) {
    return answer(is_settled, [&] { return of(crowd).is_settled(); });
}
