// Worlds that are edited between queries. A tick blocks five faces, restores the five of the tick before, and
// answers 50 queries. Our time has the edits and the index's update in it. Boost's graph is made anew outside
// its time.

#include <numeric>

#include "baseline.hpp"
#include "compare.hpp"
#include "living_worlds.hpp"

namespace wayfield::bench {
namespace {

constexpr int living_side = 512;
constexpr std::array living_seeds{11U, 12U, 13U};
constexpr int ticks_a_seed = 8;
constexpr std::size_t trips_a_tick = 50;

struct LivingWorld {
    const char* name;
    FaceGraph (*make)(int side, unsigned seed);
};

double sum_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

/// In seconds.
struct TickTimes {
    [[nodiscard]] double slowest_tick() const { return std::ranges::max(ticks); }
    double query_percentile(std::size_t percent) {
        std::ranges::sort(queries);
        return queries[queries.size() * percent / 100];
    }

    std::vector<double> ticks;
    std::vector<double> queries;
};

struct LivingTimes {
    TickTimes boost;
    TickTimes unprepared;
    TickTimes indexed;
    std::vector<double> roads;  // Of each edit that builds one, with its update.
};

class Game {
public:
    Game(const LivingWorld& world, int side, unsigned seed)
        : graph_(world.make(side, seed)), index_(graph_), dice_(seed) {
        indexed_.use(index_);
    }

    /// Each edit lays a road on an open face, or on a blocked one, in turns.
    void build_roads(int count, std::vector<double>& times) {
        for (int built = 0; built < count; ++built) {
            const FaceId face = dice_.face(
                graph_.map(), [&](FaceId drawn) { return graph_.is_open(drawn) == (built % 2 == 0); });
            times.push_back(seconds_of([&] {
                graph_.apply(Edits{}.price(face, road_price));
                index_.update();
            }));
        }
    }

    void play_tick(LivingTimes& times) {
        Edits edits = std::exchange(restoring_, {});
        for (int blocked = 0; blocked < 5; ++blocked) {
            const FaceId face = open_face();
            restoring_.price(face, graph_.price(face));
            edits.block(face);
        }
        const double editing = seconds_of([&] { graph_.apply(edits); });
        const double updating = seconds_of([&] { index_.update(); });
        const std::vector<Trip> trips = reachable_trips();
        const auto indexed = answer(trips, editing + updating, times.indexed,
                                    [&](Trip trip) { return indexed_.find(trip.from, trip.to); });
        const auto unprepared = answer(trips, editing, times.unprepared,
                                       [&](Trip trip) { return unprepared_.find(trip.from, trip.to); });
        const auto baseline = Baseline::of(graph_);
        const auto expected = answer(trips, 0, times.boost, [&](Trip trip) {
            Path path;
            path.cost = baseline->astar(trip.from, trip.to);
            return path;
        });
        for (std::size_t i = 0; i < trips.size(); ++i) {
            for (const Path* const path : {&indexed[i], &unprepared[i]}) {
                require_same(path->cost, expected[i].cost);
                require_same(graph_.route_cost(path->faces), expected[i].cost);
            }
        }
    }

private:
    FaceId open_face() {
        return dice_.face(graph_.map(), [&](FaceId face) { return graph_.is_open(face); });
    }

    std::vector<Trip> reachable_trips() {
        const Reachability regions{graph_};
        std::vector<Trip> trips;
        while (trips.size() < trips_a_tick) {
            if (const Trip trip{open_face(), open_face()}; regions.can_reach(trip.from, trip.to))
                trips.push_back(trip);
        }
        return trips;
    }

    static std::vector<Path> answer(std::span<const Trip> trips, double before, TickTimes& times,
                                    const std::function<Path(Trip)>& find) {
        std::vector<Path> paths(trips.size());
        times.ticks.push_back(before);
        for (std::size_t i = 0; i < trips.size(); ++i)
            times.ticks.back() += times.queries.emplace_back(seconds_of([&] { paths[i] = find(trips[i]); }));
        return paths;
    }

    FaceGraph graph_;
    SearchIndex index_;
    PathFinder unprepared_{graph_};
    PathFinder indexed_{graph_};
    Dice dice_;
    Edits restoring_;
};

void play(benchmark::State& state, const LivingWorld& world, int roads) {
    LivingTimes times;
    while (state.KeepRunning()) {
        on_threads(1, [&] {
            for (const unsigned seed : living_seeds) {
                Game game{world, living_side, seed};
                game.build_roads(roads, times.roads);
                for (int tick = 0; tick < ticks_a_seed; ++tick) game.play_tick(times);
            }
        });
        state.SetIterationTime(median(times.unprepared.ticks));
    }
    state.counters["baseline_ms"] = 1000 * median(times.boost.ticks);
    for (const auto& [prefix, own] :
         {std::pair{"", &times.unprepared}, std::pair{"index_", &times.indexed}}) {
        const std::string name = prefix;
        state.counters[name + "ratio"] = sum_of(times.boost.ticks) / sum_of(own->ticks);
        state.counters[name + "slowest_tick_ms"] = 1000 * own->slowest_tick();
        state.counters[name + "p99_ms"] = 1000 * own->query_percentile(99);
    }
}

/// With the same at twice the side, which shows what grows with the map.
void prepare(benchmark::State& state, const LivingWorld& world) {
    std::array<double, 2> preparing{};
    std::array<std::vector<double>, 2> roads;
    LivingTimes times;
    while (state.KeepRunning()) {
        for (const std::size_t size : {0U, 1U}) {
            const int side = living_side << size;
            const FaceGraph graph = world.make(side, living_seeds[0]);
            std::size_t bytes = 0;
            on_threads(2, [&] {
                preparing[size] = median_seconds([&] { bytes = SearchIndex{graph}.memory_bytes(); });
            });
            if (size == 0)
                state.counters["bytes_a_face"] =
                    static_cast<double>(bytes) / static_cast<double>(graph.map().face_count());
            on_threads(1, [&] {
                Game game{world, side, living_seeds[0]};
                if (size == 0) game.play_tick(times);
                game.build_roads(1000, roads[size]);
            });
        }
        state.SetIterationTime(preparing[0]);
    }
    state.counters["boost_queries"] = preparing[0] / sum_of(times.boost.ticks) * trips_a_tick;
    state.counters["growth"] = preparing[1] / preparing[0];
    state.counters["road_ms"] = 1000 * sum_of(roads[0]) / static_cast<double>(roads[0].size());
    state.counters["road_growth"] = sum_of(roads[1]) / sum_of(roads[0]);
}

}  // namespace

void add_living_benchmarks() {
    constexpr auto worlds = std::to_array<LivingWorld>({{"hex_terrain", hex_terrain},
                                                        {"square8_terrain", square8_terrain},
                                                        {"colony", colony},
                                                        {"three_floors", three_floors}});
    const auto add_table = [&](const std::string& table, const auto& run) {
        for (const LivingWorld& world : worlds)
            add(table + '/' + world.name, [=](benchmark::State& state) { run(state, world); });
    };
    add_table("living", [](benchmark::State& state, const LivingWorld& world) { play(state, world, 0); });
    add_table("after_roads",
              [](benchmark::State& state, const LivingWorld& world) { play(state, world, 1000); });
    add_table("preparing", prepare);
}

}  // namespace wayfield::bench
