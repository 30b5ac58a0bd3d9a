// Holds a scenario's lengths against true searches. A file does not say which grid it was made for, so where
// they differ, the same faces are tried as each other grid.
#include <wayfield/detail/entrant.hpp>

#include "choices.hpp"
#include "readers/scenario_rows.hpp"

namespace wayfield {
namespace {

/// Each with the true cost.
std::vector<std::pair<ScenarioQuery, double>> wrong_queries(const Scenario& scenario, const FaceGraph& graph,
                                                            const Progress& progress) {
    const std::vector<QueryResult> results = run_scenario(scenario, graph, {.progress = progress});
    std::vector<std::pair<ScenarioQuery, double>> wrong;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const ScenarioQuery& query = scenario.queries[i];
        const bool lists_no_route = query.length == 0 && results[i].cost == infinity;
        if (!lists_no_route && !query.matches(results[i].cost)) wrong.emplace_back(query, results[i].cost);
    }
    return wrong;
}

struct GridGuess {
    GridKind kind;
    Diagonals diagonals = Diagonals::no_corner_cutting;
    std::optional<double> diagonal_length{};

    /// Nothing if the map's size or its rules do not suit the grid.
    [[nodiscard]] std::optional<FaceGraph> graph_like(const FaceGraph& original) const {
        const Map& map = original.map();
        Grid grid = map.grid();
        grid.kind = kind;
        Rules rules = original.rules();
        detail::RuleSet& set = rules.rule_set_to_change();
        set.asks_for_diagonals = false;
        set.diagonals = diagonals;
        set.diagonal_length = diagonal_length;
        try {
            Map other{grid};
            if (map.face_count() != other.face_count())
                other = other.masked([&](Position at) { return map.find_face(at).has_value(); });
            other = other.with_terrain(map.terrain()).with_step_cost(map.step_cost());
            for (const std::string& name : map.value_names(PartKind::face))
                other = other.with_values(PartKind::face, name, *map.values(PartKind::face, name));
            return FaceGraph{other, rules};
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] std::string name() const {
        return detail::concat(
            kind, kind == GridKind::square8 ? " with the diagonals " + io::word_for(diagonals) : "",
            diagonal_length ? detail::concat(" and the diagonal length ", *diagonal_length) : "");
    }
};

/// The usual ones first.
std::vector<GridGuess> grid_guesses() {
    std::vector<GridGuess> guesses;
    for (int kind = 0; kind <= static_cast<int>(GridKind::triangle_q); ++kind)
        guesses.push_back({static_cast<GridKind>(kind)});
    for (const std::optional<double> length : {std::optional<double>{}, {1.0}, {1.5}}) {
        for (const Diagonals diagonals :
             {Diagonals::no_corner_cutting, Diagonals::one_open, Diagonals::always}) {
            if (length || diagonals != Diagonals::no_corner_cutting)
                guesses.push_back({GridKind::square8, diagonals, length});
        }
    }
    return guesses;
}

/// A guess must mend most of a sample of the wrong queries before it is tried on the whole file.
std::string better_grid(const Scenario& scenario, const std::vector<std::pair<ScenarioQuery, double>>& wrong,
                        const FaceGraph& graph, const Progress& progress) {
    constexpr std::size_t sample_size = 12;
    Scenario sample = scenario;
    sample.queries.clear();
    for (const auto& [query, cost] : io::evenly_spaced(wrong, sample_size)) sample.queries.push_back(query);
    std::string advice = "no other grid suits them better, so the prices or the rules may differ";
    std::size_t fewest = wrong.size();
    for (const GridGuess& guess : grid_guesses()) {
        const std::optional<FaceGraph> other = guess.graph_like(graph);
        if (!other || 2 * wrong_queries(sample, *other, progress).size() >= sample.queries.size()) continue;
        const std::size_t left = wrong_queries(scenario, *other, progress).size();
        if (left == 0) return "all would be right on the grid " + guess.name();
        if (left >= fewest) continue;
        fewest = left;
        advice = detail::concat("only ", left, " would be wrong on the grid ", guess.name());
    }
    return advice;
}

}  // namespace

std::optional<std::string> io::explain_wrong_lengths(const Scenario& scenario, const FaceGraph& graph,
                                                     const Progress& progress) {
    const auto wrong = wrong_queries(scenario, graph, progress);
    if (wrong.empty()) return std::nullopt;
    const auto& [query, cost] = wrong.front();
    return detail::concat(
        scenario.path.string(), ':', query.line, ": the listed length is ", query.length,
        ", but on the grid ", detail::grid_name(graph.map()),
        cost == infinity ? " there is no route" : detail::concat(" the optimum is ", cost), "; ",
        wrong.size(), " of ", scenario.queries.size(), " lengths ", wrong.size() == 1 ? "is" : "are",
        " wrong", graph.map().has_rows() ? ", and " + better_grid(scenario, wrong, graph, progress) : "");
}

Testbed scenario_testbed(const Scenario& scenario, const FaceGraph& graph, const TestbedOptions& options) {
    // Scenarios in two folders may give different maps one name.
    const std::filesystem::path map = io::map_beside(scenario).value_or(scenario.map_name);
    Testbed testbed{graph, scenario.trips(graph.map(), options.queries), map.lexically_normal().string(),
                    scenario.path.string()};
    Scenario chosen = scenario;
    chosen.queries = io::evenly_spaced(scenario.queries, options.queries);
    for (const ScenarioQuery& query : chosen.queries) testbed.buckets.push_back(query.bucket);
    if (options.ignore_lengths) return testbed;
    if (const auto fault = io::explain_wrong_lengths(chosen, graph, options.progress))
        detail::fail(*fault, detail::Setting{"ignore_lengths"});
    return testbed;
}

}  // namespace wayfield
