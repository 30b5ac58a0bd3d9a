#include "experiments/contenders.hpp"

#include <wayfield/detail/entrant.hpp>
#include <wayfield/io/formula.hpp>

namespace wayfield {
namespace {

Picture expansion_picture(const FaceGraph& graph, const detail::Entrant& entrant, Trip trip, double weight) {
    Picture picture{.graph = graph, .starts = {trip.from}, .goals = {trip.to}};
    PathOptions options;
    entrant.aim(options, trip.to, weight);
    if (options.algorithm != Algorithm::jps && options.algorithm != Algorithm::automatic) {
        picture.shading = Shading{"expanded",
                                  std::vector<double>(graph.map().face_count(), infinity),
                                  Shading::Scale::categories,
                                  {"once", "again"}};
        options.on_expand = [&](FaceId face) {
            double& value = picture.shading->values[face.index()];
            value = value == infinity ? 0 : 1;
        };
    }
    const Path path = entrant.make_finder().find(trip.from, trip.to, options);
    picture.answer = path;
    picture.title =
        detail::concat(detail::title_of(entrant.contender(), weight), ": ", path.expanded, " expanded");
    return picture;
}

}  // namespace

io::Words io::contending_algorithms() {
    Words words = words_for(Algorithm{});
    words.emplace_back("index");
    return words;
}

Contender algorithm_contender(const std::string& name) {
    if (const io::Words known = io::contending_algorithms(); std::ranges::count(known, name) == 0)
        detail::fail("unknown algorithm '", name, "'; choose from ", io::listed(known));
    if (name == "index") return {.name = name, .algorithm = Algorithm::automatic, .uses_index = true};
    return {.name = name, .algorithm = io::parse_choice<Algorithm>("algorithm", name)};
}

Contender heuristic_contender(const std::string& formula, std::vector<double> weights,
                              std::size_t landmarks) {
    return {formula,
            [formula, landmarks](const FaceGraph& graph, const Progress& progress) {
                return formula_heuristic(graph, formula, landmarks, progress);
            },
            std::move(weights)};
}

std::vector<Picture> io::expansion_pictures(const FaceGraph& graph, std::span<const Contender> contenders,
                                            Trip trip) {
    std::vector<Picture> pictures;
    for (const Contender& contender : contenders) {
        const detail::Entrant entrant{contender, graph, {}};
        for (const double weight : contender.weights)
            pictures.push_back(expansion_picture(graph, entrant, trip, weight));
    }
    return pictures;
}

}  // namespace wayfield
