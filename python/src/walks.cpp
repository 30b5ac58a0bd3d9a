// Movement off the centres of faces.
#include "conversions.hpp"
#include "readers/world_point.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using SharedWalker = Shared<Walker>;

/// The corners, the two ends of each line, and the cost.
py::object smooth_faces(const Graph& graph, const Ids& ids) {
    const std::vector<FaceId> path = to_faces(graph.map(), ids);
    const SmoothPath smooth = reading(graph, [&](const Progress&) { return smooth_path(graph.graph, path); });
    std::vector<Point> ends;
    for (const auto& [from, to] : smooth.lines) ends.insert(ends.end(), {from, to});
    return py::make_tuple(to_ids(smooth.corners), to_coordinates(ends), smooth.cost);
}

SharedWalker make_walker(const Graph& graph) {
    return graph.derive(reading(graph, [&](const Progress&) { return Walker{graph.graph}; }));
}

/// A face, the text of a point, or a point on that face.
Walker::End to_walk_end(const Map& map, const Ids& face, const std::string& text) {
    const std::vector<FaceId> faces = to_faces(map, face);
    if (text.empty()) return faces.at(0);
    const std::optional<io::WorldPoint> point = io::parse_world_point(map, text);
    if (!point) detail::fail("'", text, "' is not a point; write @X,Y or @X,Y,Z");
    if (!faces.empty()) return FacePoint{faces.front(), point->at};
    if (!point->height) return point->at;
    return FacePoint{io::face_under(map, *point), point->at};
}

py::object find_walk(SharedWalker& walker, const Ids& start_face, const std::string& start_text,
                     const Ids& goal_face, const std::string& goal_text) {
    const Walker::End start = to_walk_end(walker.map(), start_face, start_text);
    const Walker::End goal = to_walk_end(walker.map(), goal_face, goal_text);
    const Walk walk =
        alone(walker, [&](const Progress& progress) { return walker.value.walk(start, goal, progress); });
    return py::make_tuple(to_string(walk.status), to_coordinates(walk.points), walk.length, walk.cost,
                          walk.is_shortest, walk.expanded);
}

}  // namespace

void bind_walks(py::module_& module) {
    opaque_class<SharedWalker>(module, "Walker");
    module.def("smooth_path", smooth_faces);
    module.def("make_walker", make_walker);
    module.def("find_walk", find_walk);
}

}  // namespace wayfield::python
