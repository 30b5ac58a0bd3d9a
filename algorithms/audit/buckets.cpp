// Draws trips in buckets by their cost, as Sturtevant's benchmarks have them ("Benchmarks for Grid-Based
// Pathfinding", 2012). Random pairs would hardly ever fill the first and the last buckets, so each trip takes
// a random start, and then a random goal among those that its field puts in the bucket.
#include <wayfield/experiment.hpp>

#include <set>

#include <wayfield/detail/parallel.hpp>
#include <wayfield/field.hpp>

#include "batch/sample.hpp"

namespace wayfield {
namespace {

/// The greatest cost from a few seeded starts, which is a lower bound on the diameter.
double long_trip_cost(const FaceGraph& graph, std::span<const FaceId> open, std::uint64_t seed,
                      const Progress& progress) {
    constexpr int least_starts = 8;
    constexpr int most_starts = 256;
    std::mt19937_64 random{seed};
    double longest = 0;
    for (int starts = 0; starts < (longest > 0 ? least_starts : most_starts) && !open.empty(); ++starts) {
        detail::report(progress, 0);
        longest = std::max(longest, distance_field(graph, open[random() % open.size()]).summary().max_cost);
    }
    if (longest == 0) detail::fail("no trip was found that has a route and costs something");
    return longest;
}

struct CostBuckets {
    CostBuckets(const BucketOptions& options, double longest_cost)
        : longest(longest_cost),
          width(options.bucket_width.value_or(longest / static_cast<double>(options.buckets))) {
        constexpr std::size_t most = 100'000;
        const double wanted =
            options.bucket_width ? std::floor(longest / width) + 1 : static_cast<double>(options.buckets);
        if (wanted > most)
            detail::fail("costs up to ", longest, " would get ", wanted, " buckets; the limit is ", most);
        count = static_cast<std::size_t>(wanted);
    }

    /// The last bucket includes its upper end, the longest cost.
    [[nodiscard]] bool holds(std::size_t bucket, double cost) const {
        return cost > 0 && cost <= longest &&
               std::min(static_cast<std::size_t>(cost / width), count - 1) == bucket;
    }

    double longest;
    double width;
    std::size_t count = 0;
};

std::vector<Trip> fill_bucket(const FaceGraph& graph, std::span<const FaceId> open,
                              const CostBuckets& buckets, std::size_t bucket, const BucketOptions& options,
                              const Progress& progress) {
    constexpr int most_misses = 200;  // In a row.
    // Each bucket has a generator of its own, so that the threads do not matter.
    std::seed_seq seeds{options.seed & 0xFFFF'FFFFU, options.seed >> 32U, std::uint64_t{bucket}};
    std::mt19937_64 random{seeds};
    const double budget =
        std::min(buckets.longest, buckets.width * static_cast<double>(bucket + 1)) * (1 + 1e-6);
    std::vector<double> costs(graph.map().face_count());
    std::set<std::pair<FaceId, FaceId>> taken;
    std::vector<Trip> trips;
    for (int misses = 0; trips.size() < options.per_bucket && misses < most_misses; ++misses) {
        detail::report(progress, 0);
        const FaceId start = open[random() % open.size()];
        distance_field(graph, start, {.budget = budget}).copy_costs(costs);
        std::vector<FaceId> goals;
        std::ranges::copy_if(open, std::back_inserter(goals), [&](FaceId goal) {
            return buckets.holds(bucket, costs[goal.index()]) && !taken.contains({start, goal});
        });
        if (goals.empty()) continue;
        trips.push_back({start, goals[random() % goals.size()]});
        taken.emplace(start, trips.back().to);
        misses = 0;
    }
    return trips;
}

}  // namespace

Testbed bucketed_testbed(const FaceGraph& graph, const BucketOptions& options) {
    if (options.buckets == 0 || options.per_bucket == 0)
        detail::fail("there must be a bucket, and a trip in each");
    const double width = options.bucket_width.value_or(1);
    const bool is_width = width > 0 && width < infinity;
    if (!is_width) detail::fail("the width of a bucket is ", width, "; it must be finite and above 0");
    const std::vector<FaceId> open = detail::open_faces(graph);
    const CostBuckets buckets{options, long_trip_cost(graph, open, options.seed, options.progress)};
    std::vector<std::vector<Trip>> filled(buckets.count);
    detail::run_jobs(filled.size(), options.progress, [&](std::size_t bucket, const Progress& progress) {
        filled[bucket] = fill_bucket(graph, open, buckets, bucket, options, progress);
    });
    Testbed testbed{.graph = graph, .seed = options.seed};
    for (std::size_t bucket = 0; bucket < filled.size(); ++bucket) {
        testbed.trips.insert(testbed.trips.end(), filled[bucket].begin(), filled[bucket].end());
        testbed.buckets.resize(testbed.trips.size(), bucket);
    }
    return testbed;
}

}  // namespace wayfield
