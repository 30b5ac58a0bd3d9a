#include <wayfield/walks.hpp>

#include "map_arguments.hpp"
#include "trip_ends.hpp"

namespace wayfield::cli {
namespace {

struct PathCommand : MapArguments {
    std::string from;
    std::vector<std::string> goals;
    std::string budget = "inf";
    PathOptions options;
    bool smooths = false;
    bool walks = false;
    std::vector<std::string> blocked;
    std::vector<std::string> occupied;
    std::vector<std::string> enemies;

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
        command.add_flag("--or-nearest", options.or_nearest,
                         "If no goal can be reached, get as near as can be");
        command.add_flag("--fewest-bends", options.fewest_bends,
                         "Among the cheapest routes, take the straightest");
        command.add_option("--turn-points", options.turn_points, "Plan by turns of this many points")
            ->type_name("N");
        command.add_option("--points-left", options.points_left, "The points of the first turn")
            ->type_name("N");
        command.add_option("--blocked", blocked, "Faces that cannot be entered")->type_name("P");
        command.add_option("--occupied", occupied, "Faces that can be crossed, but not stopped on")
            ->type_name("P");
        command.add_option("--enemies", enemies, "Blocked faces whose neighbours end the move or turn")
            ->type_name("P");
        command.add_flag("--smooth", smooths, "Also give the route as straight stretches")
            ->excludes("--blocked", "--occupied", "--enemies", "--turn-points");
        CLI::Option* const walk = command.add_flag(
            "--walk", walks, "Walk freely between the two points, not from center to center");
        for (const char* const other :
             {"--budget", "--factor", "--algorithm", "--index", "--or-nearest", "--fewest-bends",
              "--turn-points", "--points-left", "--blocked", "--occupied", "--enemies", "--smooth"})
            walk->excludes(other);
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
        add_unit(results, map);
        picture.walk = found.points;
        reporter.draw(picture);
        reporter.print(results);
        return found.found() ? yes : no;
    }

    [[nodiscard]] ExitStatus run() {
        refuse_idle(walks, {"--diagonals", "--diagonal-length", "--step-cost", "--touching"},
                    "on a walk, which takes no steps");
        Picture picture{load()};
        refuse_idle(picture.graph.map().is_dual(), {"--walk", "--smooth"}, "along edges");
        if (walks) return walk(picture);
        const Map& map = picture.graph.map();
        TripEnds ends{snapper_for(picture.graph)};
        picture.starts = {ends.start(from)};
        picture.goals = ends.goals(goals);

        options.obstacles = {parse_places(map, "--blocked", blocked),
                             parse_places(map, "--occupied", occupied)};
        for (const FaceId enemy : parse_places(map, "--enemies", enemies))
            options.obstacles.enemy(map, enemy);
        refuse_idle(picture.goals.size() != 1 || options.algorithm != Algorithm::automatic ||
                        options.fewest_bends || options.turn_points || !options.obstacles.empty(),
                    {"--index"},
                    "with several goals, another algorithm, turns, the fewest bends or other units");
        if (smooths && !map.is_lattice()) detail::fail("--smooth needs a lattice; on polygons, use --walk");
        const std::optional<SearchIndex> index = load_index(picture.graph);
        options.budget = parse_amount("--budget", budget);
        options.progress = terminal_progress();
        const Stopwatch stopwatch;
        PathFinder finder{picture.graph};
        finder.use(Reachability{picture.graph});
        if (index) finder.use(*index);
        const Path route = finder.find(picture.starts.front(), picture.goals, options);
        const double seconds = stopwatch.seconds();

        picture.path = route.faces;

        Json results{{"status", to_string(route.status)},
                     {"cost", route.faces.empty() ? Json() : Json(route.cost)},
                     {"path", positions_json(map, route.faces)}};
        ends.add_moves(results, route.found() ? std::optional{route.faces.back()} : std::nullopt);
        if (options.factor != 1) results["bound"] = route.faces.empty() ? Json() : Json(route.bound);
        add_unit(results, map);
        if (!route.turns.empty())
            results.update(Json{{"arrival_turn", route.turns.back()},
                                {"points_left", route.points_left},
                                {"turns", route.turns}});
        if (smooths && !route.faces.empty()) {
            const SmoothPath& smooth = picture.smooth = smooth_path(picture.graph, route.faces);
            results.update(
                Json{{"corners", positions_json(map, smooth.corners)}, {"smooth_cost", smooth.cost}});
        }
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
