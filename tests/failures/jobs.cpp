#include "jobs.hpp"

#include <numeric>

#include <wayfield/io/picture.hpp>
#include <wayfield/io/scenario.hpp>
#include <wayfield/wayfield.hpp>

namespace wayfield::test {
namespace {

double digest(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0,
                           [](double sum, double value) { return sum + (value == infinity ? -1 : value); });
}

double digest(const Field& field) {
    std::vector<double> costs(field.graph().map().face_count());
    field.copy_costs(costs);
    return digest(costs);
}

/// The index has cells, then landmarks because of the free portal, and each is mended once.
double cost_after_edits(const FaceGraph& original, Trip trip) {
    FaceGraph graph = original.snapshot();
    SearchIndex index{graph};
    std::vector<SearchIndex> snapshots;
    for (const Edits& edits : {Edits{}.price(trip.to, 2.5), Edits{}.price(trip.from, 1.5),
                               Edits{}.portal(trip.to, trip.from, 0), Edits{}.price(trip.to, 1)}) {
        graph.apply(edits);
        index.update();
        snapshots.push_back(index.snapshot());
    }
    double sum = 0;
    for (const SearchIndex& frozen : snapshots) {
        PathFinder finder{frozen.graph()};
        finder.use(frozen);
        sum += finder.find(trip.from, trip.to).cost;
    }
    return sum;
}

std::vector<Job> batch_jobs(const FaceGraph& graph) {
    const std::vector<Trip> trips = random_trips(graph, 6);
    std::vector<FaceId> faces;
    Scenario scenario;
    for (const Trip trip : trips) {
        faces.push_back(trip.from);
        scenario.queries.push_back({1, graph.map().position(trip.from), graph.map().position(trip.to)});
    }
    return {
        {"costs", [=] { return digest(Batch{graph}.costs(trips)); }},
        {"matrix", [=] { return digest(Batch{graph}.matrix(faces, faces)); }},
        {"coverage",
         [=] {
             return static_cast<double>(
                 Batch{graph}.coverage(faces, faces, std::array{9.0}).back().front().faces);
         }},
        {"scenario", [=] { return run_scenario(scenario, graph).back().cost; }},
        {"experiment",
         [=] {
             const Testbed testbed = bucketed_testbed(graph, {.buckets = 2, .per_bucket = 1});
             return summarize(compare({&testbed, 1}, std::array{Contender{"astar"}})).front().expanded.mean;
         }},
        {"fields",
         [=] {
             return digest(
                 distance_fields(graph, std::vector<std::vector<Source>>{{{faces[0]}}, {{faces[1]}}}).back());
         }},
        {"moved source",
         [=] {
             Field field = distance_field(graph, faces);
             field.move_source(0, (*graph.moves_from(faces[0]).begin()).to);
             return digest(flee_field(field));
         }},
        {"continuous",
         [=] { return digest(distance_field(graph, faces, {.nearest = true, .continuous = true})); }},
        {"crowd", [=] { return static_cast<double>(plan_crowd(graph, trips).sum_of_costs); }},
        // The free portal makes it a hierarchy.
        {"index",
         [trips, linked = FaceGraph{graph.map(), Rules{}.portal(trips[1].from, trips[1].to, 0)}] {
             PathFinder finder{linked};
             finder.use(SearchIndex{linked});
             return finder.find(trips[0].from, trips[0].to).cost;
         }},
        {"update", [=] { return cost_after_edits(graph, trips[0]); }},
    };
}

}  // namespace

std::vector<Job> parallel_jobs(const Scratch& scratch) {
    const FaceGraph large{generate_terrain({GridKind::hex_odd_r, 600, 600})};
    const FaceGraph small{generate_terrain({GridKind::square8, 14, 14})};
    const Trip trip = random_trips(large, 1).front();
    std::vector<Job> jobs = batch_jobs(small);
    jobs.insert(
        jobs.end(),
        {
            {"field", [=] { return digest(distance_field(large, trip.from)); }},
            {"regions",
             [=] { return static_cast<double>(Reachability{large}.region(trip.to).value().size); }},
            {"landmarks",
             [=] {
                 return Landmarks{large, 2}(trip.from, trip.to);
             }},
            {"traffic", [=] { return digest(traffic(small, {.samples = 8})); }},
            {"audit",
             [=] { return audit(small, named_heuristic(small, "octile"), {.samples = 8}).mean_ratio; }},
            {"bitmap.svg",
             [graph = FaceGraph{generate_terrain({GridKind::square4, 300, 8})},
              file = scratch / "bitmap.svg"] {
                 draw({graph}, file);
                 return 0.0;
             }},
        });
    return jobs;
}

}  // namespace wayfield::test
