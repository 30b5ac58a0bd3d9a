#include <wayfield/io/scenario.hpp>

#include <wayfield/detail/parallel.hpp>

namespace wayfield {
namespace {

/// Moving AI's water joins water and not land. It blocks the land's graph, which so needs no rule for each
/// edge of the shore, and it has a graph of its own. A rule that prices water overrides that.
bool is_in_water(const FaceGraph& land, FaceId face) {
    const TerrainLayer& layer = land.map().terrain();
    if (layer.price(layer.of(face)) != infinity) return false;
    const std::string name = layer.name(layer.of(face));
    return name == "W" && !land.rules().rule_set().prices.best_for({&name, 1});
}

FaceGraph water_graph(const FaceGraph& land) {
    const TerrainLayer& layer = land.map().terrain();
    Rules rules = land.rules();
    for (const TerrainId terrain : layer.terrains()) rules.block(layer.name(terrain));
    return FaceGraph{land.map(), rules.cost("W", 1)};
}

/// Answers the queries that start on an open face of the graph.
void answer_queries(std::span<const Trip> trips, std::span<const std::size_t> queries, const FaceGraph& graph,
                    const PathOptions& options, const std::optional<SearchIndex>& index,
                    std::vector<QueryResult>& results) {
    PathOptions each = options;
    each.progress = {};
    detail::Pool<PathFinder> finders{[&, reachability = Reachability{graph}] {
        PathFinder finder{graph};
        finder.use(reachability);
        if (index) finder.use(*index);
        return finder;
    }};
    detail::run_jobs(queries.size(), options.progress, [&](std::size_t i) {
        const auto [from, to] = trips[queries[i]];
        if (!graph.is_open(from)) return;
        const Path path = finders.borrow()->find(from, to, each);
        results[queries[i]] = {path.cost, path.expanded};
    });
}

}  // namespace

std::vector<QueryResult> run_scenario(const Scenario& scenario, const FaceGraph& graph,
                                      const PathOptions& options, const std::optional<SearchIndex>& index) {
    const std::vector<Trip> trips = scenario.trips(graph.map());
    std::vector<std::size_t> on_land;
    std::vector<std::size_t> in_water;
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const bool swims = is_in_water(graph, trips[i].from) && is_in_water(graph, trips[i].to);
        (swims ? in_water : on_land).push_back(i);
    }
    std::vector<QueryResult> results(trips.size());
    answer_queries(trips, on_land, graph, options, index, results);
    if (!in_water.empty()) answer_queries(trips, in_water, water_graph(graph), options, {}, results);
    return results;
}

}  // namespace wayfield
