// Moving AI .scen files: queries with their published lengths.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <wayfield/batch.hpp>
#include <wayfield/search_index.hpp>

namespace wayfield {

struct ScenarioQuery {
    std::size_t line = 0;
    Position from;
    Position to;
    double length = 0;
    /// The file's rounding, of `length` and of sqrt 2, or 1e-6 of `length`, whichever is looser.
    double tolerance = 0;

    [[nodiscard]] bool matches(double cost) const;
};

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

Scenario read_scenario(const std::filesystem::path& path);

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
