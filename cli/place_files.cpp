#include "place_files.hpp"

#include "geo/georeference.hpp"

namespace wayfield::cli {

void PlaceFileArguments::declare(CLI::App& command, const std::string& use_of_targets) {
    CLI::Option* const listed =
        command
            .add_option("--sources", sources,
                        "CSV with x and y, or lon and lat; or points in GeoJSON or GeoPackage")
            ->type_name(input_file);
    command.add_option("--targets", targets, "The same; " + use_of_targets)
        ->type_name(input_file)
        ->needs(listed);
    command.add_flag("--toward", toward, "Measure travel to the sources, not from them")->needs(listed);
    command.add_flag("--world", in_world_units_, "x and y are points of the world, not columns and rows");
    command.add_option("--points-crs", points_crs_, "Their coordinate system, if it is not the map's")
        ->type_name("SYSTEM");
}

BatchFiles PlaceFileArguments::files(io::Snapper& snapper) const {
    BatchFiles files{.in_world_units = in_world_units_,
                     .progress = terminal_progress(),
                     .snapper = snapper.is_on() ? &snapper : nullptr,
                     .direction = toward ? Direction::toward : Direction::from};
    if (!points_crs_.empty())
        files.points_system = detail::blame("--points-crs", [&] { return io::parse_system(points_crs_); });
    return files;
}

void PlaceFileArguments::note_blocked(const std::string& file, const BlockedPlaces& blocked) {
    if (blocked.count == 0) return;
    std::string names;
    for (const std::string& name : blocked.first_names) names += (names.empty() ? "" : ", ") + name;
    if (blocked.count > blocked.first_names.size())
        names += detail::concat(" and ", blocked.count - blocked.first_names.size(), " more");
    note(file, ": on blocked faces, and so without any route: ", names,
         "; --snap D moves them to open ground within D");
}

std::optional<FaceGraph> with_all_diagonals(const FaceGraph& graph) {
    const Map& map = graph.map();
    const Diagonals rule = graph.rules().rule_set().diagonals;
    if (!map.is_lattice() || map.grid().kind != GridKind::square8 || rule == Diagonals::always ||
        rule == Diagonals::never)
        return std::nullopt;
    try {
        FaceGraph freer = FaceGraph::restored(map, Rules{graph.rules()}.diagonals(Diagonals::always));
        return freer.move_count() > graph.move_count() ? std::optional{std::move(freer)} : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // It serves only for advice, and a step that it adds may cost too much.
    }
}

}  // namespace wayfield::cli
