// Runs searches side by side on the same trips.
#pragma once

#include <wayfield/audit.hpp>

namespace wayfield {

/// A graph, and the trips to try on it.
struct Testbed {
    FaceGraph graph;
    std::vector<Trip> trips{};
    std::string map{};                    ///< What the results call the map.
    std::string scenario{};               ///< The file that listed the trips.
    std::optional<std::uint64_t> seed{};  ///< The seed that drew them.
    std::vector<std::size_t> buckets{};   ///< One for each trip, or none.
};

/// The `random_trips` of a graph.
Testbed random_testbed(const FaceGraph& graph, std::size_t count = 100, std::uint64_t seed = 1);

/// For `bucketed_testbed`.
struct BucketOptions {
    std::size_t buckets = 10;  ///< Of equal width, up to about the longest trip of the map.
    /// Sets the width instead, and so the number of buckets. Moving AI's is 4.
    std::optional<double> bucket_width{};
    std::size_t per_bucket = 10;
    std::uint64_t seed = 1;
    Progress progress{};
};

/// Different seeded trips, in buckets by their cost. A bucket whose costs are rare on this map may get fewer,
/// or none. Throws `Error` if there is no trip that costs something.
Testbed bucketed_testbed(const FaceGraph& graph, const BucketOptions& options = {});

/// An algorithm, or A* under a heuristic.
struct Contender {
    std::string name;
    /// Makes the heuristic for each graph, which counts as preparation. It needs `Algorithm::astar`.
    std::function<Heuristic(const FaceGraph&, const Progress&)> heuristic{};
    std::vector<double> weights{1};  ///< The heuristic is tried times each of these.
    Algorithm algorithm = Algorithm::astar;
    bool uses_index = false;  ///< Prepares a `SearchIndex`. It needs `Algorithm::automatic`.
};

/// One contender's answer to one trip.
struct Run {
    std::size_t query = 0;  ///< The trip's place in its testbed.
    std::optional<std::size_t> bucket{};
    std::string start{};  ///< As `Map::label` writes them.
    std::string goal{};
    double cost = infinity;  ///< It stays infinite if a heuristic rules out every route.
    double optimum = 0;
    /// At the start, before the weight. Nothing for `automatic`, which may use no estimate or several.
    std::optional<double> estimate{};
    std::size_t expanded = 0;
    std::size_t reexpanded = 0;  ///< Counted only under a heuristic.
    double seconds = 0;
};

/// One contender, at one weight, on one testbed.
struct Series {
    std::size_t testbed = 0;  ///< Its place in the list.
    std::string map{};
    std::string scenario{};
    std::string grid{};
    std::optional<std::uint64_t> seed{};
    std::string contender{};  ///< The name, and the weight unless that is 1.
    Algorithm algorithm = Algorithm::astar;
    std::string heuristic{};  ///< Empty for an algorithm.
    double weight = 1;
    double preparation_seconds = 0;
    std::size_t memory_bytes = 0;  ///< Of what was prepared.
    std::vector<Run> runs{};       ///< For the trips that have a route.
};

/// Times each contender on each testbed, one query at a time on one thread. Only the times differ from call
/// to call. Throws `Error` before any search for two contenders of one name, or one that a graph does not
/// allow.
std::vector<Series> compare(std::span<const Testbed> testbeds, std::span<const Contender> contenders,
                            const Progress& progress = {});

/// Of some numbers. All are NaN if there are none.
struct Statistics {
    double mean = 0;
    double deviation = 0;  ///< The sample's standard deviation, and NaN for a single number.
    double median = 0;
};

/// What a summary keeps apart, besides the contenders.
enum class Grouping : std::uint8_t { contender, grid, map };

/// A row of a summary.
struct Score {
    std::string map{};  ///< These two are empty unless the summary keeps them apart.
    std::string grid{};
    std::string contender{};
    Algorithm algorithm = Algorithm::astar;
    std::string heuristic{};
    double weight = 1;
    Trial total{};
    std::size_t solved = 0;
    Statistics expanded{};
    Statistics reexpanded{};
    Statistics seconds{};
    Statistics excess{};             ///< Of the solved queries, as a share of the optimum.
    Statistics estimate_ratio{};     ///< Of the estimate at the start to the optimum, where that is above 0.
    double preparation_seconds = 0;  ///< These two are means over the testbeds.
    double memory_bytes = 0;
};

/// Group by group, in the order in which groups and contenders first appear.
std::vector<Score> summarize(std::span<const Series> results, Grouping by = Grouping::contender);

}  // namespace wayfield
