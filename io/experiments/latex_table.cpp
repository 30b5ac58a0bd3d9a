// A summary as a paper prints it: a block of rows for each group, and preparation apart from the queries.
#include "experiments/records.hpp"
#include "writers/decimals.hpp"
#include "writers/escape.hpp"

namespace wayfield::io {
namespace {

std::string latex_number(double value, int decimals) {
    if (std::isnan(value)) return "--";
    return value == infinity ? "$\\infty$" : with_decimals(value, decimals);
}

std::string with_spread(const Statistics& statistics, double unit, int decimals) {
    const std::string mean = latex_number(statistics.mean * unit, decimals);
    return std::isnan(statistics.deviation)
               ? mean
               : mean + " $\\pm$ " + latex_number(statistics.deviation * unit, decimals);
}

std::string latex_row(const Score& score) {
    // Rounded so that a contender never seems to solve all, or to be optimal, when it is not.
    const auto percent = [&](std::size_t count) {
        const std::size_t thousandths = 1000 * count / std::max(score.total.queries, std::size_t{1});
        return latex_number(score.total.queries == 0 ? NAN : static_cast<double>(thousandths) / 10, 1);
    };
    const double excess = std::ceil(1000 * score.total.worst_excess * (1 - 1e-9)) / 10;
    const std::array cells{with_spread(score.expanded, 1, 1),
                           latex_number(score.reexpanded.mean, 1),
                           with_spread(score.seconds, 1000, 3),
                           percent(score.solved),
                           percent(score.total.optimal),
                           latex_number(excess, 1),
                           latex_number(score.preparation_seconds * 1000, 1),
                           latex_number(score.memory_bytes / 1024, 1)};
    std::string row = latex_text(score.contender);
    for (const std::string& cell : cells) row += " & " + cell;
    return row + " \\\\\n";
}

}  // namespace

std::string latex_table(std::span<const Score> scores) {
    std::string table = detail::concat(
        "% Needs \\usepackage{booktabs}. Means for a query, with the sample's standard deviation, and for a "
        "map.\n% ",
        rule_for_ties, R"(
\begin{tabular}{lrrrrrrrr}
\toprule
 & \multicolumn{3}{c}{For a query} & \multicolumn{3}{c}{Paths (\%)} & \multicolumn{2}{c}{Preparation} \\
\cmidrule(lr){2-4} \cmidrule(lr){5-7} \cmidrule(lr){8-9}
Contender & Expanded & Reopened & Time (ms) & Found & Optimal & Worst excess & Time (ms) & KiB \\
)");
    std::string last_heading;
    for (const Score& score : scores) {
        const std::string heading = detail::concat(score.map, score.map.empty() ? "" : ", ", score.grid,
                                                   score.grid.empty() ? "" : ", ", score.total.queries,
                                                   score.total.queries == 1 ? " query" : " queries");
        if (std::exchange(last_heading, heading) != heading)
            table += "\\midrule\n\\multicolumn{9}{l}{\\emph{" + latex_text(heading) + "}} \\\\\n";
        table += latex_row(score);
    }
    return table + "\\bottomrule\n\\end{tabular}\n";
}

}  // namespace wayfield::io
