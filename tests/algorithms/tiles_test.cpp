// The search on tiles and the cells of an index, each forced to answer, on maps of many tiles.
#include <set>

#include "index/index_data.hpp"
#include "search/search.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

using detail::Solver;

World world_of(const FaceGraph& graph, int seed) {
    std::vector<FaceId> open;
    std::ranges::copy_if(graph.map().faces(), std::back_inserter(open),
                         [&](FaceId face) { return graph.is_open(face); });
    return {graph, PlainGraph::of(graph), open, Random{seed}};
}

/// Any kind of grid, with sides on and beside the tiles' own, under any mix of what a tile must price.
World tiled_world(int seed) {
    Random random{seed};
    const auto side = [&] {
        return 2 * random.pick<int>({1, 8, 9, 15, 16, 23, 24, 31}) -
               (seed % 5 == 0 ? 0 : random.between(0, 1));
    };
    const auto kind = static_cast<GridKind>(seed % (static_cast<int>(GridKind::staggered_even_q) + 1));
    const Position origin{random.between(-3, 3), random.between(-3, 3)};
    Grid grid{kind, side(), side(), origin};
    if (kind == GridKind::triangle_rhombus) grid.columns += grid.columns % 2;
    if (seed % 5 == 0 && std::min(grid.columns, grid.rows) > 2)
        grid.wrap = random.pick<Wrap>({Wrap::x, Wrap::y, Wrap::xy});
    const auto price_count = random.pick<int>({1, 3, 9, 40, 100'000});
    const auto blocked = random.pick<double>({0, 0.1, 0.3});
    std::vector<double> prices(grid.cell_count());
    Numbers levels(prices.size());
    for (double& price : prices)
        price = random.chance(blocked) ? infinity : 0.5 + 8.0 * random.between(1, price_count) / price_count;
    for (double& level : levels) level = random.real(0, 2);
    prices[0] = 1;
    const Map map =
        Map{grid, TerrainLayer::from_prices(prices)}.with_values(PartKind::face, height_values, levels);
    Rules rules;
    if (random.chance(0.3)) rules.climb(1.5, 0.25);
    if (random.chance(0.3)) rules.step_cost(StepCost::mean);
    if (kind == GridKind::square8 && random.chance(0.5)) rules.diagonals(Diagonals::always);
    World world = world_of(FaceGraph{map, rules}, seed);
    Edits passages;
    for (int count = random.pick<int>({0, 3, 120}); count > 0; --count) {
        const FaceId face = world.any_open();
        passages.portal(face, world.any_open(), random.between(1, 30));
        if (!map.neighbors(face).empty())
            passages.edge_cost(face, map.neighbors(face)[0], 2, random.pick<double>({0, infinity}));
    }
    world.graph.apply(passages);
    return world;
}

/// Edits that leave no move free.
Edits paid_edits(World& world, FaceId kept) {
    for (;;) {
        Edits edits = random_edits(world, {kept});
        FaceGraph trial = world.graph.snapshot();
        trial.apply(edits);
        if (!trial.compiled().summary.has_free_moves) return edits;
    }
}

class ForcedFinders {
public:
    explicit ForcedFinders(World& world) : world_(world) {
        detail::Search::of(by_tiles_).allowed = {Solver::tiles};
        detail::Search::of(by_cells_).allowed = {Solver::index};
        detail::Search::of(by_cells_).index = make_index_router(index_);
    }

    [[nodiscard]] const detail::CellIndex& cells() const { return index_->cells.value(); }

    void apply(const Edits& edits) {
        world_.graph.apply(edits);
        index_->update();
    }

    void check_trips_from(FaceId from, int count) {
        world_.plain = PlainGraph::of(world_.graph);
        const std::vector<double> costs = world_.plain.costs_from(from);
        for (int trip = 0; trip < count; ++trip) {
            const FaceId to = world_.any_open();
            check(by_cells_, from, {to}, costs);
            check(by_tiles_, from, {to}, costs);
        }
        check(by_tiles_, from, world_.some_faces(40), costs);
    }

    std::vector<std::pair<std::vector<FaceId>, std::size_t>> answers;

private:
    void check(PathFinder& finder, FaceId from, const std::vector<FaceId>& goals,
               const std::vector<double>& costs) {
        double least = infinity;
        for (const FaceId goal : goals) least = std::min(least, costs[goal.index()]);
        PathOptions options;
        options.factor = world_.random.pick<double>({1, 1, 1.05, 1.5, 100});
        if (least != infinity)
            options.budget = least * world_.random.pick<double>({infinity, infinity, 1.01, 0.99});
        if (least == 0) options.budget = 0;
        const Path path = finder.find(from, goals, options);
        CAPTURE(from, goals, least, options.factor, options.budget, to_string(path.method));
        answers.emplace_back(path.faces, path.expanded);
        REQUIRE(path.found() == (least <= options.budget && least != infinity));
        if (!path.found()) {
            REQUIRE(path.status == (least == infinity ? Status::unreachable : Status::out_of_budget));
            return;
        }
        REQUIRE(path.faces.front() == from);
        REQUIRE(std::ranges::count(goals, path.faces.back()) > 0);
        REQUIRE(same_cost(world_.plain.cost_of(path.faces), path.cost));
        REQUIRE(std::set(path.faces.begin(), path.faces.end()).size() == path.faces.size());
        REQUIRE(path.bound <= options.factor);
        REQUIRE(path.cost <= std::min(options.budget, least * path.bound * (1 + 1e-9)));
    }

    World& world_;
    std::shared_ptr<detail::IndexData> index_ = std::make_shared<detail::IndexData>(
        world_.graph, detail::Solvers{Solver::index_of_cells}, Progress{});
    PathFinder by_tiles_{world_.graph};
    PathFinder by_cells_{world_.graph};
};

auto answers_under_edits(int seed) {
    World world = tiled_world(seed);
    ForcedFinders finders{world};
    const FaceId from = world.any_open();
    for (int round = 0; round < 4; ++round) {
        CAPTURE(round);
        finders.check_trips_from(from, 6);
        for (int count = 0; count < 3; ++count) finders.apply(paid_edits(world, from));
    }
    return finders.answers;
}

TEST_CASE("Tiles and cells give Dijkstra's costs under every kind of price and edit", "[algorithms]") {
    for (int seed = 0; seed < 130; ++seed) {
        CAPTURE(seed);
        answers_under_edits(seed);
    }
}

TEST_CASE("Tiles and cells give the same paths and counts on every instruction set", "[algorithms]") {
    for (int seed = 200; seed < 213; ++seed) {
        const auto expected = answers_under_edits(seed);
        for (const auto target : instruction_sets()) {
            CAPTURE(seed, target);
            use_instruction_set(target);
            const auto answers = answers_under_edits(seed);
            use_instruction_set(0);
            REQUIRE((answers == expected));
        }
    }
}

TEST_CASE("Cells stay exact when a long road has given their beacons leeway", "[algorithms]") {
    World world = world_of(FaceGraph{generate_terrain({GridKind::square8, 270, 200})}, 1);
    ForcedFinders finders{world};
    for (int row = 20; row < 200; row += 60) {
        for (int col = 0; col < 40; ++col) finders.apply(Edits{}.price(world.map().face(col, row), 0.25));
    }
    int loose = 0;
    for (std::size_t table = 0; table < detail::Beacons::table_count; ++table)
        loose += finders.cells().beacons.leeway(table) == detail::no_leeway ? 0 : 1;
    CHECK(loose > 0);
    for (int start = 0; start < 2; ++start) finders.check_trips_from(world.any_open(), 60);
}

TEST_CASE("Tiles and cells serve maps from which faces are missing", "[algorithms]") {
    for (const int radius : {8, 10, 30}) {
        const Map disc =
            generate_terrain({GridKind::hex_axial, 2 * radius + 1, 2 * radius + 1}).masked([&](Position at) {
                return std::hypot(at.col - radius, at.row - radius) <= radius;
            });
        World world = world_of(FaceGraph{disc}, radius);
        ForcedFinders{world}.check_trips_from(world.any_open(), 20);
    }
}

TEST_CASE("A route within a factor passes no face twice", "[algorithms]") {
    const FaceGraph graph{generate_terrain({GridKind::square8, 200, 200})};
    PathFinder finder{graph};
    finder.use(SearchIndex{graph});
    const Path path = finder.find(graph.map().face(103, 28), graph.map().face(153, 166), {.factor = 1.5});
    CHECK(path.method == Method::index);
    CHECK(std::set(path.faces.begin(), path.faces.end()).size() == path.faces.size());
}

TEST_CASE("An index leaves a lattice full of portals to tiles", "[algorithms]") {
    World world = world_of(FaceGraph{generate_terrain({GridKind::square8, 60, 60})}, 1);
    SearchIndex index{world.graph};
    Edits portals;
    for (int count = 0; count < 600; ++count) portals.portal(world.any_open(), world.any_open(), 5);
    world.graph.apply(portals);
    index.update();
    CHECK(index.data()->part() == detail::IndexData::Part::none);
}

TEST_CASE("A goal that an edit has walled in costs tiles and cells little", "[algorithms]") {
    FaceGraph graph{generate_terrain({GridKind::square4, 400, 400}, {.blocked = 0})};
    SearchIndex index{graph};
    const Map map = graph.map();
    Edits ring;
    for (int along = 0; along <= 12; ++along) {
        for (const int line : {310, 322})
            ring.block(map.face(310 + along, line)).block(map.face(line, 310 + along));
    }
    graph.apply(ring);
    index.update();
    PathFinder finder{graph};
    for (const Method method : {Method::tiles, Method::index}) {
        const Path path = finder.find(map.face(200, 200), map.face(315, 315));
        CHECK(std::pair{path.status, path.method} == std::pair{Status::unreachable, method});
        CHECK(path.expanded < 5000);
        finder.use(index);
    }
    CHECK(finder.find(map.face(200, 200), map.face(315, 315), {.budget = 2000}).status ==
          Status::unreachable);
}

TEST_CASE("Routes too dear for the kernels are left to A*", "[algorithms]") {
    // A fine price forces a small tick, and each step then takes a large share of what a label can hold.
    std::vector<double> prices(std::size_t{80} * 80, 2.5e5);
    for (std::size_t face = 0; face < 160; ++face) prices[face] = 1.0 / 3;
    FaceGraph graph{Map{Grid{GridKind::square4, 80, 80}, TerrainLayer::from_prices(prices)}};
    Edits winding;
    for (int row = 3; row < 79; row += 4) {
        for (int col = 0; col < 79; ++col) winding.block(graph.map().face(col + row / 4 % 2, row));
    }
    graph.apply(winding);
    REQUIRE(detail::TileGrid::fits(graph.compiled()));
    PathFinder finder{graph};
    const std::vector<double> costs = PlainGraph::of(graph).costs_from(FaceId{0});
    for (const auto& [row, method] : {std::pair{9, Method::tiles}, std::pair{79, Method::astar}}) {
        const FaceId goal = graph.map().face(40, row);
        const Path path = finder.find(FaceId{0}, goal);
        CHECK(same_cost(path.cost, costs[goal.index()]));
        CHECK(path.method == method);
    }
}

}  // namespace
}  // namespace wayfield::test
