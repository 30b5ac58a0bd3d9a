#include <wayfield/io/formula.hpp>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wparentheses"
// The compiler is the reference.
#define AS_IN_C(expression)                                                         \
    {                                                                               \
        #expression, [](int dx, int dy) { return static_cast<double>(expression); } \
    }

TEST_CASE("A formula means what it means in C", "[io]") {
    using std::abs, std::floor, std::max, std::min, std::sqrt;
    // NOLINTBEGIN
    const std::vector<std::pair<std::string, double (*)(int, int)>> formulas{
        AS_IN_C(dx / 2 + dy % 3 - -dx * 4),
        AS_IN_C(dx & 1 ^ dy | 4 == dy),
        AS_IN_C(dx >> 1 < dy != 0 || !dy && ~dx),
        AS_IN_C(dy != 0  ? dx / dy
                : dx > 0 ? 0x10
                         : 010),
        AS_IN_C(dy && dx % dy),
        AS_IN_C(dx / 2.0 + (int)(dy * 0.75) + 1e-1),
        AS_IN_C(max(abs(dx), min(dy, 2)) / 2 + floor(dy) / 2),
        AS_IN_C(sqrt(dx * dx + dy * dy) - (abs(dx) << 2 + 1))};
    // NOLINTEND
    const Map map{Grid{GridKind::square4, 9, 9, {-4, -4}}};
    for (const auto& [text, in_c] : formulas) {
        CAPTURE(text);
        const Heuristic formula = formula_heuristic(FaceGraph{map}, text);
        for (const FaceId face : map.faces())
            REQUIRE(formula(face, map.face(0, 0)) == in_c(map.position(face).col, map.position(face).row));
    }
}
#pragma GCC diagnostic pop

TEST_CASE("A formula may have comments and float functions", "[io]") {
    CHECK(formula_heuristic(FaceGraph{Map{Grid{GridKind::square4, 5, 1}}},
                            "sqrtf(dx) /* half */ / 4 // of it")(FaceId{4}, FaceId{0}) == 0.5);
}

TEST_CASE("A formula knows the centres, the cheapest price and the catalogue", "[io]") {
    for (int seed = 0; seed < 33; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 30);
        const Map& map = world.map();
        double cheapest = infinity;
        for (const FaceId face : world.open) cheapest = std::min(cheapest, world.graph.price(face));
        const Heuristic landmarks = named_heuristic(world.graph, "landmarks", 3);
        const Heuristic line = named_heuristic(world.graph, "center-distance");
        const Heuristic formula = formula_heuristic(
            world.graph, "cheapest * dcx + cy1 / 2 - cy2 + max(landmarks,octile)-center-distance-1", 3);
        const Heuristic octile = named_heuristic(world.graph, "octile");
        REQUIRE(formula.memory_bytes() == landmarks.memory_bytes());

        // One start and a whole row are read in different ways.
        const FaceId goal = world.any_open();
        const double first = formula(world.open.front(), goal);
        std::vector<double> row(world.open.size());
        formula.fill(world.open, goal, row);
        REQUIRE(row.front() == first);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const FaceId start = world.open[i];
            const auto [from, to] = std::pair{map.center(start), map.center(goal)};
            REQUIRE(row[i] == cheapest * (from.x - to.x) + from.y / 2 - to.y +
                                  std::max(landmarks(start, goal), octile(start, goal)) - line(start, goal) -
                                  1);
        }
    }
}

TEST_CASE("The cheapest price may be a road's, and is never out of date in silence", "[io]") {
    const Map map = Map::from_rows(GridKind::square4, {"34"});
    std::vector<std::string> kinds(map.edge_count());
    kinds[map.edge_between(FaceId{0}, FaceId{1})->index()] = "lane";
    FaceGraph graph{map.with_values(PartKind::edge, "kind", kinds), Rules{}.road_cost("lane", 0.5)};
    const Heuristic cheapest = formula_heuristic(graph, "cheapest");
    CHECK(cheapest(FaceId{0}, FaceId{1}) == 0.5);
    graph.apply(Edits{}.price(FaceId{0}, 0.25));
    CHECK_THROWS_AS(cheapest(FaceId{0}, FaceId{1}), OutOfDate);
}

TEST_CASE("Only a formula that uses landmarks holds any, and as many as it is told", "[io]") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 64, 64}}};
    CHECK(formula_heuristic(graph, "1.5 * exact + dx").memory_bytes() == 0);
    const std::size_t of_two = formula_heuristic(graph, "landmarks", 2).memory_bytes();
    CHECK(of_two >= graph.open_face_count() * 2 * 4);
    CHECK(formula_heuristic(graph, "2 * landmarks", 8).memory_bytes() > 3 * of_two);
    CHECK_THROWS_WITH(formula_heuristic(graph, "landmarks", 0), says("from 1 to 256"));
}

TEST_CASE("A bad formula is refused with its column", "[io]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"dx + * 2", "column 6 of the formula: expected a number"},
         {"abs(dz)", "column 5 of the formula: unknown name 'dz'"},
         {"max(dx", "column 7 of the formula: expected ','"},
         {"(dx + dy) // 2", "column 11 of the formula: in C, '//' starts a comment"},
         {"dx--dy", "column 3"},
         {"dx % 2.0", "needs integers"},
         {"1 + dx / dy", "column 8 of the formula: division by zero, from 1,0 to 0,0"},
         {"max(1, sqrt(-dx)) > 0", "column 8 of the formula: the result is NaN"},
         {"sqrt(-1 - (abs(dx) ^ 2))", "the result is NaN; ^ is exclusive or"},
         {"1 << 60", "out of range"},
         {std::string(5000, '('), "nests more than 100 deep"},
         {std::string(5000, '!'), "nests more than 100 deep"}}));
    CHECK_THROWS_WITH(
        formula_heuristic(FaceGraph{Map{Grid{GridKind::square4, 2, 1}}}, text)(FaceId{1}, FaceId{0}),
        says(cause));
}

}  // namespace
}  // namespace wayfield::test
