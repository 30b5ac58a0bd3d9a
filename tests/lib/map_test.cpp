#include <numeric>

#include <cmath>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Faces, positions and centres convert to one another", "[lib]") {
    for (int seed = 0; seed < 90; ++seed) {
        CAPTURE(seed);
        const Map map = random_world(seed).map();
        for (const FaceId face : map.faces()) {
            if (map.is_lattice()) REQUIRE(map.face(map.position(face)) == face);
            const Point center = map.center(face);
            const Ring outline = map.outline(face).front();
            for (const Point corner : outline)
                REQUIRE(map.pick<FaceId>(center + 0.98 * (corner - center)) == face);
        }
    }
}

TEST_CASE("A mask removes faces and renumbers the rest", "[lib]") {
    const Map map =
        Map::from_rows(GridKind::square4, {"123", "456"}).masked([](Position at) { return at.col != 1; });
    CHECK(map.face_count() == 4);
    CHECK(map.edge_count() == 14);
    CHECK(map.face(2, 1) == FaceId{3});
    CHECK(map.terrain().name(map.terrain().of(FaceId{3})) == "6");
    CHECK_THROWS_WITH(map.face(1, 0), says("the mask leaves it out"));
}

TEST_CASE("Bad maps are refused with the cause and the place", "[lib]") {
    CHECK_THROWS_WITH(Map::from_rows(GridKind::square4, {"..", "."}), says("row 1 has 1 faces"));
    CHECK_THROWS_WITH(Map(Grid{GridKind::square4, 0, 3}), says("no faces"));
    CHECK_THROWS_WITH(Map(Grid{GridKind::square4, 1 << 20, 1 << 20}), says("too large"));
    CHECK_THROWS_WITH(Map(Grid{GridKind::hex_odd_r, 4, 3, {}, Wrap::y}), says("even number of rows"));
    CHECK_THROWS_WITH(Map(Grid{GridKind::hex_even_q, 3, 4, {}, Wrap::x}), says("even number of columns"));
    CHECK_THROWS_WITH(Map(Grid{GridKind::triangle, 3, 4, {}, Wrap::x}), says("even number of columns"));

    const Grid pair{GridKind::square4, 2, 1};
    for (const double price : {-1.0, std::nan("")}) {
        CHECK_THROWS_WITH(Map(pair, TerrainLayer::from_prices(std::vector{1.0, price})),
                          says("the price at 1,0"));
    }
    CHECK_THROWS_WITH(Map(pair, TerrainLayer::open_ground(3)), says("terrain is given for 3"));
    CHECK_THROWS_WITH(Map{pair}.face(2, 0), says("columns 0 to 1"));
    CHECK_THROWS_WITH(Map{pair}.position(FaceId{2}), says("no face 2"));
}

TEST_CASE("A point on the rim is on the map", "[lib]") {
    for (const GridKind kind : {GridKind::square4, GridKind::hex_odd_r, GridKind::hex_even_q,
                                GridKind::triangle, GridKind::triangle_rhombus}) {
        const Map map{Grid{kind, 4, 3}};
        for (const VertexId vertex : map.vertices()) CHECK(map.pick<VertexId>(map.center(vertex)) == vertex);
        for (const EdgeId edge : map.edges()) CHECK(map.pick<EdgeId>(map.center(edge)) == edge);
    }
}

TEST_CASE("Prices are kept on either side of what a byte tells apart", "[lib]") {
    for (const std::uint32_t count : {256U, 257U}) {
        std::vector<double> prices(count);
        std::iota(prices.begin(), prices.end(), 1);
        const TerrainLayer layer = TerrainLayer::from_prices(prices);
        CHECK(layer.price(layer.of(FaceId{count - 1})) == count);
    }
}

}  // namespace
}  // namespace wayfield::test
