#include "search/search.hpp"
#include "support/catch.hpp"
#include "support/plain_unit.hpp"

namespace wayfield::test {
namespace {

/// Each mechanism, each pair, and all.
std::vector<unsigned> mechanism_sets() {
    std::vector<unsigned> sets;
    for (unsigned set = 1; set <= all_mechanisms; ++set) {
        if (std::popcount(set) <= 2 || set == all_mechanisms) sets.push_back(set);
    }
    return sets;
}

std::vector<double> costs_by_face(PlainUnit& unit) {
    std::vector<double> costs(unit.graph.map().face_count(), infinity);
    for (const auto& [state, cost] : unit.least_costs()) {
        if (unit.may_end(state)) costs[state.face] = std::min(costs[state.face], cost);
    }
    return costs;
}

void check_unit_paths(PlainUnit& unit, PathFinder& finder, const std::vector<double>& costs,
                      const PathOptions& options = {}) {
    for (int trip = 0; trip < 4; ++trip) {
        const std::vector<FaceId> goals = unit.world.some_faces(2);
        const double least = costs[std::ranges::min(goals, {}, [&](FaceId goal) { return costs[goal]; })];
        const Path path = unit.find(finder, goals, options);
        CAPTURE(unit.start, goals, path.faces, path.cost, least);
        REQUIRE(path.found() == (least != infinity));
        if (!path.found()) continue;
        REQUIRE(path.facings.size() == (unit.rotation.cost == 0 ? 0 : path.faces.size()));
        REQUIRE(same_cost(path.cost, unit.cost_along(path.faces, path.facings)));
        REQUIRE((same_cost(path.cost, least) ||
                 (options.factor > 1 && path.cost <= least * path.bound * (1 + 1e-8))));
    }
}

TEST_CASE("Paths and ranges agree with Dijkstra over all states, for each mechanism and pair",
          "[algorithms]") {
    int seed = 0;
    for (const unsigned mechanisms : mechanism_sets()) {
        for (int round = 0; round < 16; ++round) {
            CAPTURE(mechanisms, ++seed);
            PlainUnit unit{random_world(seed, 6), mechanisms};
            PathFinder finder{unit.graph};
            const std::vector<double> costs = costs_by_face(unit);
            check_unit_paths(unit, finder, costs);
            if (unit.has_fuel) continue;
            const Range range = finder.range(unit.start, 7.123, unit.obstacles, {unit.rotation});
            for (const FaceId face : unit.graph.map().faces()) {
                REQUIRE(same_cost(range.cost(face), costs[face] <= 7.123 ? costs[face] : infinity));
                if (range.contains(face) && face.index() % 4 == 0)
                    REQUIRE(same_cost(unit.cost_along(range.route(face)), costs[face]));
            }
        }
    }
}

TEST_CASE("Turns agree with a search turn by turn, for each mechanism and pair", "[algorithms]") {
    int seed = 0;
    int compared = 0;
    for (const unsigned mechanisms : mechanism_sets()) {
        for (int round = 0; round < 14; ++round) {
            CAPTURE(mechanisms, ++seed);
            PlainUnit unit{random_world(seed, 5), mechanisms};
            const bool grants = round % 2 == 0;
            // No sum of these costs comes near the points, where rounding would decide.
            const double points = grants ? 2.0371 : 6.0371;
            const double left = round % 3 == 0 ? 1.0173 : points;
            const auto expected = unit.arrivals(points, left, grants);
            PathFinder finder{unit.graph};
            for (const FaceId goal : unit.world.some_faces(12)) {
                const Path path =
                    unit.find(finder, {&goal, 1},
                              {.turn_points = points, .points_left = left, .always_one_step = grants});
                CAPTURE(unit.start, goal, path.faces, path.turns);
                REQUIRE(path.found() == expected.contains(goal));
                if (!path.found()) continue;
                REQUIRE(path.turns.back() == expected.at(goal).first);
                REQUIRE(std::abs(points - path.points_left - expected.at(goal).second) < 1e-6);
                REQUIRE(unit.cost_along(path.faces) <= path.cost * (1 + 1e-8));
                ++compared;
            }
            if (unit.has_fuel || left != points) continue;
            const Range range = finder.range(unit.start, points, unit.obstacles, {unit.rotation, grants});
            for (const FaceId face : unit.graph.map().faces())
                REQUIRE(range.contains(face) == (expected.contains(face) && expected.at(face).first == 1));
        }
    }
    CHECK(compared > 500);
}

TEST_CASE("Tiles take blocked faces, added costs and gates", "[algorithms]") {
    int by_tiles = 0;
    for (int seed = 0; seed < 130; ++seed) {
        CAPTURE(seed);
        PlainUnit unit{random_world(seed, 40), with_overlay | (seed % 4 == 0 ? 0U : with_gates) |
                                                   (seed % 3 == 0 ? with_floors : 0U) |
                                                   (seed % 5 == 0 ? with_tactics : 0U)};
        PathFinder finder{unit.graph};
        detail::Search::of(finder).allowed = {detail::Solver::tiles};
        const FaceGraph moves = detail::moves_for(unit.graph, unit.obstacles);
        if (!supports(detail::Solver::tiles, moves.compiled().summary.features)) continue;
        const std::vector<double> costs = costs_by_face(unit);
        check_unit_paths(unit, finder, costs);
        check_unit_paths(unit, finder, costs, {.factor = 1.5});
        by_tiles += unit.find(finder, unit.world.some_faces(1)).method == Method::tiles ? 1 : 0;
    }
    CHECK(by_tiles > 40);
}

TEST_CASE("A unit's regions and held paths follow edits to terrain and gates", "[algorithms]") {
    for (int seed = 0; seed < 130; ++seed) {
        CAPTURE(seed);
        PlainUnit unit{random_world(seed, 7), seed % 2 == 0 ? with_gates : with_gates | with_overlay};
        Reachability regions{unit.graph, unit.obstacles};
        PathFinder finder{unit.graph};
        HeldPath held{unit.graph, unit.find(finder, unit.world.some_faces(1)).faces,
                      unit.obstacles.permissions};
        for (int round = 0; round < 5; ++round) {
            const std::vector<double> costs = costs_by_face(unit);
            for (const FaceId face : unit.graph.map().faces())
                REQUIRE(regions.can_reach(unit.start, face) == (costs[face] != infinity));
            if (seed % 2 == 0 && !held.faces().empty())
                REQUIRE(same_cost(held.cost(), unit.cost_along(held.faces())));
            unit.edit();
            regions.update();
        }
    }
}

TEST_CASE("A sliced search follows edits to gates and keys", "[algorithms]") {
    for (int seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        PlainUnit unit{
            random_world(seed, 7),
            std::array<unsigned, 3>{with_gates | with_overlay, with_keys, with_gates | with_facing}.at(
                static_cast<std::size_t>(seed % 3))};
        PathFinder finder{unit.graph};
        const FaceId goal = unit.world.any_open();
        finder.start(unit.start, {&goal, 1}, {.obstacles = unit.obstacles, .rotation = unit.rotation});
        std::optional<Path> path;
        for (int slice = 0; !(path = finder.resume(3)); ++slice) {
            if (slice < 4) unit.edit();
        }
        REQUIRE(same_cost(path->cost, costs_by_face(unit)[goal]));
    }
}

TEST_CASE("A step that ends the turn is reached without a detour", "[algorithms]") {
    for (const GridKind kind : {GridKind::square4, GridKind::hex_odd_r}) {
        const Map map{Grid{kind, 7, 7}};
        PathFinder finder{FaceGraph{map}};
        Obstacles enemy;
        enemy.enemy(FaceGraph{map}, map.face(4, 3));
        const Rotation tank{1, Facing::east};
        for (const FaceId start : map.faces()) {
            const Range range = finder.range(start, 12, enemy, {tank});
            for (const FaceId zone : enemy.zones) {
                const Path path =
                    finder.find(start, zone, {.turn_points = 12, .obstacles = enemy, .rotation = tank});
                if (range.contains(zone)) REQUIRE(path.cost == range.cost(zone));
            }
        }
    }
    FaceGraph graph{Map{Grid{GridKind::square4, 5, 5}}};
    graph.apply(Edits{}.price(graph.map().face(3, 2), 20));
    CHECK(PathFinder{graph}
              .find(graph.map().face(0, 2), graph.map().face(3, 2),
                    {.turn_points = 9, .rotation = {1, Facing::east}, .always_one_step = true})
              .cost == 22);
}

TEST_CASE("Turning about costs half the directions of the grid", "[algorithms]") {
    using enum GridKind;
    for (const auto& [kind, turns] : {std::pair{square4, 2}, {square8, 4}, {hex_odd_r, 3}}) {
        const Map map{Grid{kind, 3, 1}};
        PathFinder finder{FaceGraph{map}};
        const auto cost = [&](Rotation rotation) {
            return finder.find(map.face(0, 0), map.face(2, 0), {.rotation = rotation}).cost;
        };
        CHECK(cost({10}) == 2);
        CHECK(cost({10, Facing::west}) == 2 + 10 * turns);
        CHECK(cost({10, Facing::west, Facing::west}) == 2 + 20 * turns);
    }
    PathFinder finder{FaceGraph{Map{Grid{hex_odd_r, 3, 1}}}};
    CHECK_THROWS_WITH(finder.find(FaceId{0}, FaceId{1}, {.rotation = {1, Facing::north}}),
                      says("cannot face north on this grid, but only east, south-east, south-west"));
    CHECK_THROWS_WITH(finder.find(FaceId{0}, FaceId{1}, {.rotation = {-1}}), says("rotation is -1"));
}

TEST_CASE("A facing is named as the picture shows it", "[algorithms]") {
    constexpr std::array<Position, 8> signs{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const auto sign = [](double value) { return (value > 1e-9 ? 1 : 0) - (value < -1e-9 ? 1 : 0); };
    for (int kind = 0; kind <= static_cast<int>(GridKind::triangle_q); ++kind) {
        const FaceGraph graph{Map{Grid{static_cast<GridKind>(kind), 4, 4}}};
        for (const FaceId face : graph.map().faces()) {
            for (const Move move : graph.moves_from(face)) {
                CAPTURE(kind, move);
                const Point line = graph.map().center(move.to) - graph.map().center(face);
                REQUIRE(signs.at(static_cast<std::size_t>(facing_toward(graph, face, move.to))) ==
                        Position{sign(line.x), sign(line.y)});
            }
        }
    }
    const FaceGraph ring{Map{Grid{.columns = 5, .rows = 1, .wrap = Wrap::x}}};
    CHECK(facing_toward(ring, FaceId{0}, FaceId{4}) == Facing::west);
}

TEST_CASE("Every second diagonal can be dearer", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::square8, {"rrr", "rrr", "rrr"});
    PathFinder finder{FaceGraph{map, Rules{}.cost("r", 10).diagonal_length(1)}};
    const OwnState<bool> diagonals{.on_move = [&](bool is_dear, const Move& move) -> OwnState<bool>::Change {
        if (map.edge_between(move.from, move.to)) return {is_dear};
        return {.state = !is_dear, .extra = is_dear ? 5.0 : 0.0};
    }};
    const OwnPath<bool> path = find_with_state(finder, map.face(0, 0), map.face(2, 2), diagonals);
    CHECK(path.cost == 25);
    CHECK(path.states == std::vector<std::pair<FaceId, bool>>{
                             {map.face(0, 0), false}, {map.face(1, 1), true}, {map.face(2, 2), false}});
}

TEST_CASE("Only the keys that matter multiply the states", "[algorithms]") {
    // A corridor with 40 keys for cupboards, and at its start the key to the door at its end.
    const Map map{Grid{GridKind::square4, 90, 3}};
    Rules rules;
    for (int col = 2; col < 82; col += 2) rules.lock(map.face(col, 0), map.face(col, 2));
    for (int row = 0; row < 3; ++row) rules.lock(map.face(0, 0), map.face(88, row));
    const FaceGraph graph{map, rules};
    const Path path = PathFinder{graph}.find(map.face(1, 1), map.face(89, 1));
    CHECK(path.cost == 92);
    CHECK(path.expanded < 4 * map.face_count());
    CHECK_THROWS_WITH(Reachability{graph}, says("cannot allow for keys"));
    PathFinder aided{graph};
    aided.use(Landmarks{graph, 2});
    aided.use(SearchIndex{graph});
    CHECK(aided.find(map.face(1, 1), map.face(89, 1)).cost == 92);
    CHECK_FALSE(aided.find(map.face(1, 1), map.face(89, 1), {.obstacles = {.takes_keys = false}}).found());
    CHECK_THROWS_WITH(audit(graph, named_heuristic(graph, "zero")), says("cannot allow for keys"));
    CHECK_THROWS_WITH(traps(graph, {}, {}), says("cannot allow for keys"));
    CHECK_FALSE(Reachability{graph, {.takes_keys = false}}.can_reach(map.face(1, 1), map.face(89, 1)));
}

TEST_CASE("Bad added costs and extras are refused, and leave the finder usable", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 3, 1}}};
    PathFinder finder{graph};
    const auto with = [&](double cost) {
        return finder.find(FaceId{0}, FaceId{2}, {.obstacles = {.costs = {{FaceId{1}, cost}}}}).cost;
    };
    CHECK_THROWS_WITH(with(-1), says("an added cost is -1"));
    CHECK_THROWS_AS(with(std::nan("")), Error);
    CHECK_THROWS_AS(with(1e30), Error);
    CHECK(with(infinity) == infinity);
    CHECK(with(0.1) == 2.1);
    const OwnState<int> gain{.on_move = [](int, const Move&) { return OwnState<int>::Change{0, -1}; }};
    CHECK_THROWS_WITH(find_with_state(finder, FaceId{0}, FaceId{2}, gain), says("the extra of a move is -1"));
    CHECK_THROWS_WITH(finder.use(Reachability{graph, {.blocked = {FaceId{1}}}}),
                      says("one unit's obstacles"));
    CHECK(finder.find(FaceId{0}, FaceId{2}).cost == 2);
}

}  // namespace
}  // namespace wayfield::test
