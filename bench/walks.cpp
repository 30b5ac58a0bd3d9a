// Walks and crowds, on one thread.

#include <set>

#include <wayfield/io/read_map.hpp>

#include "baseline.hpp"
#include "compare.hpp"

namespace wayfield::bench {
namespace {

/// The baseline is Boost's A* between the faces whose corners those are.
void walks_across_the_cape(benchmark::State& state) {
    const auto path = outside_map(state, "movingai/AcrosstheCape.anyangle.scen");
    if (!path) return;
    const Scenario scenario = read_scenario(*path);
    const FaceGraph graph{read_map(scenario.find_map())};
    const auto baseline = Baseline::of(graph);
    Walker walker{graph};
    const auto corner = [](Position at) { return Point{1.0 * at.col, 1.0 * at.row}; };
    compare(
        state,
        [&] {
            for (const ScenarioQuery& query : scenario.queries)
                require_same(query.matches(walker.walk(corner(query.from), corner(query.to)).length) ? 1 : 0,
                             1);
        },
        [&] {
            for (const ScenarioQuery& query : scenario.queries)
                baseline->astar(graph.map().face(query.from), graph.map().face(query.to));
        });
}

/// The first 20 ticks, by agent and tick. The baseline has 100 agents, so 1 is linear growth.
void crowd_growth(benchmark::State& state, std::size_t count) {
    const FaceGraph graph{generate_terrain({GridKind::square4, 256, 256}, {.max_price = 1})};
    // So few that each has a field, even with 100 agents, and no tick searches.
    const std::vector<FaceId> goals = random_open_faces(graph, 25, 1);
    const auto seconds_each = [&](std::size_t agent_count) {
        std::set<FaceId> taken;
        std::vector<Trip> agents;
        for (const FaceId start : random_open_faces(graph, 2 * agent_count, 2)) {
            if (agents.size() < agent_count && taken.insert(start).second)
                agents.push_back({start, goals[agents.size() % goals.size()]});
        }
        Crowd crowd{graph, agents};
        return seconds_of([&] {
                   for (int tick = 0; tick < 20; ++tick) crowd.step();
               }) /
               20 / static_cast<double>(agent_count);
    };
    const double each = seconds_each(count);
    while (state.KeepRunning()) state.SetIterationTime(each * static_cast<double>(count));
    state.counters["ratio"] = seconds_each(100) / each;
}

}  // namespace

void add_walk_benchmarks() {
    add("walks/AcrosstheCape", walks_across_the_cape);
    for (const std::size_t count : {1000U, 10'000U})
        add(detail::concat("crowd/", count, "_against_100"),
            [count](benchmark::State& state) { crowd_growth(state, count); });
}

}  // namespace wayfield::bench
