// Names the contenders of an experiment, and writes its tables and plots. Each file appears whole or not at
// all.
#pragma once

#include <filesystem>

#include <wayfield/experiment.hpp>

namespace wayfield {

/// One of "astar", "dijkstra", "bfs", "jps", "auto", and "index", which is "auto" with a `SearchIndex`.
Contender algorithm_contender(const std::string& name);
/// A* under a name of the catalogue or a formula, as `formula_heuristic` takes them.
Contender heuristic_contender(const std::string& formula, std::vector<double> weights = {1},
                              std::size_t landmarks = default_landmarks);

/// A .csv file with a row for each query and contender.
void write_rows(std::span<const Series> results, const std::filesystem::path& path);
/// As .csv, as a LaTeX table in .tex, or as bars of expansions in .svg or .png.
void write_summary(std::span<const Score> scores, const std::filesystem::path& path);

/// What `draw_plot` shows.
struct Plot {
    /// What is plotted against what.
    enum class Kind : std::uint8_t {
        length,  ///< The mean of the measure against the length of the optimal path.
        versus,  ///< A mark for each query, placed by the measures of two contenders.
        solved   ///< The share of the queries that are solved within each amount of the measure.
    };
    /// Whether work is counted in faces expanded or in time.
    enum class Measure : std::uint8_t { expanded, seconds };

    Kind kind = Kind::length;
    std::optional<Measure> measure{};  ///< By default `seconds` for `solved`, and otherwise `expanded`.
    /// Those to show, as the results call them. By default all, or the first two for `versus`.
    std::vector<std::string> contenders{};
    std::string title{};
    Grouping by =
        Grouping::contender;  ///< With `grid` or `map`, each gets a panel, and all share their scales.
};

/// As .svg, or as .png with enough dots for print.
void draw_plot(std::span<const Series> results, const Plot& plot, const std::filesystem::path& path);

}  // namespace wayfield
