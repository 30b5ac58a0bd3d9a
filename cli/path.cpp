#include <wayfield/walks.hpp>

#include "geo/features.hpp"
#include "heuristic_arguments.hpp"
#include "place_files.hpp"
#include "sight_arguments.hpp"
#include "trip_ends.hpp"
#include "unit_arguments.hpp"

namespace wayfield::cli {
namespace {

std::vector<FaceId> faces_under(const Map& map, const Walker::End& end) {
    if (const auto* const face = std::get_if<FaceId>(&end)) return {*face};
    if (const auto* const place = std::get_if<FacePoint>(&end)) return {place->face};
    const std::optional<FaceId> face = map.pick<FaceId>(std::get<Point>(end));
    return face ? std::vector{*face} : std::vector<FaceId>{};
}

struct PathCommand : MapArguments {
    std::string from;
    std::vector<std::string> goals;
    std::string budget = "inf";
    std::string output;
    PathOptions options;
    bool smooths = false;
    bool walks = false;
    ObstacleArguments obstacles;
    SightArguments sight;
    HeuristicArguments choice;

    void declare_own(CLI::App& command) {
        command
            .add_option(
                "--from", from,
                "The start: COL,ROW, a polygon's number, @X,Y[,Z] in world units, a name, or terrain:NAME")
            ->required()
            ->type_name("P");
        command.add_option("--to", goals, "The goal; of several, the nearest is taken")
            ->required()
            ->type_name("P");
        command.add_option("--budget", budget, "The most that the route may cost; for bfs, the most steps")
            ->type_name("COST");
        command
            .add_option("--factor", options.factor,
                        "Accept a route that costs up to this many times the least, if that is faster")
            ->type_name("F");
        declare_along(command);
        declare_snap(command);
        add_algorithm_option(command, options.algorithm);
        declare_index(command);
        choice.declare(command);
        command.add_flag("--or-nearest", options.or_nearest,
                         "If no goal can be reached, get as near as can be");
        command.add_flag("--fewest-bends", options.fewest_bends,
                         "Among the cheapest routes, take the straightest");
        command.add_option("--turn-points", options.turn_points, "Plan by turns of this many points")
            ->type_name("N");
        command.add_option("--points-left", options.points_left, "The points of the first turn")
            ->type_name("N");
        command.add_flag("--always-one-step", options.always_one_step,
                         "A whole turn pays for any one step, however dear");
        obstacles.declare(command);
        obstacles.declare_units(command);
        command
            .add_option("--rotation-cost", options.rotation.cost, "The cost of turning to the next direction")
            ->type_name("COST");
        add_choice<Facing>(command, "--start-facing", options.rotation.start,
                           "How the unit faces at the start");
        add_choice<Facing>(command, "--end-facing", options.rotation.end, "How it must face at the end");
        command.add_flag("--smooth", smooths, "Also give the route as straight stretches")
            ->excludes("--blocked", "--added-cost", "--occupied", "--enemies", "--turn-points",
                       "--rotation-cost");
        command.add_option("-o,--output", output, "Write the route as a line: .gpkg or .geojson")
            ->type_name(output_file);
        sight.declare(command, "--range", "End on any face that is this near to a goal, and in sight of it");
        CLI::Option* const walk = command.add_flag(
            "--walk", walks, "Walk freely between the two points, not from center to center");
        for (const char* const other :
             {"--budget",       "--factor",      "--algorithm",       "--index",      "--or-nearest",
              "--fewest-bends", "--turn-points", "--points-left",     "--blocked",    "--occupied",
              "--enemies",      "--smooth",      "--always-one-step", "--added-cost", "--rotation-cost",
              "--start-facing", "--end-facing",  "--range",           "--heuristic",  "--formula",
              "--estimates",    "--landmarks"})
            walk->excludes(other);
    }

    /// Without a route, the file has no feature.
    void write_line(const Map& map, double cost, io::VectorPart line) const {
        if (output.empty()) return;
        io::VectorLayer layer{{"cost"}};
        if (!line.paths.front().empty()) layer.features.push_back({{cost}, {std::move(line)}});
        io::write_features(std::move(layer), io::VectorPart::Kind::line, map, output);
    }

    [[nodiscard]] std::optional<Heuristic> own_heuristic(const FaceGraph& graph) const {
        refuse_idle(options.algorithm != Algorithm::automatic && options.algorithm != Algorithm::astar,
                    {"--heuristic", "--formula", "--estimates"}, "with an algorithm other than astar");
        refuse_idle(choice.is_given(), {"--index"}, "with a heuristic of your own");
        refuse_idle(!choice.is_given(), {"--landmarks"}, "without --heuristic or --formula");
        // Without the gates, its bounds hold whatever permissions the unit has.
        return choice.is_given() ? std::optional{choice.on(graph.ungated(), *this)} : std::nullopt;
    }

    void note_barred_diagonals(const FaceGraph& graph, FaceId start, std::span<const FaceId> ends) const {
        const std::optional<FaceGraph> freer = with_all_diagonals(graph);
        if (!freer) return;
        PathFinder finder{*freer};
        finder.use(Reachability{*freer, {.takes_keys = false}});
        PathOptions freer_options = options;
        freer_options.heuristic = nullptr;  // It was made for other moves.
        freer_options.algorithm =
            options.algorithm == Algorithm::jps ? Algorithm::automatic : options.algorithm;
        if (const Path route = finder.find(start, ends, freer_options); route.found())
            note("only the rule for diagonals bars the way; --diagonals always, as GIS tools move, gives ",
                 std::round(route.cost * 1000) / 1000);
    }

    [[nodiscard]] ExitStatus walk(Picture& picture) const {
        const Map& map = picture.graph.map();
        if (goals.size() != 1) detail::fail("a walk needs one goal");
        Walker walker{picture.graph};
        TripEnds ends{snapper_for(picture.graph)};
        const Walker::End start = ends.walk_start(from);
        const Walker::End goal = ends.walk_goal(goals[0]);
        const Stopwatch stopwatch;
        const Walk found = walker.walk(start, goal);
        Json points = Json::array();
        for (const Point point : found.points) points.push_back({point.x, point.y});
        Json results{{"status", to_string(found.status)},
                     {"cost", found.found() ? Json(found.cost) : Json()},
                     {"length", found.found() ? Json(found.length) : Json()},
                     {"measure", found.is_shortest ? "shortest walk" : "tightened route"},
                     {"points", points},
                     {"expanded", found.expanded},
                     {"seconds", stopwatch.seconds()}};
        ends.add_moves(results);
        add_length_unit(results, map);
        picture.walk = found.points;
        picture.answer = Path{found.status, found.cost, {}, found.expanded, {}};
        picture.starts = faces_under(map, start);
        picture.goals = faces_under(map, goal);
        write_line(map, found.cost, {io::VectorPart::Kind::line, {found.points}});
        reporter.draw(picture);
        reporter.print(results);
        return found.found() ? yes : no;
    }

    [[nodiscard]] ExitStatus run() {
        refuse_idle(walks, {"--diagonals", "--diagonal-length", "--step-cost", "--touching"},
                    "on a walk, which takes no steps");
        refuse_idle(!is_given("--range"), {"--min-distance", "--opaque", "--opaque-edge", "--in-steps"},
                    "without --range");
        Picture picture = load_picture();
        if (!output.empty()) io::require_features_fit(output, picture.graph.map());
        refuse_idle(picture.graph.map().is_dual(), {"--walk", "--smooth"}, "along edges");
        if (walks || smooths || is_given("--index"))
            detail::require_no_keys(picture.graph, "a walk, a smooth path or an index");
        refuse_idle(!is_given("--rotation-cost"), {"--start-facing", "--end-facing"},
                    "without --rotation-cost");
        if (walks) return walk(picture);
        const Map& map = picture.graph.map();
        TripEnds ends{snapper_for(picture.graph)};
        picture.starts = {ends.start(from)};
        // A target need not stand on open ground.
        const bool has_range = is_given("--range");
        picture.goals = has_range ? parse_places(map, "--to", goals) : ends.goals(goals);

        options.obstacles = obstacles.on(map);
        refuse_idle(
            picture.goals.size() != 1 || has_range || options.algorithm != Algorithm::automatic ||
                options.fewest_bends || options.turn_points || options.rotation.matters() ||
                !options.obstacles.empty(),
            {"--index"},
            "with several goals, a range, another algorithm, turns, facing, the fewest bends or obstacles");
        if (smooths && !map.is_lattice()) detail::fail("--smooth needs a lattice; on polygons, use --walk");
        const std::optional<SearchIndex> index = load_index(picture.graph);
        options.budget = parse_amount("--budget", budget);
        options.progress = terminal_progress();
        const std::optional<Heuristic> heuristic = own_heuristic(picture.graph);
        const Stopwatch stopwatch;
        PathFinder finder{picture.graph};
        finder.use(Reachability{picture.graph, {.takes_keys = false}});
        if (index) finder.use(*index);
        const std::vector<FaceId> last_faces =
            has_range ? sight.seen_from(picture.graph, picture.goals) : picture.goals;
        if (heuristic) options.heuristic = estimate_toward(picture.graph, *heuristic, last_faces);
        const Path route = finder.find(picture.starts.front(), last_faces, options);
        const double seconds = stopwatch.seconds();

        picture.path = route.faces;
        picture.answer = route;
        picture.obstacles = options.obstacles;
        picture.enemies = obstacles.enemies(map);
        // That of a breadth-first search counts steps, and so does not bound the cost.
        if (options.algorithm != Algorithm::bfs) {
            picture.budget = options.budget;
        } else if (options.budget != infinity && !route.found()) {
            picture.caption = detail::concat("no route within ", options.budget, " steps");
        }
        if (route.status == Status::unreachable)
            note_barred_diagonals(picture.graph, picture.starts.front(), last_faces);

        Json results{{"status", to_string(route.status)},
                     {"cost", route.faces.empty() ? Json() : Json(route.cost)},
                     {"path", positions_json(map, route.faces)}};
        ends.add_moves(results,
                       route.found() && !has_range ? std::optional{route.faces.back()} : std::nullopt);
        if (options.factor != 1) results["bound"] = route.faces.empty() ? Json() : Json(route.bound);
        add_length_unit(results, map);
        if (!route.turns.empty())
            results.update(Json{{"arrival_turn", route.turns.back()},
                                {"points_left", route.points_left},
                                {"turns", route.turns}});
        for (const Facing facing : route.facings) results["facings"].push_back(to_string(facing));
        if (smooths && !route.faces.empty()) {
            const SmoothPath& smooth = picture.smooth = smooth_path(picture.graph, route.faces);
            results.update(
                Json{{"corners", positions_json(map, smooth.corners)}, {"smooth_cost", smooth.cost}});
        }
        const bool is_smooth = !picture.smooth.corners.empty();
        write_line(map, is_smooth ? picture.smooth.cost : route.cost,
                   io::line_along(map, is_smooth ? picture.smooth.corners : route.faces));
        results.update(Json{{"measure", map.is_dual() ? "along edges" : "center to center"},
                            {"method", to_string(route.method)},
                            {"expanded", route.expanded},
                            {"seconds", seconds}});
        reporter.report(results, picture);
        return route.found() ? yes : no;
    }
};

}  // namespace

Action declare_path(CLI::App& command) {
    return declare_map_command<PathCommand>(command);
}

}  // namespace wayfield::cli
