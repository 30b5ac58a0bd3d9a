// Tall, thin maps have their rows packed closely.

#include "fields/field_data.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A thin map takes about the same memory either way up", "[algorithms]") {
    const int side = GENERATE(1, 2, 5, 11, 17, 33, 64);
    const FaceGraph tall{Map{Grid{GridKind::square4, side, 3000}}};
    const FaceGraph wide{Map{Grid{GridKind::square4, 3000, side}}};
    CHECK(2 * tall.memory_bytes() <= 3 * wide.memory_bytes());
    // Searches and landmarks, too, keep a record for each node.
    CHECK(2 * distance_field(tall, FaceId{0}).memory_bytes() <=
          3 * distance_field(wide, FaceId{0}).memory_bytes());
}

FaceGraph thin_graph(int seed, Random& random) {
    const auto columns = random.pick<int>({1, 2, 3, 10, 11, 15, 16, 17, 22, 32, 33});
    Grid grid{static_cast<GridKind>(seed % 13), columns, 16 * columns + 2 * random.between(1, 40)};
    if (grid.kind == GridKind::triangle_rhombus) grid.columns += columns % 2;
    if (grid.columns % 2 == 0 && random.chance(0.3)) grid.wrap = Wrap::xy;
    const int dearest = random.pick<int>({1, 9});
    std::vector<double> prices(grid.cell_count(), 1);
    for (double& price : std::span{prices}.subspan(1))
        price = random.chance(columns < 4 ? 0.02 : 0.1) ? infinity : random.between(1, dearest);
    return FaceGraph{Map{grid, TerrainLayer::from_prices(prices)}};
}

/// The same faces in the same order, in a grid so wide that its rows are not packed.
FaceGraph widened(const FaceGraph& thin) {
    const Grid& grid = thin.map().grid();
    std::vector<double> prices;
    for (const FaceId face : thin.map().faces()) prices.push_back(thin.price(face));
    const Map wide{Grid{grid.kind, 66, grid.rows}};
    return FaceGraph{wide.masked([&](Position at) { return grid.contains(at); })
                         .with_terrain(TerrainLayer::from_prices(prices))};
}

TEST_CASE("Fields, regions and paths on thin maps agree with Dijkstra", "[algorithms]") {
    for (int seed = 0; seed < 52; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const FaceGraph graph = thin_graph(seed, random);
        const FaceId start{0};
        const std::vector<double> expected =
            PlainGraph::of(graph.map().grid().wrap == Wrap::none ? widened(graph) : graph).costs_from(start);
        for (const auto method : {detail::Solver::sweeps, detail::Solver::field_queue}) {
            std::vector<double> costs(expected.size());
            detail::compute_field(graph, std::vector<Source>{{start}}, {}, {method}).copy_costs(costs);
            REQUIRE(std::ranges::equal(costs, expected, same_cost));
        }
        const Reachability reachability{graph};
        REQUIRE(std::ranges::all_of(graph.map().faces(), [&](FaceId face) {
            return reachability.can_reach(start, face) == (expected[face.index()] != infinity);
        }));
        PathFinder finder{graph};
        for (int i = 0; i < 4; ++i) {
            const FaceId goal{
                static_cast<std::uint32_t>(random.between(0, static_cast<int>(expected.size()) - 1))};
            REQUIRE(same_cost(finder.find(start, goal).cost, expected[goal.index()]));
        }
    }
}

}  // namespace
}  // namespace wayfield::test
