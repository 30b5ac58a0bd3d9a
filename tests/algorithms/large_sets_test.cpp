// Questions about many faces at once agree with asking about each.

#include <numeric>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

/// By face: the distance to the nearest of these, on the same shape with nothing in the way.
std::vector<double> gaps_to(const Map& map, const std::vector<FaceId>& targets) {
    std::vector<double> gaps(map.face_count(), infinity);
    if (!map.is_lattice()) {
        for (const FaceId face : map.faces()) {
            for (const FaceId target : targets)
                gaps[face.index()] =
                    std::min(gaps[face.index()], detail::length(map.center(face) - map.center(target)));
        }
        return gaps;
    }
    const Grid& grid = map.grid();
    const Position margin{grid.wraps_x() ? 0 : 6, grid.wraps_y() ? 0 : 6};
    const Map open{Grid{grid.kind, grid.columns + 2 * margin.col, grid.rows + 2 * margin.row,
                        grid.origin + Position{-margin.col, -margin.row}, grid.wrap}};
    std::vector<Source> sources;
    sources.reserve(targets.size());
    for (const FaceId target : targets) sources.push_back({open.face(map.position(target))});
    const std::vector<double> costs = PlainGraph::of(FaceGraph{open}).costs_from(sources);
    for (const FaceId face : map.faces()) gaps[face.index()] = costs[open.face(map.position(face)).index()];
    return gaps;
}

TEST_CASE("A partial path ends nearest to any of many goals", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 20);
        const FaceId start = world.any_open();
        const std::vector<double> costs = world.plain.costs_from(start);
        const auto budget = world.random.pick<double>({1.123, 4.123, 11.123});
        std::vector<FaceId> goals = world.some_faces(40);
        std::erase_if(goals, [&](FaceId goal) { return costs[goal.index()] <= budget; });
        if (goals.empty()) continue;
        const std::vector<double> gaps = gaps_to(world.map(), goals);
        double least = infinity;
        for (const FaceId face : world.open) {
            if (costs[face.index()] <= budget) least = std::min(least, gaps[face.index()]);
        }
        const Path path = PathFinder{world.graph}.find(start, goals, {.budget = budget, .or_nearest = true});
        REQUIRE(path.status == Status::partial);
        REQUIRE(same_cost(gaps[path.faces.back().index()], least));
        for (const FaceId face : world.open) {
            if (same_cost(gaps[face.index()], least)) REQUIRE(costs[face.index()] >= path.cost - 1e-6);
        }
    }
}

TEST_CASE("Reachability is right among more one-way regions than it has landmarks", "[algorithms]") {
    constexpr int count = 400;
    std::vector<double> prices(2 * std::size_t{count}, infinity);
    for (std::size_t i = 0; i < prices.size(); i += 2) prices[i] = 1;
    const Map map{Grid{GridKind::square4, 2 * count, 1}, TerrainLayer::from_prices(prices)};
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const auto island = [&](int place) {
            return map.face(2 * (place * (seed % 2 == 0 ? 1 : 77) % count), 0);
        };
        const auto longest = random.pick<int>({1, 3, 20, count});
        Rules rules;
        for (int i = 0; i < count * (1 + seed % 3); ++i) {
            const int from = i % count;
            if (const int to = from + random.between(1, longest); to < count)
                rules.portal(island(from), island(to), 1);
        }
        const FaceGraph graph{map, rules};
        const PlainGraph plain = PlainGraph::of(graph);
        const Reachability reachability{graph};
        for (int i = 0; i < 40; ++i) {
            const FaceId from = island(random.between(0, count - 1));
            const std::vector<double> costs = plain.costs_from(from);
            REQUIRE(std::ranges::all_of(map.faces(), [&](FaceId to) {
                return reachability.can_reach(from, to) == (costs[to.index()] != infinity);
            }));
        }
    }
}

TEST_CASE("Coverage lists the same targets whether they are few or outnumber the faces reached",
          "[algorithms]") {
    for (int seed = 0; seed < 44; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 24);
        const std::vector<FaceId> sources{world.any_open(), world.any_open()};
        const std::vector<FaceId> targets = world.some_faces(600);
        const std::vector budgets{3.123, 1.123, seed % 2 == 0 ? 0 : 500.123};
        const auto found = Batch{world.graph}.coverage(sources, targets, budgets);
        for (std::size_t row = 0; row < sources.size(); ++row) {
            const std::vector<double> costs = world.plain.costs_from(sources[row]);
            for (std::size_t i = 0; i < budgets.size(); ++i) {
                std::vector<std::size_t> within(targets.size());
                std::iota(within.begin(), within.end(), 0);
                std::erase_if(within,
                              [&](std::size_t place) { return costs[targets[place].index()] > budgets[i]; });
                REQUIRE(found[row][i].targets == within);
            }
        }
    }
}

}  // namespace
}  // namespace wayfield::test
