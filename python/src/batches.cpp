// Reachability, and costs in bulk.
#include "obstacles.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using SharedRegions = Shared<Reachability>;
using SharedBatch = Shared<Batch>;

void bind_regions(py::module_& module) {
    opaque_class<SharedRegions>(module, "Regions");
    module.def("make_regions", [](const Graph& graph, const ObstacleTuple& given) {
        const Obstacles obstacles = to_obstacles(graph.map(), given);
        return graph.derive(reading(graph, [&](const Progress&) {
            return Reachability{graph.graph, obstacles};
        }));
    });
    module.def("update_regions", [](SharedRegions& regions) { regions.to_change().update(); });
    module.def("can_reach", [](const SharedRegions& regions, const Ids& starts, const Ids& goals) {
        return to_array<bool>(to_trips(regions.map(), starts, goals),
                              [&](Trip trip) { return regions.value.can_reach(trip.from, trip.to); });
    });
    module.def("region_firsts", [](const SharedRegions& regions) {
        return to_array<std::int64_t>(regions.map().faces(), [&](FaceId face) {
            const std::optional<Region> region = regions.value.region(face);
            return region ? std::int64_t{region->first.index()} : -1;
        });
    });
    module.def("list_regions", [](const SharedRegions& regions) {
        const std::vector<Region> list = regions.value.regions();
        return std::pair{
            to_array<std::int64_t>(list, [](const Region& region) { return region.first.index(); }),
            to_array<std::int64_t>(list, [](const Region& region) { return region.size; })};
    });
}

}  // namespace

void bind_batches(py::module_& module) {
    bind_regions(module);
    opaque_class<SharedBatch>(module, "Batch");
    module.def("make_batch",
               [](const SharedRegions& regions) { return regions.derive(Batch{regions.value}); });
    module.def("index_batch", [](SharedBatch& batch, const Shared<SearchIndex>& index) {
        alone(batch, [&](const Progress&) { batch.value.use(index.value); });
    });
    module.def("batch_costs", [](SharedBatch& batch, const Ids& starts, const Ids& goals, double budget) {
        const std::vector<Trip> trips = to_trips(batch.map(), starts, goals);
        return to_array<double>(alone(batch, [&](const Progress& progress) {
            return batch.value.costs(trips, {budget, progress});
        }));
    });
    module.def("batch_matrix",
               [](SharedBatch& batch, const Ids& source_ids, const Ids& target_ids, double budget) {
                   const std::vector<FaceId> sources = to_faces(batch.map(), source_ids);
                   const std::vector<FaceId> targets = to_faces(batch.map(), target_ids);
                   return to_array<double>(alone(batch, [&](const Progress& progress) {
                       return batch.value.matrix(sources, targets, {budget, progress});
                   }));
               });
}

}  // namespace wayfield::python
