// Usage: wayfield_bench_native paths|field SCENARIO|GRID
// The native side of compare.ts: it times one job on one thread, and prints the job and its costs as JSON.
#include <chrono>
#include <ctime>
#include <iostream>
#include <random>
#include <span>

#include <nlohmann/json.hpp>

#include <wayfield/detail/parallel.hpp>
#include <wayfield/field.hpp>
#include <wayfield/generate.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/scenario.hpp>
#include <wayfield/path_finder.hpp>

namespace {

using namespace wayfield;

constexpr std::size_t trip_count = 20;

/// As `leastMilliseconds` in compare.ts.
template <class Work>
double least_milliseconds(const Work& work) {
    using Clock = std::chrono::steady_clock;
    double least = infinity;
    for (double spent = 0; spent < 400;) {
        const std::clock_t used = std::clock();
        const Clock::time_point start = Clock::now();
        work();
        const double took = std::min(std::chrono::duration<double, std::milli>{Clock::now() - start}.count(),
                                     1000 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC);
        least = std::min(least, took);
        spent += took;
    }
    return least;
}

std::vector<Trip> seeded_trips(const FaceGraph& graph) {
    std::mt19937 random{1};
    const auto open_face = [&] {
        while (true) {
            const FaceId face{static_cast<std::uint32_t>(random() % graph.map().face_count())};
            if (graph.is_open(face)) return face;
        }
    };
    std::vector<Trip> trips;
    while (trips.size() < trip_count) trips.push_back({open_face(), open_face()});
    return trips;
}

nlohmann::json run_job(const FaceGraph& graph, const std::vector<Trip>& trips, bool is_field) {
    const Grid& grid = graph.map().grid();
    nlohmann::json job{{"kind", to_string(grid.kind)}, {"columns", grid.columns}, {"rows", grid.rows}};
    for (std::uint32_t face = 0; face < graph.map().face_count(); ++face)
        job["prices"].push_back(graph.price(FaceId{face}));
    for (const Trip& trip : trips) job["trips"].push_back({trip.from.index(), trip.to.index()});

    std::vector<double> costs(is_field ? graph.map().face_count() : trips.size());
    if (is_field) {
        job["milliseconds"] = least_milliseconds([&] { (void)distance_field(graph, trips.back().from); });
        distance_field(graph, trips.back().from).copy_costs(costs);
    } else {
        PathFinder finder{graph};
        job["milliseconds"] = least_milliseconds([&] {
            for (std::size_t i = 0; i < trips.size(); ++i)
                costs[i] = finder.find(trips[i].from, trips[i].to).cost;
        });
    }
    job["costs"] = costs;
    return job;
}

nlohmann::json run_named(const std::string& name, bool is_field) {
    if (name.ends_with(".scen")) {
        const Scenario scenario = read_scenario(name);
        const Map map = read_map(scenario.find_map());
        return run_job(FaceGraph{map}, scenario.trips(map, trip_count), is_field);
    }
    const int side = is_field ? 1024 : 512;
    const FaceGraph graph{generate_terrain(Grid{parse_grid_kind(name), side, side})};
    return run_job(graph, seeded_trips(graph), is_field);
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words{argv + 1, argv + argc};
    detail::use_threads(1);
    std::cout << run_named(words.at(1), words.at(0) == "field") << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
