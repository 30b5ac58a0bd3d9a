#include <wayfield/io/read_map.hpp>
#include <wayfield/io/scenario.hpp>
#include <wayfield/wayfield.hpp>

#include "baseline.hpp"
#include "compare.hpp"

namespace wayfield::bench {
namespace {

/// The ratio is that of `auto`. The others are counters, against the same baseline.
void compare_trips(benchmark::State& state, const FaceGraph& graph, const std::vector<Trip>& trips) {
    const auto baseline = Baseline::of(graph);
    PathFinder finder{graph};
    std::vector<Path> paths(trips.size());
    std::vector<double> expected(trips.size());
    const auto queries = [&](Algorithm algorithm) -> Work {
        return [&, algorithm] {
            std::ranges::transform(trips, paths.begin(),
                                   [&](Trip trip) { return finder.find(trip.from, trip.to, {algorithm}); });
        };
    };
    const auto check = [&] {
        for (std::size_t i = 0; i < trips.size(); ++i) require_same(paths[i].cost, expected[i]);
    };
    const auto add_ratio = [&](const char* name, Algorithm algorithm) {
        state.counters[name] = state.counters["baseline_ms"] / (1000 * median_seconds(queries(algorithm)));
        check();
    };
    compare(state, queries(Algorithm::automatic), [&] {
        std::ranges::transform(trips, expected.begin(),
                               [&](Trip trip) { return baseline->astar(trip.from, trip.to); });
    });
    check();
    add_ratio("astar_ratio", Algorithm::astar);
    std::optional<SearchIndex> index;
    state.counters["prepare_s"] = seconds_of([&] { on_threads(2, [&] { index.emplace(graph); }); });
    state.counters["index_bytes_a_face"] =
        static_cast<double>(index->memory_bytes()) / static_cast<double>(graph.map().face_count());
    finder.use(*index);
    add_ratio("index_ratio", Algorithm::automatic);
}

void scenario_queries(benchmark::State& state, const std::string& name) {
    const auto path = outside_map(state, "movingai/" + name + ".map.scen");
    if (!path) return;
    const Scenario scenario = read_scenario(*path);
    const Map map = read_map(scenario.find_map());
    compare_trips(state, FaceGraph{map}, scenario.trips(map, 100));
}

void seeded_queries(benchmark::State& state, const Map& map) {
    const FaceGraph graph{map};
    compare_trips(state, graph, random_trips(graph, 100));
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
    for (const std::string map : {"brc202d", "16room_000", "maze512-8-0", "random512-10-0", "TheFrozenSea",
                                  "Berlin_0_1024", "orz900d", "AR0011SR"}) {
        add("path/" + map, [map](benchmark::State& state) { scenario_queries(state, map); });
    }
    constexpr Grid hexes{GridKind::hex_odd_r, 512, 512};
    add("path/hex_rooms", [=](benchmark::State& state) { seeded_queries(state, generate_rooms(hexes)); });
    add("path/hex_equal_prices",
        [=](benchmark::State& state) { seeded_queries(state, generate_terrain(hexes, {.max_price = 1})); });
    add("path/hex_terrain", [=](benchmark::State& state) { seeded_queries(state, generate_terrain(hexes)); });
    add("five_steps/4096_against_64", five_steps_on_a_large_map);
}

}  // namespace wayfield::bench
