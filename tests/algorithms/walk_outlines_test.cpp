// Walks on faces with holes, bays and faults.
#include <numbers>

#include <wayfield/detail/geometry.hpp>

#include "movement/convex_pieces.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

/// Each face is an outline, and then its holes.
Map map_of_rings(const std::vector<std::vector<Ring>>& faces) {
    Polygons polygons;
    for (const std::vector<Ring>& rings : faces) {
        for (const Ring& ring : rings) {
            std::vector<std::uint32_t> corners;
            for (const Point point : ring) {
                corners.push_back(static_cast<std::uint32_t>(polygons.vertices.size()));
                polygons.vertices.push_back(point);
            }
            polygons.add_ring(corners, &ring == rings.data() ? Polygons::Role::face : Polygons::Role::hole);
        }
    }
    return Map{polygons};
}

Ring box_ring(double x, double y, double width, double height) {
    return {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}};
}

TEST_CASE("A face stands for the point nearest its centre that a walk can reach", "[algorithms]") {
    Walker ring{FaceGraph{map_of_rings({{box_ring(0, 0, 10, 10), box_ring(4.5, 3, 3, 4)}})}};
    CHECK(detail::length(ring.walk(Point{1, 5}, FaceId{0}).points.at(1) - Point{4.5, 5}) < 0.01);

    // Face 1 is a strip beside face 0, and a large island that holds its centre.
    Polygons polygons{{{0, 0}, {2, 0}, {2, 2}, {0, 2}, {3, 0}, {3, 2}, {5, -9}, {25, -9}, {25, 11}, {5, 11}},
                      {{0, 1, 2, 3}, {1, 4, 5, 2}}};
    polygons.add_ring(std::vector<std::uint32_t>{6, 7, 8, 9}, Polygons::Role::part);
    Walker walker{FaceGraph{Map{polygons}}};
    CHECK(walker.walk(Point{9, 0}, FaceId{1}).points.at(1).x > 9);
    for (const Walk& walk : {walker.walk(FaceId{0}, FaceId{1}), walker.walk(FaceId{1}, FaceId{0}),
                             walker.walk(Point{1, 1}, FaceId{1}), walker.walk(FaceId{1}, Point{1, 1})})
        CHECK(walk.length == Approx(2).margin(0.01));
    CHECK_FALSE(walker.walk(FaceId{0}, Point{9, 0}).found());
}

TEST_CASE("A malformed face that no route reaches is unreachable", "[algorithms]") {
    Walker walker{FaceGraph{map_of_rings({{box_ring(0, 0, 1, 1)}, {{{2, 0}, {4, 2}, {4, 0}, {2, 2}}}})}};
    CHECK(walker.walk(FaceId{0}, FaceId{1}).status == Status::unreachable);
}

TEST_CASE("A face whose outline crosses itself is named, where the walk depends on it", "[algorithms]") {
    const Ring twisted =
        GENERATE(Ring{{2, 0}, {4, 2}, {4, 0}, {2, 2}}, Ring{{2, 0}, {3, 1}, {4, 2}, {4, 0}, {3, 1}, {2, 2}},
                 Ring{{2, 0}, {4, 0}, {4, 2}, {2.5, 2}, {3, 3}, {2.5, 3}, {3, 2}, {2, 2}});
    std::vector<std::vector<Ring>> faces{{box_ring(0, 0, 2, 2)}, {twisted}, {box_ring(4, 0, 2, 2)}};
    if (GENERATE(false, true))
        faces.push_back({{{0, 2}, {1, 2}, {1, 8}, {5, 8}, {5, 2}, {6, 2}, {6, 9}, {0, 9}}});
    FaceGraph graph{map_of_rings(faces)};
    Walker walker{graph};
    CHECK_THROWS_WITH(walker.walk(FaceId{0}, FaceId{2}), says("face 1, whose outline crosses itself"));
    CHECK_THROWS_WITH(walker.walk(FaceId{0}, FaceId{1}), says("face 1, whose outline crosses itself"));
    CHECK(walker.walk(Point{0, 0}, Point{1, 1}).is_shortest);
    graph.apply(Edits{}.block(FaceId{1}));
    CHECK(Walker{graph}.walk(FaceId{0}, FaceId{2}).found() == (faces.size() == 4));
}

TEST_CASE("A hole may touch an edge that its face shares", "[algorithms]") {
    const Map map = map_of_rings({{box_ring(0, 0, 6, 6), {{6, 3}, {4, 2}, {4, 4}}}, {box_ring(6, 0, 2, 6)}});
    CHECK(Walker{FaceGraph{map}}.walk(Point{5, 1}, Point{7, 1}).length == 2);
}

TEST_CASE("A walk crosses the faces of a dual map", "[algorithms]") {
    const Map map = Map{Grid{GridKind::square4, 4, 4}}.dual();
    CHECK(Walker{FaceGraph{map}}.walk(Point{0.2, 0.2}, Point{3.2, 0.2}).length == Approx(3));
}

TEST_CASE("One face with holes that touch gives the walks of the same ground in squares", "[algorithms]") {
    for (int seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const int side = random.between(3, 14);
        const double angle = seed % 2 == 0 ? 0 : random.real(0, 7);
        const auto turned = [&](Point at) {
            return Point{1000 + at.x * std::cos(angle) - at.y * std::sin(angle),
                         at.x * std::sin(angle) + at.y * std::cos(angle)};
        };
        std::vector<Ring> rings{box_ring(0, 0, side, side)};
        FaceGraph squares{Map{Grid{GridKind::square4, side, side}}};
        for (const FaceId face : squares.map().faces()) {
            if (face.index() == 0 || !random.chance(0.3)) continue;
            squares.apply(Edits{}.block(face));
            rings.push_back(squares.map().outline(face)[0]);
        }
        for (Ring& ring : rings) std::ranges::transform(ring, ring.begin(), turned);
        Walker on_squares{squares};
        Walker on_polygon{FaceGraph{map_of_rings({rings})}};
        for (const auto [from, to] : random_trips(squares, 8)) {
            const Walk expected = on_squares.walk(from, to);
            const Walk walk =
                on_polygon.walk(turned(squares.map().center(from)), turned(squares.map().center(to)));
            REQUIRE(walk.found() == expected.found());
            if (walk.found()) REQUIRE(walk.length == Approx(expected.length).epsilon(1e-9));
        }
    }
}

bool has_plain_crossing(const Ring& ring) {
    const auto side = [&](std::size_t edge, std::size_t corner) {
        return detail::cross(ring[(edge + 1) % ring.size()] - ring[edge],
                             ring[corner % ring.size()] - ring[edge]);
    };
    for (std::size_t a = 0; a < ring.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (side(a, b) * side(a, b + 1) < 0 && side(b, a) * side(b, a + 1) < 0) return true;
        }
    }
    return false;
}

TEST_CASE("Random outlines are cut into pieces of the same area, unless they cross", "[algorithms]") {
    detail::ConvexMesh mesh;
    mesh.tolerance = 1e-12;
    for (int seed = 0; seed < 1500; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const bool is_star = seed % 5 == 0;
        const int count = random.between(4, is_star ? 150 : 7);
        Ring ring;
        detail::Corners corners;
        for (int i = 0; i < count; ++i) {
            const double angle = is_star ? 2 * std::numbers::pi * i / count : random.real(0, 7);
            ring.push_back(random.real(0.1, 1) * Point{std::cos(angle), std::sin(angle)});
            corners.push_back({ring.back(), static_cast<std::uint32_t>(i)});
        }
        detail::Cuts cuts;
        const auto pieces = detail::convex_pieces(mesh, {corners}, cuts);
        REQUIRE(pieces.has_value() != has_plain_crossing(ring));
        if (!pieces) continue;
        double area = 0;
        for (const detail::Corners& piece : *pieces) {
            Ring points;
            std::ranges::transform(piece, std::back_inserter(points), &detail::Corner::at);
            area += std::max(0.0, detail::measure_ring(points).area);
        }
        REQUIRE(area == Approx(std::abs(detail::measure_ring(ring).area)).epsilon(1e-9));
    }
}

TEST_CASE("The search among holes grows with their number", "[algorithms]") {
    const auto expanded = [](int across) {
        const double side = 3.0 * across + 1;
        std::vector<Ring> rings{box_ring(0, 0, side, side)};
        for (int row = 0; row < across; ++row) {
            for (int col = 0; col < across; ++col) rings.push_back(box_ring(1 + 3 * col, 1 + 3 * row, 2, 2));
        }
        return Walker{FaceGraph{map_of_rings({rings})}}
            .walk(Point{0.5, 0.5}, Point{side - 0.5, side - 0.5})
            .expanded;
    };
    CHECK(expanded(70) < 15 * expanded(22));
}

}  // namespace
}  // namespace wayfield::test
