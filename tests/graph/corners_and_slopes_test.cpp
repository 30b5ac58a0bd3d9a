#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Touching polygons pay at a corner what a diagonal does", "[graph]") {
    constexpr int side = 4;
    std::vector<Box> boxes;
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col)
            boxes.push_back({{1.0 * col, 1.0 * row}, {col + 1.0, row + 1.0}});
    }
    for (int seed = 0; seed < 40; ++seed) {
        Random random{seed};
        std::vector<double> prices(boxes.size(), 1);
        prices[static_cast<std::size_t>(random.between(0, side * side - 1))] = infinity;
        const Map squares{Grid{GridKind::square8, side, side}, TerrainLayer::from_prices(prices)};
        Rules rules = Rules{}.diagonals(Diagonals::always).touching();
        for (const FaceId face : squares.faces()) {
            const std::vector<double> extras{0, 0, 2, 7, 7, 0.5, infinity};
            rules.edge_cost(face, squares.neighbors(face)[0], random.pick(extras), random.pick(extras));
        }
        const FaceGraph lattice{squares, rules};
        const FaceGraph polygons{map_of_rectangles(boxes).with_terrain(squares.terrain()), rules};
        for (const FaceId face : squares.faces()) {
            CAPTURE(seed, face);
            for (const Move move : polygons.moves_from(face))
                REQUIRE(move.cost == Approx(lattice.move_cost(move.from, move.to)));
        }
    }
}

TEST_CASE("A diagonal does not go round a toll through a blocked face", "[graph]") {
    const Map map = Map::from_rows(GridKind::square8, {"..", "#."});
    const Rules rules =
        Rules{}.diagonals(Diagonals::one_open).diagonal_length(1).edge_cost(FaceId{0}, FaceId{1}, 9);
    CHECK(FaceGraph{map, rules}.move_cost(FaceId{0}, FaceId{3}) == 10);
    const FaceGraph open{map, Rules{rules}.cost("#", 1)};
    CHECK(open.move_cost(FaceId{0}, FaceId{3}) == 1);
    CHECK(PathFinder{open}.find(FaceId{0}, FaceId{3}, {.obstacles = {.blocked = {FaceId{2}}}}).cost == 10);
}

TEST_CASE("A step on a mesh has its length in space, however many corners a side has", "[graph]") {
    Polygons ramp{{{0, 0}, {3, 0}, {3, 1}, {0, 1}, {0, 0.7}, {0, 0.3}, {6, 0}, {6, 1}},
                  {{0, 1, 2, 3, 4, 5}, {1, 6, 7, 2}}};
    for (const Point vertex : ramp.vertices) ramp.heights.push_back(vertex.x * 4 / 3);
    CHECK(FaceGraph{Map{ramp}}.move_cost(FaceId{0}, FaceId{1}) == Approx(5));
    CHECK(FaceGraph{Map{ramp}, Rules{}.climb(1)}.move_cost(FaceId{0}, FaceId{1}) == Approx(9));
}

TEST_CASE("Open ground needs a height where climbing is priced, also after an edit", "[graph]") {
    const Map map = Map::from_rows(GridKind::square4, {".#."})
                        .with_values(PartKind::face, height_values, Numbers{0, std::nan(""), 9});
    FaceGraph graph{map, Rules{}.climb(1)};
    CHECK_THROWS_WITH(graph.apply(Edits{}.terrain(FaceId{1}, ".")), says("1,0 is open but has no height"));
    CHECK(graph.open_face_count() == 2);
    CHECK(FaceGraph{map, Rules{}.cost("#", 1)}.open_face_count() == 3);
}

}  // namespace
}  // namespace wayfield::test
