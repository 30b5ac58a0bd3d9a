#include "pictures/audit_reports.hpp"

namespace wayfield {

std::vector<Picture> audit_pictures(const FaceGraph& graph, const Heuristic& heuristic, FaceId goal,
                                    std::span<const FaceId> among) {
    const Field field = distance_field(graph, goal, {Direction::toward});
    std::vector<FaceId> faces{among.begin(), among.end()};
    if (among.empty()) std::ranges::copy(graph.map().faces(), std::back_inserter(faces));
    std::erase_if(faces, [&](FaceId face) { return !field.reaches(face); });
    std::vector<double> claims(faces.size());
    heuristic.fill(faces, goal, claims);

    const std::vector<double> grey(graph.map().face_count(), infinity);
    const Shading rings{"modulo 3", grey, Shading::Scale::categories, {"0", "1", "2"}};
    std::vector<Picture> pictures{{.graph = graph, .shading = rings, .goals = {goal}, .title = "estimate"},
                                  {.graph = graph, .shading = rings, .goals = {goal}, .title = "true cost"},
                                  {.graph = graph,
                                   .shading = Shading{"too high by", grey, Shading::Scale::diverging},
                                   .goals = {goal},
                                   .title = "error"}};
    const auto ring_of = [](double cost) { return std::fmod(std::floor(std::abs(cost) + 1e-6), 3); };
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const double actual = field.cost(faces[i]);
        const std::array values{ring_of(claims[i]), ring_of(actual),
                                std::abs(claims[i] - actual) <= 1e-7 * actual ? 0 : claims[i] - actual};
        for (std::size_t view = 0; view < values.size(); ++view)
            pictures[view].shading->values[faces[i].index()] = values[view];
    }
    return pictures;
}

}  // namespace wayfield
