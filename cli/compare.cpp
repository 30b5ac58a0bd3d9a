#include <wayfield/detail/entrant.hpp>
#include <wayfield/io/scenario.hpp>

#include "experiment_outputs.hpp"
#include "experiments/contenders.hpp"
#include "heuristic_arguments.hpp"

namespace wayfield::cli {
namespace {

bool is_scenario_file(const std::string& path) {
    return io::extension_of(path) == ".scen";
}

struct CompareCommand : MapArguments {
    std::vector<std::string> inputs;
    std::string scenario_map;
    std::vector<std::string> algorithms;
    std::vector<std::string> names;
    std::vector<std::string> formulas;
    std::vector<double> weights{1};
    std::size_t landmarks = default_landmarks;
    TestbedOptions choice;
    std::uint64_t seed = 1;
    ExperimentOutputs outputs;

    void declare_own(CLI::App& command) {
        command.add_option("FILE", inputs, ".scen files, or maps for seeded queries")
            ->required()
            ->type_name(input_file);
        command.add_option("--map", scenario_map, "The scenarios' map, if it is not beside them")
            ->type_name(input_file);
        command.add_option("--algorithm", algorithms, "Contenders that need no heuristic (repeatable)")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->transform(CLI::IsMember(io::contending_algorithms(), CLI::ignore_case))
            ->type_name("");
        command
            .add_option("--heuristic", names,
                        "Names from the catalogue (repeatable); by default exact, landmarks and zero")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::IsMember(heuristic_names()))
            ->type_name("");
        command.add_option("--formula", formulas, "A C expression (repeatable)")
            ->allow_extra_args(false)
            ->type_name("EXPR");
        command.add_option("--weights", weights, "Factors for weighted A*")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("W,...");
        add_landmarks_option(command, landmarks);
        command
            .add_option("--queries", choice.queries,
                        "How many of each file; by default 100, or all of a scenario")
            ->check(CLI::Range(1, 10'000'000));
        command.add_option("--seed", seed, "The same seed gives the same queries")->capture_default_str();
        command.add_flag("--ignore-lengths", choice.ignore_lengths,
                         "Take a scenario's trips, though its lengths are for other rules");
        outputs.declare(command);
    }

    [[nodiscard]] std::vector<Contender> contenders() const {
        std::vector<std::string> texts = names;
        texts.insert(texts.end(), formulas.begin(), formulas.end());
        if (texts.empty() && algorithms.empty()) texts = {"exact", "landmarks", "zero"};
        refuse_idle(texts.empty(), {"--weights"}, "without a heuristic");
        refuse_idle_landmarks(*this, texts);
        std::vector<Contender> all;
        std::ranges::transform(algorithms, std::back_inserter(all), algorithm_contender);
        for (const std::string& text : texts) all.push_back(heuristic_contender(text, weights, landmarks));
        return all;
    }

    /// Every file is read and checked before the first contender runs. Scenarios of one map share its graph.
    [[nodiscard]] std::vector<Testbed> testbeds() {
        refuse_idle(std::ranges::none_of(inputs, is_scenario_file), {"--map", "--ignore-lengths"},
                    "without a .scen file");
        refuse_idle(std::ranges::all_of(inputs, is_scenario_file), {"--seed"},
                    "on a .scen file, which lists its queries");
        std::map<std::string, FaceGraph> graphs;
        const auto graph_at = [&](const std::string& file) -> const FaceGraph& {
            path = file;
            return graphs.contains(file) ? graphs.at(file) : graphs.emplace(file, load()).first->second;
        };
        choice.progress = terminal_progress("checking");
        std::vector<Testbed> all;
        for (const std::string& input : inputs) {
            if (is_scenario_file(input)) {
                const Scenario scenario = read_scenario(input);
                all.push_back(scenario_testbed(
                    scenario, graph_at(scenario_map.empty() ? scenario.find_map().string() : scenario_map),
                    choice));
                if (!scenario_map.empty()) all.back().map = scenario_map;
            } else {
                const FaceGraph& graph = graph_at(input);
                all.push_back(detail::blame(
                    input, [&] { return random_testbed(graph, choice.queries.value_or(100), seed); }));
                all.back().map = input;
            }
        }
        return all;
    }

    [[nodiscard]] ExitStatus run() {
        const std::vector<Contender> entered = contenders();
        io::Words titles;
        for (const Contender& contender : entered) {
            for (const double weight : contender.weights)
                titles.push_back(detail::title_of(contender, weight));
        }
        outputs.check(titles);
        const std::vector<Testbed> all = testbeds();
        reporter.check(all.back().graph.map(), titles.size());

        const std::vector<Series> results = compare(all, entered, terminal_progress());
        for (std::size_t i = 0; i < all.size(); ++i) {
            const std::size_t ran = results[i * titles.size()].runs.size();
            if (ran == 0) detail::fail(inputs[i], ": no query has a route");
            if (ran < all[i].trips.size())
                note(inputs[i], ": ", all[i].trips.size() - ran, " queries have no route, and are left out");
        }
        outputs.write(results);
        if (reporter.wants_picture()) {
            const Trip last = all.back().trips[results.back().runs.back().query];
            reporter.draw_all(io::expansion_pictures(all.back().graph, entered, last));
        }
        outputs.print(results, reporter);
        return yes;
    }
};

}  // namespace

Action declare_compare(CLI::App& command) {
    return declare_command_with_own_map<CompareCommand>(command);
}

}  // namespace wayfield::cli
