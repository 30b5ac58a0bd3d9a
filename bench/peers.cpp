// Other libraries as the baseline, where they are installed.

#include <cstdio>

#include <wayfield/io/read_map.hpp>
#include <wayfield/io/write.hpp>

#ifdef WAYFIELD_HAS_LIBTCOD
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
#ifdef WAYFIELD_HAS_LIBTCOD
    add("peers/libtcod_on_brc202d", against_libtcod);
#endif
    add("peers/scipy_field_2048", against_scipy);
}

}  // namespace wayfield::bench
