#include "arguments.hpp"

namespace {

wayfield_region region_record(const Region& region) {
    return {region.first.index(), static_cast<uint32_t>(region.size)};
}

}  // namespace

wayfield_status wayfield_reachability_create(const wayfield_graph* graph, const wayfield_obstacles* obstacles,
                                             wayfield_reachability** reachability) {
    return create(reachability, [&] { return Reachability{of(graph), of_optional(obstacles)}; });
}

void wayfield_reachability_free(wayfield_reachability* reachability) {
    release(reachability);
}

wayfield_status wayfield_reachability_can_reach(const wayfield_reachability* reachability, uint32_t from,
                                                uint32_t to, wayfield_bool* reaches) {
    return answer(reaches, [&] { return of(reachability).can_reach(FaceId{from}, FaceId{to}); });
}

wayfield_status wayfield_reachability_region(const wayfield_reachability* reachability, uint32_t face,
                                             wayfield_region* region) {
    return answer(region,
                  [&] { return region_record(of(reachability).region(FaceId{face}).value_or(Region{})); });
}

wayfield_status wayfield_reachability_labels(const wayfield_reachability* reachability, uint32_t* labels,
                                             size_t capacity, size_t* count) {
    const auto map_of = [](const Reachability& regions) -> const Map& { return regions.graph().map(); };
    const auto label = [](const Reachability& regions, FaceId face) {
        return regions.region(face).value_or(Region{}).first.index();
    };
    return fill_by_face(Buffer{labels, capacity, count}, reachability, map_of, label);
}

wayfield_status wayfield_reachability_regions(const wayfield_reachability* reachability,
                                              wayfield_region* regions, size_t capacity, size_t* count) {
    return fill(
        Buffer{regions, capacity, count}, [&] { return of(reachability).regions(); }, region_record);
}

wayfield_status wayfield_reachability_update(wayfield_reachability* reachability) {
    return perform([&] { of(reachability).update(); });
}
