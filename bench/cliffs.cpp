// How the time of a query grows with the roads, portals and goals on a plain map.

#include <random>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

constexpr int cliff_side = 1024;

enum class Addition : std::uint8_t { roads, portals, goals };

Map cliff_map(GridKind kind, std::string_view ground) {
    const Grid grid{kind, cliff_side, cliff_side};
    if (ground == "rooms") return generate_rooms(grid);
    return ground == "empty" ? Map{grid} : generate_terrain(grid, {.max_price = 1});
}

/// The same trips on a map to which so many things are added, all over it or in its last corner.
class CliffTrial {
public:
    CliffTrial(const Map& map, Addition addition, bool is_far, std::size_t count)
        : graph_(map), trips_(random_trips(graph_, 40)), finder_(graph_) {
        const Reachability regions{graph_};
        std::mt19937 random{5};
        const auto any_line = [&] {
            return cliff_side - 1 - static_cast<int>(random() % (is_far ? 64 : cliff_side));
        };
        const auto any_face = [&] {
            for (;;) {
                const int row = any_line();
                const FaceId face = map.face(any_line(), row);
                if (regions.can_reach(trips_[0].from, face)) return face;
            }
        };
        Edits edits;
        for (std::size_t i = 0; i < count; ++i) {
            const FaceId face = any_face();
            if (addition == Addition::roads) edits.price(face, 0.5);
            if (addition == Addition::portals) edits.portal(face, any_face(), 2);
            if (addition == Addition::goals) goals_.push_back(face);
        }
        graph_.apply(edits);
    }

    /// Checks the costs of some trips against fields, too.
    double seconds() {
        for (const Trip& trip : std::span{trips_}.first(4)) {
            const Field field = distance_field(graph_, trip.from);
            double least = infinity;
            for (const FaceId goal : goals_of(trip)) least = std::min(least, field.cost(goal));
            require_same(finder_.find(trip.from, goals_of(trip)).cost, least);
        }
        return median_seconds([&] {
            for (const Trip& trip : trips_) benchmark::DoNotOptimize(finder_.find(trip.from, goals_of(trip)));
        });
    }

private:
    [[nodiscard]] std::span<const FaceId> goals_of(const Trip& trip) const {
        return goals_.empty() ? std::span{&trip.to, 1} : std::span{goals_};
    }

    FaceGraph graph_;
    std::vector<Trip> trips_;
    PathFinder finder_;
    std::vector<FaceId> goals_;
};

void cliff_row(benchmark::State& state, const Map& map, Addition addition, bool is_far) {
    const auto seconds_with = [&](std::size_t count) {
        return CliffTrial{map, addition, is_far, count}.seconds();
    };
    const double plain = seconds_with(0);
    for (const auto& [name, count] : {std::pair{"with_0001", 1U},
                                      {"with_0010", 10U},
                                      {"with_0032", 32U},
                                      {"with_0100", 100U},
                                      {"with_1000", 1000U}})
        state.counters[name] = seconds_with(count) / plain;
    state.counters["1000_over_32"] = state.counters["with_1000"] / state.counters["with_0032"];
    while (state.KeepRunning()) state.SetIterationTime(plain);
}

void add_cliff_rows(const std::string& name, GridKind kind, const char* ground) {
    for (const auto& [things, addition] :
         {std::pair{"roads", Addition::roads}, {"portals", Addition::portals}, {"goals", Addition::goals}}) {
        for (const bool is_far : {true, false}) {
            add("cliffs/" + name + '_' + ground + (is_far ? "_far_" : "_spread_") + things,
                [=, added = addition](benchmark::State& state) {
                    cliff_row(state, cliff_map(kind, ground), added, is_far);
                });
        }
    }
}

}  // namespace

void add_cliff_benchmarks() {
    for (const char* const ground : {"empty", "rooms", "obstacles"}) {
        add_cliff_rows("square8", GridKind::square8, ground);
        add_cliff_rows("hex", GridKind::hex_odd_r, ground);
    }
}

}  // namespace wayfield::bench
