#include "support/catch.hpp"
#include "support/plain_geometry.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

/// Precondition: the face is convex.
double gap_to_ring(const Ring& ring, Point point) {
    double least = infinity;
    std::set<bool> turns;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point next = ring[(i + 1) % ring.size()];
        least = std::min(least, plain_gap(point, ring[i], next));
        turns.insert(detail::cross(next - ring[i], point - ring[i]) > 0);
    }
    return turns.size() == 1 ? 0 : least;
}

double gap_to_open_ground(const World& world, Point point) {
    const std::vector<Point> shifts = seam_shifts(world.map(), 1);
    double least = infinity;
    for (const FaceId face : world.open) {
        const Ring ring = world.map().outline(face).front();
        for (const Point shift : shifts) least = std::min(least, gap_to_ring(ring, point + shift));
    }
    return least;
}

void check_snap(const World& world, Point from, double within, const std::optional<FacePoint>& snapped) {
    CAPTURE(from.x, from.y, within);
    const double gap = gap_to_open_ground(world, from);
    REQUIRE(snapped.has_value() == (gap <= within));
    if (!snapped) return;
    REQUIRE(world.graph.is_open(snapped->face));
    REQUIRE(snapped->moved == Approx(gap).margin(1e-9));
    REQUIRE(gap_to_ring(world.map().outline(snapped->face).front(), snapped->point) < 1e-9);
    REQUIRE(std::ranges::any_of(seam_shifts(world.map(), 1), [&](Point shift) {
        return std::abs(detail::length(from + shift - snapped->point) - gap) < 1e-9;
    }));
}

Point point_about(World& world, double margin) {
    const Box box = world.map().bounds().grown(margin);
    return {world.random.real(box.min.x, box.max.x), world.random.real(box.min.y, box.max.y)};
}

TEST_CASE("Snapping finds the nearest open point", "[graph]") {
    for (int seed = 0; seed < 88; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 9);
        for (int trial = 0; trial < 5; ++trial) {
            const auto within = world.random.pick<double>({0, 0.31, 1.37, infinity});
            const Point point = point_about(world, trial == 0 ? 30 : 1);
            check_snap(world, point, within, snap(world.graph, point, within));
            const FaceId face = world.any_face();
            check_snap(world, world.map().center(face), within, snap(world.graph, face, within));
        }
    }
}

TEST_CASE("A walk between snapped points is the walk between those points", "[graph]") {
    int walks = 0;
    for (int seed = 0; seed < 132; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 7);
        if (world.map().is_lattice() && world.map().grid().wrap != Wrap::none) continue;
        const FaceGraph graph{world.map()};
        Walker walker{graph};
        const FacePoint from = snap(graph, point_about(world, 2), infinity).value();
        const FacePoint to = snap(graph, point_about(world, 2), infinity).value();
        const Walk walk = walker.walk(from, to);
        REQUIRE(same_cost(walk.cost, walker.walk(from.point, to.point).cost));
        walks += walk.found() ? 1 : 0;
    }
    CHECK(walks > 50);
}

TEST_CASE("A height picks the floor of a mesh", "[graph]") {
    const Map map = yard_and_gallery();
    CHECK(locate(map, {1, 1}, 0.4).value().face == FaceId{0});
    CHECK(locate(map, {1, 1}, 2).value().face == FaceId{4});
    CHECK(locate(map, {11, 4}, -50).value().face == FaceId{2});
    CHECK(!locate(map, {5, 4}, 0));
    CHECK_THROWS_WITH(locate(map, {1, 1}, infinity), says("must be finite"));
    CHECK_THROWS_WITH(locate(Map{Grid{GridKind::square4, 2, 2}}, {1, 1}, 0), says("only on a mesh"));

    Walker walker{FaceGraph{map}};
    CHECK(walker.walk({5, 1}, locate(map, {1, 1}, 0).value()).length == Approx(4));
    CHECK(walker.walk({5, 1}, locate(map, {1, 1}, 3).value()).length == Approx(2 * std::hypot(5, 1) + 5 + 8));
    CHECK_THROWS_WITH(walker.walk({5, 1}, FacePoint{FaceId{4}, {5, 1}}), says("does not lie on its face 4"));
}

TEST_CASE("A point under two floors of a mesh needs a height", "[graph]") {
    const FaceGraph graph{yard_and_gallery()};
    CHECK_THROWS_WITH(snap(graph, {1, 1}, 1), says("at the heights 0 and 3"));
    CHECK_THROWS_WITH(snap(graph, {-0.5, 1}, 1), says("@0,1,HEIGHT"));
    CHECK_THROWS_WITH(Walker{graph}.walk({5, 1}, {1, 1}), says("above each other at @1,1"));
    CHECK(snap(graph, {5, 1}, 1).value().face == FaceId{0});
    CHECK(Walker{graph}.walk({5, 1}, {10, 2}).found());
}

TEST_CASE("Snapping keeps to the floor that is meant", "[graph]") {
    FaceGraph graph{yard_and_gallery()};
    const FacePoint off_the_ledge = snap(graph, {2.25, 1}, 1, 3).value();
    CHECK(off_the_ledge.face == FaceId{4});
    CHECK(off_the_ledge.moved == Approx(0.25));
    const FacePoint above_the_ramp = snap(graph, {11, 5.9}, 0.5, 4.7).value();
    CHECK(above_the_ramp.face == FaceId{2});
    CHECK(above_the_ramp.moved == 0);

    graph.apply(Edits{}.block(FaceId{4}));
    CHECK(!snap(graph, FaceId{4}, 2));
    CHECK(snap(graph, FaceId{4}, 3).value().point == Point{1, 6});
}

TEST_CASE("Snapping refuses what it cannot measure", "[graph]") {
    const Map map{Grid{GridKind::square4, 2, 2}};
    CHECK_THROWS_WITH(snap(FaceGraph{map}, Point{1, 1}, -1), says("0 or more"));
    CHECK_THROWS_WITH(snap(FaceGraph{map.dual()}, Point{1, 1}, 1), says("along edges"));
    CHECK(!snap(FaceGraph{map}, Point{std::nan(""), 1}, infinity));
    CHECK(snap(FaceGraph{map}, Point{1e30, 1}, infinity).value().moved == Approx(1e30));
    CHECK(!snap(FaceGraph{map, Rules{}.block(".")}, Point{1, 1}, infinity));
}

}  // namespace
}  // namespace wayfield::test
