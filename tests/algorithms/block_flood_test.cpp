#include "fields/block_flood.hpp"

#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using detail::block_side;

constexpr std::array flooded_kinds{GridKind::square4,   GridKind::hex_odd_r,  GridKind::hex_even_r,
                                   GridKind::hex_odd_q, GridKind::hex_even_q, GridKind::hex_axial};

Map equal_price_map(const Grid& grid, int seed) {
    const auto number = static_cast<std::uint64_t>(seed);
    if (seed % 5 == 4) return generate_rooms(grid, {number, 9});
    return generate_terrain(grid, {number, 1, 0.11 * (seed % 5)});
}

TEST_CASE("Fields at equal prices agree with Dijkstra across whole blocks", "[algorithms]") {
    for (int seed = 0; seed < 32; ++seed) {
        Random random{seed};
        // The last kinds must be left to the tiles.
        const GridKind kind = seed < 30 ? flooded_kinds[static_cast<std::size_t>(seed) % flooded_kinds.size()]
                                        : (seed == 30 ? GridKind::staggered_odd_r : GridKind::triangle);
        const Grid grid{kind, random.pick<int>({128, 192, 200}), random.pick<int>({128, 150, 192}),
                        Position{random.between(-9, 9), random.between(-9, 9)},
                        seed % 7 == 3 ? Wrap::x : Wrap::none};
        const Map map = equal_price_map(grid, seed);
        const std::vector<Trip> trips = random_trips(FaceGraph{map}, 2);
        Rules rules = Rules{}.cost(".", random.pick<double>({1, 1, 3, 0.25}));
        if (seed % 4 == 1) rules.portal(trips[0].from, trips[1].from, random.pick<double>({0.5, 3}));
        const FaceGraph graph{map, rules};
        std::vector<Source> sources{{trips[0].from}};
        if (seed % 3 == 0) sources.push_back({trips[1].to, random.pick<double>({0, 0.5, 900})});
        const double budget = seed % 4 == 2 ? 330 : infinity;

        std::vector<double> expected = PlainGraph::of(graph).costs_from(sources);
        std::ranges::replace_if(
            expected, [&](double cost) { return cost > budget; }, infinity);
        for (const auto target : instruction_sets()) {
            CAPTURE(seed, hwy::TargetName(target));
            use_instruction_set(target);
            const Field field = distance_field(graph, sources, {.budget = budget});
            use_instruction_set(0);
            std::vector<double> costs(map.face_count());
            field.copy_costs(costs);
            REQUIRE((costs == expected));
        }
    }
}

TEST_CASE("A field at equal prices stops at a cliff", "[algorithms]") {
    constexpr Grid grid{GridKind::square4, 3 * block_side, 3 * block_side};
    Numbers heights(grid.cell_count());
    std::fill(heights.begin() + 100 * std::ptrdiff_t{grid.columns}, heights.end(), 1);
    const FaceGraph graph{Map{grid}.with_values(PartKind::face, "height", heights), Rules{}.climb(infinity)};
    CHECK(distance_field(graph, FaceId{0}).summary().reached == 100 * std::size_t{grid.columns});
}

/// Three blocks by three, of which the middle one is flooded from its left.
class FloodTrial {
public:
    explicit FloodTrial(const Map& map) : graph_(map), slacks_(graph_.compiled().nodes.count) {}

    std::int32_t& slack(int col, int row) {
        return slacks_[graph_.compiled().nodes.at({block_side + col, block_side + row}).index()];
    }
    bool run(std::int32_t step, std::int32_t floor = 0) {
        const detail::CompiledGraph& graph = graph_.compiled();
        const detail::FloodedBlock block{graph.nodes.at({block_side, block_side}), true, false};
        return detail::choose_block_flood(graph)({graph, slacks_.data(), step, floor, block, block}, offers);
    }

    std::array<detail::RimLine, 4> offers{};

private:
    FaceGraph graph_;
    std::vector<std::int32_t> slacks_;
};

TEST_CASE("A block is flooded whole, or not at all", "[algorithms]") {
    constexpr Grid grid{GridKind::square4, 3 * block_side, 3 * block_side};
    if (detail::choose_block_flood(FaceGraph{Map{grid}}.compiled()) == nullptr) return;
    const auto entered = [](const Map& map) {
        FloodTrial trial{map};
        trial.slack(-1, 0) = 10'000;
        return trial;
    };
    FloodTrial open = entered(Map{grid});
    SECTION("in the open") {
        REQUIRE(open.run(3));
        CHECK(open.slack(63, 63) == 10'000 - 3 * 127);
        CHECK(open.offers[3][64] == 10'000 - 3 * 128);
        CHECK(open.offers[2][1] == 0);
    }
    SECTION("from slacks that are not whole steps apart") {
        open.slack(-1, 9) = 9'999;
        CHECK_FALSE(open.run(3));
        CHECK(open.slack(0, 0) == 0);
    }
    SECTION("near the floor") {
        CHECK_FALSE(open.run(3, 9'900));
        // Only the far corner would fall to it.
        CHECK_FALSE(open.run(3, 10'000 - 3 * 127));
    }
    SECTION("behind a wall, which is entered long after the rest is full") {
        std::vector<double> prices(grid.cell_count(), 1);
        std::fill_n(prices.begin() + std::ptrdiff_t{block_side + 8} * grid.columns, grid.columns, infinity);
        FloodTrial parted = entered({grid, TerrainLayer::from_prices(prices)});
        parted.slack(-1, 20) = 9'900;
        REQUIRE(parted.run(1));
        CHECK(parted.slack(63, 7) == 10'000 - 64 - 7);
        CHECK(parted.slack(63, 63) == 9'900 - 64 - 43);
    }
    SECTION("along a winding corridor") {
        std::vector<double> prices(grid.cell_count(), 1);
        for (int row = 1; row < block_side; row += 2) {
            const int first = (block_side + row) * grid.columns + block_side + row / 2 % 2;
            std::fill_n(prices.begin() + first, block_side - 1, infinity);
        }
        FloodTrial winding = entered({grid, TerrainLayer::from_prices(prices)});
        CHECK_FALSE(winding.run(1));
        CHECK(winding.slack(0, 0) == 0);
    }
}

}  // namespace
}  // namespace wayfield::test
