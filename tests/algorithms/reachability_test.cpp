#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Reachability and regions agree with a search from every face", "[algorithms]") {
    for (int seed = 0; seed < 330; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed, 12);
        const Reachability reachability{world.graph};
        const CostTable costs = world.all_costs();
        std::size_t region_count = 0;
        for (const FaceId from : world.map().faces()) {
            std::vector<FaceId> members;
            std::size_t wrong = 0;
            for (const FaceId to : world.map().faces()) {
                wrong +=
                    reachability.can_reach(from, to) != (costs[from.index()][to.index()] != infinity) ? 1 : 0;
                if (costs[from.index()][to.index()] + costs[to.index()][from.index()] != infinity)
                    members.push_back(to);
            }
            REQUIRE(wrong == 0);
            REQUIRE(reachability.region(from) ==
                    (members.empty() ? std::nullopt : std::optional{Region{members[0], members.size()}}));
            region_count += !members.empty() && members[0] == from ? 1 : 0;
        }
        REQUIRE(reachability.regions().size() == region_count);
    }
}

TEST_CASE("Regions are joined across strips and words on each instruction set", "[algorithms]") {
    for (int seed = 0; seed < 22; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 150);
        const FaceId from = world.any_open();
        const std::vector<double> out = world.plain.costs_from(from);
        const std::vector<double> back = world.plain.reversed().costs_from(from);
        for (const auto target : instruction_sets()) {
            use_instruction_set(target);
            const Reachability reachability{world.graph};
            use_instruction_set(0);
            std::size_t size = 0;
            REQUIRE(std::ranges::all_of(world.map().faces(), [&](FaceId to) {
                size += out[to.index()] + back[to.index()] != infinity ? 1 : 0;
                return reachability.can_reach(from, to) == (out[to.index()] != infinity);
            }));
            REQUIRE(reachability.region(from)->size == size);
        }
    }
}

TEST_CASE("A finder with regions does not flood the map for a goal that is cut off", "[algorithms]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {"...#.", "...#."})};
    PathFinder finder{graph};
    finder.use(Reachability{graph});
    const Path path = finder.find(FaceId{0}, FaceId{4});
    CHECK(path.status == Status::unreachable);
    CHECK(path.expanded == 0);
    CHECK_THROWS_WITH(finder.use(Reachability{FaceGraph{graph.map()}}), says("another graph"));
}

TEST_CASE("Pairs, matrices and coverage agree with Dijkstra", "[algorithms]") {
    for (int seed = 0; seed < 110; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 16);
        const CostTable costs = world.all_costs();
        const auto budget = world.random.pick<double>({infinity, 2.123, 9.123});
        const auto expected = [&](FaceId from, FaceId to) {
            if (costs[from.index()][to.index()] > budget) return infinity;
            return costs[from.index()][to.index()];
        };
        const std::vector<FaceId> sources = world.some_faces(7);
        const std::vector<FaceId> targets = world.some_faces(7);
        Batch batch{world.graph};

        std::vector<Trip> trips;
        for (int i = 0; i < 20; ++i)
            trips.insert(trips.end(), {{world.random.pick(sources), world.any_face()},
                                       {world.any_face(), world.random.pick(targets)}});
        const std::vector<double> by_trip = batch.costs(trips, {budget});
        for (std::size_t i = 0; i < trips.size(); ++i)
            REQUIRE(same_cost(by_trip[i], expected(trips[i].from, trips[i].to)));

        const std::vector<double> matrix = batch.matrix(sources, targets, {budget});
        const auto coverage = batch.coverage(sources, targets, std::vector{0.0, budget});
        for (std::size_t row = 0; row < sources.size(); ++row) {
            std::vector<std::size_t> within;
            for (std::size_t col = 0; col < targets.size(); ++col) {
                REQUIRE(same_cost(matrix[row * targets.size() + col], expected(sources[row], targets[col])));
                if (expected(sources[row], targets[col]) != infinity) within.push_back(col);
            }
            REQUIRE(coverage[row][1].targets == within);
            REQUIRE(coverage[row][1].faces ==
                    static_cast<std::size_t>(std::ranges::count_if(world.map().faces(), [&](FaceId to) {
                        return expected(sources[row], to) != infinity;
                    })));
        }
    }
}

TEST_CASE("A batch catches up with edits, and so does its index", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 4, 1}}};
    Batch batch{graph};
    if (GENERATE(false, true)) batch.use(SearchIndex{graph});
    const std::array trips{Trip{FaceId{0}, FaceId{1}}, Trip{FaceId{0}, FaceId{3}}};
    CHECK(batch.costs(trips) == std::vector{1.0, 3.0});
    graph.apply(Edits{}.price(FaceId{1}, 5).block(FaceId{2}));
    CHECK_THROWS_AS(batch.costs(trips), OutOfDate);
    batch.update();
    CHECK(batch.costs(trips) == std::vector{5.0, infinity});
}

}  // namespace
}  // namespace wayfield::test
