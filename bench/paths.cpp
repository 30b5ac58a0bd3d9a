#include <wayfield/io/read_map.hpp>
#include <wayfield/io/scenario.hpp>
#include <wayfield/wayfield.hpp>

#include "baseline.hpp"
#include "compare.hpp"

namespace wayfield::bench {
namespace {

void compare_trips(benchmark::State& state, const FaceGraph& graph, const std::vector<Trip>& trips,
                   Algorithm algorithm) {
    const auto baseline = Baseline::of(graph);
    PathFinder finder{graph};
    std::vector<Path> paths(trips.size());
    std::vector<double> expected(trips.size());
    compare(
        state,
        [&] {
            std::ranges::transform(trips, paths.begin(),
                                   [&](Trip trip) { return finder.find(trip.from, trip.to, {algorithm}); });
        },
        [&] {
            std::ranges::transform(trips, expected.begin(),
                                   [&](Trip trip) { return baseline->astar(trip.from, trip.to); });
        });
    for (std::size_t i = 0; i < trips.size(); ++i) {
        require_same(paths[i].cost, expected[i]);
        state.counters["expanded"] += static_cast<double>(paths[i].expanded);
    }
}

/// 100 evenly spaced queries of a Moving AI scenario.
void scenario_queries(benchmark::State& state, const std::string& name, Algorithm algorithm) {
    const auto path = outside_map(state, "movingai/" + name + ".map.scen");
    if (!path) return;
    const Scenario scenario = read_scenario(*path);
    const Map map = read_map(scenario.find_map());
    compare_trips(state, FaceGraph{map}, hundred_trips(scenario, map), algorithm);
}

/// The baseline is our own finder on 64x64.
void five_steps_on_a_large_map(benchmark::State& state) {
    const auto queries_on = [](int side) -> Work {
        const Map map{Grid{GridKind::hex_odd_r, side, side}};
        return [map, side, finder = std::make_shared<PathFinder>(FaceGraph{map})] {
            for (int i = 0; i < 10'000; ++i) {
                const Position from{side / 2 + i % 16, side / 2 + i / 16 % 16};
                require_same(finder->find(map.face(from), map.face(from + Position{4, 2})).cost, 5);
            }
        };
    };
    compare(state, queries_on(4096), queries_on(64));
}

}  // namespace

void add_path_benchmarks() {
    for (const std::string map :
         {"brc202d", "16room_000", "maze512-8-0", "random512-10-0", "TheFrozenSea", "Berlin_0_1024"}) {
        add("astar/" + map,
            [map](benchmark::State& state) { scenario_queries(state, map, Algorithm::astar); });
    }
    add("five_steps/4096_against_64", five_steps_on_a_large_map);
}

}  // namespace wayfield::bench
