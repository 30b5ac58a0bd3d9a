#include <set>

#include "support/catch.hpp"
#include "support/plain_grid.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

std::vector<double> start_by_start(const CostTable& costs) {
    std::vector<double> flat;
    for (const std::vector<double>& row : costs) flat.insert(flat.end(), row.begin(), row.end());
    return flat;
}

Heuristic slow_to_call(Heuristic::Rows rows) {
    return Heuristic{std::move(rows), {.is_slow_to_call = true}};
}

TEST_CASE("The audit's least factor and the pairs beyond one agree with a table of all costs",
          "[algorithms]") {
    constexpr double factor = 1.375;
    for (int seed = 0; seed < 33; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 7);
        const CostTable costs = world.all_costs();
        const auto inflated = [&](FaceId from, FaceId to) {
            const double cost = costs[from.index()][to.index()];
            return cost == infinity ? 0 : cost * (0.5 + (from.index() * 7 + to.index() * 3) % 6 * 0.25);
        };
        const std::set<FaceId> goals{world.any_open(), world.any_open()};
        std::size_t beyond = 0;
        double least = 1;
        for (const FaceId to : goals) {
            for (const FaceId from : world.open) {
                const double cost = costs[from.index()][to.index()];
                beyond += inflated(from, to) > factor * cost ? 1 : 0;
                if (cost > 0) least = std::max(least, inflated(from, to) / cost);
            }
        }
        const Audit found =
            audit(world.graph, inflated, {.factor = factor, .goals = {goals.begin(), goals.end()}});
        REQUIRE(found.beyond_factor.count == beyond);
        REQUIRE(std::abs(found.least_factor - least) < 1e-7);
        CHECK_FALSE(found.sampled);
        if (const auto& worst = found.beyond_factor.worst)
            CHECK(worst->claimed / worst->actual == found.least_factor);
    }
}

TEST_CASE("No factor covers an estimate above 0 at the goal, and bad options are refused", "[algorithms]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {"..#"})};
    const auto one = [](FaceId, FaceId) { return 1; };
    const Audit found = audit(graph, one, {.factor = 1000});
    CHECK(found.least_factor == infinity);
    CHECK(found.beyond_factor.count == 2);
    CHECK_THROWS_WITH(audit(graph, one, {.factor = 0.5}), says("the factor is 0.5"));
    CHECK_THROWS_WITH(audit(graph, one, {.goals = {FaceId{2}}}), says("2,0 is blocked"));
    CHECK_THROWS_WITH(audit(graph, one, {.among = {FaceId{0}}, .goals = {FaceId{1}}}), says("not among"));
}

TEST_CASE("An array of the true costs audits as exact, for all pairs and for one goal", "[algorithms]") {
    for (int seed = 0; seed < 22; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 7);
        const CostTable costs = world.all_costs();
        REQUIRE(audit(world.graph, array_heuristic(world.map(), start_by_start(costs))).exact());
        const FaceId goal = world.any_open();
        const Heuristic toward = array_heuristic(world.map(), world.plain.reversed().costs_from(goal));
        REQUIRE(audit(world.graph, toward, {.goals = {goal}}).exact());
        if (world.open.size() > 1) CHECK_THROWS_WITH(audit(world.graph, toward), says("for one goal"));
    }
    CHECK_THROWS_WITH(array_heuristic(Map{Grid{GridKind::square4, 2, 1}}, std::array{0.0, 1.0, 2.0}),
                      says("3 estimates"));
}

TEST_CASE("A search with a heuristic finds the nearest goal, by patches or face by face", "[algorithms]") {
    for (int seed = 0; seed < 44; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 24);
        const Heuristic quick = named_heuristic(world.graph, "landmarks", 2);
        const FaceId from = world.any_open();
        const std::vector<FaceId> goals = world.some_faces(3);
        const std::vector<double> costs = world.plain.costs_from(from);
        double nearest = infinity;
        for (const FaceId goal : goals) nearest = std::min(nearest, costs[goal.index()]);

        PathFinder finder{world.graph};
        const Path plain = finder.find(from, goals, {.heuristic = [&](FaceId face) {
                                           double least = infinity;
                                           for (const FaceId goal : goals) {
                                               if (world.graph.is_open(goal))
                                                   least = std::min(least, quick(face, goal));
                                           }
                                           return least;
                                       }});
        for (const Heuristic& each : {quick, slow_to_call(std::bind_front(&Heuristic::fill, quick))}) {
            const Path path =
                finder.find(from, goals, {.heuristic = estimate_toward(world.graph, each, goals)});
            REQUIRE(same_cost(path.cost, nearest));
            REQUIRE(path.expanded == plain.expanded);
        }
    }
}

TEST_CASE("A slow heuristic is asked seldom, once for a face, and only near the search", "[algorithms]") {
    constexpr int side = 80;
    std::vector<Box> squares;
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col)
            squares.push_back({{1.0 * col, 1.0 * row}, {col + 1.0, row + 1.0}});
    }
    for (const Map& map : {Map{Grid{GridKind::hex_odd_r, side, side}}, map_of_rectangles(squares)}) {
        const FaceGraph graph{map};
        std::size_t calls = 0;
        std::multiset<FaceId> asked;
        const Heuristic zero =
            slow_to_call([&](std::span<const FaceId> starts, FaceId, std::span<double> estimates) {
                ++calls;
                asked.insert(starts.begin(), starts.end());
                std::ranges::fill(estimates, 0);
            });
        const std::array goals{FaceId{30}};
        const Path path =
            PathFinder{graph}.find(FaceId{0}, goals, {.heuristic = estimate_toward(graph, zero, goals)});
        CHECK(calls * 30 < path.expanded);
        CHECK(asked.size() < 5 * path.expanded);
        CHECK(asked.size() == std::set(asked.begin(), asked.end()).size());
    }
}

TEST_CASE("The line between centres is the one on a regular grid, at the cheapest price", "[algorithms]") {
    const GridKind kind = GENERATE(from_range(all_grid_kinds));
    CAPTURE(kind);
    const Map map = Map::from_rows(kind, {"332333", "3#3333", "333393", "333333"}, {-2, -2});
    const FaceId first = map.face(0, 0);
    const auto apart = [&](FaceId a, FaceId b) {
        return std::hypot(map.center(a).x - map.center(b).x, map.center(a).y - map.center(b).y);
    };
    const double step = apart(first, map.neighbors(first)[0]);
    // Sprites of another size change no step.
    const FaceGraph graph{map.with_layout(Layout{kind, 64, 20})};
    const Heuristic line = named_heuristic(graph, "center-distance");
    for (const FaceId face : map.faces())
        REQUIRE(same_cost(line(face, first), 2 * apart(face, first) / step));
    CHECK(audit(graph, line).consistent());
}

TEST_CASE("The line between centres is as long as a step on every kind of ground", "[algorithms]") {
    const Map squares{Grid{GridKind::square8, 6, 5}};
    const auto placed = [&](Point corner, double cell) {
        return squares.with_layout(Layout{corner, {cell, 0}, {0, -cell / 2}}, StepLength::world);
    };
    const Map hexes{Grid{GridKind::hex_odd_r, 5, 4}};
    const Map polygons = map_of_rectangles({{{0, 0}, {2, 3}}, {{2, 0}, {9, 1}}, {{2, 1}, {9, 3}}});
    using Kind = CoordinateSystem::Kind;
    int place = 0;
    for (const Map& map :
         {hexes.dual(), Map{Grid{GridKind::triangle, 8, 4}}.dual(), squares.dual(), polygons, polygons.dual(),
          placed({}, 30), placed({}, 30).with_coordinate_system({.metres_a_unit = 0.3048}),
          placed({10, 60}, 0.001).with_coordinate_system(CoordinateSystem::wgs84()),
          placed({1e6, 8e6}, 100).with_coordinate_system({.kind = Kind::web_mercator})}) {
        CAPTURE(++place);
        const FaceGraph graph{map};
        const Heuristic line = named_heuristic(graph, "center-distance");
        for (const FaceId face : map.faces()) {
            for (const Move move : graph.moves_from(face))
                REQUIRE(std::abs(line(face, move.to) / move.cost - 1) < 1e-7);
        }
    }
}

TEST_CASE("The name euclidean means raw columns and rows on every grid", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GENERATE(from_range(all_grid_kinds)), 4, 6}}};
    CHECK(named_heuristic(graph, "euclidean")(graph.map().face(0, 0), graph.map().face(3, 4)) == 5);
}

}  // namespace
}  // namespace wayfield::test
