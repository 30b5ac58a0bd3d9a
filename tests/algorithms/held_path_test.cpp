#include "support/catch.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

std::optional<std::size_t> plain_first_break(const FaceGraph& graph, const PlainGraph& plain,
                                             std::span<const FaceId> faces) {
    if (!graph.is_open(faces.front())) return 0;
    for (std::size_t place = 1; place < faces.size(); ++place) {
        if (plain.cost_of(faces.subspan(place - 1, 2)) == infinity) return place;
    }
    return std::nullopt;
}

/// It may cross itself, and take portals.
std::vector<FaceId> random_stroll(World& world) {
    std::vector<FaceId> faces{world.any_open()};
    for (int steps = world.random.between(0, 40); steps > 0 && !world.plain.moves_from(faces.back()).empty();
         --steps)
        faces.push_back(world.random.pick(world.plain.moves_from(faces.back())).to);
    return faces;
}

TEST_CASE("A held path knows its cost and its first break after any edits", "[algorithms]") {
    const int seed = GENERATE(range(0, 80));
    CAPTURE(seed);
    World world = random_world(seed);
    std::vector<HeldPath> paths;
    while (paths.size() < 8) paths.emplace_back(world.graph, random_stroll(world));
    for (int round = 0; round < 25; ++round) {
        world.graph.apply(round == 15 ? Edits{}.price(world.any_face(), 1e-3 / 3) : random_edits(world, {}));
        const PlainGraph plain = PlainGraph::of(world.graph);
        for (HeldPath& held : paths) {
            if (held.faces().size() > 2 && world.random.chance(0.3))
                held.advance(static_cast<std::size_t>(world.random.between(0, 2)));
            if (world.random.chance(0.4)) continue;
            const auto expected = plain_first_break(world.graph, plain, held.faces());
            REQUIRE(held.first_break() == expected);
            REQUIRE(held.is_walkable() == !expected);
            REQUIRE(same_cost(held.cost(), expected ? infinity : plain.cost_of(held.faces())));
        }
    }
}

TEST_CASE("A held path mends, forgets what lies behind, and refuses bad input", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 9, 1}}};
    HeldPath held{graph, PathFinder{graph}.find(FaceId{0}, FaceId{8}).faces};
    graph.apply(Edits{}.block(FaceId{5}).wall(FaceId{1}, FaceId{2}));
    CHECK(held.first_break() == 2);
    held.advance(2);
    CHECK(held.first_break() == 3);
    graph.apply(Edits{}.price(FaceId{5}, 4));
    for (int edit = 0; edit < 1000; ++edit) graph.apply(Edits{}.price(FaceId{0}, 1 + edit % 2));
    CHECK(held.cost() == 9);
    CHECK_THROWS_WITH(held.advance(7), says("too few steps"));
    held.advance(6);
    CHECK(held.cost() == 0);

    HeldPath none{graph, {}};
    graph.apply(Edits{}.block(FaceId{8}));
    CHECK(held.first_break() == 0);
    CHECK(none.cost() == infinity);
    CHECK_THROWS_WITH(HeldPath(graph, {FaceId{9}}), says("no face 9"));
}

}  // namespace
}  // namespace wayfield::test
