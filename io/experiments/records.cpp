#include "experiments/records.hpp"

#include "experiments/plots.hpp"
#include "files/output_file.hpp"
#include "writers/escape.hpp"

namespace wayfield {
namespace {

io::RecordValue count_value(std::uint64_t count) {
    return count;
}

template <class Number>
io::RecordValue optional_value(std::optional<Number> number) {
    if (!number) return std::numeric_limits<double>::quiet_NaN();
    return std::conditional_t<std::is_integral_v<Number>, std::uint64_t, double>{*number};
}

std::string csv_header(const io::ResultRecord& record) {
    std::string line;
    for (const auto& [name, value] : record) line += detail::concat(name, ',');
    line.back() = '\n';
    return line;
}

std::string csv_record(const io::ResultRecord& record) {
    std::string line;
    for (const auto& [name, value] : record) {
        if (const auto* const text = std::get_if<std::string>(&value)) io::append_csv_text(line, *text, ',');
        if (const auto* const count = std::get_if<std::uint64_t>(&value)) detail::append(line, *count);
        if (const auto* const real = std::get_if<double>(&value); real != nullptr && !std::isnan(*real))
            detail::append(line, *real);
        line += ',';
    }
    line.back() = '\n';
    return line;
}

}  // namespace

io::ResultRecord io::record_of(const Series& series, const Run& run) {
    return {{"map", series.map},
            {"scenario", series.scenario},
            {"grid", series.grid},
            {"seed", optional_value(series.seed)},
            {"query", count_value(run.query)},
            {"bucket", optional_value(run.bucket)},
            {"start", run.start},
            {"goal", run.goal},
            {"contender", series.contender},
            {"algorithm", word_for(series.algorithm)},
            {"heuristic", series.heuristic},
            {"weight", series.weight},
            {"cost", run.cost},
            {"optimum", run.optimum},
            {"estimate", optional_value(run.estimate)},
            {"expanded", count_value(run.expanded)},
            {"reexpanded", count_value(run.reexpanded)},
            {"seconds", run.seconds}};
}

io::ResultRecord io::record_of(const Score& score) {
    return {{"heuristic", score.heuristic},
            {"weight", score.weight},
            {"queries", count_value(score.total.queries)},
            {"expanded", count_value(score.total.expanded)},
            {"reexpanded", count_value(score.total.reexpanded)},
            {"optimal_share", score.total.optimal_share()},
            {"worst_excess", score.total.worst_excess},
            {"seconds", score.total.seconds},
            {"contender", score.contender},
            {"algorithm", word_for(score.algorithm)},
            {"map", score.map},
            {"grid", score.grid},
            {"solved", count_value(score.solved)},
            {"expanded_mean", score.expanded.mean},
            {"expanded_sd", score.expanded.deviation},
            {"expanded_median", score.expanded.median},
            {"reexpanded_mean", score.reexpanded.mean},
            {"reexpanded_sd", score.reexpanded.deviation},
            {"reexpanded_median", score.reexpanded.median},
            {"seconds_mean", score.seconds.mean},
            {"seconds_sd", score.seconds.deviation},
            {"seconds_median", score.seconds.median},
            {"excess_mean", score.excess.mean},
            {"excess_sd", score.excess.deviation},
            {"excess_median", score.excess.median},
            {"estimate_ratio_mean", score.estimate_ratio.mean},
            {"estimate_ratio_sd", score.estimate_ratio.deviation},
            {"estimate_ratio_median", score.estimate_ratio.median},
            {"preparation_seconds", score.preparation_seconds},
            {"memory_bytes", score.memory_bytes}};
}

void write_rows(std::span<const Series> results, const std::filesystem::path& path) {
    io::require_extension(path, {".csv"});
    io::OutputFile file{path};
    file.stream() << csv_header(io::record_of(Series{}, Run{}));
    for (const Series& series : results) {
        for (const Run& run : series.runs) file.stream() << csv_record(io::record_of(series, run));
    }
    file.commit();
}

std::string io::summary_format(const std::filesystem::path& path) {
    return require_extension(path, {".csv", ".tex", ".svg", ".png"});
}

void write_summary(std::span<const Score> scores, const std::filesystem::path& path) {
    const std::string format = io::summary_format(path);
    io::OutputFile file{path};
    if (format == ".csv") {
        file.stream() << csv_header(io::record_of(Score{}));
        for (const Score& score : scores) file.stream() << csv_record(io::record_of(score));
    } else {
        file.stream() << (format == ".tex" ? io::latex_table(scores)
                                           : io::score_bars(scores, format == ".svg"));
    }
    file.commit();
}

}  // namespace wayfield
