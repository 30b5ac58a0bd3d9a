#include <wayfield/experiment.hpp>

#include "batch/sample.hpp"

namespace wayfield {

Trial try_heuristic(const FaceGraph& graph, const Heuristic& heuristic, std::span<const Trip> trips,
                    double weight, const Progress& progress) {
    const Testbed testbed{graph, {trips.begin(), trips.end()}};
    const Contender contender{"", [&](const FaceGraph&, const Progress&) { return heuristic; }, {weight}};
    return summarize(compare({&testbed, 1}, {&contender, 1}, progress)).front().total;
}

std::vector<Trip> random_trips(const FaceGraph& graph, std::size_t count, std::uint64_t seed) {
    const std::vector<FaceId> open = detail::open_faces(graph);
    if (open.empty()) detail::fail("no face is open, so there are no trips");
    const Reachability reachability{graph};
    std::mt19937_64 random{seed};
    std::vector<Trip> trips;
    while (trips.size() < count) {
        const Trip trip{open[random() % open.size()], open[random() % open.size()]};
        if (reachability.can_reach(trip.from, trip.to)) trips.push_back(trip);
    }
    return trips;
}

Testbed random_testbed(const FaceGraph& graph, std::size_t count, std::uint64_t seed) {
    constexpr std::size_t most = 10'000'000;
    if (count > most) detail::fail("there can be at most ", most, " queries, not ", count);
    return {.graph = graph, .trips = random_trips(graph, count, seed), .seed = seed};
}

}  // namespace wayfield
