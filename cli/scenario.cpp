#include <wayfield/io/scenario.hpp>

#include "map_arguments.hpp"
#include "readers/scenario_rows.hpp"

namespace wayfield::cli {
namespace {

struct ScenarioCommand : MapArguments {
    std::string scenario_path;
    Algorithm algorithm = Algorithm::automatic;

    void declare_own(CLI::App& command) {
        command.add_option("SCENARIO", scenario_path, "The .scen file")->required()->type_name(input_file);
        command.add_option("--map", path, "The map, if it is not beside the scenario")->type_name(input_file);
        add_algorithm_option(command, algorithm);
        declare_index(command);
    }

    [[nodiscard]] ExitStatus run() {
        refuse_idle(algorithm != Algorithm::automatic, {"--index"}, "with another algorithm than auto");
        const Scenario scenario = read_scenario(scenario_path);
        if (path.empty()) path = scenario.find_map().string();
        const FaceGraph graph = load();
        const std::optional<SearchIndex> index = load_index(graph);

        const Stopwatch stopwatch;
        const std::vector<QueryResult> results =
            run_scenario(scenario, graph, {.algorithm = algorithm, .progress = terminal_progress()}, index);
        const double seconds = stopwatch.seconds();

        constexpr std::size_t most_printed = 10;
        std::size_t mismatches = 0;
        std::size_t expanded = 0;
        Json listed = Json::array();
        for (std::size_t i = 0; i < results.size(); ++i) {
            const ScenarioQuery& query = scenario.queries[i];
            expanded += results[i].expanded;
            if (query.matches(results[i].cost)) continue;
            if (++mismatches > most_printed && !reporter.is_json()) continue;
            listed.push_back({{"line", query.line}, {"listed", query.length}, {"cost", results[i].cost}});
        }
        // The fault may be the algorithm's, so this asks a true search.
        if (const auto fault =
                mismatches == 0 ? std::nullopt
                                : io::explain_wrong_lengths(scenario, graph, terminal_progress("checking")))
            note(*fault);
        reporter.draw({graph});
        reporter.print({{"queries", results.size()},
                        {"mismatches", mismatches},
                        {"mismatched", std::move(listed)},
                        {"expanded", expanded},
                        {"seconds", seconds}});
        return mismatches == 0 ? yes : no;
    }
};

}  // namespace

Action declare_scenario(CLI::App& command) {
    return declare_command_with_own_map<ScenarioCommand>(command, 1);
}

}  // namespace wayfield::cli
