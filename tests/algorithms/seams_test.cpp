// Smoothing on wrapped maps.
#include "support/catch.hpp"
#include "support/straight_way.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Smoothing crosses a seam", "[algorithms]") {
    const bool is_x = GENERATE(true, false);
    const auto at = [&](int along, int across) {
        return is_x ? Position{along, across} : Position{across, along};
    };
    const FaceGraph graph{
        Map{Grid{GridKind::square8, at(24, 6).col, at(24, 6).row, {}, is_x ? Wrap::x : Wrap::y}}};
    const Path path = PathFinder{graph}.find(graph.map().face(at(20, 1)), graph.map().face(at(3, 4)));
    const SmoothPath smooth = smooth_path(graph, path.faces);
    CHECK(smooth.cost == Approx(7.6158).margin(1e-4));
    REQUIRE(smooth.lines.size() == 1);
    CHECK(smooth.lines[0].to == (is_x ? Point{27.5, 4.5} : Point{4.5, 27.5}));
}

TEST_CASE("Smoothing dodges no toll, on a seam or off it", "[algorithms]") {
    const Map map{Grid{GridKind::square8, 30, 4, {}, Wrap::x}};
    const int bank = GENERATE(29, 5);
    Rules rules;
    for (int row = 0; row < 4; ++row)
        rules.edge_cost(map.face(bank, row), map.face((bank + 1) % 30, row), 7, 7);
    const FaceGraph graph{map, rules};
    const Path path = PathFinder{graph}.find(map.face(bank - 2, 0), map.face((bank + 3) % 30, 3));
    CHECK(smooth_path(graph, path.faces).cost >= 7 + std::hypot(5, 3) - 1e-9);
}

/// The same ground without seams, repeated before and after itself along each axis that wraps.
Map repeated(const FaceGraph& graph) {
    const Grid& grid = graph.map().grid();
    const Position before{grid.wraps_x() ? grid.columns : 0, grid.wraps_y() ? grid.rows : 0};
    const Grid large{grid.kind, grid.columns + 4 * before.col, grid.rows + 4 * before.row,
                     grid.origin + Position{-2 * before.col, -2 * before.row}};
    std::vector<double> prices;
    for (int row = 0; row < large.rows; ++row) {
        for (int col = 0; col < large.columns; ++col) {
            const auto face = graph.map().find_face(grid.wrapped(large.origin + Position{col, row}));
            prices.push_back(face ? graph.price(*face) : infinity);
        }
    }
    return Map{large, TerrainLayer::from_prices(prices)};
}

TEST_CASE("A straight way over seams is one on the repeated map", "[algorithms]") {
    for (int seed = 0; seed < 660; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 8);
        const Map& map = world.map();
        if (!map.is_lattice() || map.grid().wrap == Wrap::none) continue;
        const Grid& grid = map.grid();
        const FaceGraph wrapped{map};
        const FaceGraph flat{repeated(wrapped)};
        for (int i = 0; i < 6; ++i) {
            const FaceId from = world.any_open();
            const FaceId to = world.any_open();
            const Position start = map.position(from);
            const bool is_open = std::ranges::any_of(flat.map().faces(), [&](FaceId copy) {
                const Position end = flat.map().position(copy);
                return grid.wrapped(end) == map.position(to) &&
                       std::abs(end.col - start.col) < grid.columns &&
                       std::abs(end.row - start.row) < grid.rows &&
                       has_straight_way(flat, flat.map().face(start), copy);
            });
            REQUIRE(has_straight_way(wrapped, from, to) == is_open);
            const Path path = PathFinder{world.graph}.find(from, to);
            if (!path.found()) continue;
            const SmoothPath smooth = smooth_path(world.graph, path.faces);
            REQUIRE(smooth.cost <= path.cost + 1e-9);
            for (std::size_t k = 1; k < smooth.corners.size(); ++k) {
                REQUIRE((has_straight_way(world.graph, smooth.corners[k - 1], smooth.corners[k]) ||
                         world.graph.move_cost(smooth.corners[k - 1], smooth.corners[k]) != infinity));
            }
        }
    }
}

}  // namespace
}  // namespace wayfield::test
