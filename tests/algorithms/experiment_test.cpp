#include <set>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

Contender contender_under(const std::string& name, const Heuristic& heuristic,
                          std::vector<double> weights = {1}) {
    return {name, [heuristic](const FaceGraph&, const Progress&) { return heuristic; }, std::move(weights)};
}

/// Textbook A*, whose sums are exact for halves, by the manual's rule for ties.
Run plain_astar_run(const PlainGraph& graph, Trip trip, const Heuristic& heuristic, double weight) {
    std::vector<double> costs(graph.face_count(), infinity);
    std::set<std::tuple<double, int, FaceId, double>> queue;
    int age = 0;
    const auto offer = [&](FaceId face, double cost) {
        if (cost >= costs[face.index()]) return;
        costs[face.index()] = cost;
        queue.emplace(cost + (face == trip.to ? 0 : weight * heuristic(face, trip.to)), --age, face, cost);
    };
    std::set<FaceId> seen;
    Run run;
    for (offer(trip.from, 0); !queue.empty();) {
        const auto [key, place, face, cost] = queue.extract(queue.begin()).value();
        if (cost > costs[face.index()]) continue;
        if (face == trip.to) break;
        ++run.expanded;
        run.reexpanded += seen.insert(face).second ? 0U : 1U;
        for (const Move& move : graph.moves_from(face)) offer(move.to, cost + move.cost);
    }
    run.cost = costs[trip.to.index()];
    return run;
}

TEST_CASE("An experiment counts as plain A* does under the stated rule for ties", "[algorithms]") {
    const GridKind kind = GENERATE(GridKind::square4, GridKind::hex_odd_r, GridKind::triangle);
    const FaceGraph graph{generate_terrain({kind, 16, 16}, {.max_price = 3, .feature_size = 4})};
    const Heuristic exact = named_heuristic(graph, "exact");
    const Heuristic jumpy = [&](FaceId from, FaceId to) {
        return from.index() % 3 == 0 ? 0 : exact(from, to);
    };
    const Testbed testbed = random_testbed(graph, 12);
    const PlainGraph plain = PlainGraph::of(graph);
    std::size_t reexpanded = 0;
    for (const Series& series :
         compare({&testbed, 1}, std::array{contender_under("exact", exact, {0, 1, 2.5}),
                                           contender_under("jumpy", jumpy, {1, 3})})) {
        const Heuristic& heuristic = series.heuristic == "exact" ? exact : jumpy;
        REQUIRE(series.runs.size() == 12);
        for (const Run& run : series.runs) {
            CAPTURE(series.contender, run.query);
            const Trip trip = testbed.trips[run.query];
            const Run expected = plain_astar_run(plain, trip, heuristic, series.weight);
            CHECK(std::tie(run.cost, run.expanded, run.reexpanded) ==
                  std::tie(expected.cost, expected.expanded, expected.reexpanded));
            CHECK(run.estimate == heuristic(trip.from, trip.to));
            reexpanded += run.reexpanded;
        }
    }
    CHECK(reexpanded > 0);
}

TEST_CASE("Each contender gets the true optimum on every shape", "[algorithms]") {
    const int seed = GENERATE(range(0, 24));
    CAPTURE(seed);
    World world = random_world(seed, 8);
    Testbed testbed{world.graph};
    std::vector<double> optima;
    for (int i = 0; i < 8; ++i) {
        testbed.trips.push_back({world.any_open(), world.any_face()});
        optima.push_back(world.plain.costs_from(testbed.trips.back().from)[testbed.trips.back().to.index()]);
    }
    const std::array contenders{
        Contender{.name = "astar"}, Contender{.name = "dijkstra", .algorithm = Algorithm::dijkstra},
        Contender{.name = "index", .algorithm = Algorithm::automatic, .uses_index = true},
        contender_under("landmarks", named_heuristic(world.graph, "landmarks", 2))};
    for (const Series& series : compare({&testbed, 1}, contenders)) {
        CHECK(std::ssize(series.runs) == 8 - std::ranges::count(optima, infinity));
        for (const Run& run : series.runs) {
            CHECK(same_cost(run.optimum, optima[run.query]));
            CHECK(same_cost(run.cost, optima[run.query]));
            CHECK(run.goal == world.map().label(testbed.trips[run.query].to));
            CHECK(run.estimate.has_value() == (series.contender != "index"));
        }
    }
}

TEST_CASE("A summary has the means and spreads of its groups", "[algorithms]") {
    const auto run = [](std::size_t expanded, double cost) {
        return Run{.cost = cost, .optimum = 10, .estimate = 4, .expanded = expanded, .seconds = 0.5};
    };
    const std::array results{
        Series{
            .map = "a", .grid = "x", .contender = "c", .memory_bytes = 10, .runs = {run(1, 10), run(3, 15)}},
        Series{.map = "a", .grid = "x", .contender = "d", .runs = {run(7, 10)}},
        Series{.map = "b",
               .grid = "x",
               .contender = "c",
               .memory_bytes = 30,
               .runs = {run(4, 10), run(12, infinity)}}};
    const Score all = summarize(results).at(0);
    CHECK(std::tuple{all.total.queries, all.total.optimal, all.solved, all.total.expanded} ==
          std::tuple{4U, 2U, 3U, 20U});
    CHECK(std::tuple{all.expanded.mean, all.expanded.median, all.total.seconds, all.memory_bytes} ==
          std::tuple{5.0, 3.5, 2.0, 20.0});
    CHECK(same_cost(all.expanded.deviation, std::sqrt(70.0 / 3)));
    CHECK(same_cost(all.excess.mean, 0.5 / 3));
    CHECK(same_cost(all.estimate_ratio.mean, 0.4));
    CHECK(all.total.worst_excess == infinity);
    CHECK(summarize(results, Grouping::grid).size() == 2);
    const std::vector<Score> by_map = summarize(results, Grouping::map);
    CHECK(std::isnan(by_map.at(1).expanded.deviation));
    CHECK(std::tuple{by_map.at(2).map, by_map[2].expanded.mean} == std::tuple{"b", 8.0});
}

TEST_CASE("An experiment is refused before any search, and can be cancelled", "[algorithms]") {
    std::array testbeds{random_testbed(FaceGraph{Map{Grid{GridKind::square8, 6, 6}}}, 3),
                        random_testbed(FaceGraph{Map{Grid{GridKind::triangle, 6, 6}}}, 3)};
    testbeds[1].map = "second";
    int calls = 0;
    const Contender counted = contender_under("h", [&](FaceId, FaceId) { return 0 * ++calls; });
    CHECK_THROWS_WITH(
        compare(testbeds, std::array{counted, Contender{.name = "j", .algorithm = Algorithm::jps}}),
        says("second: jump point search needs"));
    CHECK_THROWS_WITH(compare(testbeds, std::array{counted, counted}), says("'h' is entered twice"));
    CHECK_THROWS_WITH(compare(testbeds, std::array{counted, Contender{.name = "a", .weights = {2}}}),
                      says("a: a weight needs"));
    CHECK(calls == 0);
    CHECK_THROWS_AS(compare(testbeds, {&counted, 1}, [](double share) { return share < 0.6; }), Cancelled);
}

TEST_CASE("Bucketed trips lie in their buckets, and differ", "[algorithms]") {
    const int seed = GENERATE(range(0, 24));
    CAPTURE(seed);
    const World world = random_world(seed, 8);
    const CostTable costs = world.all_costs();
    double longest = 0;
    for (const auto& row : costs) {
        for (const double cost : row) longest = std::max(longest, cost < infinity ? cost : 0);
    }
    if (longest == 0) {
        CHECK_THROWS_WITH(bucketed_testbed(world.graph), says("no trip"));
        return;
    }
    const double width = longest / std::numbers::pi;
    const Testbed testbed = bucketed_testbed(world.graph, {.bucket_width = width, .per_bucket = 2});
    REQUIRE(!testbed.trips.empty());
    std::set<std::pair<FaceId, FaceId>> pairs;
    for (std::size_t i = 0; i < testbed.trips.size(); ++i) {
        const auto [from, to] = testbed.trips[i];
        CHECK(std::floor(costs[from.index()][to.index()] / width) ==
              static_cast<double>(testbed.buckets.at(i)));
        CHECK(pairs.emplace(from, to).second);
    }
}

TEST_CASE("A seed fills the same buckets everywhere", "[algorithms]") {
    const FaceGraph graph{generate_rooms({GridKind::hex_odd_r, 24, 24}, {.room_size = 6})};
    const Testbed testbed = bucketed_testbed(graph, {.buckets = 3, .per_bucket = 2, .seed = 7});
    std::string ends;
    for (const auto [from, to] : testbed.trips)
        ends += graph.map().label(from) + '>' + graph.map().label(to) + ' ';
    CHECK(testbed.buckets == std::vector<std::size_t>{0, 0, 1, 1, 2, 2});
    CHECK(ends == "22,14>23,16 3,15>2,23 0,17>19,8 13,18>9,3 6,18>20,1 23,14>0,19 ");
    CHECK_THROWS_WITH(bucketed_testbed(graph, {.bucket_width = 1e-9}), says("the limit is"));
}

}  // namespace
}  // namespace wayfield::test
