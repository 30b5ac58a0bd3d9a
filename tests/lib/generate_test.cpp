#include "support/catch.hpp"
#include "support/plain_grid.hpp"

namespace wayfield::test {
namespace {

std::vector<double> prices_of(const Map& map) {
    const FaceGraph graph{map};
    std::vector<double> prices;
    for (const FaceId face : map.faces()) prices.push_back(graph.price(face));
    return prices;
}

bool is_all_joined(const FaceGraph& graph) {
    return distance_field(graph, FaceId{0}).summary().reached == graph.open_face_count();
}

TEST_CASE("Terrain follows its seed and its options", "[lib]") {
    const Grid grid{GridKind::hex_odd_r, 100, 100};
    const TerrainOptions options{.seed = 5, .max_price = 4, .blocked = 0.2, .feature_size = 8};
    const std::vector<double> prices = prices_of(generate_terrain(grid, options));
    CHECK(prices == prices_of(generate_terrain(grid, options)));
    CHECK(prices !=
          prices_of(generate_terrain(grid, {.seed = 6, .max_price = 4, .blocked = 0.2, .feature_size = 8})));
    CHECK(std::ranges::count(prices, infinity) == Approx(2000).margin(150));
    CHECK(std::set(prices.begin(), prices.end()) == std::set<double>{1, 2, 3, 4, infinity});
    CHECK_THROWS_WITH(generate_terrain(grid, {.blocked = 2}), says("from 0 to 1"));
}

TEST_CASE("Rooms are all joined, and a maze is a tree", "[lib]") {
    for (const GridKind kind : all_grid_kinds) {
        for (int seed = 1; seed <= 6; ++seed) {
            CAPTURE(to_string(kind), seed);
            const Grid grid{kind, 30 + 2 * seed, 28 + seed};
            const FaceGraph rooms{generate_rooms(grid, {static_cast<std::uint64_t>(seed), 3 + seed})};
            CHECK(is_all_joined(rooms));
            CHECK(rooms.open_face_count() < grid.cell_count());

            const FaceGraph maze{generate_maze(grid, static_cast<std::uint64_t>(seed))};
            CHECK(is_all_joined(maze));
            CHECK(maze.move_count() == 2 * (maze.open_face_count() - 1));
            CHECK(maze.open_face_count() > grid.cell_count() / 3);
        }
    }
}

}  // namespace
}  // namespace wayfield::test
