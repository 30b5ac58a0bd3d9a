#include <deque>
#include <map>

#include "support/catch.hpp"
#include "support/plain_grid.hpp"

namespace wayfield::test {
namespace {

static_assert(distance(HexFace{-2, 1}, HexFace{1, -1}) == 3);
static_assert(distance(TriangleFace{0, 0, Letter::L}, TriangleFace{0, 0, Letter::R}) == 1);
static_assert(to_coordinate(GridKind::hex_odd_r, {0, -1}) == Coordinate{1, -1});
static_assert(from_cube(to_cube(HexFace{-3, 5})) == HexFace{-3, 5});

std::vector<Position> window(int reach) {
    std::vector<Position> positions;
    for (int row = -reach; row < reach; ++row) {
        for (int col = -reach; col < reach; ++col) positions.push_back({col, row});
    }
    return positions;
}

/// Breadth first on the endless grid, which shortest routes may use beyond the window.
std::map<Position, int> steps_around(GridKind kind, Position start, int depth) {
    std::map<Position, int> steps{{start, 0}};
    for (std::deque<Position> queue{start}; steps[queue.front()] < depth; queue.pop_front()) {
        const Position at = queue.front();
        std::vector<Position> around = plain_neighbors(kind, at);
        if (kind == GridKind::square8) {
            for (const int col : {-1, 1})
                around.insert(around.end(), {at + Position{col, 1}, at + Position{col, -1}});
        }
        for (const Position next : around) {
            if (steps.try_emplace(next, steps[at] + 1).second) queue.push_back(next);
        }
    }
    return steps;
}

int exact_steps(GridKind kind, Position from, Position to) {
    const Coordinate a = to_coordinate(kind, from);
    const Coordinate b = to_coordinate(kind, to);
    if (kind == GridKind::square8) return std::max(std::abs(a.u - b.u), std::abs(a.v - b.v));
    if (tiling_of(kind) == Tiling::square) return distance(SquareFace::from(a), SquareFace::from(b));
    if (tiling_of(kind) == Tiling::hex) return distance(HexFace::from(a), HexFace::from(b));
    return distance(TriangleFace::from(a), TriangleFace::from(b));
}

TEST_CASE("Exact distances equal breadth-first search on all pairs around the origin", "[lib]") {
    for (const GridKind kind : all_grid_kinds) {
        for (const Position from : window(4)) {
            const auto steps = steps_around(kind, from, tiling_of(kind) == Tiling::triangle ? 24 : 16);
            for (const Position to : window(4)) {
                CAPTURE(to_string(kind), from, to);
                REQUIRE(exact_steps(kind, from, to) == steps.at(to));
            }
        }
    }
}

TEST_CASE("Every numbering of faces converts there and back", "[lib]") {
    for (const Position at : window(5)) {
        for (const GridKind kind : all_grid_kinds) REQUIRE(to_position(kind, to_coordinate(kind, at)) == at);
        const HexFace hex{at.col, at.row};
        REQUIRE(from_cube(to_cube(hex)) == hex);
        for (const Doubled doubled : {Doubled::columns, Doubled::rows}) {
            REQUIRE(from_doubled(to_doubled(hex, doubled), doubled) == hex);
        }
    }
    CHECK(to_doubled({1, -1}, Doubled::columns) == Position{1, -1});
    CHECK(to_doubled({-1, 2}, Doubled::rows) == Position{-1, 3});
    CHECK_THROWS_WITH(from_cube({1, 1, 1}), says("do not sum to 0"));
    CHECK_THROWS_WITH(from_doubled({-1, 2}, Doubled::rows), says("odd sum"));
}

}  // namespace
}  // namespace wayfield::test
