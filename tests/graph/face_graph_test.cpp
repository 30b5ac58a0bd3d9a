#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

bool same_moves(std::vector<Move> actual, std::vector<Move> expected) {
    std::ranges::sort(actual, std::less{});
    std::ranges::sort(expected, std::less{});
    return std::ranges::equal(actual, expected, [](const Move& a, const Move& b) {
        return a.from == b.from && a.to == b.to && same_cost(a.cost, b.cost);
    });
}

TEST_CASE("The moves out of and into each face are the cost model's", "[graph]") {
    for (int seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed);
        std::vector<Move> expected;
        std::vector<Move> outward;
        std::vector<Move> inward;
        for (const FaceId face : world.map().faces()) {
            std::ranges::copy(world.plain.moves_from(face), std::back_inserter(expected));
            std::ranges::copy(world.graph.moves_from(face), std::back_inserter(outward));
            std::ranges::copy(world.graph.moves_into(face), std::back_inserter(inward));
        }
        REQUIRE(same_moves(outward, expected));
        REQUIRE(same_moves(inward, expected));
        REQUIRE(world.graph.move_count() == expected.size());
        REQUIRE(world.graph.open_face_count() == world.open.size());
    }
}

TEST_CASE("The exact heuristic is consistent under all rules, and 0 at its goals", "[graph]") {
    for (int seed = 0; seed < 900; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed);
        const std::vector goals{world.any_open(), world.any_open()};
        const ExactHeuristic estimate{world.graph, goals};
        REQUIRE(estimate(goals[0]) + estimate(goals[1]) == 0);
        double worst = 0;
        for (const FaceId face : world.open) {
            for (const Move& move : world.plain.moves_from(face)) {
                worst = std::max(worst, estimate(face) - estimate(move.to) - move.cost);
            }
        }
        REQUIRE(worst < 1e-10);
    }
}

TEST_CASE("The exact heuristic is the true cost on open ground, over seams too", "[graph]") {
    for (const GridKind kind :
         {GridKind::square4, GridKind::square8, GridKind::hex_odd_r, GridKind::triangle}) {
        const FaceGraph graph{Map{Grid{kind, 12, 10, {-5, -3}, Wrap::xy}}, Rules{}.cost(".", 0.5)};
        const ExactHeuristic estimate{graph, FaceId{7}};
        const Field truth = distance_field(graph, FaceId{7}, {.direction = Direction::toward});
        for (const FaceId face : graph.map().faces()) REQUIRE(estimate(face) == truth.cost(face));
    }
}

TEST_CASE("Travellers price one map differently", "[graph]") {
    const Map map = Map::from_rows(GridKind::square4, {".~T"});
    const FaceGraph boat{map, Rules{}.cost("~", 0.5).block("*")};
    const FaceGraph walker{map, Rules{}.cost("~", 9).cost("*", 2).one_way(FaceId{1}, FaceId{2})};
    CHECK(boat.move_cost(FaceId{0}, FaceId{1}) == 0.5);
    CHECK(!boat.is_open(FaceId{2}));
    CHECK(walker.move_cost(FaceId{1}, FaceId{2}) == 2);
    CHECK(walker.move_cost(FaceId{2}, FaceId{1}) == infinity);
    CHECK(Rules{}.cost("~", 1).cost("t", 1).unused_terrains(map) == std::vector<std::string>{"t"});
}

TEST_CASE("Bad rules are refused with the cause and the place", "[graph]") {
    const Map map = Map::from_rows(GridKind::square8, {"..", ".~"});
    CHECK_THROWS_WITH(FaceGraph{map}, says("'~' (first at 1,1)"));
    CHECK_THROWS_WITH(Rules{}.cost("~", -1), says("terrain '~' is -1"));
    CHECK_THROWS_WITH(Rules{}.portal(FaceId{0}, FaceId{1}, std::nan("")), says("must be 0 or more"));
    CHECK_THROWS_WITH(FaceGraph(map, Rules{}.cost("~", 1).wall(FaceId{0}, FaceId{3})),
                      says("0,0 and 1,1, but they share none"));
    CHECK_THROWS_WITH(FaceGraph(map, Rules{}.cost("~", 1).portal(FaceId{0}, FaceId{4}, 1)),
                      says("no face 4"));
    CHECK_THROWS_WITH(FaceGraph(map, Rules{}.cost("~", 1e30)), says("use inf to block"));
}

}  // namespace
}  // namespace wayfield::test
