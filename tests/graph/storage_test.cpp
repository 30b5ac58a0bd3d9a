// What an edit leaves in a graph's storage, held against a fresh graph of the same map and rules.
#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/cost_survey.hpp>

#include "support/catch.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

std::vector<Move> moves_both_ways(const FaceGraph& graph) {
    std::vector<Move> moves;
    for (const FaceId face : graph.map().faces()) {
        moves.push_back({face, face, graph.price(face)});
        std::ranges::copy(graph.moves_from(face), std::back_inserter(moves));
        std::ranges::copy(graph.moves_into(face), std::back_inserter(moves));
    }
    return moves;
}

auto summary_of(const FaceGraph& graph) {
    const detail::Summary& all = graph.compiled().summary;
    return std::tuple{graph.compiled().metric.scale.places(),
                      graph.compiled().topology.portals.size(),
                      all.open_count,
                      all.move_count,
                      all.has_several_prices,
                      all.features.has(detail::Feature::edge_rules),
                      all.has_free_moves,
                      all.places_used,
                      all.cheapest_paid_step,
                      all.dearest_step,
                      all.dearest_route,
                      all.bounds.u,
                      all.bounds.v,
                      all.bounds.diagonal,
                      all.ticks_per_length};
}

void require_as_if_fresh(const FaceGraph& graph) {
    const FaceGraph fresh{graph.map(), graph.rules()};
    REQUIRE((moves_both_ways(graph) == moves_both_ways(fresh)));
    REQUIRE((summary_of(graph) == summary_of(fresh)));
}

/// A graph that is compiled anew gets other cells while the old ones still stand.
const void* cells_of(const FaceGraph& graph) {
    return graph.compiled().topology.cells.data();
}

int places_of(const FaceGraph& graph) {
    return graph.compiled().metric.scale.places();
}

Map map_of_many_prices(int side, int prices) {
    std::vector<double> numbers;
    numbers.reserve(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    for (int face = 0; face < side * side; ++face) numbers.push_back(1 + face % prices / 7.0);
    return {Grid{GridKind::square8, side, side}, TerrainLayer::from_prices(numbers)};
}

TEST_CASE("Edits of a usual size are mended in place, and give what a fresh graph has", "[graph]") {
    for (int seed = 0; seed < 176; ++seed) {
        World world = random_world(seed, seed % 8 == 0 ? 26 : 10);
        world.graph = FaceGraph{world.map(), Rules{world.graph.rules()}.unit_size(std::max(1, seed % 7 - 2))};
        for (int round = 0; round < 12; ++round) {
            CAPTURE(seed, round);
            const auto [cells, places] = std::pair{cells_of(world.graph), places_of(world.graph)};
            Edits edits = random_edits(world, {});
            if (round % 3 == 0) edits.price(world.any_face(), world.random.real(0.3, 40));
            world.graph.apply(edits);
            require_as_if_fresh(world.graph);
            if (!world.map().is_lattice() && places != places_of(world.graph)) continue;
            REQUIRE(places == places_of(world.graph));
            REQUIRE(cells == cells_of(world.graph));
        }
    }
}

TEST_CASE("Extreme costs rescale a graph, and it returns to the usual scale when they go", "[graph]") {
    int refused = 0;
    int rescaled = 0;
    for (int seed = 0; seed < 110; ++seed) {
        World world = random_world(seed, 6);
        const FaceId face = world.any_open();
        const FaceId other = world.any_open();
        for (int round = 0; round < 10; ++round) {
            CAPTURE(seed, round);
            const auto cost = world.random.pick<double>({1, 1, 1e-5 / 3, 1e-12, 1e9, 123456.789, 1e15, 1e30});
            const auto before = std::pair{moves_both_ways(world.graph), world.graph.revision()};
            const int places = places_of(world.graph);
            try {
                Edits edits = random_edits(world, {face, other});
                world.graph.apply(round % 2 == 0 ? edits.price(face, cost) : edits.portal(face, other, cost));
            } catch (const Error&) {
                ++refused;
                REQUIRE((before == std::pair{moves_both_ways(world.graph), world.graph.revision()}));
            }
            rescaled += places != places_of(world.graph) ? 1 : 0;
            require_as_if_fresh(world.graph);
        }
    }
    CHECK(refused > 100);
    CHECK(rescaled > 100);
}

TEST_CASE("One cheap face does not rescale a map that is mostly blocked", "[graph]") {
    std::vector<double> prices(std::size_t{100} * 100, infinity);
    std::fill_n(prices.begin(), 1000, 1e4);
    FaceGraph graph{Map{Grid{GridKind::square4, 100, 100}, TerrainLayer::from_prices(prices)}};
    const int places = places_of(graph);
    graph.apply(Edits{}.price(FaceId{0}, 10));
    CHECK(places_of(graph) == places);
}

TEST_CASE("The log of changes stays short, and never loses the latest edits", "[graph]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 30, 30}}};
    for (std::uint32_t round = 0; round < 900; ++round) {
        graph.apply(Edits{}.price(FaceId{round}, 2));
        const auto changed = graph.compiled().log->since(round == 0 ? 0 : round - 1);
        REQUIRE(changed);
        REQUIRE(changed->size() <= 18);
        REQUIRE(std::ranges::count(*changed, graph.compiled().node(FaceId{round == 0 ? 0 : round - 1})) > 0);
    }
    CHECK(!graph.compiled().log->since(0));
}

TEST_CASE("Prices outgrow their classes, and shrink to one again", "[graph]") {
    const int prices = GENERATE(254, 255, 256);
    FaceGraph graph{map_of_many_prices(17, prices)};
    CHECK(graph.compiled().metric.plane.empty());
    for (const FaceId face : graph.map().faces()) {
        graph.apply(face.index() == 280 ? Edits{}.block(face) : Edits{}.price(face, 50 + face.index()));
        if (face.index() % 16 == 0) require_as_if_fresh(graph);
    }
    CHECK(!graph.compiled().metric.plane.empty());
    for (const FaceId face : graph.map().faces()) graph.apply(Edits{}.price(face, 2));
    require_as_if_fresh(graph);
    CHECK((graph.compiled().summary.features == FaceGraph{graph.map()}.compiled().summary.features));
}

TEST_CASE("Continuous prices are held once, and an edit leaves the map's own as they are", "[graph]") {
    const Map map = map_of_many_prices(256, 9999);
    FaceGraph graph{map};
    const std::size_t bytes = map.memory_bytes() + graph.memory_bytes();
    CHECK(bytes + distance_field(graph, FaceId{0}).memory_bytes() < 21 * map.face_count());

    const FaceId face{700};
    graph.apply(Edits{}.price(face, 0.5));
    CHECK(std::pair{graph.price(face), FaceGraph{map}.price(face)} == std::pair{0.5, 101.0});
    CHECK(graph.compiled().summary.bounds.u * 2 == FaceGraph{map}.compiled().summary.bounds.u);
    graph.apply(Edits{}.terrain(face, "101"));
    CHECK((summary_of(graph) == summary_of(FaceGraph{map})));
}

TEST_CASE("Prices that come and go do not pile up as terrains", "[graph]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 4, 1}}};
    for (std::uint32_t round = 0; round < 1000; ++round)
        graph.apply(Edits{}.price(FaceId{round % 2}, 2 + round));
    CHECK(graph.map().terrain().terrains().size() <= 4);
    CHECK(graph.route_cost(std::vector{FaceId{2}, FaceId{1}, FaceId{0}}) == 1001 + 1000);
}

TEST_CASE("Rules and edits that name a face far outside the map are refused", "[graph]") {
    const Map map{Grid{GridKind::square4, 2, 1}};
    FaceGraph graph{map};
    const FaceId far{4000000000U};
    for (const auto& [from, to] : {std::pair{FaceId{0}, far}, std::pair{far, FaceId{0}}}) {
        const auto refusal = says("no face 4000000000");
        CHECK_THROWS_WITH(FaceGraph(map, Rules{}.wall(from, to)), refusal);
        CHECK_THROWS_WITH(FaceGraph(map, Rules{}.one_way(from, to)), refusal);
        CHECK_THROWS_WITH(FaceGraph(map, Rules{}.portal(from, to, 1)), refusal);
        CHECK_THROWS_WITH(graph.apply(Edits{}.wall(from, to)), refusal);
        CHECK_THROWS_WITH(graph.apply(Edits{}.portal(from, to, 1)), refusal);
    }
}

TEST_CASE("A refused edit leaves no terrain behind, and what was made before still works", "[graph]") {
    FaceGraph graph{Map::from_rows(GridKind::square8, {"..3", "..."})};
    Field field = distance_field(graph, FaceId{0});
    const Edits mud = Edits{}.terrain(FaceId{1}, Terrain{"mud", 3}).wall(FaceId{0}, FaceId{3});
    CHECK_THROWS_WITH(graph.apply(Edits{mud}.price(FaceId{2}, 1e30)), says("summed exactly"));
    CHECK_THROWS_AS(graph.apply(Edits{}.terrain(FaceId{1}, "mud")), UnpricedTerrain);
    CHECK(graph.move_cost(FaceId{0}, FaceId{3}) == 1);
    graph.apply(mud);
    field.update();
    CHECK(field.cost(FaceId{3}) == 5);
}

TEST_CASE("Snapshots stay as they were, whatever is edited and let go", "[graph]") {
    for (int seed = 0; seed < 66; ++seed) {
        World world = random_world(seed, seed % 8 == 0 ? 22 : 8);
        std::vector<std::pair<FaceGraph, std::vector<Move>>> held;
        for (int round = 0; round < 30; ++round) {
            CAPTURE(seed, round);
            if (world.random.chance(0.6))
                held.emplace_back(world.graph.snapshot(), moves_both_ways(world.graph));
            if (!held.empty() && world.random.chance(0.5))
                held.erase(held.begin() + world.random.between(0, static_cast<int>(held.size()) - 1));
            world.graph.apply(random_edits(world, {}));
            require_as_if_fresh(world.graph);
            if (!held.empty() && world.random.chance(0.2)) {
                auto& [snapshot, moves] = held.back();
                snapshot.apply(random_edits(world, {}));
                require_as_if_fresh(snapshot);
                moves = moves_both_ways(snapshot);
            }
            for (const auto& [snapshot, moves] : held) REQUIRE((moves_both_ways(snapshot) == moves));
        }
        REQUIRE(world.graph.revision() == 30);
    }
}

TEST_CASE("A snapshot for each frame copies nothing, and the graph goes between two sets of arrays",
          "[graph]") {
    FaceGraph graph{Map{Grid{GridKind::square8, 50, 50}}};
    const Map& map = graph.map();
    std::vector<const void*> cells;
    std::vector<const void*> layers;
    FaceGraph frame = graph;
    for (std::uint32_t face = 0; face < 600; ++face) {
        frame = graph.snapshot();
        REQUIRE(cells_of(frame) == cells_of(graph));
        graph.apply(Edits{}.block(FaceId{face}));
        cells.push_back(cells_of(graph));
        layers.push_back(&map.terrain());
        REQUIRE(frame.is_open(FaceId{face}));
        REQUIRE(map.terrain().price(map.terrain().of(FaceId{face})) == infinity);
    }
    CHECK(std::set(cells.begin(), cells.end()).size() == 2);
    CHECK(std::set(layers.begin(), layers.end()).size() == 2);
}

TEST_CASE("A plane's prices are counted as each would be alone", "[graph]") {
    for (int seed = 0; seed < 300; ++seed) {
        Random random{seed};
        const double size = std::pow(10, random.between(-12, 9));
        std::vector<double> prices(400);
        for (double& price : prices) {
            price = size * random.real(0.05, 20);
            if (random.chance(0.1))
                price = random.pick<double>({std::round(price * 100) / 100, size, 0, infinity});
        }
        const Rules rules = Rules{}.step_cost(random.pick<StepCost>({StepCost::enter, StepCost::mean}));
        const auto counts = [&](std::span<const double> part, int rows) {
            const Grid grid{GridKind::square8, 20, rows};
            return detail::count_costs(Map{grid, TerrainLayer::from_prices(part)}, rules, grid);
        };
        // Each half has few enough prices to be counted by its terrains.
        detail::CostCounts by_halves = counts(std::span{prices}.first(200), 10);
        std::ranges::transform(by_halves, counts(std::span{prices}.last(200), 10), by_halves.begin(),
                               std::plus{});
        CAPTURE(seed);
        REQUIRE(std::ranges::equal(counts(prices, 20), by_halves));
    }
}

}  // namespace
}  // namespace wayfield::test
