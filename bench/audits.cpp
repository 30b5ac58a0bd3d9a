// Audits, on two threads.

#include <wayfield/io/formula.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/scenario.hpp>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

/// All 268 million pairs with a typed formula. The baseline is the same heuristic, compiled.
void typed_against_compiled(benchmark::State& state) {
    const FaceGraph graph{Map{Grid{GridKind::hex_odd_r, 128, 128}}};
    const auto hex_of = [](FaceId face) {
        return HexFace::from(to_coordinate(GridKind::hex_odd_r, {static_cast<int>(face.index() % 128),
                                                                 static_cast<int>(face.index() / 128)}));
    };
    const auto run = [&](const Heuristic& heuristic) -> Work {
        return [&graph, heuristic] {
            on_threads(2, [&] { require_same(audit(graph, heuristic).exact() ? 1 : 0, 1); });
        };
    };
    compare(state, run(formula_heuristic(graph, "max(abs(du), abs(dv), abs(du + dv))")),
            run([&](FaceId from, FaceId to) { return distance(hex_of(from), hex_of(to)); }));
}

/// The baseline is the octile distance.
void landmarks_in_a_maze(benchmark::State& state) {
    const auto path = outside_map(state, "movingai/maze512-8-0.map.scen");
    if (!path) return;
    const Scenario scenario = read_scenario(*path);
    const FaceGraph graph{read_map(scenario.find_map())};
    const std::vector<Trip> trips = scenario.trips(graph.map(), 100);
    std::array<Trial, 2> trials;
    const auto run = [&](const char* name, Trial& trial) -> Work {
        return
            [&, heuristic = named_heuristic(graph, name)] { trial = try_heuristic(graph, heuristic, trips); };
    };
    compare(state, run("landmarks", trials[0]), run("octile", trials[1]));
    state.counters["expanded_share"] =
        static_cast<double>(trials[0].expanded) / static_cast<double>(trials[1].expanded);
}

}  // namespace

void add_audit_benchmarks() {
    add("audit/typed_against_compiled", typed_against_compiled);
    add("audit/landmarks", landmarks_in_a_maze);
}

}  // namespace wayfield::bench
