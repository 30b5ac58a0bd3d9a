#include "support/catch.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("An edited graph, its regions and its fields equal fresh ones", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        World world = random_world(seed, 12);
        FaceGraph& graph = world.graph;
        const std::vector<FaceId> sources{world.any_open(), world.any_open()};
        const FieldOptions options{seed % 2 == 0 ? Direction::from : Direction::toward,
                                   seed % 5 == 0 ? 7.5 : infinity, seed % 3 != 0};
        Reachability regions{graph};
        Field field = distance_field(graph, sources, options);
        PathFinder finder{graph};
        for (int round = 0; round < 20; ++round) {
            CAPTURE(seed, round);
            graph.apply(random_edits(world, sources));
            if (world.random.chance(0.2)) continue;
            regions.update();
            field.update();
            const FaceGraph fresh{graph.map(), graph.rules()};
            const Reachability fresh_regions{fresh};
            const Field fresh_field = distance_field(fresh, sources, options);
            const auto on_all_faces = [&](const auto& holds) {
                return std::ranges::all_of(graph.map().faces(), holds);
            };
            REQUIRE(on_all_faces([&](FaceId face) {
                return graph.price(face) == fresh.price(face) &&
                       std::ranges::equal(graph.moves_from(face), fresh.moves_from(face)) &&
                       std::ranges::equal(graph.moves_into(face), fresh.moves_into(face));
            }));
            REQUIRE(std::pair{graph.move_count(), graph.open_face_count()} ==
                    std::pair{fresh.move_count(), fresh.open_face_count()});
            REQUIRE(regions.regions() == fresh_regions.regions());
            REQUIRE(on_all_faces([&](FaceId face) {
                return regions.region(face) == fresh_regions.region(face) &&
                       regions.can_reach(sources[0], face) == fresh_regions.can_reach(sources[0], face);
            }));
            REQUIRE(on_all_faces([&](FaceId face) { return field.cost(face) == fresh_field.cost(face); }));
            REQUIRE(on_all_faces([&](FaceId face) {
                return field.next(face) == fresh_field.next(face) &&
                       (!options.nearest || field.nearest(face) == fresh_field.nearest(face));
            }));
            const FaceId goal = world.any_face();
            REQUIRE(finder.find(sources[0], goal).faces == PathFinder{fresh}.find(sources[0], goal).faces);
        }
    }
}

TEST_CASE("A bridge falls and is rebuilt", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::square4, {"S..#...", ".......", "...#..G"});
    FaceGraph graph{map};
    PathFinder finder{graph};
    Reachability regions{graph};
    finder.use(regions);
    const FaceId start = map.face(0, 0);
    const FaceId goal = map.face(6, 2);
    const FaceId bridge = map.face(3, 1);
    const Path first = finder.find(start, goal);
    CHECK(first.cost == 8);
    std::vector<FaceId> needed;
    std::ranges::copy_if(map.faces(), std::back_inserter(needed), [&](FaceId face) {
        return face != start && face != goal && finder.would_cut(face, start, goal);
    });
    CHECK(needed == std::vector{map.face(2, 1), bridge, map.face(4, 1)});

    graph.apply(Edits{}.block(bridge));
    CHECK_THROWS_AS(finder.find(start, goal), OutOfDate);
    regions.update();
    CHECK(finder.find(start, goal).status == Status::unreachable);
    CHECK(regions.regions() == std::vector<Region>{{start, 9}, {map.face(4, 0), 9}});
    CHECK(graph.route_cost(first.faces) == infinity);
    CHECK(FaceGraph{map}.is_open(bridge));

    graph.apply(Edits{}.terrain(map.face(3, 0), "."));
    regions.update();
    CHECK(finder.find(start, goal).cost == 8);
    graph.apply(Edits{}.terrain(map.face(3, 0), "#").terrain(bridge, "."));
    regions.update();
    CHECK(finder.find(start, goal).faces == first.faces);
}

TEST_CASE("Patterns do not reprice a block, and a list of edits may bring in a terrain", "[algorithms]") {
    FaceGraph graph{Map::from_rows(GridKind::square4, {"....33"}), Rules{}.cost("*ice*", 0.5).cost("*", 1)};
    graph.apply(Edits{}.block(FaceId{0}).terrain(FaceId{1}, Terrain{"mud", 3}).terrain(FaceId{2}, "mud"));
    CHECK(std::array{graph.price(FaceId{0}), graph.price(FaceId{1}), graph.price(FaceId{2})} ==
          std::array{infinity, 3.0, 3.0});

    PathFinder finder{graph};
    CHECK_THROWS_WITH(finder.find(FaceId{1}, FaceId{3}, {.heuristic = [](FaceId) { return std::nan(""); }}),
                      says("NaN"));
    CHECK_THROWS_WITH(finder.resume(1), says("no search is under way"));
}

TEST_CASE("A refused edit changes nothing", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 3, 1}}};
    const Field field = distance_field(graph, FaceId{0});
    CHECK_THROWS_AS(graph.apply(Edits{}.block(FaceId{1}).terrain(FaceId{2}, "lava")), UnpricedTerrain);
    CHECK_THROWS_WITH(graph.apply(Edits{}.block(FaceId{1}).wall(FaceId{0}, FaceId{2})), says("share none"));
    CHECK_THROWS_WITH(graph.apply(Edits{}.block(FaceId{1}).block(FaceId{3})), says("no face 3"));
    CHECK(graph.is_open(FaceId{1}));
    CHECK(field.cost(FaceId{2}) == 2);
}

TEST_CASE("A field widens when an edit makes its costs too large", "[algorithms]") {
    constexpr double price = 16e6;
    const Map map = Map::from_rows(
        GridKind::square4, {std::string(40, '.'), '.' + std::string(38, '#') + '.', std::string(40, '.')});
    FaceGraph graph{map, Rules{}.cost(".", price)};
    Field field = distance_field(graph, map.face(0, 0));
    graph.apply(Edits{}.block(map.face(0, 1)));
    field.update();
    CHECK(field.cost(map.face(0, 2)) == 80 * price);
}

TEST_CASE("Regions follow a batch of edits that lie far apart", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 200, 200}}};
    Reachability regions{graph};
    const auto face = [&](int col, int row) { return graph.map().face(col, row); };
    graph.apply(Edits{}.block(face(1, 0)).block(face(0, 1)).block(face(190, 190)));
    regions.update();
    CHECK(regions.regions() == std::vector<Region>{{face(2, 0), 39'996}, {face(0, 0), 1}});
    graph.apply(Edits{}.price(face(1, 0), 1));
    regions.update();
    CHECK(regions.regions() == std::vector<Region>{{face(0, 0), 39'998}});
}

}  // namespace
}  // namespace wayfield::test
