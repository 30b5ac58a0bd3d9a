#include <set>

#include <wayfield/symmetry.hpp>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

template <class List>
std::multiset<std::uint32_t> index_set(const List& parts) {
    std::multiset<std::uint32_t> indices;
    for (const auto part : parts) indices.insert(part.index());
    return indices;
}

bool is_same_point(Point a, Point b) {
    return detail::length(a - b) < 1e-9;
}

TEST_CASE("The dual of a lattice is a lattice with the original's parts", "[lib]") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Map map = random_dual_world(seed, 8).map();
        const Map original = map.dual();
        REQUIRE(map.is_lattice() == original.is_lattice());
        if (!map.is_lattice()) continue;
        const bool has_seams = map.grid().wrap != Wrap::none;
        for (const FaceId face : map.faces()) {
            REQUIRE(map.face(map.position(face)) == face);
            REQUIRE(map.pick<FaceId>(map.center(face)) == face);
            REQUIRE(map.label(face) == original.label(dual(face)));
            REQUIRE((has_seams || is_same_point(map.center(face), original.center(dual(face)))));
            REQUIRE(index_set(map.neighbors(face)) == index_set(original.adjacent(dual(face))));
            REQUIRE(index_set(map.borders(face)) == index_set(original.protrudes(dual(face))));
            REQUIRE(index_set(map.corners(face)) == index_set(original.touches(dual(face))));
        }
        for (const EdgeId edge : map.edges()) {
            REQUIRE(map.find<EdgeId>(map.coordinate(edge)) == edge);
            REQUIRE((has_seams || map.pick<EdgeId>(original.center(edge)) == edge));
            REQUIRE(index_set(map.joins(edge)) == index_set(original.endpoints(edge)));
            REQUIRE(index_set(map.endpoints(edge)) == index_set(original.joins(edge)));
        }
        for (const VertexId vertex : map.vertices()) {
            REQUIRE(map.find<VertexId>(map.coordinate(vertex)) == vertex);
            REQUIRE(index_set(map.adjacent(vertex)) == index_set(original.neighbors(dual(vertex))));
        }
    }
}

TEST_CASE("A dual's faces are found by position far from the rim too", "[lib]") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Map source = random_original_world(seed, 6).map();
        if (!source.is_lattice()) continue;
        Grid grid = source.grid();
        grid.columns += 36;
        grid.rows += 36;
        const Map map = Map{grid}.dual();
        REQUIRE(std::ranges::all_of(map.faces(),
                                    [&](FaceId face) { return map.face(map.position(face)) == face; }));
    }
}

TEST_CASE("A dual has the dual tiling's coordinates", "[lib]") {
    for (const GridKind kind : {GridKind::hex_odd_r, GridKind::hex_even_q, GridKind::hex_axial}) {
        const Map hexes{Grid{kind, 3, 4, {-2, -1}}};
        const Map triangles = hexes.dual();
        for (const VertexId vertex : hexes.vertices())
            REQUIRE(triangles.coordinate(dual(vertex)) ==
                    dual(HexVertex::from(hexes.coordinate(vertex))).coordinate());
    }
    CHECK(Map{Grid{GridKind::square8, 3, 2}}.dual().grid() == Grid{GridKind::square4, 4, 3});
    CHECK(Map{Grid{GridKind::square4, 3, 2, {}, Wrap::x}}.dual().grid() ==
          Grid{GridKind::square4, 3, 3, {}, Wrap::x});
}

TEST_CASE("The dual of a dual is the original, with the dual's values and placement", "[lib]") {
    const Map board = Map::from_rows(GridKind::square4, {".#"}).with_places({{"home", {FaceId{0}}}});
    const Map roads = board.dual()
                          .with_values(PartKind::face, "town", Numbers(6, 2.0))
                          .with_layout(Layout{{-5, -5}, {10, 0}, {0, 10}});
    const Map again = roads.dual();
    CHECK((roads.is_dual() && !again.is_dual()));
    CHECK(again.terrain().name(again.terrain().of(FaceId{1})) == "#");
    CHECK(again.places() == board.places());
    CHECK(*again.values(PartKind::vertex, "town") == Values{Numbers(6, 2.0)});
    CHECK(again.center(FaceId{1}) == Point{15, 5});
    CHECK_THROWS_WITH(roads.masked([](Position) { return true; }), says("mask the original"));
}

TEST_CASE("Under a sheared layout, a dual's steps are as long as the edges", "[lib]") {
    const Map hexes =
        Map{Grid{GridKind::hex_axial, 3, 3}}.with_layout(Layout{{}, {3, 0}, {0.5, 2}}, StepLength::world);
    const FaceGraph graph{hexes.dual()};
    for (const EdgeId edge : hexes.edges()) {
        const IdList<VertexId> ends = hexes.endpoints(edge);
        const auto [from, to] = hexes.segment(edge);
        REQUIRE(same_cost(graph.move_cost(dual(ends[0]), dual(ends[1])), detail::length(to - from)));
    }
}

}  // namespace
}  // namespace wayfield::test
