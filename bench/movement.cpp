// Ranges, edits and repairs, on one thread.

#include "compare.hpp"

namespace wayfield::bench {
namespace {

/// 1,000 ranges of 91 faces, so milliseconds are microseconds a range. The baseline is the same on 64x64.
void small_ranges(benchmark::State& state) {
    const auto on_side = [](int side) -> Work {
        const Map map{Grid{GridKind::hex_odd_r, side, side}};
        return [map, side, finder = std::make_shared<PathFinder>(FaceGraph{map})] {
            for (int i = 0; i < 1000; ++i)
                require_same(
                    static_cast<double>(
                        finder->range(map.face(side / 2 + i % 16, side / 2 + i / 64), 5).entries().size()),
                    91);
        };
    };
    compare(state, on_side(4096), on_side(64));
}

/// Blocks 200 seeded faces, one at a time. The ratio is that of the baseline to the median edit with its
/// update.
template <class Derive>
void median_edit(benchmark::State& state, const Derive& derive) {
    on_threads(1, [&] {
        FaceGraph graph{generate_terrain({GridKind::hex_odd_r, 1024, 1024})};
        auto derived = derive(graph, false);
        std::vector<double> times;
        for (const FaceId face : random_open_faces(graph, 200, 1)) {
            const Edits edits = Edits{}.block(face);
            times.push_back(seconds_of([&] {
                graph.apply(edits);
                derived.update();
            }));
        }
        const double baseline = median_seconds([&] { derive(graph, true); });
        while (state.KeepRunning()) state.SetIterationTime(median(times));
        state.counters["baseline_ms"] = 1000 * baseline;
        state.counters["ratio"] = baseline / median(times);
    });
}

}  // namespace

void add_movement_benchmarks() {
    add("movement/range_4096_against_64", small_ranges);
    add("movement/edit_against_rebuilding", [](benchmark::State& state) {
        median_edit(state, [](const FaceGraph& graph, bool is_baseline) {
            return Reachability{is_baseline ? FaceGraph{graph.map()} : graph};
        });
    });
    add("movement/field_repair", [](benchmark::State& state) {
        median_edit(state, [](const FaceGraph& graph, bool /*is_baseline*/) {
            return distance_field(graph, random_open_faces(graph, 1, 2));
        });
    });
}

}  // namespace wayfield::bench
