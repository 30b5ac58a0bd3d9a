#include <wayfield/io/isochrones.hpp>
#include <wayfield/io/write.hpp>

#include "geo/features.hpp"
#include "place_files.hpp"
#include "unit_arguments.hpp"

namespace wayfield::cli {
namespace {

/// The places at one end of all routes.
struct FieldEnds {
    std::vector<Source> sources;
    std::vector<std::size_t> rows{};  ///< Of each in its file, from 0, if they come from one.
};

struct FieldCommand : MapArguments {
    std::vector<std::string> from;
    std::vector<std::string> to;
    PlaceFileArguments places;
    std::string budget = "inf";
    std::optional<double> flee;
    bool is_continuous = false;
    bool is_corridor = false;
    ObstacleArguments obstacles;
    std::vector<std::string> isochrones;
    std::string output;
    std::string nearest;

    void declare_own(CLI::App& command) {
        command.add_option("--from", from, "Costs from these places, each with an optional starting cost")
            ->type_name("P[=COST]");
        command.add_option("--to", to, "Costs of getting to these places")->type_name("P[=COST]");
        places.declare(command, "the other end of a corridor");
        command.get_option("--sources")->excludes("--from", "--to");
        command.add_flag("--corridor", is_corridor,
                         "The cost of the best route through each face, between two sets of places");
        declare_along(command);
        declare_snap(command);
        command.add_option("--budget", budget, "Leave dearer faces unreached")
            ->type_name("COST")
            ->excludes("--corridor");
        command.add_flag("--continuous", is_continuous,
                         "Approximate travel in any direction, for round isochrones");
        obstacles.declare(command);
        command.add_option("--flee", flee, "Give a field for fleeing from these places; try a daring of 1.2")
            ->type_name("DARING")
            ->excludes("--corridor", "--continuous");
        command.add_option("-o,--output", output, "Write the costs: .tif, .npy, .csv or .asc")
            ->type_name(output_file);
        command
            .add_option("--isochrones", isochrones,
                        "Write polygons within these costs instead: -o .gpkg or .geojson")
            ->type_name("COST,...")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->needs("--output");
        command.add_option("--nearest", nearest, "Write each face's nearest source, counted from 0")
            ->type_name(output_file)
            ->excludes("--flee", "--corridor");
    }

    void refuse_misuse() const {
        const bool has_two_sets = (!from.empty() && !to.empty()) || !places.targets.empty();
        if (from.empty() && to.empty() && places.sources.empty())
            detail::fail("a field needs --from or --to, or --sources");
        if (is_corridor && !has_two_sets)
            detail::fail("a corridor needs --from and --to, or --sources and --targets");
        if (!is_corridor && has_two_sets)
            detail::fail(places.targets.empty() ? "--from excludes --to" : "a field takes no --targets",
                         " without --corridor");
        refuse_idle(places.sources.empty(), {"--world", "--points-crs"}, "without --sources");
        if (isochrones.empty() && io::is_feature_file(output))
            detail::fail(output, ": polygons need --isochrones");
        for (const std::string& file : rasters()) field_format(file);
    }

    [[nodiscard]] std::vector<std::string> rasters() const {
        std::vector files{isochrones.empty() ? output : "", nearest};
        std::erase(files, "");
        return files;
    }

    static FieldEnds named_ends(const std::string& flag, const std::vector<std::string>& texts,
                                io::Snapper& snapper) {
        FieldEnds ends;
        for (const std::string& text : texts) {
            // A name or a terrain may hold '=' too.
            const std::size_t equals = text.rfind('=');
            const auto cost = equals == std::string::npos || snapper.map().places().contains(text)
                                  ? std::nullopt
                                  : detail::parse_number<double>(text.substr(equals + 1));
            const std::string place = cost ? text.substr(0, equals) : text;
            for (const FacePoint& at : detail::blame(flag, [&] { return snapper.sources(place); }))
                ends.sources.push_back({at.face, cost.value_or(0)});
        }
        return ends;
    }

    [[nodiscard]] FieldEnds ends_of(Direction direction, const FaceGraph& graph, io::Snapper& snapper) const {
        const bool is_start = direction == Direction::from;
        if (places.sources.empty())
            return named_ends(is_start ? "--from" : "--to", is_start ? from : to, snapper);
        const std::string& file = is_start != places.toward ? places.sources : places.targets;
        if (file.empty()) return {};
        OpenPlaces open = read_open_places(file, graph, places.files(snapper));
        PlaceFileArguments::note_blocked(file, open.blocked);
        if (open.faces.empty()) detail::fail(file, ": none of its places lies on open ground");
        FieldEnds ends{{}, std::move(open.rows)};
        for (const FaceId face : open.faces) ends.sources.push_back({face});
        return ends;
    }

    [[nodiscard]] ExitStatus run() const {
        refuse_misuse();
        const std::vector<double> bands = parse_amounts("--isochrones", isochrones);
        Picture picture = load_picture();
        const Map& map = picture.graph.map();
        for (const std::string& file : rasters()) require_field_fits(file, map);
        if (!bands.empty()) io::require_features_fit(output, map);
        io::Snapper snapper = snapper_for(picture.graph);
        const FieldEnds starts = ends_of(Direction::from, picture.graph, snapper);
        const FieldEnds goals = ends_of(Direction::toward, picture.graph, snapper);
        const bool has_starts = !starts.sources.empty();
        picture.budget = parse_amount("--budget", budget);
        picture.obstacles = obstacles.on(map);

        const auto field_of = [&](Direction direction) {
            return distance_field(picture.graph, (direction == Direction::from ? starts : goals).sources,
                                  {.direction = direction,
                                   .budget = picture.budget,
                                   .nearest = !nearest.empty(),
                                   .progress = terminal_progress(),
                                   .obstacles = picture.obstacles,
                                   .continuous = is_continuous});
        };
        const Stopwatch stopwatch;
        Field field = field_of(has_starts ? Direction::from : Direction::toward);
        if (flee) field = detail::blame("--flee", [&] { return flee_field(field, *flee); });
        const Method method = field.method();
        if (is_corridor) field = weighted_sum({{field}, {field_of(Direction::toward)}});
        const double seconds = stopwatch.seconds();

        if (!bands.empty()) write_isochrones(field, bands, output);
        if (!output.empty() && bands.empty()) write_field(field, output, terminal_progress("writing"));
        if (!nearest.empty())
            write_renumbered(field, (has_starts ? starts : goals).rows, nearest,
                             terminal_progress("writing"));
        picture.field = field;
        for (const Source& source : starts.sources) picture.starts.push_back(source.face);
        for (const Source& source : goals.sources) picture.goals.push_back(source.face);
        const Field::Summary summary = field.summary();
        if (is_corridor) picture.caption = "the cost of the best route through each face";
        if (flee) {
            picture.caption = "fleeing: the lower the cost, the safer";
            picture.budget = infinity;
        }
        Json results{{"reached", summary.reached}, {"max_cost", summary.max_cost}};
        if (summary.min_cost < 0 || is_corridor) results["min_cost"] = summary.min_cost;
        if (snapper.is_on()) add_snaps(results, snapper.snaps());
        add_length_unit(results, map);
        results["method"] = to_string(method);
        if (is_continuous) mark_as_approximate(results);
        results["seconds"] = seconds;
        reporter.report(results, picture);
        return yes;
    }
};

}  // namespace

Action declare_field(CLI::App& command) {
    return declare_map_command<FieldCommand>(command);
}

}  // namespace wayfield::cli
