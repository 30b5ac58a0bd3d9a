// What walks pay: prices, tolls, climbing and slopes.
#include <wayfield/detail/geometry.hpp>

#include "support/catch.hpp"
#include "support/plain_routes.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

/// The world's moves over edges, each walked from centre to centre through the middle of its edge. With
/// a `share` of 0, they pay for tolls and climbing alone.
PlainGraph walked_moves(const World& world, double share) {
    const Map& map = world.map();
    const FaceGraph tolls{map.with_terrain(TerrainLayer::from_prices(std::vector(map.face_count(), 0.0))),
                          world.graph.rules()};
    PlainGraph plain{map.face_count()};
    for (const FaceId from : world.open) {
        for (const FaceId to : map.neighbors(from)) {
            if (world.graph.move_cost(from, to) == infinity) continue;
            const Point middle = map.center(map.edge_between(from, to).value());
            const double ground = world.graph.price(from) * detail::length(middle - map.center(from)) +
                                  world.graph.price(to) * detail::length(middle - map.center(to));
            plain.add({from, to, share * ground + tolls.move_cost(from, to)});
        }
    }
    return plain;
}

TEST_CASE("A walk pays for its way, and no more than any route over edges", "[algorithms]") {
    for (int seed = 0; seed < 440; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 7);
        const Map& map = world.map();
        const detail::RuleSet& rules = world.graph.rules().rule_set();
        if ((map.is_lattice() && map.grid().wrap != Wrap::none) || !rules.portals.empty()) continue;
        Walker walker{world.graph};
        const FaceId from = world.any_open();
        const std::vector<double> most = walked_moves(world, 1).costs_from(from);
        const std::vector<double> tolls = walked_moves(world, 0).costs_from(from);
        for (int i = 0; i < 4; ++i) {
            const FaceId to = world.any_open();
            const Walk walk = walker.walk(from, to);
            REQUIRE(walk.found() == (most[to.index()] != infinity));
            if (!walk.found()) continue;
            const double ground = plain_walk_cost(world.graph, walk.points);
            REQUIRE(walk.cost <= most[to.index()] + 1e-6);
            REQUIRE(walk.cost >= ground + tolls[to.index()] - 1e-6);
            if (rules.edge_costs.empty() && rules.climb_up == 0)
                REQUIRE(walk.cost == Approx(ground).margin(1e-6));
        }
    }
}

TEST_CASE("A walk pays each face's price, and along an edge the cheaper side's", "[algorithms]") {
    const Walk across =
        Walker{FaceGraph{Map::from_rows(GridKind::square4, {".7."})}}.walk(FaceId{0}, FaceId{2});
    CHECK(across.length == 2);
    CHECK(across.cost == 8);
    CHECK_FALSE(across.is_shortest);
    const FaceGraph shore{Map::from_rows(GridKind::square4, {"55", "22"})};
    CHECK(Walker{shore}.walk(Point{0, 1}, Point{2, 1}).cost == 4);
    CHECK(Walker{FaceGraph{Map::from_rows(GridKind::square4, {"333"})}}.walk(FaceId{0}, FaceId{2}).cost == 6);
}

TEST_CASE("A walk pays tolls and climbing, and keeps to one-way edges", "[algorithms]") {
    const Map square{Grid{GridKind::square8, 2, 2}};
    const FaceGraph river{
        square, Rules{}.edge_cost(FaceId{0}, FaceId{1}, 50, 50).edge_cost(FaceId{2}, FaceId{3}, 30, 30)};
    CHECK(Walker{river}.walk(FaceId{0}, FaceId{3}).cost == Approx(30 + std::sqrt(2)));
    const Map line =
        Map{Grid{GridKind::square4, 3, 1}}.with_values(PartKind::face, height_values, Numbers{0, 4, 1});
    CHECK(Walker{FaceGraph{line, Rules{}.climb(2, 1)}}.walk(FaceId{0}, FaceId{2}).cost == 2 + 8 + 3);
    Walker one_way{
        FaceGraph{Map::from_rows(GridKind::square4, {".2."}), Rules{}.one_way(FaceId{1}, FaceId{2})}};
    CHECK(one_way.walk(FaceId{0}, FaceId{2}).cost == 3);
    CHECK_FALSE(one_way.walk(FaceId{2}, FaceId{0}).found());
}

TEST_CASE("Where the cheapest route squeezes, the walk takes the cheapest that does not", "[algorithms]") {
    const FaceGraph graph{
        Map::from_rows(GridKind::square8, {"999...", "9#....", "9.#...", "..#...", "......"}),
        Rules{}.diagonals(Diagonals::always)};
    const Walk walk = Walker{graph}.walk(graph.map().face(1, 2), graph.map().face(2, 1));
    CHECK(walk.cost == Approx(walk.length));
    CHECK(walk.length == Approx(std::hypot(0.5, 1.5) + 3 + std::sqrt(0.5)));
}

TEST_CASE("A walk does not leap between the parts of a face", "[algorithms]") {
    // Face 2 has a part beside face 0 and one beside face 1. A dear strip lies above, and a cheap one below.
    Polygons polygons;
    const auto add = [&](Box box, Polygons::Role role = Polygons::Role::face) {
        const auto first = static_cast<std::uint32_t>(polygons.vertices.size());
        polygons.vertices.insert(polygons.vertices.end(),
                                 {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}});
        polygons.add_ring(std::array{first, first + 1, first + 2, first + 3}, role);
    };
    add({{0, 0}, {1, 4}});
    add({{8, 0}, {9, 4}});
    add({{1, 1}, {2, 2}});
    add({{7, 1}, {8, 2}}, Polygons::Role::part);
    add({{1, 2.5}, {8, 3}});
    add({{0, -1}, {9, 0}});
    const FaceGraph graph{
        Map{polygons}.with_terrain(TerrainLayer::from_prices(std::vector<double>{1, 1, 1, 9, 1}))};
    CHECK(Walker{graph}.walk(FaceId{0}, FaceId{1}).cost == Approx(7 + 2 * std::hypot(0.5, 2)));
}

TEST_CASE("Of two edges between the same polygons, a walk pays for the one that it crosses", "[algorithms]") {
    const Map plain{Polygons{{{0, 0}, {2, 0}, {2, 4}, {2, 6}, {0, 6}, {4, 0}, {4, 6}},
                             {{0, 1, 2, 3, 4}, {1, 5, 6, 3, 2}}}};
    Texts kinds(plain.edge_count());
    kinds[plain.pick<EdgeId>({2, 1}).value().index()] = GENERATE("wall", "river");
    const FaceGraph graph{plain.with_values(PartKind::edge, edge_kind_values, kinds),
                          Rules{}.edge_kind_cost("river", 20)};
    CHECK(Walker{graph}.walk(Point{1, 1}, Point{3, 1}).cost == Approx(2 * std::hypot(1, 3)));
}

/// A row of quadrilaterals, 2 wide, whose edges across have these (x, height).
Map strip_of(const std::vector<Point>& profile) {
    Polygons polygons;
    for (const Point at : profile) {
        const auto first = static_cast<std::uint32_t>(polygons.vertices.size());
        polygons.vertices.insert(polygons.vertices.end(), {{at.x, 0}, {at.x, 2}});
        polygons.heights.insert(polygons.heights.end(), 2, at.y);
        if (first > 0) polygons.add_ring(std::array{first - 2, first, first + 1, first - 1});
    }
    return Map{polygons};
}

TEST_CASE("A walk on a mesh is measured along its surface", "[algorithms]") {
    const Walk ramp = Walker{FaceGraph{strip_of({{0, 0}, {12, 5}, {24, 10}})}}.walk(FaceId{0}, FaceId{1});
    CHECK(ramp.length == Approx(13));
    CHECK(ramp.cost == Approx(13));
    CHECK(ramp.is_shortest);
    const Walk ridge =
        Walker{FaceGraph{strip_of({{0, 0}, {12, 5}, {24, 0}})}}.walk(Point{0, 0}, Point{24, 2});
    CHECK(ridge.length == Approx(std::hypot(26, 2)));
    CHECK_FALSE(ridge.is_shortest);
}

TEST_CASE("A walk goes round a peak that is longer to cross", "[algorithms]") {
    Polygons polygons;
    for (std::uint32_t i = 0; i < 25; ++i) {
        const auto [row, col] = std::pair{i / 5, i % 5};
        polygons.vertices.push_back({1.0 * col, 1.0 * row});
        polygons.heights.push_back(i == 12 ? 50 : 0);
        if (row > 0 && col > 0) polygons.add_ring(std::array{i - 6, i - 5, i, i - 1});
    }
    CHECK(Walker{FaceGraph{Map{polygons}}}.walk(Point{0, 2}, Point{4, 2}).length ==
          Approx(2 + 2 * std::sqrt(2)));
}

TEST_CASE("A walk takes either of two floors that leave one edge", "[algorithms]") {
    Polygons polygons{{{0, 0}, {0, 2}, {4, 0}, {4, 2}, {8, 0}, {8, 2}, {8, 0}, {8, 2}},
                      {{0, 2, 3, 1}, {2, 4, 5, 3}, {2, 6, 7, 3}}};
    polygons.heights = {0, 0, 0, 0, 0, 0, 3, 3};
    Walker walker{FaceGraph{Map{polygons}}};
    CHECK(walker.walk(FaceId{0}, FaceId{1}).length == Approx(4));
    CHECK(walker.walk(FaceId{0}, FaceId{2}).length == Approx(4.5));
    CHECK(walker.walk(FaceId{1}, FaceId{2}).length == Approx(4.5));
}

TEST_CASE("A walk that depends on an upright face or a fold names it", "[algorithms]") {
    Walker step{FaceGraph{strip_of({{0, 0}, {2, 0}, {2, 1}, {4, 1}})}};
    CHECK_THROWS_WITH(step.walk(FaceId{0}, FaceId{2}), says("face 1, which has no area"));
    CHECK(step.walk(Point{0.5, 1}, Point{1.5, 1}).length == Approx(1));
    CHECK_THROWS_WITH(Walker{FaceGraph{strip_of({{0, 0}, {4, 1}, {0, 2}})}}.walk(FaceId{0}, FaceId{1}),
                      says("faces 0 and 1"));
}

TEST_CASE("After an edit, a walker asks to be made anew", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 3, 1}}};
    Walker walker{graph};
    graph.apply(Edits{}.price(FaceId{1}, 2));
    CHECK_THROWS_WITH(walker.walk(FaceId{0}, FaceId{2}), says("the walker must be made anew"));
}

}  // namespace
}  // namespace wayfield::test
