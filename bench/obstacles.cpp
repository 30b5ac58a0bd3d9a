// Queries of single units in the colony, on one thread. The baseline is the same trips with no obstacles, on
// the same world with no gates.

#include "compare.hpp"
#include "living_worlds.hpp"

namespace wayfield::bench {
namespace {

/// Each door is open to the red or the blue, or to both.
FaceGraph with_faction_doors(const FaceGraph& open, Dice& dice) {
    const std::array<Permissions, 3> owners{{{"red"}, {"blue"}, {"red", "blue"}}};
    Rules rules;
    for (const FaceId face : open.map().faces()) {
        if (open.price(face) == 2)
            rules.gate(face, {.open_to = owners.at(static_cast<std::size_t>(dice.between(0, 2)))});
    }
    return FaceGraph{open.map(), rules};
}

/// A red unit's 100 blocked and 100 dearer faces, which lie in the box round its trip or all over the map.
Obstacles red_unit(const FaceGraph& graph, Trip trip, bool are_on_the_way, Dice& dice) {
    const Position from = graph.map().position(trip.from);
    const Position to = graph.map().position(trip.to);
    const auto is_between = [](int at, int a, int b) {
        return at >= std::min(a, b) - 8 && at <= std::max(a, b) + 8;
    };
    const auto is_wanted = [&](FaceId face) {
        const Position at = graph.map().position(face);
        return graph.is_open(face) && face != trip.to &&
               (!are_on_the_way ||
                (is_between(at.col, from.col, to.col) && is_between(at.row, from.row, to.row)));
    };
    Obstacles unit{.permissions = {"red"}};
    for (int i = 0; i < 100; ++i) {
        unit.blocked.push_back(dice.face(graph.map(), is_wanted));
        unit.costs.push_back({dice.face(graph.map(), is_wanted), dice.between(1, 40) / 4.0});
    }
    return unit;
}

void colony_queries(benchmark::State& state, bool are_on_the_way) {
    Dice dice{1};
    const FaceGraph open = colony(512, 1);
    const FaceGraph gated = with_faction_doors(open, dice);
    PathFinder plain{open};
    PathFinder finder{gated};
    std::vector<std::pair<Trip, PathOptions>> queries;
    for (const Trip trip : random_trips(open, 400)) {
        if (!gated.is_open(trip.from) || queries.size() == 200) continue;
        PathOptions options{.algorithm = Algorithm::dijkstra,
                            .obstacles = red_unit(open, trip, are_on_the_way, dice)};
        const Path exact = finder.find(trip.from, trip.to, options);
        if (!exact.found()) continue;
        options.algorithm = Algorithm::automatic;
        require_same(finder.find(trip.from, trip.to, options).cost, exact.cost);
        queries.emplace_back(trip, std::move(options));
    }
    compare(
        state,
        [&] {
            for (const auto& [trip, options] : queries)
                benchmark::DoNotOptimize(finder.find(trip.from, trip.to, options));
        },
        [&] {
            for (const auto& [trip, options] : queries)
                benchmark::DoNotOptimize(plain.find(trip.from, trip.to));
        });
}

}  // namespace

void add_obstacle_benchmarks() {
    add("obstacles/all_over_the_map", [](benchmark::State& state) { colony_queries(state, false); });
    add("obstacles/on_the_way", [](benchmark::State& state) { colony_queries(state, true); });
}

}  // namespace wayfield::bench
