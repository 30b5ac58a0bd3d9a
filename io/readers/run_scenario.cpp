#include <wayfield/io/scenario.hpp>

#include <mutex>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace wayfield {

std::vector<QueryResult> run_scenario(const Scenario& scenario, const FaceGraph& graph,
                                      const PathOptions& options, const std::optional<SearchIndex>& index) {
    scenario.require_fits(graph.map());
    PathOptions each = options;
    each.progress = {};
    tbb::enumerable_thread_specific<PathFinder> finders{[&, reachability = Reachability{graph}] {
        PathFinder finder{graph};
        finder.use(reachability);
        if (index) finder.use(*index);
        return finder;
    }};
    std::vector<QueryResult> results(scenario.queries.size());
    std::mutex reporting;
    double finished = 0;
    tbb::parallel_for(std::size_t{0}, results.size(), [&](std::size_t i) {
        const FaceId from = graph.map().face(scenario.queries[i].from);
        if (graph.is_open(from)) {
            const Path path = finders.local().find(from, graph.map().face(scenario.queries[i].to), each);
            results[i] = {path.cost, path.expanded};
        }
        const std::scoped_lock lock{reporting};
        detail::report(options.progress, ++finished / static_cast<double>(results.size()));
    });
    return results;
}

}  // namespace wayfield
