#include <iomanip>

#include <wayfield/io/formula.hpp>
#include <wayfield/io/scenario.hpp>
#include "pictures/audit_reports.hpp"

#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

void print_table(const Json& rows) {
    std::size_t width = 9;
    for (const Json& row : rows) width = std::max(width, row["heuristic"].get<std::string>().size());
    for (const auto& column : rows[0].items())
        std::cout << std::setw(column.key() == "heuristic" ? static_cast<int>(width) : 14) << column.key();
    for (const Json& row : rows) {
        std::cout << '\n';
        for (const Json& value : row) {
            std::cout << std::setw(value.is_string() ? static_cast<int>(width) : 14) << std::setprecision(4);
            value.is_number_float()
                ? std::cout << value.get<double>()
                : std::cout << (value.is_string() ? value.get<std::string>() : value.dump());
        }
    }
    std::cout << '\n';
}

struct CompareCommand : MapArguments {
    std::string input;
    std::vector<std::string> names;
    std::vector<std::string> formulas;
    std::vector<double> weights{1};
    std::optional<std::size_t> query_count;
    std::uint64_t seed = 1;
    std::vector<std::string> outputs;

    void declare_own(CLI::App& command) {
        command.add_option("FILE", input, "A .scen file, or a map for seeded queries")
            ->required()
            ->type_name(input_file);
        command.add_option("--map", path, "The scenario's map, if it is not beside it")
            ->type_name(input_file);
        command
            .add_option("--heuristic", names,
                        "From the catalogue (repeatable); by default exact, landmarks and zero")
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
        command.add_option("--queries", query_count, "How many; by default 100, or all of a scenario")
            ->check(CLI::Range(1, 10'000'000));
        command.add_option("--seed", seed, "The same seed gives the same queries")->capture_default_str();
        command
            .add_option("-o,--output", outputs,
                        "Write the table as .csv, or its plot as .svg or .png (repeatable)")
            ->allow_extra_args(false)
            ->type_name(output_file);
    }

    [[nodiscard]] ExitStatus run() {
        for (const std::string& output : outputs) trials_format(output);
        const bool is_scenario = io::extension_of(input) == ".scen";
        refuse_idle(!is_scenario, {"--map"}, "without a .scen file");
        refuse_idle(is_scenario, {"--seed"}, "on a .scen file, which lists its queries");
        std::optional<Scenario> scenario;
        if (is_scenario) scenario = read_scenario(input);
        if (path.empty()) path = scenario ? scenario->find_map().string() : input;
        const FaceGraph graph = load();
        const std::vector<Trip> trips = scenario ? scenario->trips(graph.map(), query_count)
                                                 : random_trips(graph, query_count.value_or(100), seed);
        if (names.empty() && formulas.empty()) names = {"exact", "landmarks", "zero"};
        reporter.check(graph.map(), (names.size() + formulas.size()) * weights.size());
        std::vector<std::pair<std::string, Heuristic>> heuristics;
        heuristics.reserve(names.size() + formulas.size());
        for (const std::string& name : names) heuristics.emplace_back(name, named_heuristic(graph, name));
        for (const std::string& formula : formulas)
            heuristics.emplace_back(formula, formula_heuristic(graph.map(), formula));

        std::vector<NamedTrial> trials;
        std::vector<Picture> pictures;
        Json rows = Json::array();
        for (const auto& [name, heuristic] : heuristics) {
            for (const double weight : weights) {
                const Trial& trial = trials
                                         .emplace_back(NamedTrial{name, weight,
                                                                  try_heuristic(graph, heuristic, trips,
                                                                                weight, terminal_progress())})
                                         .trial;
                rows.push_back({{"heuristic", name},
                                {"weight", weight},
                                {"queries", trial.queries},
                                {"expanded", trial.expanded},
                                {"reexpanded", trial.reexpanded},
                                {"optimal_share", trial.optimal_share()},
                                {"worst_excess", trial.worst_excess},
                                {"seconds", trial.seconds}});
                if (!reporter.wants_picture()) continue;
                pictures.push_back(expansion_picture(graph, heuristic, trips.back(), weight));
                pictures.back().title.insert(0, trials.back().title() + ": ");
            }
        }
        const std::size_t ran = trials.front().trial.queries;
        if (ran == 0) detail::fail(input, ": no query has a route");
        if (ran < trips.size()) note(trips.size() - ran, " queries have no route, and are left out");
        for (const std::string& output : outputs) write_trials(trials, output);
        reporter.draw_all(std::move(pictures));
        reporter.is_json() ? reporter.print({{"results", rows}}) : print_table(rows);
        return yes;
    }
};

}  // namespace

Action declare_compare(CLI::App& command) {
    return declare_command_with_own_map<CompareCommand>(command);
}

}  // namespace wayfield::cli
