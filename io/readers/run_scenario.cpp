#include <wayfield/io/scenario.hpp>

#include <wayfield/detail/parallel.hpp>

namespace wayfield {

std::vector<Trip> Scenario::spread_trips(const Map& map, std::size_t count) const {
    require_fits(map);
    count = std::min(count, queries.size());
    std::vector<Trip> trips;
    trips.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const ScenarioQuery& query = queries[(2 * i + 1) * queries.size() / (2 * count)];
        trips.push_back({map.face(query.from), map.face(query.to)});
    }
    return trips;
}

std::vector<QueryResult> run_scenario(const Scenario& scenario, const FaceGraph& graph,
                                      const PathOptions& options, const std::optional<SearchIndex>& index) {
    scenario.require_fits(graph.map());
    PathOptions each = options;
    each.progress = {};
    detail::Pool<PathFinder> finders{[&, reachability = Reachability{graph}] {
        PathFinder finder{graph};
        finder.use(reachability);
        if (index) finder.use(*index);
        return finder;
    }};
    std::vector<QueryResult> results(scenario.queries.size());
    detail::run_jobs(results.size(), options.progress, [&](std::size_t i) {
        const FaceId from = graph.map().face(scenario.queries[i].from);
        if (!graph.is_open(from)) return;
        const Path path = finders.borrow()->find(from, graph.map().face(scenario.queries[i].to), each);
        results[i] = {path.cost, path.expanded};
    });
    return results;
}

}  // namespace wayfield
