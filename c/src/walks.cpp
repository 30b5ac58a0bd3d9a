#include "arguments.hpp"

namespace {

Walker::End end_of(const wayfield_face_point& at) {
    if (at.face == WAYFIELD_NONE) return Point{at.x, at.y};
    return FacePoint{FaceId{at.face}, {at.x, at.y}};
}

wayfield_walk walk_and_keep(WalkerState& state, const Walker::End& from, const Walker::End& to) {
    state.last = {};
    const Walk& walk = state.last = state.walker.walk(from, to);
    return {walk.length, walk.cost, static_cast<int32_t>(walk.status), walk.is_shortest ? 1 : 0,
            static_cast<uint32_t>(walk.points.size())};
}

}  // namespace

wayfield_status wayfield_walker_create(const wayfield_graph* graph, wayfield_walker** walker) {
    return create(walker, [&] { return WalkerState{Walker{of(graph)}}; });
}

void wayfield_walker_free(wayfield_walker* walker) {
    release(walker);
}

wayfield_status wayfield_walker_walk(wayfield_walker* walker, const wayfield_face_point* from,
                                     const wayfield_face_point* to, wayfield_walk* walk) {
    return answer(walk, [&] {
        return walk_and_keep(of(walker), end_of(required(from, "start")), end_of(required(to, "goal")));
    });
}

wayfield_status wayfield_walker_walk_between(wayfield_walker* walker, uint32_t from, uint32_t to,
                                             wayfield_walk* walk) {
    return answer(walk, [&] { return walk_and_keep(of(walker), FaceId{from}, FaceId{to}); });
}

wayfield_status wayfield_walker_points(const wayfield_walker* walker, wayfield_point* points, size_t capacity,
                                       size_t* count) {
    return fill(
        Buffer{points, capacity, count}, [&]() -> auto& { return of(walker).last.points; }, point_record);
}
