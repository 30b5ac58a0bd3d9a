// Turns the runs of an experiment into the curves of a chart.
#include "experiments/plots.hpp"

#include "files/output_file.hpp"

namespace wayfield::io {
namespace {

std::size_t place_among(const Words& names, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

/// In the order in which they first appear.
template <class Name>
Words names_of(std::span<const Series> results, const Name& name_of) {
    Words names;
    for (const Series& series : results) {
        if (const std::string name = std::invoke(name_of, series); place_among(names, name) == names.size())
            names.push_back(name);
    }
    return names;
}

/// It tells apart what `summarize` does.
std::string panel_heading(const Series& series, Grouping by) {
    if (by == Grouping::contender) return {};
    return by == Grouping::grid || series.map.empty() ? series.grid
                                                      : detail::concat(series.map, " (", series.grid, ')');
}

struct PlotData {
    std::vector<const Series*> results;  // Those of one panel.
    Words grids;                         // Of all panels.
    Words titles;  // Of all contenders. Each keeps its style, whichever others are shown.
    Words shown;
    bool is_time = false;

    [[nodiscard]] double measure(const Run& run) const {
        return is_time ? 1000 * run.seconds : static_cast<double>(run.expanded);
    }
    [[nodiscard]] std::string measure_name() const { return is_time ? "time (ms)" : "expansions"; }
    [[nodiscard]] std::vector<const Run*> runs_of(const std::string& contender) const {
        std::vector<const Run*> runs;
        for (const Series* const series : results) {
            if (series->contender != contender) continue;
            for (const Run& run : series->runs) runs.push_back(&run);
        }
        return runs;
    }
    [[nodiscard]] Curve curve_for(const std::string& contender) const {
        return {contender, place_among(titles, contender)};
    }
};

Chart length_chart(const PlotData& data) {
    constexpr std::size_t bin_count = 10;
    struct Bin {
        Point sum;
        double count = 0;
    };
    Chart chart{.x = {"Length of the optimal path"}, .y = {"Mean " + data.measure_name(), true}};
    for (const std::string& contender : data.shown) {
        const std::vector<const Run*> runs = data.runs_of(contender);
        double longest = 0;
        for (const Run* const run : runs) longest = std::max(longest, run->optimum);
        std::array<Bin, bin_count> bins{};
        for (const Run* const run : runs) {
            const double share = longest > 0 ? run->optimum / longest : 0;
            Bin& bin = bins[std::min(static_cast<std::size_t>(share * bin_count), bin_count - 1)];
            bin = {{bin.sum.x + run->optimum, bin.sum.y + data.measure(*run)}, bin.count + 1};
        }
        Curve& curve = chart.curves.emplace_back(data.curve_for(contender));
        for (const auto& [sum, count] : bins) {
            if (count > 0) curve.points.push_back({sum.x / count, sum.y / count});
        }
    }
    return chart;
}

/// With a kind of mark for each grid.
Chart versus_chart(const PlotData& data) {
    Chart chart{.x = {data.shown[0] + ": " + data.measure_name(), true},
                .y = {data.shown[1] + ": " + data.measure_name(), true},
                .form = Chart::Form::scatter};
    std::map<std::pair<std::size_t, std::size_t>, double> across;
    for (const Series* const series : data.results) {
        if (series->contender != data.shown[0]) continue;
        for (const Run& run : series->runs) across[{series->testbed, run.query}] = data.measure(run);
    }
    for (const Series* const series : data.results) {
        if (series->contender != data.shown[1]) continue;
        auto curve = std::ranges::find(chart.curves, series->grid, &Curve::name);
        if (curve == chart.curves.end())
            curve = chart.curves.insert(curve, {series->grid, place_among(data.grids, series->grid)});
        for (const Run& run : series->runs) {
            if (const auto other = across.find({series->testbed, run.query}); other != across.end())
                curve->points.push_back({other->second, data.measure(run)});
        }
    }
    return chart;
}

Chart solved_chart(const PlotData& data) {
    Chart chart{.x = {data.is_time ? "Time for a query (ms)" : "Expansions for a query", true},
                .y = {"Queries solved (%)", false, 100},
                .form = Chart::Form::steps};
    for (const std::string& contender : data.shown) {
        const std::vector<const Run*> runs = data.runs_of(contender);
        std::vector<double> amounts;
        for (const Run* const run : runs) {
            if (run->cost < infinity) amounts.push_back(data.measure(*run));
        }
        std::ranges::sort(amounts);
        Curve& curve = chart.curves.emplace_back(data.curve_for(contender));
        for (std::size_t i = 0; i < amounts.size(); ++i)
            curve.points.push_back(
                {amounts[i], 100 * static_cast<double>(i + 1) / static_cast<double>(runs.size())});
    }
    return chart;
}

}  // namespace

Words plotted_contenders(const Plot& plot, const Words& titles) {
    for (const std::string& name : plot.contenders) {
        if (std::ranges::count(titles, name) == 0)
            detail::fail("there is no contender ", in_quotes(name), "; choose from ", listed(titles));
    }
    Words shown = plot.contenders.empty() ? titles : plot.contenders;
    if (plot.kind != Plot::Kind::versus) return shown;
    if (plot.contenders.empty() && shown.size() > 2) shown.resize(2);
    if (shown.size() != 2)
        detail::fail("a plot of one contender against another needs two, not ", shown.size());
    return shown;
}

Chart chart_of(std::span<const Series> results, const Plot& plot) {
    const Plot::Measure usual =
        plot.kind == Plot::Kind::solved ? Plot::Measure::seconds : Plot::Measure::expanded;
    const Words titles = names_of(results, &Series::contender);
    PlotData data{{},
                  names_of(results, &Series::grid),
                  titles,
                  plotted_contenders(plot, titles),
                  plot.measure.value_or(usual) == Plot::Measure::seconds};
    constexpr std::array makers{length_chart, versus_chart, solved_chart};
    const auto make = makers.at(static_cast<std::size_t>(plot.kind));
    const auto heading_of = [&](const Series& series) { return panel_heading(series, plot.by); };
    const Words headings = names_of(results, heading_of);

    Chart chart = make(data);  // Its axes.
    chart.curves.clear();
    for (std::size_t panel = 0; panel < headings.size(); ++panel) {
        data.results.clear();
        for (const Series& series : results) {
            if (heading_of(series) == headings[panel]) data.results.push_back(&series);
        }
        for (const Curve& curve : make(data).curves) chart.curves.emplace_back(curve).panel = panel;
    }
    if (plot.by != Grouping::contender) chart.panels = headings;
    chart.title = plot.title;
    return chart;
}

std::string plot_format(const std::filesystem::path& path) {
    return require_extension(path, {".svg", ".png"});
}

std::string score_bars(std::span<const Score> scores, bool as_svg) {
    constexpr double row_height = 44;
    constexpr double longest_bar = 480;
    constexpr std::size_t most_bars = 500;
    if (scores.size() > most_bars)
        detail::fail("a picture has room for ", most_bars, " bars, not ", scores.size());
    const auto canvas = (as_svg ? make_svg_canvas : make_png_canvas)(
        900, static_cast<int>(row_height) * (static_cast<int>(scores.size()) + 1));
    canvas->text({12, 18}, "Faces expanded; orange where some path is not optimal", {15});
    std::size_t most = 1;
    for (const Score& score : scores) most = std::max(most, score.total.expanded);
    double top = row_height;
    for (const Score& score : scores) {
        const Trial& trial = score.total;
        const double right =
            12 + longest_bar * static_cast<double>(trial.expanded) / static_cast<double>(most);
        const bool is_optimal = trial.optimal == trial.queries;
        const Colour colour = is_optimal ? 0x0072B2 : 0xE69F00;
        const std::string& group = score.map.empty() ? score.grid : score.map;
        canvas->text({12, top}, group.empty() ? score.contender : score.contender + " on " + group, {});
        canvas->polygon(
            std::array{Ring{{12, top + 10}, {right, top + 10}, {right, top + 26}, {12, top + 26}}}, colour,
            {colour});
        const std::string faults =
            detail::concat("; ", std::floor(1000 * trial.optimal_share()) / 10, "% optimal, at worst ",
                           std::ceil(1000 * trial.worst_excess) / 10, "% dearer");
        canvas->text({right + 8, top + 18}, detail::concat(trial.expanded, is_optimal ? "" : faults), {});
        top += row_height;
    }
    return canvas->finish();
}

}  // namespace wayfield::io

void wayfield::draw_plot(std::span<const Series> results, const Plot& plot,
                         const std::filesystem::path& path) {
    const bool as_svg = io::plot_format(path) == ".svg";
    const std::string bytes = io::draw_chart(io::chart_of(results, plot), as_svg);
    io::OutputFile file{path};
    file.stream() << bytes;
    file.commit();
}
