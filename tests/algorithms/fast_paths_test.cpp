#include <set>
#include <sstream>

#include <boost/crc.hpp>

#include "support/catch.hpp"
#include "support/threads.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

void require_optimal(PathFinder& finder, const PlainGraph& plain, FaceId from, std::span<const FaceId> goals,
                     Algorithm algorithm) {
    const std::vector<double> costs = plain.costs_from(from);
    for (const FaceId goal : goals) {
        CAPTURE(from, goal);
        const Path path = finder.find(from, goal, {algorithm});
        REQUIRE(same_cost(path.cost, costs[goal.index()]));
        if (!path.found()) continue;
        REQUIRE(std::pair{path.faces.front(), path.faces.back()} == std::pair{from, goal});
        REQUIRE(same_cost(plain.cost_of(path.faces), path.cost));
        if (path.cost > 0)
            REQUIRE(finder.find(from, goal, {algorithm, path.cost * 0.999}).status == Status::out_of_budget);
    }
}

bool is_flooded(const FaceGraph& graph) {
    const Trip trip = random_trips(graph, 1).front();
    return PathFinder{graph}.find(trip.from, trip.to).method == Method::flood;
}

constexpr int pond_side = 120;

/// Three sides of a diamond, with round obstacles whose rims slant at every angle. A larger map is open
/// beyond.
Map pond_map(const Grid& grid, Random& random) {
    std::vector<double> prices(grid.cell_count(), 1);
    for (int pond = 0; pond < 5; ++pond) {
        const Position center{random.between(0, pond_side), random.between(0, pond_side)};
        const int radius = random.between(1, pond_side / 8);
        for (int i = 0; i < pond_side * grid.columns; ++i) {
            const auto [row, col] = std::div(i, grid.columns);
            const bool is_outside = std::min(row, col) < pond_side / 2 &&
                                    std::abs(2 * col - pond_side) + std::abs(2 * row - pond_side) > pond_side;
            if (is_outside || std::hypot(col - center.col, row - center.row) < radius)
                prices[static_cast<std::size_t>(i)] = infinity;
        }
    }
    return {grid, TerrainLayer::from_prices(prices)};
}

std::string stored(const SearchIndex& index) {
    std::ostringstream out;
    index.write(out);
    return out.str();
}

SearchIndex restored(const std::string& bytes, const FaceGraph& graph) {
    std::istringstream in{bytes};
    return SearchIndex::read(in, graph);
}

/// Cells do not suit it, so its index is a hierarchy.
FaceGraph with_free_portal(const Map& map) {
    const Trip trip = random_trips(FaceGraph{map}, 1).front();
    return FaceGraph{map, Rules{}.portal(trip.from, trip.to, 0)};
}

TEST_CASE("Jump points, floods and the corner index agree with Dijkstra, also after edits", "[algorithms]") {
    const std::vector kinds{GridKind::square4,    GridKind::square8,   GridKind::hex_odd_r,
                            GridKind::hex_even_q, GridKind::hex_axial, GridKind::staggered_even_r};
    for (int seed = 0; seed < 180; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Grid grid{kinds[static_cast<std::size_t>(seed) % 6],
                        random.between(1, seed % 5 == 0 ? 140 : 24),
                        random.between(1, seed % 5 == 1 ? 140 : 24),
                        {random.between(-9, 9), random.between(-9, 9)}};
        const auto blocked = random.pick<double>({0.005, 0.05, 0.15, 0.35});
        FaceGraph graph{seed % 7 == 0
                            ? generate_rooms(grid, {1, 6})
                            : generate_terrain(grid, {static_cast<std::uint64_t>(seed), 1, blocked}),
                        Rules{}.cost(".", seed % 4 == 0 ? 2.5 : 1)};
        std::vector<FaceId> goals(30);
        for (FaceId& goal : goals)
            goal = FaceId{
                static_cast<std::uint32_t>(random.between(0, static_cast<int>(grid.cell_count()) - 1))};
        PathFinder jumper{graph};
        graph.apply(
            Edits{}.block(goals[2]).terrain(goals[0], Terrain{".", 1}).terrain(goals[1], Terrain{".", 1}));
        const PlainGraph plain = PlainGraph::of(graph);
        PathFinder indexed{graph};
        indexed.use(SearchIndex{graph});
        for (const FaceId from : {goals[0], goals[1]}) {
            require_optimal(jumper, plain, from, goals, Algorithm::jps);
            require_optimal(jumper, plain, from, goals, Algorithm::automatic);
            require_optimal(indexed, plain, from, goals, Algorithm::automatic);
        }
    }
}

TEST_CASE("A flood among scattered obstacles agrees with Dijkstra across several words", "[algorithms]") {
    const std::vector kinds{GridKind::square4, GridKind::hex_odd_r, GridKind::hex_even_q, GridKind::hex_axial,
                            GridKind::staggered_even_r};
    for (int seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Grid grid{kinds[static_cast<std::size_t>(seed) % 5],
                        random.between(120, 200),
                        random.between(60, 120),
                        {random.between(-99, 99), random.between(-99, 99)}};
        const FaceGraph graph{
            generate_terrain(grid, {static_cast<std::uint64_t>(seed), 1, seed < 10 ? 0.1 : 0.2})};
        REQUIRE(is_flooded(graph));
        const std::vector<Trip> trips = random_trips(graph, 30);
        std::vector<FaceId> goals{trips[0].from};
        for (const Trip trip : trips) goals.push_back(trip.to);
        PathFinder finder{graph};
        require_optimal(finder, PlainGraph::of(graph), goals[0], goals, Algorithm::automatic);
    }
}

TEST_CASE("Open ground is not flooded", "[algorithms]") {
    for (const GridKind kind : {GridKind::square4, GridKind::hex_odd_r}) {
        CHECK_FALSE(is_flooded(FaceGraph{Map{Grid{kind, 200, 12}}}));
        FaceGraph graph{generate_terrain({kind, 60, 60}, {.max_price = 1, .blocked = 0.2})};
        Edits clearing;
        for (int i = 0; i < 20 * 20; ++i) clearing.terrain(graph.map().face(i % 20, i / 20), Terrain{".", 1});
        graph.apply(clearing);
        REQUIRE(is_flooded(graph));
        CHECK(PathFinder{graph}.find(graph.map().face(1, 1), graph.map().face(18, 18)).expanded == 1);
    }
}

TEST_CASE("Among slanted walls, jump points and their index agree with Dijkstra", "[algorithms]") {
    constexpr std::size_t kind_byte = 32;
    std::set<GridKind> by_jump_points;
    for (int seed = 0; seed < 16; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        // The large map has runs that are too long for a byte.
        const int side = seed == 0 ? 450 : pond_side;
        const Grid grid{std::array{GridKind::square8, GridKind::square4, GridKind::hex_odd_r,
                                   GridKind::hex_even_q}[static_cast<std::size_t>(seed) % 4],
                        side, side};
        const FaceGraph graph{pond_map(grid, random)};
        const std::string bytes = stored(SearchIndex{graph});
        if (bytes[kind_byte] == 3) by_jump_points.insert(grid.kind);
        PathFinder finder{graph};
        finder.use(restored(bytes, graph));
        const PlainGraph plain = PlainGraph::of(graph);
        std::vector<FaceId> goals{graph.map().face(side - 1, side - 1), graph.map().face(pond_side / 2, 3)};
        std::erase_if(goals, [&](FaceId face) { return !graph.is_open(face); });
        for (const Trip trip : random_trips(graph, 40)) goals.push_back(trip.to);
        for (const FaceId from : std::span{goals}.first(3)) {
            for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::jps})
                require_optimal(finder, plain, from, goals, algorithm);
        }
    }
    CHECK(by_jump_points.size() == 4);
}

TEST_CASE("An index, stored and read back, agrees with Dijkstra under every rule", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 20);
        const SearchIndex index = restored(stored(SearchIndex{world.graph}), world.graph);
        PathFinder finder{world.graph};
        finder.use(index);
        const FaceId from = world.any_open();
        const std::vector<FaceId> goals = world.some_faces(30);
        require_optimal(finder, world.plain, from, goals, Algorithm::automatic);
        Batch batch{world.graph};
        const std::vector<double> expected = batch.matrix(goals, {&from, 1});
        batch.use(index);
        REQUIRE(batch.matrix(goals, {&from, 1}) == expected);
    }
}

TEST_CASE("Parallel work gives the same bytes on more threads than cores", "[algorithms]") {
    const FaceGraph graph{generate_terrain({GridKind::square8, 40, 40})};
    const FaceGraph contracted = with_free_portal(graph.map());
    const auto results_on = [&](int threads) {
        const Threads chosen{threads};
        const Audit found = audit(graph, named_heuristic(graph, "manhattan"), {.samples = 50});
        return std::tuple{stored(SearchIndex{contracted}), traffic(graph, {.samples = 50}),
                          Batch{graph}.costs(random_trips(graph, 200)), found.mean_ratio,
                          found.underestimates.worst->path};
    };
    CHECK((results_on(1) == results_on(16)));
}

TEST_CASE("An index that does not fit is refused, and the message says why", "[algorithms]") {
    // The small map has one price, and the large one several.
    const int side = GENERATE(12, 50);
    const bool has_hierarchy = side == 12;
    const Map map = generate_terrain({GridKind::hex_odd_r, side, side});
    FaceGraph graph{map};
    const SearchIndex index{graph};
    std::string bytes = stored(index);
    CHECK_THROWS_WITH(restored(bytes.substr(0, bytes.size() - 9), graph), says("cut off"));
    CHECK_THROWS_WITH(restored("type octile", graph), says("no Wayfield index"));
    CHECK_THROWS_WITH(restored(bytes, FaceGraph{generate_terrain(map.grid(), {2})}), says("another map"));
    CHECK_THROWS_WITH(restored(bytes, FaceGraph{map, Rules{}.cost("#", 3)}), says("other rules"));
    for (const std::size_t place : {std::size_t{20}, bytes.size() / 2}) {
        bytes[place] ^= 1;
        CHECK_THROWS_WITH(restored(bytes, graph), says("corrupt"));
        bytes[place] ^= 1;
    }
    constexpr std::size_t first_array = 116;
    REQUIRE((bytes.size() > first_array + 4) == has_hierarchy);
    if (has_hierarchy) {
        std::string forged = bytes;
        forged.replace(first_array, 4, bytes.substr(first_array + 4, 4));
        boost::crc_32_type checksum;
        checksum.process_bytes(forged.data() + 8, forged.size() - 12);
        const std::uint32_t sum = checksum.checksum();
        std::memcpy(forged.data() + forged.size() - 4, &sum, 4);
        CHECK_THROWS_WITH(restored(forged, graph), says("do not fit together"));
    }

    PathFinder finder{graph};
    finder.use(index);
    graph.apply(Edits{}.price(FaceId{0}, 1));
    CHECK_THROWS_AS(finder.find(FaceId{0}, FaceId{0}), OutOfDate);
    CHECK_THROWS_WITH(finder.find(FaceId{0}, FaceId{0}, {Algorithm::jps}), says("one price"));
}

}  // namespace
}  // namespace wayfield::test
