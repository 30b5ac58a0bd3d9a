// Answers at the ends of the range of costs, where the tick scale could show.
#include <numbers>

#include <wayfield/wayfield.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

namespace wayfield::test {
namespace {

Map strip_at(double price, int faces) {
    return {Grid{GridKind::square4, faces, 1},
            TerrainLayer::from_prices(std::vector(static_cast<std::size_t>(faces), price))};
}

TEST_CASE("Whole costs are exact at every size, also when each face pays half", "[algorithms]") {
    const double price = GENERATE(1.0, 7654321.0, 7654321.0 * 1001, 1e12 + 1, 1e14 + 1);
    const StepCost step_cost = GENERATE(StepCost::enter, StepCost::mean);
    const FaceGraph graph{strip_at(price, 8), Rules{}.step_cost(step_cost)};
    CAPTURE(price);
    CHECK(PathFinder{graph}.find(FaceId{0}, FaceId{7}).cost == 7 * price);
    CHECK(distance_field(graph, FaceId{0}).cost(FaceId{7}) == 7 * price);
    CHECK(PathFinder{graph}.find(FaceId{0}, FaceId{7}, {.budget = 7 * price}).found());
    CHECK(!PathFinder{graph}.find(FaceId{0}, FaceId{7}, {.budget = 7 * price - 1}).found());
}

TEST_CASE("A rare price near 0 leaves room for routes across a large map", "[algorithms]") {
    constexpr int columns = 2000;
    constexpr int rows = 110;
    Random random{1};
    std::vector<double> prices(std::size_t{columns} * rows);
    for (double& price : prices) price = random.real(0.001, 1);
    const Grid grid{GridKind::square4, columns, rows};
    const FaceId far{columns * rows - 1};
    const FaceId tiny{columns + 7};
    const auto graph_at = [&](double price) {
        prices[tiny.index()] = price;
        return FaceGraph{Map{grid, TerrainLayer::from_prices(prices)}};
    };
    FaceGraph edited = graph_at(0);
    const double if_free = distance_field(edited, FaceId{0}).cost(far);
    const double price = GENERATE(1e-9, 1e-13, 1e-30) * std::numbers::pi;
    edited.apply(Edits{}.price(tiny, price));
    const Field field = distance_field(graph_at(price), FaceId{0});
    CHECK(field.cost(far) == Approx(if_free).epsilon(1e-8));
    CHECK(field.cost(far) == PathFinder{edited}.find(FaceId{0}, far).cost);
    CHECK(std::abs(PathFinder{edited}.find(FaceId{7}, tiny).cost - price) < 1e-15);
}

TEST_CASE("A route is within a budget of its own cost", "[algorithms]") {
    for (int tenths = 1; tenths < 200; ++tenths) {
        const FaceGraph graph{strip_at(300000 + tenths / 10.0, 8)};
        const double cost = PathFinder{graph}.find(FaceId{0}, FaceId{7}).cost;
        REQUIRE(cost == (21000000 + 7 * tenths) / 10.0);
        REQUIRE(PathFinder{graph}.find(FaceId{0}, FaceId{7}, {.budget = cost}).found());
        REQUIRE(distance_field(graph, FaceId{0}, {.budget = cost}).cost(FaceId{7}) == cost);
    }
}

TEST_CASE("Turns and starting costs may be far larger than any route", "[algorithms]") {
    const FaceGraph graph{strip_at(2, 8)};
    const Path path = PathFinder{graph}.find(
        FaceId{0}, FaceId{7}, {.turn_points = 1e15, .obstacles = {.zones = {FaceId{2}, FaceId{4}}}});
    CHECK(std::pair{path.turns.back(), path.points_left} == std::pair{3, 1e15 - 6});
    CHECK(distance_field(graph, std::vector<Source>{{FaceId{0}, 1e15}}).cost(FaceId{7}) == 1e15 + 14);
}

TEST_CASE("The points that a step leaves pay for the rest of the turn", "[algorithms]") {
    PathFinder finder{FaceGraph{strip_at(1.0 / 3, 7)}};
    const double left = finder.find(FaceId{0}, FaceId{1}, {.turn_points = 2}).points_left;
    CHECK(finder.find(FaceId{1}, FaceId{6}, {.turn_points = 2, .points_left = left}).turns.back() == 1);
    CHECK(finder.find(FaceId{0}, FaceId{4}, {.turn_points = 4.0 / 3}).turns.back() == 1);
}

TEST_CASE("Many long turns do not overflow", "[algorithms]") {
    constexpr int faces = 9000;
    PathOptions options{.turn_points = 1e9};
    for (const FaceId face : IdRange<FaceId>{faces}) options.obstacles.zones.push_back(face);
    options.obstacles.zones.pop_back();
    const Path path = PathFinder{FaceGraph{strip_at(1.5, faces)}}.find(FaceId{0}, FaceId{faces - 1}, options);
    CHECK(std::pair{path.turns.back(), path.points_left} == std::pair{faces - 1, 1e9 - 1.5});
}

TEST_CASE("A field and a path give large costs to the same last digit", "[algorithms]") {
    for (int i = 1; i < 200; ++i) {
        const FaceGraph graph{strip_at(1e6 + i * std::numbers::pi, 8)};
        REQUIRE(distance_field(graph, FaceId{0}).cost(FaceId{7}) ==
                PathFinder{graph}.find(FaceId{0}, FaceId{7}).cost);
    }
}

TEST_CASE("An updated field rounds its starting costs as a fresh one does", "[algorithms]") {
    FaceGraph graph{strip_at(1, 8)};
    graph.apply(Edits{}.price(FaceId{7}, 1.0 / 3));
    const std::vector<Source> sources{{FaceId{0}, std::numbers::pi}};
    Field field = distance_field(graph, sources);
    graph.apply(Edits{}.price(FaceId{7}, 1));
    field.update();
    CHECK(field.cost(FaceId{3}) == distance_field(graph, sources).cost(FaceId{3}));
}

TEST_CASE("A field stays narrow on whole prices, and follows an edit that brings a fraction",
          "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 64, 64}}};
    Field field = distance_field(graph, FaceId{0});
    CHECK(field.memory_bytes() < 6 * graph.map().face_count());
    graph.apply(Edits{}.price(FaceId{1}, 0.125));
    field.update();
    CHECK(field.cost(FaceId{3}) == 2.125);
}

}  // namespace
}  // namespace wayfield::test
