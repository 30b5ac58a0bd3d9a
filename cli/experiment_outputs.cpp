#include "experiment_outputs.hpp"

#include <iomanip>

#include "experiments/plots.hpp"
#include "experiments/records.hpp"
#include "files/output_file.hpp"

namespace wayfield::cli {
namespace {

std::string cell_text(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_number_float()) return dump(value);
    const double number = value.get<double>();
    if (std::isnan(number)) return "-";
    std::ostringstream text;
    number >= 1000 ? text << std::fixed << std::setprecision(0) << number
                   : text << std::setprecision(4) << number;
    return text.str();
}

/// The columns that say what a row is about come last if the summary has them, so the others never move.
void print_table(const Json& rows, io::Words columns) {
    for (const char* const group : {"grid", "map"}) {
        if (!cell_text(rows[0][group]).empty()) columns.emplace_back(group);
    }
    std::vector<std::string> lines(rows.size() + 1);
    for (const std::string& column : columns) {
        io::Words cells{column};
        for (const Json& row : rows) {
            const bool is_named_by_heuristic = column == "contender" && !cell_text(row["heuristic"]).empty();
            cells.push_back(cell_text(row[is_named_by_heuristic ? "heuristic" : column]));
        }
        const std::size_t width =
            std::ranges::max(cells, {}, &std::string::size).size() + (lines[0].empty() ? 0 : 2);
        for (std::size_t i = 0; i < lines.size(); ++i)
            lines[i] += std::string(width - cells[i].size(), ' ') + cells[i];
    }
    for (const std::string& line : lines) std::cout << line << '\n';
}

}  // namespace

void ExperimentOutputs::declare(CLI::App& command) {
    command_ = &command;
    command
        .add_option("-o,--output", summaries_,
                    "Write the summary as .csv or .tex, or its bars as .svg or .png (repeatable)")
        ->allow_extra_args(false)
        ->type_name(output_file);
    add_choice(
        command, "--by", words_for(by_), [this](std::size_t place) { by_ = static_cast<Grouping>(place); },
        "Sum up each grid or each map apart");
    command.add_option("--rows", rows_, "Write a .csv row for each query and contender")
        ->type_name(output_file);
    command
        .add_option("--plot-length", plot_paths_[0], "Plot expansions against path length, as .svg or .png")
        ->type_name(output_file);
    command.add_option("--plot-versus", plot_paths_[1], "Plot one contender's expansions against another's")
        ->type_name(output_file);
    command.add_option("--plot-solved", plot_paths_[2], "Plot the share solved within a time")
        ->type_name(output_file);
    command.add_option("--versus", versus_, "The two for --plot-versus; by default the first two")
        ->expected(2)
        ->allow_extra_args(false)
        ->type_name("NAME");
    add_choice(
        command, "--measure", words_for(Plot::Measure{}),
        [this](std::size_t place) { measure_ = static_cast<Plot::Measure>(place); },
        "What all plots show instead");
}

std::vector<std::pair<Plot, std::string>> ExperimentOutputs::plots() const {
    std::vector<std::pair<Plot, std::string>> wanted;
    for (const Plot::Kind kind : {Plot::Kind::length, Plot::Kind::versus, Plot::Kind::solved}) {
        if (const std::string& path = plot_paths_.at(static_cast<std::size_t>(kind)); !path.empty())
            wanted.emplace_back(Plot{kind, measure_, kind == Plot::Kind::versus ? versus_ : io::Words{}},
                                path);
    }
    return wanted;
}

void ExperimentOutputs::check(const io::Words& titles) const {
    refuse_idle(*command_, plots().empty(), {"--measure"}, "without a plot");
    refuse_idle(*command_, plot_paths_[1].empty(), {"--versus"}, "without --plot-versus");
    for (const std::string& path : summaries_) io::summary_format(path);
    if (!rows_.empty()) io::require_extension(rows_, {".csv"});
    for (const auto& [plot, path] : plots()) {
        io::plot_format(path);
        io::plotted_contenders(plot, titles);
    }
}

void ExperimentOutputs::write(std::span<const Series> results) const {
    if (!rows_.empty()) write_rows(results, rows_);
    for (const std::string& path : summaries_) write_summary(summarize(results, by_), path);
    for (const auto& [plot, path] : plots()) draw_plot(results, plot, path);
}

void ExperimentOutputs::print(std::span<const Series> results, const Reporter& reporter) const {
    Json rows = Json::array();
    for (const Score& score : summarize(results, by_)) {
        Json& row = rows.emplace_back(Json::object());
        for (const auto& entry : io::record_of(score))
            std::visit([&](const auto& value) { row[entry.first] = value; }, entry.second);
    }
    if (reporter.is_json()) return reporter.print({{"results", rows}, {"ties", io::rule_for_ties}});
    print_table(rows, {"contender", "weight", "queries", "expanded", "reexpanded", "optimal_share",
                       "worst_excess", "seconds"});
    std::cout << '\n';
    print_table(rows, {"contender", "weight", "expanded_mean", "expanded_sd", "seconds_mean", "seconds_sd",
                       "preparation_seconds", "memory_bytes"});
}

}  // namespace wayfield::cli
