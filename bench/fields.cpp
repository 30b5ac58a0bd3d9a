// Whole-map fields on two threads. Each call allocates its own output.
#include <fstream>
#include <random>

#include <wayfield/wayfield.hpp>

#include <hwy/targets.h>
#include <nlohmann/json.hpp>

#include "baseline.hpp"
#include "compare.hpp"
#include "program.hpp"

namespace wayfield::bench {
namespace {

constexpr int field_side = 4096;

void compare_field(benchmark::State& state, const Map& map, void (Baseline::*search)(FaceId)) {
    const FaceGraph graph{map};
    const auto baseline = Baseline::of(graph);
    const FaceId source = central_face(graph);
    compare(
        state, [&] { on_threads(2, [&] { distance_field(graph, source); }); },
        [&] { ((*baseline).*search)(source); });

    const Field field = distance_field(graph, source);
    for (const FaceId face : map.faces()) require_same(field.cost(face), baseline->cost(face));
    const auto faces = static_cast<double>(map.face_count());
    state.counters["graph_bytes_a_face"] =
        static_cast<double>(map.memory_bytes() + graph.memory_bytes()) / faces;
    state.counters["field_bytes_a_face"] = static_cast<double>(field.memory_bytes()) / faces;
}

Map with_fractions(const Map& map) {
    std::mt19937 random{1};
    std::vector<double> prices;
    prices.reserve(map.face_count());
    for (const FaceId face : map.faces())
        prices.push_back(map.terrain().price(map.terrain().of(face)).value() +
                         static_cast<double>(random()) / 0x1p32);
    return map.with_terrain(TerrainLayer::from_prices(prices));
}

/// The program's own `seconds`, with its threads' start and memory that it has never touched.
void first_in_a_process(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, field_side, field_side})};
    const FaceId source = central_face(graph);
    const auto baseline = Baseline::of(graph);
    const double baseline_seconds = seconds_of([&] { baseline->dijkstra(source); });

    Command command;
    const std::string map = command.file("terrain.txt", "");
    command.arguments = {"generate",  "terrain", "--grid",
                         "hex-odd-r", "--size",  detail::concat(field_side, 'x', field_side),
                         "-o",        map};
    command.run();
    command.arguments = {"field", map, "--from", graph.map().label(source), "--threads", "2", "--json"};
    command.output = command.file("field.json", "");
    const double farthest = distance_field(graph, source).summary().max_cost;
    std::vector<double> times;
    for (int run = 0; run < 7; ++run) {
        command.run();
        const auto results = nlohmann::json::parse(std::ifstream{command.output});
        require_same(results.at("max_cost"), farthest);
        times.push_back(results.at("seconds"));
    }
    while (state.KeepRunning()) state.SetIterationTime(median(times));
    state.counters["baseline_ms"] = 1000 * baseline_seconds;
    state.counters["ratio"] = baseline_seconds / median(times);
    state.counters["ratio_max"] = baseline_seconds / std::ranges::min(times);
    state.counters["ratio_min"] = baseline_seconds / std::ranges::max(times);
}

/// The baseline is our own field on one thread.
void two_threads_against_one(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, field_side, field_side})};
    const Work field = [&, source = central_face(graph)] { distance_field(graph, source); };
    compare(
        state, [&] { on_threads(2, field); }, [&] { on_threads(1, field); });
}

/// The baseline is our own field with AVX2 at most.
void widest_against_avx2(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, field_side, field_side})};
    const auto field_without = [&, source = central_face(graph)](std::int64_t targets) -> Work {
        return [&graph, source, targets] {
            hwy::DisableTargets(targets);
            on_threads(2, [&] { distance_field(graph, source); });
            hwy::DisableTargets(0);
        };
    };
    compare(state, field_without(0), field_without(HWY_AVX2 - 1));
}

void field_growth(benchmark::State& state, int side) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, side, side})};
    const FaceId source = central_face(graph);
    const std::size_t bytes =
        graph.map().memory_bytes() + graph.memory_bytes() + distance_field(graph, source).memory_bytes();
    const double seconds = median_seconds([&] { on_threads(2, [&] { distance_field(graph, source); }); });
    while (state.KeepRunning()) state.SetIterationTime(seconds);
    state.counters["ns_a_face"] = 1e9 * seconds / side / side;
    state.counters["total_mb"] = static_cast<double>(bytes) / 1e6;
}

}  // namespace

void add_field_benchmarks() {
    for (const GridKind kind :
         {GridKind::hex_odd_r, GridKind::square4, GridKind::triangle, GridKind::square8}) {
        add("field/terrain/" + to_string(kind), [kind](benchmark::State& state) {
            compare_field(state, generate_terrain({kind, field_side, field_side}), &Baseline::dijkstra);
        });
    }
    for (const GridKind kind : {GridKind::hex_odd_r, GridKind::square4}) {
        add("field/equal_prices/" + to_string(kind), [kind](benchmark::State& state) {
            compare_field(state, generate_terrain({kind, field_side, field_side}, {.max_price = 1}),
                          &Baseline::breadth_first);
        });
    }
    add("field/continuous_prices/square8", [](benchmark::State& state) {
        compare_field(state, with_fractions(generate_terrain({GridKind::square8, field_side, field_side})),
                      &Baseline::dijkstra);
    });
    add("field/maze/square4", [](benchmark::State& state) {
        compare_field(state, generate_maze({GridKind::square4, field_side, field_side}),
                      &Baseline::breadth_first);
    });
    add("field/first_in_a_process", first_in_a_process);
    add("field/two_threads_against_one", two_threads_against_one);
    add("field/widest_against_avx2", widest_against_avx2);
    for (const int side : {256, 1024, 4096, 16384})
        add(detail::concat("growth/", side), [side](benchmark::State& state) { field_growth(state, side); });
}

}  // namespace wayfield::bench
