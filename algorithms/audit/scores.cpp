// Sums up the runs of an experiment.
#include <wayfield/experiment.hpp>

#include <numeric>

#include <wayfield/detail/entrant.hpp>

namespace wayfield {
namespace {

using SeriesList = std::vector<const Series*>;

/// Of the numbers that `measure` gives. It leaves a run out by giving nothing.
template <class Measure>
Statistics statistics_of(const SeriesList& list, const Measure& measure) {
    std::vector<double> values;
    for (const Series* const series : list) {
        for (const Run& run : series->runs) {
            if (const std::optional<double> value = measure(run); value && !std::isnan(*value))
                values.push_back(*value);
        }
    }
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    if (values.empty()) return {none, none, none};
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? detail::square_root(squares / (count - 1)) : none,
            (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2};
}

Score score_of(const SeriesList& list) {
    const Series& first = *list.front();
    Score score{.contender = first.contender,
                .algorithm = first.algorithm,
                .heuristic = first.heuristic,
                .weight = first.weight};
    for (const Series* const series : list) {
        score.preparation_seconds += series->preparation_seconds;
        score.memory_bytes += static_cast<double>(series->memory_bytes);
        for (const Run& run : series->runs) {
            const double excess = detail::excess_of(run);
            ++score.total.queries;
            score.total.expanded += run.expanded;
            score.total.reexpanded += run.reexpanded;
            score.total.optimal += excess == 0 ? 1U : 0U;
            score.total.worst_excess = std::max(score.total.worst_excess, excess);
            score.total.seconds += run.seconds;
            score.solved += run.cost < infinity ? 1U : 0U;
        }
    }
    score.preparation_seconds /= static_cast<double>(list.size());
    score.memory_bytes /= static_cast<double>(list.size());
    score.expanded = statistics_of(list, [](const Run& run) { return static_cast<double>(run.expanded); });
    score.reexpanded =
        statistics_of(list, [](const Run& run) { return static_cast<double>(run.reexpanded); });
    score.seconds = statistics_of(list, [](const Run& run) { return run.seconds; });
    score.excess = statistics_of(list, [](const Run& run) {
        return run.cost < infinity ? std::optional{detail::excess_of(run)} : std::nullopt;
    });
    score.estimate_ratio = statistics_of(list, [](const Run& run) {
        return run.estimate && run.optimum > 0 ? std::optional{*run.estimate / run.optimum} : std::nullopt;
    });
    return score;
}

/// The series with equal keys, in the order in which the keys first appear.
template <class Key>
std::vector<SeriesList> partition_series(const SeriesList& all, const Key& key_of) {
    std::map<decltype(key_of(*all.front())), std::size_t> places;
    std::vector<SeriesList> parts;
    for (const Series* const series : all) {
        const auto [entry, is_new] = places.try_emplace(key_of(*series), parts.size());
        if (is_new) parts.emplace_back();
        parts[entry->second].push_back(series);
    }
    return parts;
}

}  // namespace

std::vector<Score> summarize(std::span<const Series> results, Grouping by) {
    const auto group_of = [by](const Series& series) {
        return std::pair{by == Grouping::map ? series.map : "", by == Grouping::contender ? "" : series.grid};
    };
    SeriesList all;
    for (const Series& series : results) all.push_back(&series);
    std::vector<Score> scores;
    for (const SeriesList& group : partition_series(all, group_of)) {
        for (const SeriesList& own :
             partition_series(group, [](const Series& series) { return series.contender; })) {
            Score& score = scores.emplace_back(score_of(own));
            std::tie(score.map, score.grid) = group_of(*own.front());
        }
    }
    return scores;
}

}  // namespace wayfield
