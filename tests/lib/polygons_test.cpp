#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Polygons are neighbours along any shared length, and touch at a point", "[lib]") {
    const Map map =
        map_of_rectangles({{{0, 0}, {4, 1}}, {{1, 1 + 1e-9}, {2, 2}}, {{3, 1}, {6, 2}}, {{6, 2}, {7, 3}}});
    const IdList<FaceId> beside_first = map.neighbors(FaceId{0});
    CHECK(beside_first.size() == 2);
    CHECK((beside_first.contains(FaceId{1}) && beside_first.contains(FaceId{2})));
    CHECK(map.neighbors(FaceId{3}).empty());
    CHECK(map.related<Relationship::neighbors_with_diagonals>(FaceId{3}).contains(FaceId{2}));
    CHECK(detail::length(map.center(FaceId{0}) - Point{2, 0.5}) < 1e-8);
    CHECK(FaceGraph{map}.move_count() == 4);
    CHECK(FaceGraph{map, Rules{}.touching()}.move_count() == 6);
}

TEST_CASE("The tolerance decides what welds, and floors above each other stay apart", "[lib]") {
    Polygons pair{{{0, 0}, {1, 0}, {0, 1}, {1.01, 0}, {0.01, 1}, {1, 1}}, {{0, 1, 2}, {3, 4, 5}}};
    CHECK(Map{pair}.vertex_count() == 6);
    CHECK(Map{pair, {.tolerance = 0.02}}.edge_count() == 5);
    pair.heights = {0, 0, 0, 3, 3, 6};
    const Map floors{pair, {.tolerance = 0.02}};
    CHECK(floors.edge_count() == 6);
    CHECK(std::get<Numbers>(*floors.values(PartKind::face, "height")) == Numbers{0, 4});
}

TEST_CASE("Holes and parts count in centres, picking and neighbours", "[lib]") {
    Polygons polygons{
        {{0, 0}, {0, 4}, {4, 4}, {4, 0}, {1, 1}, {3, 1}, {3, 2}, {1, 2}, {8, 0}, {10, 0}, {10, 1}, {8, 1}},
        {{0, 1, 2, 3}}};
    polygons.add_ring(std::array{4U, 5U, 6U, 7U}, Polygons::Role::hole);
    polygons.add_ring(std::array{8U, 9U, 10U, 11U}, Polygons::Role::part);
    polygons.add_ring(std::array{4U, 5U, 6U, 7U});
    const Map map{polygons};
    CHECK(map.center(FaceId{0}).x == Approx((16 * 2 - 2 * 2 + 2 * 9) / 16.0));
    CHECK(map.center(FaceId{0}).y == Approx((16 * 2 - 2 * 1.5 + 2 * 0.5) / 16.0));
    CHECK(map.pick<FaceId>({2, 1.5}).value() == FaceId{1});
    CHECK(map.pick<FaceId>({9, 0.5}).value() == FaceId{0});
    CHECK(!map.pick<FaceId>({6, 0.5}));
    CHECK(map.neighbors(FaceId{1}).contains(FaceId{0}));
}

TEST_CASE("Three faces on one edge are all neighbours, and a vertex may have any number of faces", "[lib]") {
    const Map book{Polygons{{{0, 0}, {0, 1}, {1, 0}, {-1, 0}, {2, 1}}, {{0, 1, 2}, {0, 1, 3}, {0, 1, 4}}}};
    CHECK(book.joins(book.edge_between(FaceId{0}, FaceId{2}).value()).size() == 3);
    CHECK(FaceGraph{book}.move_count() == 6);

    Polygons fan{{{0, 0}}, {}};
    for (std::uint32_t i = 0; i < 100; ++i) {
        fan.vertices.push_back({std::cos(i * std::numbers::pi / 50), std::sin(i * std::numbers::pi / 50)});
        fan.add_ring(std::array{0U, 1 + i, 1 + (i + 1) % 100});
    }
    CHECK(Map{fan}.touches(VertexId{0}).size() == 100);
}

TEST_CASE("Bad polygons are refused by their number", "[lib]") {
    const auto with_second = [](const std::vector<std::uint32_t>& corners) {
        return Map{Polygons{{{0, 0}, {1, 0}, {0, 1}, {std::nan(""), 0}}, {{0, 1, 2}, corners}}};
    };
    CHECK_THROWS_WITH(with_second({0, 1}), says("face 1 has a ring of fewer than three corners"));
    CHECK_THROWS_WITH(with_second({0, 1, 0}), says("face 1 has a ring of fewer than three corners"));
    CHECK_THROWS_WITH(with_second({0, 1, 4}), says("face 1 has vertex 4"));
    CHECK_THROWS_WITH(with_second({0, 1, 3}), says("face 1 has a corner with the coordinate nan"));
}

TEST_CASE("Polygons in longitude and latitude meet across the antimeridian", "[lib]") {
    const Map cut{
        Polygons{{{179, 0}, {180, 0}, {180, 1}, {179, 1}, {-180, 0}, {-179, 0}, {-179, 1}, {-180, 1}},
                 {{0, 1, 2, 3}, {4, 5, 6, 7}}},
        {.geographic = true}};
    CHECK(cut.neighbors(FaceId{0}).contains(FaceId{1}));
    CHECK(cut.center(FaceId{1}).x == Approx(180.5));

    const Map uncut{Polygons{{{179, 0}, {179, 1}, {-179, 0}, {-179, 1}, {-178, 0}, {-178, 1}},
                             {{0, 2, 3, 1}, {2, 4, 5, 3}}},
                    {.geographic = true}};
    CHECK(uncut.neighbors(FaceId{0}).contains(FaceId{1}));
    CHECK(uncut.center(FaceId{0}).x == Approx(180));
    CHECK(uncut.center(VertexId{4}).x == 182);
}

}  // namespace
}  // namespace wayfield::test
