// Moving AI .scen files: queries with their published lengths.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <wayfield/experiment.hpp>
#include <wayfield/search_index.hpp>

namespace wayfield {

/// One row of the file: its `line`, its two ends, and the published `length` of the cheapest path.
struct ScenarioQuery {
    std::size_t line = 0;
    Position from;
    Position to;
    double length = 0;
    /// The file's rounding, of `length` and of sqrt 2, or 1e-6 of `length`, whichever is looser.
    double tolerance = 0;
    std::size_t bucket = 0;

    /// Whether the cost lies within the `tolerance` of the `length`.
    [[nodiscard]] bool matches(double cost) const;
};

/// A .scen file: the name and size of its map, and its queries.
struct Scenario {
    std::filesystem::path path;
    std::string map_name;
    int columns = 0;  ///< Both are 0 in files without a version line.
    int rows = 0;
    std::vector<ScenarioQuery> queries;

    /// The map that the file names, beside it, with or without the name's folders.
    [[nodiscard]] std::filesystem::path find_map() const;
    /// The queries on a map: all, or at most so many, evenly spaced through the file. Throws `Error`, naming
    /// the line, if the map has another size or lacks the position of any query.
    [[nodiscard]] std::vector<Trip> trips(const Map& map, std::optional<std::size_t> most = {}) const;
};

/// Reads the file, but not its map. Throws `Error` for a row that it cannot read.
Scenario read_scenario(const std::filesystem::path& path);

/// For `scenario_testbed`.
struct TestbedOptions {
    std::optional<std::size_t> queries{};  ///< At most so many, evenly spaced through the file.
    bool ignore_lengths = false;           ///< For trips that were measured under other rules.
    Progress progress{};
};

/// The scenario's trips on a graph. Throws `Error` if a listed length is not the true optimum. The message
/// names the line, and the grid on which the lengths would be right. A trip without a route may list 0.
Testbed scenario_testbed(const Scenario& scenario, const FaceGraph& graph,
                         const TestbedOptions& options = {});

/// Writes a .scen file with the true lengths, which names the map's file as seen from its own folder. On
/// polygons, a face's number is its x. Throws `Error` for a trip without a route, or a map of several floors.
void write_scenario(const Testbed& testbed, const std::filesystem::path& path,
                    const std::filesystem::path& map_path, const Progress& progress = {});

/// What `run_scenario` found for one query.
struct QueryResult {
    double cost = infinity;
    std::size_t expanded = 0;
};

/// Answers the queries in parallel. Published files have rows that start
/// on a blocked face, so that is an infinite cost here, not an error. A row with both ends in a Moving AI
/// map's water, `W`, goes by water alone and without the index, unless a rule prices `W`.
std::vector<QueryResult> run_scenario(const Scenario& scenario, const FaceGraph& graph,
                                      const PathOptions& options = {},
                                      const std::optional<SearchIndex>& index = {});

}  // namespace wayfield
