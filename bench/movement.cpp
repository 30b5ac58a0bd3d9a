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

/// A tick blocks five faces, restores the five before, and asks for the cost of 1,000 paths, so milliseconds
/// are microseconds a path. The baseline asks `route_cost`.
void held_paths(benchmark::State& state) {
    const FaceGraph original{generate_terrain({GridKind::hex_odd_r, 512, 512})};
    const std::vector<FaceId> sites = random_open_faces(original, 1000, 1);
    PathFinder finder{original};
    std::vector<std::vector<FaceId>> routes;
    for (const Trip trip : random_trips(original, 1000))
        routes.push_back(finder.find(trip.from, trip.to).faces);
    const auto edit = [&](FaceGraph& graph, std::size_t& blocked) {
        Edits edits;
        for (const std::size_t end = blocked + 5; blocked < end; ++blocked) {
            const FaceId earlier = sites[(blocked + sites.size() - 5) % sites.size()];
            edits.price(earlier, original.price(earlier)).block(sites[blocked % sites.size()]);
        }
        graph.apply(edits);
    };

    std::array graphs{original.snapshot(), original.snapshot()};
    std::array<std::size_t, 2> blocked{};
    std::vector<HeldPath> paths;
    paths.reserve(routes.size());
    for (const std::vector<FaceId>& route : routes) paths.emplace_back(graphs[0], route);
    compare(
        state,
        [&] {
            edit(graphs[0], blocked[0]);
            for (HeldPath& path : paths) benchmark::DoNotOptimize(path.cost());
        },
        [&] {
            edit(graphs[1], blocked[1]);
            for (const std::vector<FaceId>& route : routes)
                benchmark::DoNotOptimize(graphs[1].route_cost(route));
        });
    for (HeldPath& path : paths) require_same(path.cost(), graphs[0].route_cost(path.faces()));
}

}  // namespace

void add_movement_benchmarks() {
    add("movement/range_4096_against_64", small_ranges);
    add("movement/held_paths_against_route_cost", held_paths);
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
