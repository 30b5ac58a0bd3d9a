// Other libraries as the baseline, where they are installed.

#include <cstdio>

#include <wayfield/io/read_map.hpp>
#include <wayfield/io/write.hpp>
#include <wayfield/sight.hpp>

#ifdef WAYFIELD_HAS_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

#include "compare.hpp"

namespace wayfield::bench {
namespace {

#ifdef WAYFIELD_HAS_LIBTCOD
struct OpenCells {
    [[nodiscard]] bool at(int col, int row) const {
        return open[static_cast<std::size_t>(row) * columns + static_cast<std::size_t>(col)] != 0;
    }

    std::size_t columns;
    std::vector<char> open{};
};

/// libtcod's routes are not always optimal, so only their existence is checked.
void against_libtcod(benchmark::State& state) {
    const auto path = outside_map(state, "movingai/brc202d.map.scen");
    if (!path) return;
    const Scenario scenario = read_scenario(*path);
    const FaceGraph graph{read_map(scenario.find_map())};
    const Map& map = graph.map();
    const std::vector<Trip> trips = scenario.trips(map, 100);
    OpenCells cells{static_cast<std::size_t>(map.grid().columns)};
    for (const FaceId face : map.faces()) cells.open.push_back(graph.is_open(face) ? 1 : 0);
    const auto price = [](int x1, int y1, int x2, int y2, void* data) {
        const auto& known = *static_cast<const OpenCells*>(data);
        return known.at(x2, y2) && known.at(x1, y2) && known.at(x2, y1) ? 1.0F : 0.0F;
    };
    TCOD_Path* const theirs = TCOD_path_new_using_function(map.grid().columns, map.grid().rows, price, &cells,
                                                           std::numbers::sqrt2_v<float>);
    PathFinder finder{graph};
    compare(
        state,
        [&] {
            for (const auto [from, to] : trips) finder.find(from, to);
        },
        [&] {
            for (const auto [from, to] : trips)
                require_same(TCOD_path_compute(theirs, map.position(from).col, map.position(from).row,
                                               map.position(to).col, map.position(to).row)
                                 ? 1
                                 : 0,
                             1);
        });
    TCOD_path_delete(theirs);
}

/// libtcod lets lines cut the corners of walls, so it sees more. It must show each open face that we do, but
/// for those right on the radius, which it leaves out. Its answer stays in its map, and ours is a new list.
void sight_against_libtcod(benchmark::State& state, const Map& map, int radius) {
    const FaceGraph graph{map};
    const std::vector<FaceId> viewers = random_open_faces(graph, 200, 1);
    const std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> theirs{
        TCOD_map_new(map.grid().columns, map.grid().rows), TCOD_map_delete};
    for (const FaceId face : map.faces()) {
        const auto [col, row] = map.position(face);
        TCOD_map_set_properties(theirs.get(), col, row, graph.is_open(face), graph.is_open(face));
    }
    const auto their_view = [&](FaceId viewer) {
        const auto [col, row] = map.position(viewer);
        require_same(TCOD_map_compute_fov(theirs.get(), col, row, radius, true, FOV_SYMMETRIC_SHADOWCAST),
                     TCOD_E_OK);
    };
    Sight sight{graph};
    const double reach = radius == 0 ? infinity : radius;
    for (const FaceId viewer : viewers) {
        their_view(viewer);
        for (const FaceId face : sight.field_of_view(viewer, reach - 1e-6)) {
            const auto [col, row] = map.position(face);
            if (graph.is_open(face)) require_same(TCOD_map_is_in_fov(theirs.get(), col, row) ? 1 : 0, 1);
        }
    }
    compare(
        state,
        [&] {
            for (const FaceId viewer : viewers) benchmark::DoNotOptimize(sight.field_of_view(viewer, reach));
        },
        [&] { std::ranges::for_each(viewers, their_view); });
}

void add_sight_benchmarks() {
    const auto scattered = [](double share) {
        return
            [share](const Grid& grid) { return generate_terrain(grid, {.max_price = 1, .blocked = share}); };
    };
    const std::vector<std::pair<std::string, std::function<Map(const Grid&)>>> kinds{
        {"open", scattered(0)},
        {"pillars", scattered(0.02)},
        {"forest", scattered(0.15)},
        {"rooms", [](const Grid& grid) { return generate_rooms(grid); }}};
    for (const auto& kind : kinds) {
        // libtcod pays for its whole map, so the small one is its best case. A radius of 0 is none.
        for (const std::array<int, 3> sizes : {std::array{80, 50, 10}, {80, 50, 0}, {256, 256, 40}}) {
            const std::string radius = sizes[2] == 0 ? "all" : detail::concat("radius_", sizes[2]);
            add(detail::concat("sight/", kind.first, '_', sizes[0], 'x', sizes[1], '_', radius),
                [make = kind.second, sizes](benchmark::State& state) {
                    sight_against_libtcod(state, make({GridKind::square8, sizes[0], sizes[1]}), sizes[2]);
                });
        }
    }
}
#endif

void against_scipy(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::square4, 2048, 2048})};
    const FaceId source = central_face(graph);
    const TemporaryFile file{"map.txt"};
    write_text_map(graph.map(), file.path);
    const std::string command = detail::concat("python3 '" WAYFIELD_BENCH_FOLDER "/scipy_field.py' '",
                                               file.path.string(), "' ", source.index());
    FILE* const pipe = popen(command.c_str(), "r");
    double seconds = 0;
    double max_cost = 0;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): Python printed them from doubles
    const bool has_answer = pipe != nullptr && std::fscanf(pipe, "%lf %lf", &seconds, &max_cost) == 2;
    if (pipe != nullptr) pclose(pipe);
    if (!has_answer) return state.SkipWithError("skipped: python3 has no SciPy");
    require_same(distance_field(graph, source).summary().max_cost, max_cost);
    const double ours = median_seconds([&] { on_threads(2, [&] { distance_field(graph, source); }); });
    while (state.KeepRunning()) state.SetIterationTime(ours);
    state.counters["baseline_ms"] = 1000 * seconds;
    state.counters["ratio"] = seconds / ours;
}

}  // namespace

void add_peer_benchmarks() {
    add("peers/scipy_field_2048", against_scipy);
#ifdef WAYFIELD_HAS_LIBTCOD
    add("peers/libtcod_on_brc202d", against_libtcod);
    add_sight_benchmarks();
#endif
}

}  // namespace wayfield::bench
