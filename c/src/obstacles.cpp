#include "arguments.hpp"

wayfield_status wayfield_obstacles_create(wayfield_obstacles** obstacles) {
    return create(obstacles, [&] { return Obstacles{}; });
}

void wayfield_obstacles_free(wayfield_obstacles* obstacles) {
    release(obstacles);
}

wayfield_status wayfield_obstacles_clear(wayfield_obstacles* obstacles) {
    return perform([&] {
        // A copy, unlike a move, leaves the lists their memory.
        const Obstacles none;
        of(obstacles) = none;
    });
}

wayfield_status wayfield_obstacles_add_blocked(wayfield_obstacles* obstacles, const uint32_t* faces,
                                               size_t face_count) {
    return perform([&] { append_faces(of(obstacles).blocked, faces, face_count); });
}

wayfield_status wayfield_obstacles_add_occupied(wayfield_obstacles* obstacles, const uint32_t* faces,
                                                size_t face_count) {
    return perform([&] { append_faces(of(obstacles).occupied, faces, face_count); });
}

wayfield_status wayfield_obstacles_add_zones(wayfield_obstacles* obstacles, const uint32_t* faces,
                                             size_t face_count) {
    return perform([&] { append_faces(of(obstacles).zones, faces, face_count); });
}

wayfield_status wayfield_obstacles_add_enemy(wayfield_obstacles* obstacles, const wayfield_graph* graph,
                                             uint32_t face) {
    return perform([&] { of(obstacles).enemy(of(graph), FaceId{face}); });
}

wayfield_status wayfield_obstacles_add_cost(wayfield_obstacles* obstacles, uint32_t face, double cost) {
    return perform([&] { of(obstacles).costs.push_back({FaceId{face}, cost}); });
}

wayfield_status wayfield_obstacles_add_permission(wayfield_obstacles* obstacles, const char* permission) {
    return perform([&] { of(obstacles).permissions.push_back(text_of(permission, "permission")); });
}

wayfield_status wayfield_obstacles_set_takes_keys(wayfield_obstacles* obstacles, wayfield_bool takes_keys) {
    return perform([&] { of(obstacles).takes_keys = takes_keys != 0; });
}
