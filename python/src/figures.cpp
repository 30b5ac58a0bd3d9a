// Rings, lines and images of faces on a lattice. Each lists those that the map has, once.
#include <unordered_set>

#include "conversions.hpp"

namespace wayfield::python {
namespace {

template <Tiling tiling>
std::vector<Face<tiling>> endless_figure(const std::string& name, Face<tiling> center,
                                         const std::vector<Face<tiling>>& others, int amount) {
    if (name == "ring") return ring(center, amount);
    if (name == "spiral") return spiral(center, amount);
    if (name == "line") return line(center, others.at(0));
    std::vector<Face<tiling>> images = others;
    for (Face<tiling>& face : images)
        face = name == "rotated" ? rotated(face, center, amount) : reflected(face, center, amount);
    return images;
}

/// The amount is a radius, a number of turns or an axis.
Ids figure_of(const Map& map, const std::string& name, std::int64_t center_id, const Ids& other_ids,
              int amount) {
    const FaceId center = to_face(map, center_id);
    const Coordinate middle = map.coordinate(center);
    const int floor = map.floor(center);
    std::vector<Coordinate> parts;
    parts.reserve(view(other_ids).size());
    for (const FaceId other : to_faces(map, other_ids)) {
        if (map.floor(other) != floor)
            detail::fail(map.label(center), " and ", map.label(other), " are on different floors");
        parts.push_back(map.coordinate(other));
    }
    detail::with_tiling(tiling_of(map.grid().kind), [&](auto tiling) {
        std::vector<Face<tiling()>> others(parts.size());
        std::ranges::transform(parts, others.begin(), Face<tiling()>::from);
        parts.clear();
        for (const auto face : endless_figure<tiling()>(name, Face<tiling()>::from(middle), others, amount))
            parts.push_back(face.coordinate());
    });
    std::vector<FaceId> faces;
    std::unordered_set<FaceId> listed;
    for (const Coordinate part : parts) {
        const std::optional<FaceId> face = map.find<FaceId>(part);
        if (face && map.floor(*face) == floor && listed.insert(*face).second) faces.push_back(*face);
    }
    return to_ids(faces);
}

}  // namespace

void bind_figures(py::module_& module) {
    module.def("figure_of", figure_of);
}

}  // namespace wayfield::python
