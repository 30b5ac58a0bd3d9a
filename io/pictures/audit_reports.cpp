#include "pictures/audit_reports.hpp"

#include "files/output_file.hpp"
#include "pictures/canvas.hpp"
#include "writers/escape.hpp"

namespace wayfield {
namespace {

std::string plot_trials(std::span<const NamedTrial> trials, bool as_svg) {
    constexpr double row_height = 44;
    constexpr double longest_bar = 480;
    constexpr io::Colour blue = 0x0072B2;
    constexpr io::Colour orange = 0xE69F00;
    const auto canvas = (as_svg ? io::make_svg_canvas : io::make_png_canvas)(
        900, static_cast<int>(row_height) * (static_cast<int>(trials.size()) + 1));
    canvas->text({12, 18}, "Faces expanded; orange where some path is not optimal", {15});
    std::size_t most = 1;
    for (const NamedTrial& each : trials) most = std::max(most, each.trial.expanded);
    double top = row_height;
    for (const NamedTrial& each : trials) {
        const Trial& trial = each.trial;
        const double right =
            12 + longest_bar * static_cast<double>(trial.expanded) / static_cast<double>(most);
        const io::Colour colour = trial.optimal == trial.queries ? blue : orange;
        canvas->text({12, top}, each.title(), {});
        canvas->polygon(
            std::array{Ring{{12, top + 10}, {right, top + 10}, {right, top + 26}, {12, top + 26}}}, colour,
            {colour});
        const std::string faults =
            detail::concat("; ", std::floor(1000 * trial.optimal_share()) / 10, "% optimal, at worst ",
                           std::ceil(1000 * trial.worst_excess) / 10, "% dearer");
        canvas->text({right + 8, top + 18}, detail::concat(trial.expanded, colour == blue ? "" : faults), {});
        top += row_height;
    }
    return canvas->finish();
}

}  // namespace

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

Picture expansion_picture(const FaceGraph& graph, const Heuristic& heuristic, Trip trip, double weight) {
    Shading shading{"expanded",
                    std::vector<double>(graph.map().face_count(), infinity),
                    Shading::Scale::categories,
                    {"once", "again"}};
    const Path path = PathFinder{graph}.find(
        trip.from, trip.to,
        {.heuristic = [&](FaceId face) { return weight * heuristic(face, trip.to); },
         .on_expand =
             [&](FaceId face) {
                 shading.values[face.index()] = shading.values[face.index()] == infinity ? 0 : 1;
             }});
    return {.graph = graph,
            .shading = std::move(shading),
            .path = path.faces,
            .starts = {trip.from},
            .goals = {trip.to},
            .title = detail::concat(path.expanded, " expanded")};
}

std::string NamedTrial::title() const {
    return weight == 1 ? heuristic : detail::concat(heuristic, " times ", weight);
}

std::string trials_format(const std::filesystem::path& path) {
    return io::require_extension(path, {".csv", ".svg", ".png"});
}

void write_trials(std::span<const NamedTrial> trials, const std::filesystem::path& path) {
    const std::string format = trials_format(path);
    io::OutputFile file{path};
    file.stream()
        << (format == ".csv"
                ? "heuristic,weight,queries,expanded,reexpanded,optimal_share,worst_excess,seconds\n"
                : plot_trials(trials, format == ".svg"));
    for (const auto& [name, weight, trial] : trials.first(format == ".csv" ? trials.size() : 0)) {
        file.stream() << detail::concat(io::csv_text(name), ',', weight, ',', trial.queries, ',',
                                        trial.expanded, ',', trial.reexpanded, ',', trial.optimal_share(),
                                        ',', trial.worst_excess, ',', trial.seconds, '\n');
    }
    file.commit();
}

}  // namespace wayfield
