#include <bitset>
#include <numbers>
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

/// Level faces, from the lowest up, that are made of whole cells of some tiling.
struct Heap {
    using Cells = std::bitset<256>;

    void add_ring(const Ring& ring, double height, Polygons::Role role = Polygons::Role::face) {
        std::vector<std::uint32_t> corners;
        for (const Point corner : ring) {
            corners.push_back(static_cast<std::uint32_t>(polygons.vertices.size()));
            polygons.vertices.push_back(corner);
            polygons.heights.push_back(height);
        }
        polygons.add_ring(corners, role);
    }

    /// Of a disc in so many slices.
    void add_sector(int first, int count, int slices, double height) {
        Ring ring{{}};
        for (int slice = first; slice <= first + count; ++slice) {
            const double angle = 2 * std::numbers::pi * (slice % slices) / slices;
            ring.push_back({100 * std::cos(angle), 100 * std::sin(angle)});
        }
        add_ring(ring, height);
        cells.emplace_back();
        for (int slice = first; slice < first + count; ++slice)
            cells.back().set(static_cast<std::size_t>(slice % slices % 256));
    }

    /// A square: whole, without the cell at one corner, or with a hole.
    void add_plate(int col, int row, int side, int form, double height) {
        const auto at = [&](int x, int y) {
            return Point{col + x + 0.7 * (row + y), row + y - 0.3 * (col + x)};
        };
        Ring ring{at(0, 0), at(side, 0), at(side, side), at(0, side)};
        if (form == 1) ring = {at(1, 0), ring[1], ring[2], ring[3], at(0, 1), at(1, 1)};
        add_ring(ring, height);
        if (form == 2) add_ring({at(1, 1), at(2, 1), at(2, 2), at(1, 2)}, height, Polygons::Role::hole);
        cells.emplace_back();
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const int cell = 16 * (row + y) + col + x;
                cells.back().set(static_cast<std::size_t>(cell), x != form - 1 || y != form - 1);
            }
        }
    }

    /// By every pair of faces.
    [[nodiscard]] std::vector<int> plain_storeys() const {
        std::vector<int> found(cells.size());
        for (std::size_t over = 0; over < cells.size(); ++over) {
            for (std::size_t under = 0; under < over; ++under) {
                if ((cells[under] & cells[over]).any()) found[over] = std::max(found[over], found[under] + 1);
            }
        }
        return found;
    }

    Polygons polygons;
    std::vector<Cells> cells;
};

TEST_CASE("Fans and tall heaps get the storeys that every pair of faces asks for", "[lib]") {
    for (unsigned seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        const auto draw = [&](unsigned count) { return static_cast<int>(random() % count); };
        Heap heap;
        for (int height = 0; height < 300; ++height) {
            const int place = draw(1 + seed % 11);
            const int other = draw(1 + seed % 7);
            if (seed % 2 == 0) {
                heap.add_sector(17 * place + other, 1 + draw(1 + seed), 200, height);
            } else {
                const int side = 1 + draw(5);
                heap.add_plate(place, other, side, side < 3 ? 0 : draw(3), height);
            }
        }
        REQUIRE(storeys(Map{heap.polygons}) == heap.plain_storeys());
    }
}

TEST_CASE("A fan has one storey, and a stack one for each face", "[lib]") {
    const bool is_fan = GENERATE(true, false);
    const double growth = GENERATE(0.0, 0.1);
    constexpr int count = 8000;
    Heap heap;
    for (int i = 0; i < count; ++i)
        is_fan ? heap.add_sector(i, 1, count, 0) : heap.add_plate(0, 0, 3, i % 3, i);
    // With growth, each plate is a little larger than the one below.
    for (std::size_t i = 0; Point & at : heap.polygons.vertices)
        at = (1 + growth * heap.polygons.heights[i++] / count) * (at - Point{2.55, 1.05});
    CHECK(std::ranges::max(storeys(Map{heap.polygons})) == (is_fan ? 0 : count - 1));
}

TEST_CASE("A narrow overhang counts, however many faces there are", "[lib]") {
    constexpr int planks = 32;
    Decks decks;
    for (const double height : {0, 1}) {
        for (int plank = 0; plank < planks; ++plank) {
            const Point corner{2.0 * plank, 99.9 * height};
            decks.add({corner, corner + Point{1, 100}}, height, height);
        }
    }
    std::vector<int> expected(planks, 0);
    expected.insert(expected.end(), planks, 1);
    CHECK(storeys(Map{decks.polygons}) == expected);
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
