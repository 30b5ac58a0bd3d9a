// A stack of floors must behave as its floors do apart, with the stairways added by hand.
#include <numeric>

#include <wayfield/heuristic.hpp>

#include "support/catch.hpp"
#include "support/plain_grid.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

struct Building {
    std::vector<Map> floors;
    Map map;
    Rules rules;
};

Map random_floor(Random& random, const Grid& grid, double blocked, int dearest) {
    std::vector<double> prices(grid.cell_count());
    for (double& price : prices) price = random.chance(blocked) ? infinity : random.between(1, dearest);
    prices.front() = 1;
    return {grid, TerrainLayer::from_prices(prices)};
}

/// With `is_open`, all floors are whole and cost 1.
Building random_building(int seed, int longest_side, bool is_open = false) {
    Random random{seed};
    Grid grid{all_grid_kinds[static_cast<std::size_t>(seed) % all_grid_kinds.size()],
              2 * random.between(2, longest_side / 2),
              random.between(3, longest_side),
              {2 * random.between(-2, 2), random.between(-3, 3)},
              random.chance(0.2) ? Wrap::x : Wrap::none};
    const int dearest = is_open || random.chance(0.3) ? 1 : 5;
    std::vector<Map> floors;
    for (int left = random.between(2, 4); left > 0; --left) {
        if (!is_open && random.chance(0.2)) grid.rows += 1;
        floors.push_back(random_floor(random, grid, is_open ? 0 : 0.15, dearest));
        if (!is_open && random.chance(0.2))
            floors.back() =
                floors.back().masked([&](Position at) { return at == grid.origin || random.chance(0.9); });
    }
    const Map stack = Map::from_floors(floors);
    const auto any_face = [&] {
        return FaceId{
            static_cast<std::uint32_t>(random.between(0, static_cast<int>(stack.face_count()) - 1))};
    };
    std::vector<Stairway> stairways;
    for (int left = random.between(0, 14); left > 0; --left) {
        const FaceId foot = any_face();
        const auto [col, row, floor] = stack.location(foot);
        const FaceId head =
            random.chance(0.7) ? stack.find_face({col, row, floor + 1}).value_or(foot) : any_face();
        if (foot == head) continue;
        stairways.push_back({foot, head, random.pick<std::string>({"stairs", "ramp", "lift"}),
                             1.0 * random.between(1, 4), random.chance(0.2)});
    }
    Rules rules;
    rules.edge_kind_cost("lift", 2.5).edge_kind_cost("stairs", random.chance(0.3) ? infinity : 0);
    if (!is_open && random.chance(0.15)) rules.unit_size(2);
    if (!is_open && random.chance(0.3)) rules.diagonals(Diagonals::always).step_cost(StepCost::mean);
    return {floors, stack.with_stairways(stairways), rules};
}

PlainGraph floors_apart(const Building& building) {
    const Map& map = building.map;
    PlainGraph plain{map.face_count()};
    std::vector<bool> is_open(map.face_count());
    for (int floor = 0; const Map& own : building.floors) {
        const FaceGraph graph{own, building.rules};
        const auto stacked = [&](FaceId face) {
            return map.face(own.position(face).col, own.position(face).row, floor);
        };
        for (const FaceId face : own.faces()) {
            is_open[stacked(face).index()] = graph.is_open(face);
            for (const Move move : graph.moves_from(face))
                plain.add({stacked(face), stacked(move.to), move.cost});
        }
        ++floor;
    }
    for (const auto& [from, to, kind, own_cost, is_one_way] : map.stairways()) {
        const double cost = own_cost + building.rules.rule_set().edge_kind_costs.exactly(kind).value_or(0);
        if (cost == infinity || !is_open[from.index()] || !is_open[to.index()]) continue;
        plain.add({from, to, cost});
        if (!is_one_way) plain.add({to, from, cost});
    }
    return plain;
}

std::vector<FaceId> open_faces_of(const FaceGraph& graph) {
    std::vector<FaceId> open;
    std::ranges::copy_if(graph.map().faces(), std::back_inserter(open),
                         [&](FaceId face) { return graph.is_open(face); });
    return open;
}

TEST_CASE("Paths, fields, regions and indexes on floors agree with the floors apart", "[algorithms]") {
    std::set<Method> methods;
    for (int seed = 0; seed < 56; ++seed) {
        CAPTURE(seed);
        const Building building = random_building(seed, seed % 4 == 1 ? 40 : 12);
        const FaceGraph graph{building.map, building.rules};
        const PlainGraph plain = floors_apart(building);
        const std::vector<FaceId> open = open_faces_of(graph);
        if (open.empty()) continue;
        const Reachability regions{graph};
        PathFinder finder{graph};
        PathFinder indexed{graph};
        if (seed % 3 == 0) indexed.use(SearchIndex{graph});
        Random random{seed};
        const FaceId from = random.pick(open);
        const std::vector<double> costs = plain.costs_from(from);
        const Field field = distance_field(graph, from);
        REQUIRE(std::ranges::all_of(open,
                                    [&](FaceId to) { return same_cost(field.cost(to), costs[to.index()]); }));
        for (int trip = 0; trip < 8; ++trip) {
            const FaceId to = random.pick(open);
            REQUIRE(regions.can_reach(from, to) == (costs[to.index()] != infinity));
            for (const Path& path :
                 {finder.find(from, to), finder.find(from, to, {Algorithm::astar}), indexed.find(from, to)}) {
                methods.insert(path.method);
                REQUIRE(same_cost(path.cost, costs[to.index()]));
                if (path.found()) REQUIRE(same_cost(plain.cost_of(path.faces), path.cost));
            }
            REQUIRE(finder.find(from, to, {.factor = 1.5}).cost <= 1.5 * costs[to.index()] + 1e-6);
        }
    }
    CHECK(methods.contains(Method::tiles));
    CHECK(methods.contains(Method::index));
}

TEST_CASE("Tiles that hold parts of two floors keep their order", "[algorithms]") {
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Grid grid{GridKind::square8, 64, random.between(5, 24)};
        Building building{{}, Map{grid}, {}};
        for (int floor = 0; floor < 4; ++floor) building.floors.push_back(random_floor(random, grid, 0, 3));
        const Map stack = Map::from_floors(building.floors);
        std::vector<Stairway> stairways;
        for (int i = 0; i < 6; ++i) {
            const Position at{random.between(0, 63), random.between(0, grid.rows - 1)};
            stairways.push_back({stack.face(at.col, at.row, i / 2), stack.face(at.col, at.row, i / 2 + 1)});
        }
        building.map = stack.with_stairways(stairways);
        const FaceGraph graph{building.map};
        const std::vector<FaceId> open = open_faces_of(graph);
        const FaceId from = random.pick(open);
        const std::vector<double> costs = floors_apart(building).costs_from(from);
        PathFinder finder{graph};
        for (int trip = 0; trip < 20; ++trip) {
            const FaceId to = random.pick(open);
            REQUIRE(same_cost(finder.find(from, to).cost, costs[to.index()]));
        }
    }
}

TEST_CASE("On open floors the estimate is the true cost", "[algorithms]") {
    for (int seed = 0; seed < 42; ++seed) {
        CAPTURE(seed);
        const Building building = random_building(seed, 10, true);
        const FaceGraph graph{building.map, building.rules};
        const FaceId goal = Random{seed}.pick(open_faces_of(graph));
        const std::vector<double> costs = floors_apart(building).reversed().costs_from(goal);
        const ExactHeuristic estimate{graph, goal};
        // At the rim of these, the tiling's shortest way may leave the map.
        const bool is_convex =
            building.map.grid().kind <= GridKind::square8 || building.map.grid().kind == GridKind::hex_axial;
        for (const FaceId face : graph.map().faces()) {
            const double cost = costs[face.index()];
            REQUIRE((is_convex && cost != infinity ? same_cost(estimate(face), cost)
                                                   : estimate(face) <= cost + 1e-6));
        }
    }
}

TEST_CASE("Stairways are barred by kind, and built and removed while the game runs", "[algorithms]") {
    const Map bare{Grid{GridKind::square4, 6, 1}, 2};
    const auto at = [&](int col, int floor) { return bare.face(col, 0, floor); };
    const Map map = bare.with_stairways({{at(0, 0), at(0, 1)}, {at(4, 0), at(5, 1), "ramp", 2}});
    const auto cost = [&](const FaceGraph& graph) { return PathFinder{graph}.find(at(0, 0), at(0, 1)).cost; };
    FaceGraph graph{map};
    CHECK(cost(graph) == 1);
    CHECK(cost(FaceGraph{map, Rules{graph.rules()}.edge_kind_cost("stairs", infinity)}) == 11);
    CHECK(cost(FaceGraph{bare, graph.rules()}) == infinity);
    CHECK_THROWS_WITH((FaceGraph{map, Rules{}.edge_kind_cost("stair", 1)}), says("did you mean 'stairs'"));

    SearchIndex index{graph};
    graph.apply(Edits{}.portal(at(0, 0), at(0, 1), infinity));
    CHECK(cost(graph) == 11);
    CHECK(graph.move_cost(at(0, 1), at(0, 0)) == 1);
    CHECK(cost(FaceGraph{graph.map(), graph.rules()}) == 11);
    CHECK_THROWS_AS(graph.apply(Edits{}.portal(at(0, 0), at(0, 1), 1).terrain(at(1, 0), "unpriced")), Error);
    CHECK(cost(graph) == 11);
    graph.apply(Edits{}.portal(at(2, 0), at(2, 1), 1));
    index.update();
    PathFinder indexed{graph};
    indexed.use(index);
    CHECK(indexed.find(at(0, 0), at(0, 1)).cost == 5);
    graph.apply(Edits{}.block(at(2, 1)));
    CHECK(cost(graph) == infinity);
}

TEST_CASE("Stairways join polygons too", "[algorithms]") {
    for (int seed = 0; seed < 10; ++seed) {
        World world = random_polygon_world(seed, 10);
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        if (from == to || world.graph.rules().rule_set().portals.contains({from, to})) continue;
        world.plain.add({from, to, 0.25});
        const FaceGraph graph{world.map().with_stairways({{from, to, "lift", 0.25, true}}),
                              world.graph.rules()};
        const FaceId start = world.any_open();
        const std::vector<double> costs = world.plain.costs_from(start);
        PathFinder finder{graph};
        for (const FaceId goal : world.open)
            REQUIRE(same_cost(finder.find(start, goal).cost, costs[goal.index()]));
    }
}

TEST_CASE("Nothing is near or in sight for lying next to the gutter", "[algorithms]") {
    const Map map{Grid{GridKind::square8, 5, 6}, 3};
    FaceGraph graph{map};
    PathFinder finder{graph};
    const auto nearest = [&] {
        return map.location(
            finder.find(map.face(0, 5, 0), map.face(3, 1, 2), {.or_nearest = true}).faces.back());
    };
    CHECK(nearest() == Location{3, 1, 0});
    graph.apply(Edits{}.portal(map.face(0, 0, 0), map.face(0, 0, 1), 1));
    CHECK(nearest() == Location{3, 1, 1});
    CHECK_FALSE(line_of_sight(graph, map.face(0, 5, 0), map.face(0, 0, 1)));
    const std::vector<FaceId> path = finder.find(map.face(0, 0, 1), map.face(4, 2, 1)).faces;
    CHECK(smooth_path(graph, path).lines.at(0).to == map.center(map.face(4, 2, 1)));
    CHECK_THROWS_WITH(Walker{FaceGraph{map}}, says("several floors"));
}

TEST_CASE("Each floor has the parts, the geometry and the values of its own map", "[algorithms]") {
    for (int seed = 0; seed < 28; ++seed) {
        CAPTURE(seed);
        std::vector<Map> floors = random_building(seed, 6).floors;
        Numbers ids(floors.back().edge_count());
        std::iota(ids.begin(), ids.end(), 0);
        floors.back() = floors.back().with_values(PartKind::edge, "id", ids);
        const Map map = Map::from_floors(floors);
        const auto& stacked_ids = std::get<Numbers>(*map.values(PartKind::edge, "id"));
        std::size_t vertices = 0;
        for (int floor = 0; const Map& own : floors) {
            vertices += own.vertex_count();
            for (const FaceId face : own.faces()) {
                const FaceId same = map.pick<FaceId>(own.center(face), floor).value();
                REQUIRE(map.label(same) == own.label(face) + ',' + std::to_string(floor));
                REQUIRE(map.outline(same) == own.outline(face));
                REQUIRE(map.neighbors(same).size() == own.neighbors(face).size());
                REQUIRE(map.center(map.corners(same)[0]) == own.center(own.corners(face)[0]));
                const EdgeId edge = own.borders(face)[0];
                const double id = stacked_ids[map.borders(same)[0].index()];
                REQUIRE((&own == &floors.back() ? id == edge.index() : std::isnan(id)));
            }
            ++floor;
        }
        REQUIRE(map.vertex_count() == vertices);
        const Map shown = map.side_by_side();
        for (const FaceId face : map.faces()) REQUIRE(shown.pick<FaceId>(shown.center(face)) == face);
    }
}

TEST_CASE("What floors cannot be is refused", "[algorithms]") {
    const Grid grid{GridKind::square4, 4, 4};
    const Map map{grid, 2};
    CHECK_THROWS_WITH(map.face(1, 1), says("needs a floor"));
    CHECK_THROWS_WITH(map.face(1, 6, 0), says("rows 0 to 3 and floors 0 to 1"));
    CHECK_THROWS_WITH(map.pick<FaceId>({1, 1}, 2), says("no floor 2"));
    CHECK_THROWS_WITH(map.dual(), says("several floors"));
    CHECK_THROWS_WITH(map.with_stairways({{FaceId{0}, FaceId{1}, "lift", -1}}),
                      says("0,0,0 to 1,0,0 costs -1"));
    CHECK_THROWS_WITH(Map(grid, 0), says("needs a floor"));
    CHECK_THROWS_WITH(Map(grid, 1 << 30), says("too large"));
    CHECK_THROWS_WITH(Map({GridKind::square4, 4, 4, {}, Wrap::y}, 2), says("not in y"));
    CHECK_THROWS_WITH(Map::from_floors({Map{grid}, Map{Grid{GridKind::triangle, 4, 4}}}),
                      says("floor 1 is a triangle"));
    CHECK_THROWS_WITH(Map::from_floors({map}), says("several floors itself"));
}

}  // namespace
}  // namespace wayfield::test
