#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/ruled_edges.hpp>

#include "arguments.hpp"
#include "saved/map_bytes.hpp"

namespace {

wayfield_face_point face_point_record(const std::optional<FacePoint>& found) {
    const FacePoint at = found.value_or(FacePoint{});
    return {at.point.x, at.point.y, at.face.index()};
}

std::set<Move> portals_in_force(const detail::CompiledGraph& graph) {
    std::set<Move> portals;
    for (const detail::Link& link : graph.topology.portals.all())
        portals.insert({graph.face(link.here), graph.face(link.there), graph.metric.scale.cost(link.cost)});
    return portals;
}

std::set<Move> priced_crossings(const FaceGraph& graph) {
    std::set<Move> crossings;
    for (const EdgeId edge : detail::ruled_edges(graph)) {
        const IdList<FaceId> faces = graph.map().joins(edge);
        for (const FaceId from : faces) {
            for (const FaceId to : faces) {
                if (from == to || !graph.is_open(from) || !graph.is_open(to)) continue;
                const double extra = graph.compiled().tariff.crossing(from, to);
                if (extra > 0) crossings.insert({from, to, extra});
            }
        }
    }
    return crossings;
}

}  // namespace

wayfield_status wayfield_graph_create(const wayfield_map* map, const wayfield_rules* rules,
                                      wayfield_graph** graph) {
    return create(graph, [&] { return FaceGraph{of(map), of_optional(rules)}; });
}

wayfield_status wayfield_graph_read(const void* bytes, size_t byte_count, wayfield_graph** graph) {
    return create(graph, [&] {
        const MapFile file = io::from_saved_bytes(bytes_of(bytes, byte_count));
        return file.graph(file.saved_rules());
    });
}

void wayfield_graph_free(wayfield_graph* graph) {
    release(graph);
}

wayfield_status wayfield_graph_write(const wayfield_graph* graph, void* bytes, size_t capacity,
                                     size_t* count) {
    return fill_bytes(bytes, capacity, count,
                      [&] { return io::to_saved_bytes(of(graph).map(), of(graph).rules()); });
}

wayfield_status wayfield_graph_apply(wayfield_graph* graph, const wayfield_edits* edits) {
    return perform([&] { of(graph).apply(of(edits)); });
}

wayfield_status wayfield_graph_snapshot(const wayfield_graph* graph, wayfield_graph** snapshot) {
    return create(snapshot, [&] { return of(graph).snapshot(); });
}

wayfield_status wayfield_graph_map(const wayfield_graph* graph, wayfield_map** map) {
    return create(map, [&] { return of(graph).map(); });
}

wayfield_status wayfield_graph_revision(const wayfield_graph* graph, uint64_t* revision) {
    return answer(revision, [&] { return of(graph).revision(); });
}

wayfield_status wayfield_graph_price(const wayfield_graph* graph, uint32_t face, double* price) {
    return answer(price, [&] { return of(graph).price(FaceId{face}); });
}

wayfield_status wayfield_graph_prices(const wayfield_graph* graph, double* prices, size_t capacity,
                                      size_t* count) {
    return fill_by_face(Buffer{prices, capacity, count}, graph, &FaceGraph::map, &FaceGraph::price);
}

wayfield_status wayfield_graph_portals(const wayfield_graph* graph, wayfield_move* portals, size_t capacity,
                                       size_t* count) {
    return fill(
        Buffer{portals, capacity, count}, [&] { return portals_in_force(of(graph).compiled()); },
        move_record);
}

wayfield_status wayfield_graph_crossings(const wayfield_graph* graph, wayfield_move* crossings,
                                         size_t capacity, size_t* count) {
    return fill(
        Buffer{crossings, capacity, count}, [&] { return priced_crossings(of(graph)); }, move_record);
}

wayfield_status wayfield_graph_key_faces(const wayfield_graph* graph, uint32_t* faces, size_t capacity,
                                         size_t* count) {
    return fill_ids({faces, capacity, count}, [&] {
        std::vector<FaceId> holders;
        for (const auto& [face, keys] : of(graph).rules().rule_set().keys) {
            if (!keys.empty()) holders.push_back(face);
        }
        return holders;
    });
}

wayfield_status wayfield_graph_key(const wayfield_graph* graph, uint32_t face, uint32_t number,
                                   char* permission, size_t capacity, size_t* count) {
    return fill_text(permission, capacity, count, [&] {
        const Permissions keys = of(graph).rules().keys_at(of(graph).map().checked(FaceId{face}));
        return number < keys.size() ? keys[number] : std::string{};
    });
}

wayfield_status wayfield_graph_moves(const wayfield_graph* graph, uint32_t face, wayfield_direction direction,
                                     wayfield_move* moves, size_t capacity, size_t* count) {
    const auto listed = [&] {
        return direction_of(direction) == Direction::from ? of(graph).moves_from(FaceId{face})
                                                          : of(graph).moves_into(FaceId{face});
    };
    return fill(Buffer{moves, capacity, count}, listed, move_record);
}

wayfield_status wayfield_graph_route_cost(const wayfield_graph* graph, const uint32_t* faces,
                                          size_t face_count, double* cost) {
    return answer(cost, [&] { return of(graph).route_cost(faces_of(faces, face_count)); });
}

wayfield_status wayfield_graph_smooth_path(const wayfield_graph* graph, const uint32_t* faces,
                                           size_t face_count, uint32_t* corners, size_t capacity,
                                           size_t* count) {
    return fill_ids({corners, capacity, count},
                    [&] { return smooth_path(of(graph), faces_of(faces, face_count)).corners; });
}

wayfield_status wayfield_graph_snap(const wayfield_graph* graph, double x, double y, double within,
                                    wayfield_face_point* point) {
    return answer(point, [&] { return face_point_record(snap(of(graph), Point{x, y}, within)); });
}

wayfield_status wayfield_graph_snap_at_height(const wayfield_graph* graph, double x, double y, double height,
                                              double within, wayfield_face_point* point) {
    return answer(point, [&] { return face_point_record(snap(of(graph), Point{x, y}, within, height)); });
}
