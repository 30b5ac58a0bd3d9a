#include <map>
#include <set>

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

/// Triangles whose corners lie near the points of a small lattice in space.
struct TriangleSoup {
    using Spot = std::array<int, 3>;
    using Side = std::pair<Spot, Spot>;

    static bool are_in_line(Spot a, Spot b, Spot c) {
        return std::ranges::all_of(std::array<std::size_t, 3>{0, 1, 2}, [&](std::size_t i) {
            const std::size_t j = (i + 1) % 3;
            return (b[i] - a[i]) * (c[j] - a[j]) == (b[j] - a[j]) * (c[i] - a[i]);
        });
    }
    static std::array<Side, 3> sides_of(const std::array<Spot, 3>& corners) {
        return {std::minmax(corners[0], corners[1]), std::minmax(corners[1], corners[2]),
                std::minmax(corners[2], corners[0])};
    }

    TriangleSoup(std::mt19937& random, double spacing) {
        const auto near = [&](int step) {
            return spacing * step + 1e-5 * static_cast<double>(random() % 400);
        };
        while (triangles.size() < 60) {
            std::array<Spot, 3> corners{};
            for (Spot& corner : corners)
                std::ranges::generate(corner, [&] { return static_cast<int>(random() % 5); });
            if (are_in_line(corners[0], corners[1], corners[2])) continue;
            triangles.push_back(corners);
            const auto first = static_cast<std::uint32_t>(polygons.vertices.size());
            for (const auto [x, y, height] : corners) {
                polygons.vertices.push_back({near(x), near(y)});
                polygons.heights.push_back(near(height));
            }
            polygons.add_ring(std::array{first, first + 1, first + 2});
        }
    }

    /// By every pair of a side and a corner, where no two triangles share the side.
    [[nodiscard]] std::vector<std::size_t> plain_corner_counts() const {
        std::map<Side, int> uses;
        for (const auto& corners : triangles) {
            for (const Side& side : sides_of(corners)) ++uses[side];
        }
        std::set<Spot> loose;
        for (const auto& [side, count] : uses) {
            if (count == 1) loose.insert({side.first, side.second});
        }
        std::vector<std::size_t> counts;
        for (const auto& corners : triangles) {
            std::size_t& count = counts.emplace_back(3);
            for (const auto& [from, to] : sides_of(corners)) {
                if (uses[{from, to}] != 1) continue;
                for (const Spot& spot : loose)
                    count += from < spot && spot < to && are_in_line(from, to, spot) ? 1 : 0;
            }
        }
        return counts;
    }

    std::vector<std::array<Spot, 3>> triangles;
    Polygons polygons;
};

TEST_CASE("Vertices weld, and edges take the vertices that lie on them, in all three dimensions", "[lib]") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        const TriangleSoup soup{random, 1 + seed / 97.0};
        const Map map{soup.polygons, {.tolerance = 0.01}};
        std::set<TriangleSoup::Spot> spots;
        for (const auto& corners : soup.triangles) spots.insert(corners.begin(), corners.end());
        REQUIRE(map.vertex_count() == spots.size());
        std::vector<std::size_t> counts;
        for (const FaceId face : map.faces()) counts.push_back(map.corners(face).size());
        REQUIRE(counts == soup.plain_corner_counts());
    }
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
