// Scenarios, and experiments with their tables and plots.
#include <deque>

#include <pybind11/stl/filesystem.h>

#include <wayfield/io/scenario.hpp>

#include "experiments/plots.hpp"
#include "experiments/records.hpp"
#include "heuristics.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

struct Experiment {
    std::vector<Series> results;
};

/// Starts, goals and buckets.
using TripArrays = std::tuple<Ids, Ids, Ids>;
/// With the names of the map and the scenario, and the seed.
using TestbedTuple = std::tuple<Graph, TripArrays, std::string, std::string, std::optional<std::uint64_t>>;
/// A name, and the heuristic for each testbed.
using NamedHeuristics = std::pair<std::string, std::vector<HeuristicTuple>>;
/// The kind, the measure, the contenders and the title.
using PlotTuple = std::tuple<std::string, std::optional<std::string>, io::Words, std::string>;

Testbed to_testbed(const TestbedTuple& given) {
    const auto& [graph, arrays, map, scenario, seed] = given;
    const auto& [starts, goals, buckets] = arrays;
    const std::vector<std::uint32_t> numbers =
        indices_below(buckets, std::numeric_limits<std::uint32_t>::max(), "bucket");
    return {graph.graph, to_trips(graph.map(), starts, goals), map, scenario,
            seed,        {numbers.begin(), numbers.end()}};
}

TripArrays trip_arrays(const Testbed& testbed) {
    return {to_array<std::int64_t>(testbed.trips, [](Trip trip) { return trip.from.index(); }),
            to_array<std::int64_t>(testbed.trips, [](Trip trip) { return trip.to.index(); }),
            to_array<std::int64_t>(testbed.buckets)};
}

void bind_scenarios(py::module_& module) {
    opaque_class<Scenario>(module, "ScenarioFile");
    module.def("read_scenario", [](const std::filesystem::path& path) {
        return unlocked([&](const Progress&) { return read_scenario(path); });
    });
    module.def("scenario_map", [](const Scenario& scenario) { return scenario.find_map(); });
    module.def("scenario_trips", [](const Scenario& scenario, const Graph& graph,
                                    std::optional<std::size_t> queries, bool ignore_lengths) {
        const Testbed testbed = reading(graph, [&](const Progress& progress) {
            return scenario_testbed(scenario, graph.graph, {queries, ignore_lengths, progress});
        });
        return std::pair{trip_arrays(testbed), testbed.map};
    });
    module.def("seeded_trips", [](const Graph& graph, std::size_t count, std::uint64_t seed) {
        return trip_arrays(
            reading(graph, [&](const Progress&) { return random_testbed(graph.graph, count, seed); }));
    });
    module.def("bucketed_trips", [](const Graph& graph, std::size_t buckets, std::optional<double> width,
                                    std::size_t per_bucket, std::uint64_t seed) {
        return trip_arrays(reading(graph, [&](const Progress& progress) {
            return bucketed_testbed(graph.graph, {buckets, width, per_bucket, seed, progress});
        }));
    });
    module.def("write_scenario", [](const TestbedTuple& given, const std::filesystem::path& path,
                                    const std::filesystem::path& map_path) {
        const Testbed testbed = to_testbed(given);
        reading(std::get<Graph>(given),
                [&](const Progress& progress) { write_scenario(testbed, path, map_path, progress); });
    });
}

Contender to_contender(const NamedHeuristics& given, std::span<const Testbed> testbeds,
                       const std::vector<double>& weights) {
    std::map<const detail::CompiledGraph*, HeuristicRecipe> recipes;
    for (std::size_t i = 0; i < testbeds.size(); ++i)
        recipes[&testbeds[i].graph.compiled()] = to_recipe(testbeds[i].graph.map(), given.second.at(i));
    return {given.first,
            [recipes = std::move(recipes)](const FaceGraph& graph, const Progress& progress) {
                return recipes.at(&graph.compiled()).make(graph, progress);
            },
            weights};
}

Experiment run_experiment(const std::vector<TestbedTuple>& given, const io::Words& algorithms,
                          const std::vector<NamedHeuristics>& heuristics,
                          const std::vector<double>& weights) {
    std::vector<Testbed> testbeds;
    std::deque<Use> uses;
    for (const TestbedTuple& each : given) {
        testbeds.push_back(to_testbed(each));
        uses.emplace_back(*std::get<Graph>(each).graph_users);
    }
    std::vector<Contender> contenders;
    std::ranges::transform(algorithms, std::back_inserter(contenders), algorithm_contender);
    for (const NamedHeuristics& each : heuristics)
        contenders.push_back(to_contender(each, testbeds, weights));
    return {unlocked([&](const Progress& progress) { return compare(testbeds, contenders, progress); })};
}

/// Gathers records into lists by the names of their columns.
class ColumnLists {
public:
    explicit ColumnLists(const io::ResultRecord& sample) : lists_(sample.size()) {
        for (std::size_t i = 0; i < sample.size(); ++i) by_name[sample[i].first] = lists_[i];
    }

    void add(const io::ResultRecord& record) {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
        for (std::size_t i = 0; i < record.size(); ++i) lists_[i].append(record[i].second);
    }

    py::dict by_name;

private:
    std::vector<py::list> lists_;
};

std::vector<Score> scores_by(const Experiment& experiment, const std::string& by) {
    const auto grouping = parse_choice<Grouping>("grouping", by);
    return unlocked([&](const Progress&) { return summarize(experiment.results, grouping); });
}

Plot to_plot(const PlotTuple& given) {
    const auto& [kind, measure, contenders, title] = given;
    return {parse_choice<Plot::Kind>("plot", kind),
            measure ? std::optional{parse_choice<Plot::Measure>("measure", *measure)} : std::nullopt,
            contenders, title};
}

}  // namespace

void bind_experiments(py::module_& module) {
    using std::filesystem::path;
    bind_scenarios(module);
    opaque_class<Experiment>(module, "Experiment");
    module.def("run_experiment", run_experiment);
    module.def("experiment_series", [](const Experiment& experiment) {
        std::vector<std::tuple<std::string, std::string, std::string, std::size_t>> all;
        all.reserve(experiment.results.size());
        for (const Series& series : experiment.results)
            all.emplace_back(series.map, series.grid, series.contender, series.runs.size());
        return all;
    });
    module.def("select_series", [](const Experiment& experiment, const std::vector<std::size_t>& places) {
        Experiment part;
        for (const std::size_t place : places) part.results.push_back(experiment.results.at(place));
        return part;
    });
    module.def("experiment_rows", [](const Experiment& experiment) {
        ColumnLists columns{io::record_of(Series{}, Run{})};
        for (const Series& series : experiment.results) {
            for (const Run& run : series.runs) columns.add(io::record_of(series, run));
        }
        return columns.by_name;
    });
    module.def("experiment_summary", [](const Experiment& experiment, const std::string& by) {
        ColumnLists columns{io::record_of(Score{})};
        for (const Score& score : scores_by(experiment, by)) columns.add(io::record_of(score));
        return columns.by_name;
    });
    module.def("write_rows", [](const Experiment& experiment, const path& file) {
        unlocked([&](const Progress&) { write_rows(experiment.results, file); });
    });
    module.def("write_summary", [](const Experiment& experiment, const std::string& by, const path& file) {
        const std::vector<Score> scores = scores_by(experiment, by);
        unlocked([&](const Progress&) { write_summary(scores, file); });
    });
    module.def("plot_svg", [](const Experiment& experiment, const PlotTuple& plot) {
        return unlocked([&](const Progress&) {
            return io::draw_chart(io::chart_of(experiment.results, to_plot(plot)), true);
        });
    });
    module.def("draw_plot", [](const Experiment& experiment, const PlotTuple& plot, const path& file) {
        unlocked([&](const Progress&) { draw_plot(experiment.results, to_plot(plot), file); });
    });
}

}  // namespace wayfield::python
