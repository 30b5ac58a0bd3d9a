// Reachability, and costs and coverage in bulk.
#include <wayfield/detail/face_list.hpp>

#include "batches/catchments.hpp"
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

using CoverageTable = std::vector<std::vector<Coverage>>;

/// The count of faces, the weight and the count of targets of each entry, and then all the targets.
py::object flattened(const CoverageTable& table) {
    std::vector<std::size_t> faces;
    std::vector<double> weights;
    std::vector<std::size_t> counts;
    std::vector<std::size_t> targets;
    for (const std::vector<Coverage>& row : table) {
        for (const Coverage& entry : row) {
            faces.push_back(entry.faces);
            weights.push_back(entry.weight);
            counts.push_back(entry.targets.size());
            targets.insert(targets.end(), entry.targets.begin(), entry.targets.end());
        }
    }
    return py::make_tuple(to_array<std::int64_t>(faces), to_array<double>(weights),
                          to_array<std::int64_t>(counts), to_array<std::int64_t>(targets));
}

/// None, or one for each face.
std::vector<double> to_face_weights(const Map& map, const Reals& weights) {
    if (weights.size() != 0) require_same_length(view(weights).size(), map.face_count(), "weights and faces");
    return to_vector(weights);
}

py::object batch_coverage(SharedBatch& batch, const Ids& source_ids, const Ids& target_ids,
                          const Reals& budget_array, const Reals& weight_array,
                          const std::string& direction) {
    const std::vector<FaceId> sources = to_faces(batch.map(), source_ids);
    const detail::FaceList targets{batch.graph, to_faces(batch.map(), target_ids)};
    const std::vector<double> budgets = to_vector(budget_array);
    const std::vector<double> weights = to_face_weights(batch.map(), weight_array);
    const detail::CoverageQuestion question{targets, parse_choice<Direction>("direction", direction),
                                            weights};
    return flattened(alone(batch, [&](const Progress& progress) {
        return batch.value.coverage(sources, question, budgets, progress);
    }));
}

py::object field_catchments(const Shared<Field>& field, const Ids& sources, const Reals& budget_array,
                            const Reals& weight_array) {
    const std::vector<double> budgets = to_vector(budget_array);
    const std::vector<double> weights = to_face_weights(field.map(), weight_array);
    const std::size_t source_count = view(sources).size();
    CoverageTable table = reading(field, [&](const Progress&) {
        return measure_catchments(field.value, source_count, budgets, weights);
    });
    // Each source's first entry is its whole catchment.
    for (std::vector<Coverage>& row : table) row.erase(row.begin());
    return flattened(table);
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
    module.def("batch_coverage", batch_coverage);
    module.def("field_catchments", field_catchments);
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
