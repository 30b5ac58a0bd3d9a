#include <wayfield/audit.hpp>

#include "batch/sample.hpp"

#include <wayfield/detail/stopwatch.hpp>

namespace wayfield {

Trial try_heuristic(const FaceGraph& graph, const Heuristic& heuristic, std::span<const Trip> trips,
                    double weight, const Progress& progress) {
    const bool is_weight = weight >= 0 && weight < infinity;
    if (!is_weight) detail::fail("the weight is ", weight, "; it must be finite and 0 or more");
    const std::vector<double> best = Batch{graph}.costs(trips, {.progress = progress});
    PathFinder finder{graph};
    std::vector<std::size_t> last_query(graph.map().face_count());
    Trial trial;
    FaceId goal;
    const PathOptions options{
        .algorithm = Algorithm::astar,
        .heuristic = [&](FaceId face) { return weight == 0 ? 0 : weight * heuristic(face, goal); },
        .on_expand =
            [&](FaceId face) {
                trial.reexpanded +=
                    std::exchange(last_query[face.index()], trial.queries) == trial.queries ? 1 : 0;
            }};
    const detail::Stopwatch stopwatch;
    for (std::size_t i = 0; i < trips.size(); ++i) {
        detail::report(progress, static_cast<double>(i) / static_cast<double>(trips.size()));
        if (best[i] == infinity) continue;
        ++trial.queries;
        goal = trips[i].to;
        const Path path = finder.find(trips[i].from, goal, options);
        trial.expanded += path.expanded;
        if (path.cost <= best[i] * (1 + 1e-8)) {
            ++trial.optimal;
        } else {
            trial.worst_excess = std::max(trial.worst_excess, path.cost / best[i] - 1);
        }
    }
    trial.seconds = stopwatch.seconds();
    return trial;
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

}  // namespace wayfield
