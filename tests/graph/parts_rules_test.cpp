// Rules and graphs that rest on edges and vertices.
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Kinds of edge and heights add to a step's cost on every shape", "[graph]") {
    for (int seed = 0; seed < 120; ++seed) {
        World world = random_world(seed, 9);
        if (world.map().is_lattice() && world.map().grid().wrap != Wrap::none) continue;
        Numbers heights(world.map().face_count());
        for (double& height : heights) height = world.random.pick<double>({0, 0, 1, 100.3, 100.2});
        Texts kinds(world.map().edge_count());
        for (std::string& kind : kinds) kind = world.random.pick<std::string>({"", "", "river", "road"});
        const Map map = world.map()
                            .with_values(PartKind::face, "height", heights)
                            .with_values(PartKind::edge, "kind", kinds);

        const FaceGraph level{map};
        const FaceGraph graph{map, Rules{}.climb(2, 0.5).edge_kind_cost("river", 0.25)};
        REQUIRE(graph.move_count() == level.move_count());
        const auto toll = [&](FaceId from, FaceId to) {
            return kinds[map.edge_between(from, to)->index()] == "river" ? 0.25 : 0;
        };
        for (const FaceId from : map.faces()) {
            for (const Move move : level.moves_from(from)) {
                const double rise = heights[move.to.index()] - heights[from.index()];
                double least_toll = infinity;
                for (const FaceId side : map.neighbors(from)) {
                    if (map.edge_between(side, move.to))
                        least_toll = std::min(least_toll, toll(from, side) + toll(side, move.to));
                }
                const double extra = std::max(2 * rise, -0.5 * rise) +
                                     (map.edge_between(from, move.to) ? toll(from, move.to) : least_toll);
                CAPTURE(seed);
                REQUIRE(graph.move_cost(from, move.to) == Approx(move.cost + extra).epsilon(2e-8));
            }
        }
    }
}

TEST_CASE("The kind 'wall' blocks unless priced, and climbing needs heights", "[graph]") {
    Map map{Grid{GridKind::square8, 2, 2}};
    Texts kinds(map.edge_count());
    kinds[map.edge_between(map.face(0, 0), map.face(1, 0))->index()] = "wall";
    map = map.with_values(PartKind::edge, "kind", kinds);
    CHECK(FaceGraph{map}.move_count() == 6);
    CHECK(FaceGraph{map, Rules{}.edge_kind_cost("wall", 4)}.move_cost(map.face(1, 0), map.face(0, 0)) == 5);
    CHECK_THROWS_WITH((FaceGraph{map, Rules{}.climb(1)}), says("no heights"));
}

TEST_CASE("The vertex graph's costs are those of walking along edges", "[graph]") {
    for (int seed = 0; seed < 60; ++seed) {
        const Map map = random_original_world(seed, 8).map();
        PlainGraph plain{map.vertex_count()};
        for (const EdgeId edge : map.edges()) {
            const IdList<VertexId> ends = map.endpoints(edge);
            const double length = map.step_length() == StepLength::unit
                                      ? 1
                                      : detail::length(map.segment(edge).to - map.segment(edge).from);
            plain.add({dual(ends[0]), dual(ends[ends.size() - 1]), length});
            plain.add({dual(ends[ends.size() - 1]), dual(ends[0]), length});
        }
        const FaceGraph roads{map.dual()};
        const std::vector<double> expected = plain.costs_from(FaceId{0});
        const Field field = distance_field(roads, FaceId{0});
        PathFinder finder{roads};
        for (const FaceId town : roads.map().faces()) {
            CAPTURE(seed, town);
            REQUIRE(same_cost(field.cost(town), expected[town.index()]));
            REQUIRE(finder.find(FaceId{0}, town).cost == field.cost(town));
        }
    }
}

TEST_CASE("Centres that coincide but for rounding leave the other costs exact", "[graph]") {
    Polygons polygons{{{0, 0},
                       {0, 0.7},
                       {0.7, 0.7},
                       {0.7, 0},
                       {0.1, 0.1},
                       {0.6, 0.1},
                       {0.6, 0.6},
                       {0.1, 0.6},
                       {9, 0},
                       {9, 0.7}},
                      {{0, 1, 2, 3}}};
    polygons.add_ring(std::array{4U, 5U, 6U, 7U}, Polygons::Role::hole);
    polygons.add_ring(std::array{4U, 5U, 6U, 7U});
    polygons.add_ring(std::array{3U, 2U, 9U, 8U});
    CHECK(same_cost(PathFinder{FaceGraph{Map{polygons}}}.find(FaceId{1}, FaceId{2}).cost, 4.5));
}

}  // namespace
}  // namespace wayfield::test
