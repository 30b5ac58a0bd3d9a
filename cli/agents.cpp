#include <set>

#include <wayfield/io/scenario.hpp>
#include "files/output_file.hpp"
#include "files/strings.hpp"
#include "pictures/crowd_files.hpp"

#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct AgentsCommand : MapArguments {
    std::string scenario_path;
    std::optional<std::size_t> count;
    std::size_t max_ticks = 5000;
    std::uint64_t seed = 1;
    std::string output;

    void declare_own(CLI::App& command) {
        prefers_four_neighbours = true;  // As in published results.
        command.add_option("SCENARIO", scenario_path, "A .scen file with a row for each agent")
            ->required()
            ->type_name(input_file);
        command.add_option("--map", path, "The map, if it is not beside the scenario")->type_name(input_file);
        command.add_option("--agents", count, "Take only the first so many")
            ->check(CLI::PositiveNumber)
            ->type_name("N");
        command.add_option("--max-ticks", max_ticks, "Give up after so many")
            ->check(CLI::NonNegativeNumber)
            ->capture_default_str();
        command.add_option("--seed", seed, "The same seed gives the same plan")->capture_default_str();
        command.add_option("-o,--output", output, "Write the plan as .csv")->type_name(output_file);
    }

    [[nodiscard]] ExitStatus run() {
        if (reporter.wants_picture() && !io::lowercase(reporter.picture_path()).ends_with(".svg"))
            detail::fail("--draw: a crowd is drawn as an animated .svg");
        if (!output.empty()) io::require_extension(output, {".csv", ".svg"});
        refuse_idle(true, {"--labels", "--edge-values", "--vertex-values"}, "on a crowd's animation");
        const Scenario scenario = read_scenario(scenario_path);
        if (count > scenario.queries.size())
            detail::fail(scenario_path, " has only ", scenario.queries.size(), " agents");
        if (path.empty()) path = scenario.find_map().string();
        const FaceGraph graph = load();
        std::vector<Trip> agents = scenario.trips(graph.map());
        agents.resize(count.value_or(agents.size()));

        std::set<FaceId> goals;
        for (const Trip agent : agents) goals.insert(agent.to);
        if (goals.size() < agents.size()) note("some agents share a goal, so not all can arrive");

        const Stopwatch stopwatch;
        const CrowdPlan plan = detail::blame(
            scenario_path, [&] { return plan_crowd(graph, agents, max_ticks, seed, terminal_progress()); });
        const double seconds = stopwatch.seconds();
        for (const std::string& file : {output, reporter.picture_path()}) {
            if (!file.empty()) write_plan(graph, plan, file);
        }
        if (!plan.stragglers.empty())
            note(plan.stragglers.size(),
                 " of the agents did not arrive; 'stragglers' gives their numbers, from 0");
        reporter.print({{"agents", agents.size()},
                        {"arrived", agents.size() - plan.stragglers.size()},
                        {"stragglers", plan.stragglers},
                        {"ticks", plan.ticks.size() - 1},
                        {"sum_of_costs", plan.sum_of_costs},
                        {"lower_bound", plan.lower_bound},
                        {"seconds", seconds}});
        return plan.stragglers.empty() ? yes : no;
    }
};

}  // namespace

Action declare_agents(CLI::App& command) {
    return declare_command_with_own_map<AgentsCommand>(command);
}

}  // namespace wayfield::cli
