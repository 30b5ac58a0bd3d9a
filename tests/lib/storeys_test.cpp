#include <random>

#include "support/catch.hpp"

namespace wayfield::test {
namespace {

/// Rectangles that rise from `low` to `high` along x. They share vertices where they meet at one height.
struct Decks {
    void add(Box box, double low, double high) {
        std::vector<std::uint32_t> corners;
        for (const Point corner :
             {box.min, Point{box.max.x, box.min.y}, box.max, Point{box.min.x, box.max.y}}) {
            corners.push_back(static_cast<std::uint32_t>(polygons.vertices.size()));
            polygons.vertices.push_back(corner);
            polygons.heights.push_back(corner.x == box.min.x ? low : high);
        }
        polygons.add_ring(corners);
        boxes.push_back(box);
    }

    Polygons polygons;
    std::vector<Box> boxes;
};

TEST_CASE("A face has a higher storey than each under it, and storeys are as few as can be", "[lib]") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        const auto draw = [&](unsigned count) { return static_cast<double>(random() % count); };
        Decks decks;
        for (int height = 0; height < 25; ++height) {
            const Point corner{draw(12), draw(12)};
            decks.add({corner, corner + Point{1 + draw(4), 1 + draw(4)}}, height, height);
        }
        // Skewed, so that boxes meet where faces do not.
        for (Point& at : decks.polygons.vertices) at = {at.x + 0.7 * at.y, at.y - 0.3 * at.x};
        const std::vector<int> found = storeys(Map{decks.polygons});
        std::vector<int> depths(found.size());
        for (std::size_t over = 0; over < found.size(); ++over) {
            for (std::size_t under = 0; under < over; ++under) {
                const Box a = decks.boxes[under];
                const Box b = decks.boxes[over];
                if (a.min.x >= b.max.x || b.min.x >= a.max.x || a.min.y >= b.max.y || b.min.y >= a.max.y)
                    continue;
                REQUIRE(found[under] < found[over]);
                depths[over] = std::max(depths[over], depths[under] + 1);
            }
        }
        REQUIRE(std::ranges::min(found) == 0);
        REQUIRE(std::ranges::max(found) == std::ranges::max(depths));
    }
}

TEST_CASE("A level deck stays in one storey, also where nothing lies under it", "[lib]") {
    Decks decks;
    for (const double x : {0, 1, 2, 3}) decks.add({{x, 0}, {x + 1, 1}}, 3, 3);
    decks.add({{4, 0}, {5, 1}}, 3, 0);
    for (const double y : {0, 1}) decks.add({{5, y}, {6, y + 1}}, 0, 0);
    decks.add({{1, 1}, {5, 2}}, 0, 0);
    decks.add({{0, 0}, {1, 2}}, 0, 0);
    std::vector<int> found = storeys(Map{decks.polygons});
    found.erase(found.begin() + 4);  // The ramp may go with either.
    CHECK(found == std::vector{1, 1, 1, 1, 0, 0, 0, 0});
}

TEST_CASE("Ramps that cover each other in a circle still get storeys of their own", "[lib]") {
    const std::vector<Point> ends{{0, 0}, {10, 0}, {5, 9}};
    Polygons polygons;
    for (std::uint32_t ramp = 0; ramp < 3; ++ramp) {
        const Point way = ends[(ramp + 1) % 3] - ends[ramp];
        const Point side = 0.05 * Point{-way.y, way.x};
        const Point low = ends[ramp] - 0.1 * way;
        const Point high = low + 1.2 * way;
        polygons.vertices.insert(polygons.vertices.end(), {low - side, low + side, high + side, high - side});
        polygons.heights.insert(polygons.heights.end(), {0, 0, 5, 5});
        polygons.add_ring(std::array{4 * ramp, 4 * ramp + 1, 4 * ramp + 2, 4 * ramp + 3});
    }
    std::vector<int> found = storeys(Map{polygons});
    std::ranges::sort(found);
    CHECK(found == std::vector{0, 1, 2});
}

TEST_CASE("A face over a hole covers nothing, and a lattice's storeys are its floors", "[lib]") {
    Decks decks;
    decks.add({{4, 4}, {5, 5}}, 9, 9);
    decks.add({{0, 0}, {9, 9}}, 0, 0);
    CHECK(storeys(Map{decks.polygons}) == std::vector{1, 0});
    decks.polygons.vertices.insert(decks.polygons.vertices.end(), {{3, 3}, {6, 3}, {6, 6}, {3, 6}});
    decks.polygons.heights.resize(12);
    decks.polygons.add_ring(std::array{8U, 9U, 10U, 11U}, Polygons::Role::hole);
    CHECK(storeys(Map{decks.polygons}) == std::vector{0, 0});
    CHECK(storeys(Map{Grid{GridKind::hex_odd_r, 2, 1}, 3}) == std::vector{0, 0, 1, 1, 2, 2});
}

}  // namespace
}  // namespace wayfield::test
