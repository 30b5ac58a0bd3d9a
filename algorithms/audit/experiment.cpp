// Times contenders on the same trips, and holds each answer against the optimum of a batch.
#include <wayfield/experiment.hpp>

#include <set>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/entrant.hpp>
#include <wayfield/detail/stopwatch.hpp>

namespace wayfield {
namespace {

void require_sound(const Contender& contender) {
    using detail::fail;
    if (contender.weights.empty()) fail("there is no weight to try");
    for (const double weight : contender.weights) {
        const bool is_weight = weight >= 0 && weight < infinity;
        if (!is_weight) fail("the weight is ", weight, "; it must be finite and 0 or more");
        if (weight != 1 && !contender.heuristic) fail("a weight needs a heuristic");
    }
    if (contender.heuristic && contender.algorithm != Algorithm::astar) fail("a heuristic needs A*");
    if (contender.uses_index && contender.algorithm != Algorithm::automatic)
        fail("an index needs the automatic algorithm");
}

/// Says which contender or map an error is about, unless that has no name.
template <class Work>
auto naming(const std::string& name, const Work& work) {
    return name.empty() ? work() : detail::blame(name, work);
}

/// Returns how many series each testbed gets.
std::size_t count_titles(std::span<const Contender> contenders) {
    std::set<std::string> titles;
    for (const Contender& contender : contenders) {
        naming(contender.name, [&] { require_sound(contender); });
        for (const double weight : contender.weights) {
            if (const std::string title = detail::title_of(contender, weight); !titles.insert(title).second)
                detail::fail("the contender '", title, "' is entered twice");
        }
    }
    return titles.size();
}

void require_fit(const Testbed& testbed, std::span<const Contender> contenders) {
    if (!testbed.buckets.empty() && testbed.buckets.size() != testbed.trips.size())
        detail::fail("there are ", testbed.trips.size(), " trips, but buckets for ", testbed.buckets.size());
    // Jump point search refuses most graphs, which must not come to light after hours on the others.
    const auto open =
        std::ranges::find_if(testbed.trips, [&](Trip trip) { return testbed.graph.is_open(trip.from); });
    if (open != testbed.trips.end() &&
        std::ranges::count(contenders, Algorithm::jps, &Contender::algorithm) != 0)
        PathFinder{testbed.graph}.find(open->from, open->from, {.algorithm = Algorithm::jps});
}

/// A run for each trip that has a route, with all that does not depend on the contender.
std::vector<Run> blank_runs(const Testbed& testbed, const Progress& progress) {
    const std::vector<double> optima = Batch{testbed.graph}.costs(testbed.trips, {.progress = progress});
    const Map& map = testbed.graph.map();
    std::vector<Run> runs;
    for (std::size_t query = 0; query < optima.size(); ++query) {
        if (optima[query] == infinity) continue;
        runs.push_back(
            {.query = query,
             .bucket = testbed.buckets.empty() ? std::nullopt : std::optional{testbed.buckets[query]},
             .start = map.label(testbed.trips[query].from),
             .goal = map.label(testbed.trips[query].to),
             .optimum = optima[query]});
    }
    return runs;
}

/// Counts the runs of an experiment.
class RunCounter {
public:
    RunCounter(const Progress& progress, std::size_t runs)
        : meanwhile([this, &progress, runs](double /*share*/) {
              return !progress || progress(static_cast<double>(done_) /
                                           static_cast<double>(std::max(runs, std::size_t{1})));
          }) {}
    RunCounter(const RunCounter&) = delete;
    RunCounter& operator=(const RunCounter&) = delete;

    void add(std::size_t runs) {
        done_ += runs;
        detail::report(meanwhile, 0);
    }

    const Progress meanwhile;  ///< For work between two counts, which can so be cancelled.

private:
    std::size_t done_ = 0;
};

/// A search takes all greater estimates for the same, and so would look like Dijkstra's algorithm.
void require_countable(const FaceGraph& graph, const Run& run, double estimate) {
    const double most = graph.compiled().metric.scale.cost(detail::max_step);
    if (estimate > most && estimate != infinity)
        detail::fail("the estimate at ", run.start, " comes to ", estimate,
                     " with its weight, but this map's costs can count at most ", most,
                     "; use a lower weight");
}

void time_runs(const Testbed& testbed, const detail::Entrant& entrant, double weight, std::span<Run> runs,
               RunCounter& counter) {
    if (runs.empty()) return;
    PathFinder finder = entrant.make_finder();
    PathOptions options{.progress = counter.meanwhile};
    std::vector<std::size_t> last_search;
    std::size_t search = 0;
    std::size_t reexpanded = 0;
    // A callback would keep an algorithm from its tuned code.
    if (entrant.contender().heuristic) {
        last_search.resize(testbed.graph.map().face_count());
        options.on_expand = [&](FaceId face) {
            reexpanded += std::exchange(last_search[face.index()], search) == search ? 1U : 0U;
        };
    }
    const auto answer = [&](Run& run) {
        const auto [from, to] = testbed.trips[run.query];
        ++search;
        reexpanded = 0;
        const detail::Stopwatch stopwatch;
        entrant.aim(options, to, weight);
        const Path path = finder.find(from, to, options);
        run.seconds = stopwatch.seconds();
        run.cost = path.cost;
        run.expanded = path.expanded;
        run.reexpanded = reexpanded;
    };
    answer(runs.back());  // A finder's first query also pays for its scratch memory.
    const std::optional<Heuristic> estimator = entrant.estimator();
    for (Run& run : runs) {
        answer(run);
        if (estimator)
            run.estimate = (*estimator)(testbed.trips[run.query].from, testbed.trips[run.query].to);
        if (entrant.contender().heuristic) require_countable(testbed.graph, run, weight * *run.estimate);
        counter.add(1);
    }
}

void add_series(std::vector<Series>& results, std::size_t place, const Testbed& testbed,
                std::span<const Contender> contenders, RunCounter& counter) {
    // All are prepared first, so that a mistyped formula costs no wait.
    std::vector<detail::Entrant> entrants;
    entrants.reserve(contenders.size());
    for (const Contender& contender : contenders)
        naming(contender.name, [&] { entrants.emplace_back(contender, testbed.graph, counter.meanwhile); });
    const std::vector<Run> blank = blank_runs(testbed, counter.meanwhile);
    for (const detail::Entrant& entrant : entrants) {
        const Contender& contender = entrant.contender();
        for (const double weight : contender.weights) {
            results.push_back({.testbed = place,
                               .map = testbed.map,
                               .scenario = testbed.scenario,
                               .grid = detail::grid_name(testbed.graph.map()),
                               .seed = testbed.seed,
                               .contender = detail::title_of(contender, weight),
                               .algorithm = contender.algorithm,
                               .heuristic = contender.heuristic ? contender.name : "",
                               .weight = weight,
                               .preparation_seconds = entrant.preparation_seconds(),
                               .memory_bytes = entrant.memory_bytes(),
                               .runs = blank});
            naming(contender.name,
                   [&] { time_runs(testbed, entrant, weight, results.back().runs, counter); });
            counter.add(testbed.trips.size() - blank.size());
        }
    }
}

}  // namespace

std::vector<Series> compare(std::span<const Testbed> testbeds, std::span<const Contender> contenders,
                            const Progress& progress) {
    if (testbeds.empty() || contenders.empty()) detail::fail("an experiment needs a map and a contender");
    const std::size_t titles = count_titles(contenders);
    std::size_t trips = 0;
    for (const Testbed& testbed : testbeds) {
        naming(testbed.map, [&] { require_fit(testbed, contenders); });
        trips += testbed.trips.size();
    }
    RunCounter counter{progress, titles * trips};
    std::vector<Series> results;
    for (std::size_t place = 0; place < testbeds.size(); ++place)
        naming(testbeds[place].map,
               [&] { add_series(results, place, testbeds[place], contenders, counter); });
    return results;
}

}  // namespace wayfield
