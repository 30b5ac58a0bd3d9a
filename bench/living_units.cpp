// Fields whose sources move, and crowds whose agents all have different goals, on one thread.
#include <set>

#include "compare.hpp"
#include "living_worlds.hpp"

namespace wayfield::bench {
namespace {

using MakeWorld = FaceGraph (*)(int side, unsigned seed);

/// Each of 50 sources takes four steps. The time is the mean for one step, and the baseline is a new field.
void moving_sources(benchmark::State& state, const FaceGraph& graph) {
    constexpr std::size_t moves = 200;
    std::vector<FaceId> sources;
    for (const Trip trip : random_trips(graph, 50)) sources.push_back(trip.from);
    Field field = distance_field(graph, sources, {Direction::toward});
    Dice dice{1};
    const auto move_all = [&] {
        for (std::size_t i = 0; i < moves; ++i) {
            FaceId& face = sources[i % sources.size()];
            const MoveRange ways = graph.moves_from(face);
            if (ways.size() == 0) continue;
            face = (*std::next(ways.begin(), dice.between(0, static_cast<int>(ways.size()) - 1))).to;
            field.move_source(i % sources.size(), face);
        }
    };
    const double each = median_seconds(move_all) / moves;
    const double baseline = median_seconds([&] { distance_field(graph, sources, {Direction::toward}); });
    while (state.KeepRunning()) state.SetIterationTime(each);
    state.counters["baseline_ms"] = 1000 * baseline;
    state.counters["ratio"] = baseline / each;

    const Field fresh = distance_field(graph, sources, {Direction::toward});
    for (const FaceId face : graph.map().faces()) require_same(field.cost(face), fresh.cost(face));
}

std::vector<Trip> trips_with_own_ends(const FaceGraph& graph, std::size_t count) {
    std::set<FaceId> ends;
    std::vector<Trip> trips;
    for (const Trip trip : random_trips(graph, 2 * count)) {
        if (trips.size() < count && ends.insert(trip.from).second && ends.insert(trip.to).second)
            trips.push_back(trip);
    }
    return trips;
}

/// 500 agents, made and through their first tick. The baseline is a field for each. The searches are spread
/// over eight ticks, so the slowest of those, and the ratio for all of them, are given too.
void new_crowd(benchmark::State& state, const FaceGraph& graph) {
    const std::vector<Trip> agents = trips_with_own_ends(graph, 500);
    const double first = median_seconds([&] { Crowd{graph, agents}.step(); });
    double slowest = 0;
    const double all_routed = seconds_of([&] {
        Crowd crowd{graph, agents};
        for (int tick = 0; tick < 8; ++tick) slowest = std::max(slowest, seconds_of([&] { crowd.step(); }));
    });
    const double baseline = seconds_of([&] {
        for (const Trip agent : agents) distance_field(graph, agent.to, {Direction::toward});
    });
    while (state.KeepRunning()) state.SetIterationTime(first);
    state.counters["baseline_ms"] = 1000 * baseline;
    state.counters["ratio"] = baseline / first;
    state.counters["8_ticks_ratio"] = baseline / all_routed;
    state.counters["slowest_tick_ms"] = 1000 * slowest;
}

}  // namespace

void add_living_unit_benchmarks() {
    const std::vector<std::pair<std::string, MakeWorld>> worlds{
        {"hex_terrain", hex_terrain}, {"square8_terrain", square8_terrain}, {"colony", colony}};
    for (const auto& table : {std::pair{"moving_source/", &moving_sources}, {"new_crowd/", &new_crowd}}) {
        for (const auto& world : worlds) {
            add(table.first + world.first,
                [run = table.second, make = world.second](benchmark::State& state) {
                    on_threads(1, [&] { run(state, make(1024, 1)); });
                });
        }
    }
}

}  // namespace wayfield::bench
