#include <set>

#include "support/catch.hpp"
#include "support/plain_grid.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

bool ray_test(const std::vector<Ring>& rings, Point point) {
    bool inside = false;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point a = ring[i];
            const Point b = ring[(i + 1) % ring.size()];
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
                inside = !inside;
        }
    }
    return inside;
}

double gap_between(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

double gap_between(Point point, Segment segment) {
    const Point along = segment.to - segment.from;
    return gap_between(
        point, segment.from + std::clamp(detail::dot(point - segment.from, along) / detail::dot(along, along),
                                         0.0, 1.0) *
                                  along);
}

void check_picking(const Map& map, Random& random) {
    const Box box = map.bounds().grown(0.5);
    REQUIRE((box.min.x < 0 && box.min.y < 0 && box.max.x > 0 && box.max.y > 0));
    for (int i = 0; i < 150; ++i) {
        const Point point{random.real(box.min.x, box.max.x), random.real(box.min.y, box.max.y)};
        CAPTURE(point.x, point.y);
        std::optional<FaceId> enclosing;
        for (const FaceId face : map.faces()) {
            if (ray_test(map.outline(face), point)) enclosing = face;
        }
        REQUIRE((map.pick<FaceId>(point) == enclosing));
        if (!enclosing) continue;
        double to_edge = infinity;
        double to_vertex = infinity;
        for (const EdgeId edge : map.edges())
            to_edge = std::min(to_edge, gap_between(point, map.segment(edge)));
        for (const VertexId vertex : map.vertices())
            to_vertex = std::min(to_vertex, gap_between(point, map.center(vertex)));
        REQUIRE(gap_between(point, map.segment(map.pick<EdgeId>(point).value())) == Approx(to_edge));
        REQUIRE(gap_between(point, map.center(map.pick<VertexId>(point).value())) == Approx(to_vertex));
    }
}

// This covers the faults of the published hex picking too: its two wrong branches, its indent taken
// from the column, and its rounding toward zero.
TEST_CASE("Picking agrees with point-in-polygon in all four quadrants, under any layout", "[lib]") {
    Random random{3};
    for (const GridKind kind : all_grid_kinds) {
        for (const Layout& layout : {Layout{kind}, Layout{kind, 9, 2}.with_y_flipped(),
                                     Layout::isometric(8, 3), Layout{{0.3, -0.2}, {1, 0.1}, {3.5, 1}}}) {
            CAPTURE(to_string(kind));
            check_picking(Map{Grid{kind, 6, 6, {-3, -3}}}.with_layout(layout), random);
        }
    }
    check_picking(map_of_rectangles(random_rectangles(random, 14)), random);
}

TEST_CASE("Centres are the means of corners, also for both halves of a rhombus", "[lib]") {
    const Layout layout{{}, {2, 0}, {1, std::numbers::sqrt3}};
    const std::vector<TriangleFace> halves{{-1, -2, Letter::L}, {-1, -2, Letter::R}};
    const Eigen::Matrix2Xd centers = layout.centers(halves);
    for (const TriangleFace face : halves) {
        const auto [a, b, c] = layout.outline(face);
        CHECK(gap_between(layout.center(face), (1.0 / 3) * (a + b + c)) < 1e-12);
        const auto [from, to] = endpoints(borders(face)[1]);
        CHECK(gap_between(layout.center(borders(face)[1]), 0.5 * (layout.center(from) + layout.center(to))) <
              1e-12);
    }
    CHECK(centers(0, 1) == Approx(-2));
    CHECK((layout.pick_all<TriangleFace>(centers) == halves));
    CHECK_THROWS_AS(layout.pick<HexEdge>({std::nan(""), 0}), Error);
}

template <Tiling tiling>
void check_figures(Face<tiling> center, const Layout& layout) {
    std::set<Face<tiling>> seen{center};
    std::set<Face<tiling>> frontier{center};
    std::vector<Face<tiling>> rings;
    REQUIRE(spiral(center, -1).empty());
    for (int radius = 0; radius < 9; ++radius) {
        const auto around = ring(center, radius);
        const auto within = faces_within(center, radius);
        rings.insert(rings.end(), around.begin(), around.end());
        REQUIRE((spiral(center, radius) == rings));
        REQUIRE(
            (std::multiset(around.begin(), around.end()) == std::multiset(frontier.begin(), frontier.end())));
        REQUIRE((std::multiset(within.begin(), within.end()) == std::multiset(seen.begin(), seen.end())));
        for (std::size_t i = 0; i < around.size(); ++i)
            REQUIRE(distance(around[i], around[(i + 1) % around.size()]) <= 2);
        frontier.clear();
        for (const auto face : around) {
            for (const auto next : neighbors(face)) {
                if (seen.insert(next).second) frontier.insert(next);
            }
            const auto chain = line(center, face);
            REQUIRE(std::ssize(chain) == radius + 1);
            REQUIRE(std::ranges::equal(chain, line(face, center) | std::views::reverse));
            for (std::size_t i = 1; i < chain.size(); ++i) {
                REQUIRE(distance(chain[i - 1], chain[i]) == 1);
                REQUIRE(gap_between(layout.center(chain[i]),
                                    Segment{layout.center(center), layout.center(face)}) < 0.87);
            }
        }
    }
    CHECK(faces_within(center, -1).empty());
}

template <class Pivot>
void check_symmetries(Pivot pivot, int order, const Layout& layout) {
    const auto as_complex = [&](auto part) {
        const Point arm = layout.center(part) - layout.center(pivot);
        return std::complex{arm.x, arm.y};
    };
    constexpr Tiling tiling = Pivot::tiling;
    const double u_to_v = std::numbers::pi / (tiling == Tiling::square ? 2 : 3);
    const auto check = [&](auto part) {
        for (int turns = -order; turns <= order; ++turns) {
            const double angle = 2 * std::numbers::pi * turns / order;
            REQUIRE(std::abs(as_complex(rotated(part, pivot, turns)) -
                             as_complex(part) * std::polar(1.0, angle)) < 1e-9);
            REQUIRE(std::abs(as_complex(reflected(part, pivot, turns)) -
                             std::conj(as_complex(part)) * std::polar(1.0, angle + u_to_v)) < 1e-9);
        }
    };
    for (const auto face : faces_within(layout.pick<Face<tiling>>({-2.2, 1.3}), 1)) {
        check(face);
        for (const auto edge : borders(face)) check(edge);
        for (const auto vertex : corners(face)) check(vertex);
    }
}

TEST_CASE("Rings, ranges, lines, turns and mirrors agree with search and plane geometry", "[lib]") {
    const Layout square{GridKind::square4};
    const Layout slanted{GridKind::hex_axial};
    check_figures(SquareFace{-2, 1}, square);
    check_figures(HexFace{-2, 1}, slanted);
    for (const Letter half : {Letter::L, Letter::R}) {
        check_figures(TriangleFace{-2, 1, half}, slanted);
        check_symmetries(TriangleFace{1, -3, half}, 3, slanted);
        check_symmetries(HexVertex{1, -3, half}, 3, slanted);
    }
    check_symmetries(SquareFace{1, -3}, 4, square);
    check_symmetries(SquareVertex{1, -3}, 4, square);
    check_symmetries(HexFace{1, -3}, 6, slanted);
    check_symmetries(TriangleVertex{1, -3}, 6, slanted);
}

TEST_CASE("Hexes and triangles are each other's duals", "[lib]") {
    const HexFace hex{-2, 3};
    const auto duals_of = [](const auto& parts) {
        std::vector<decltype(dual(parts[0]))> duals(parts.size());
        std::ranges::transform(parts, duals.begin(), [](auto part) { return dual(part); });
        return duals;
    };
    CHECK(std::ranges::is_permutation(duals_of(corners(hex)), touches(dual(hex))));
    CHECK(std::ranges::is_permutation(duals_of(borders(hex)), protrudes(dual(hex))));
    static_assert(dual(dual(HexVertex{-1, 4, Letter::R})) == HexVertex{-1, 4, Letter::R});
    static_assert(to_square(to_triangles({-1, 4})[1]) == SquareFace{-1, 4});
}

}  // namespace
}  // namespace wayfield::test
