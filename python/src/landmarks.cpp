// Landmarks, and what else sharpens or builds on a finder's searches.
#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using SharedLandmarks = Shared<Landmarks>;

SharedLandmarks make_landmarks(const Graph& graph, std::size_t count) {
    return graph.derive(reading(graph, [&](const Progress& progress) {
        return Landmarks{graph.graph, count, progress};
    }));
}

py::object landmark_faces(SharedLandmarks& landmarks) {
    return to_ids(std::vector{landmarks.value.faces()});
}

py::object update_landmarks(SharedLandmarks& landmarks) {
    landmarks.to_change().update();
    return py::none();
}

Reals landmark_bounds(const SharedLandmarks& landmarks, const Ids& starts, const Ids& goals) {
    const std::vector<Trip> trips = to_trips(landmarks.map(), starts, goals);
    std::vector<double> bounds(trips.size());
    reading(landmarks, [&](const Progress&) {
        for (std::size_t i = 0; i < trips.size(); ++i)
            bounds[i] = landmarks.value(trips[i].from, trips[i].to);
    });
    return to_array<double>(bounds);
}

template <class Aid>
void hand_to_finder(Shared<PathFinder>& finder, const Shared<Aid>& aid) {
    require_idle(finder);
    finder.value.use(aid.value);
}

py::object would_each_cut(Shared<PathFinder>& finder, const Ids& ids, std::int64_t start, std::int64_t goal) {
    const std::vector<FaceId> faces = to_faces(finder.map(), ids);
    const Trip trip{to_face(finder.map(), start), to_face(finder.map(), goal)};
    std::vector<std::uint8_t> cuts(faces.size());
    alone_for_each(finder, faces.size(), [&](std::size_t i) {
        cuts[i] = finder.value.would_cut(faces[i], trip.from, trip.to) ? 1 : 0;
    });
    return to_array<bool>(cuts);
}

}  // namespace

void bind_landmarks(py::module_& module) {
    opaque_class<SharedLandmarks>(module, "Landmarks");
    module.def("make_landmarks", make_landmarks);
    module.def("landmark_faces", landmark_faces);
    module.def("update_landmarks", update_landmarks);
    module.def("landmark_bounds", landmark_bounds);
    module.def("index_finder", hand_to_finder<SearchIndex>);
    module.def("use_landmarks", hand_to_finder<Landmarks>);
    module.def("use_regions", hand_to_finder<Reachability>);
    module.def("would_cut", would_each_cut);
}

}  // namespace wayfield::python
