#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct PathCommand : MapArguments {
    std::string from;
    std::vector<std::string> goals;
    std::string budget = "inf";
    Algorithm algorithm = Algorithm::automatic;

    void declare_own(CLI::App& command) {
        command
            .add_option(
                "--from", from,
                "The start: COL,ROW, a polygon's number, @X,Y in world units, a name, or terrain:NAME")
            ->required()
            ->type_name("P");
        command.add_option("--to", goals, "The goal; of several, the nearest is taken")
            ->required()
            ->type_name("P");
        command.add_option("--budget", budget, "The most that the route may cost; for bfs, the most steps")
            ->type_name("COST");
        add_algorithm_option(command, algorithm);
    }

    [[nodiscard]] ExitStatus run() const {
        Picture picture{load()};
        const Map& map = picture.graph.map();
        picture.starts = {parse_place(map, "--from", from)};
        picture.goals = parse_places(map, "--to", goals);

        const Stopwatch stopwatch;
        PathFinder finder{picture.graph};
        finder.use(Reachability{picture.graph});
        const Path route = finder.find(picture.starts.front(), picture.goals,
                                       {.algorithm = algorithm,
                                        .budget = parse_amount("--budget", budget),
                                        .progress = terminal_progress()});
        const double seconds = stopwatch.seconds();

        picture.path = route.faces;

        reporter.report({{"status", to_string(route.status)},
                         {"cost", route.found() ? Json(route.cost) : Json()},
                         {"path", positions_json(map, route.faces)},
                         {"expanded", route.expanded},
                         {"seconds", seconds}},
                        picture);
        return route.found() ? yes : no;
    }
};

}  // namespace

Action declare_path(CLI::App& command) {
    return declare_map_command<PathCommand>(command);
}

}  // namespace wayfield::cli
