#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

bool lists(const std::vector<FaceId>& faces, FaceId face) {
    return std::ranges::count(faces, face) != 0;
}

/// Units at random, none of them on the start, and the graph in which the blocked ones are terrain.
struct Skirmish {
    explicit Skirmish(int seed)
        : world(random_world(seed, 7)), start(world.any_open()), graph(world.map(), world.graph.rules()) {
        obstacles = {world.some_faces(3), world.some_faces(8), world.some_faces(3)};
        for (auto* const faces : {&obstacles.blocked, &obstacles.occupied, &obstacles.zones})
            std::erase(*faces, start);
        for (const FaceId face : obstacles.blocked) graph.apply(Edits{}.block(face));
    }

    World world;
    FaceId start;
    FaceGraph graph;
    Obstacles obstacles;
};

TEST_CASE("A range and its paths agree with Dijkstra among other units", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        const Skirmish fight{seed};
        const Map& map = fight.world.map();
        PlainGraph plain{map.face_count()};
        for (const FaceId face : map.faces()) {
            for (const Move move : fight.graph.moves_from(face)) {
                if (!lists(fight.obstacles.zones, face)) plain.add(move);
            }
        }
        const std::vector<double> costs = plain.costs_from(fight.start);
        PathFinder finder{fight.world.graph};
        const Range range = finder.range(fight.start, 6.123, fight.obstacles);
        for (const FaceId face : map.faces()) {
            double expected = costs[face.index()];
            if (expected > 6.123 || lists(fight.obstacles.occupied, face)) expected = infinity;
            REQUIRE(same_cost(range.cost(face), expected));
            REQUIRE(finder.find(fight.start, face, {.budget = 6.123, .obstacles = fight.obstacles}).cost ==
                    range.cost(face));
            if (range.contains(face)) REQUIRE(same_cost(plain.cost_of(range.route(face)), expected));
        }
    }
}

/// By face: the earliest turn, and the least points spent in it, over all states of face, turn and points.
std::map<FaceId, std::pair<int, double>> arrivals_by_turns(const Skirmish& fight, double points,
                                                           double left) {
    std::map<FaceId, std::pair<int, double>> best;
    std::set<FaceId> waiting{fight.start};
    for (int turn = 1; turn < 60; ++turn) {
        std::set<std::pair<double, FaceId>> states;
        for (const FaceId face : waiting) states.emplace(turn == 1 ? points - left : 0, face);
        const std::set<FaceId> rested = waiting;
        for (const auto& [spent, face] : states) {
            const bool is_halted =
                lists(fight.obstacles.zones, face) && (!rested.contains(face) || spent != 0);
            if (!lists(fight.obstacles.occupied, face)) {
                best.emplace(face, std::pair{turn, is_halted ? points : spent});
                waiting.insert(face);
            }
            for (const Move move : fight.graph.moves_from(face)) {
                if (!is_halted && spent + move.cost <= points) states.emplace(spent + move.cost, move.to);
            }
        }
    }
    return best;
}

TEST_CASE("Routes by turns agree with a search over explicit states", "[algorithms]") {
    int compared = 0;
    for (int seed = 0; seed < 440; ++seed) {
        CAPTURE(seed);
        const Skirmish fight{seed};
        if (fight.world.graph.compiled().summary.places_used > 1 ||
            fight.world.graph.compiled().summary.has_free_moves)
            continue;
        const auto expected = arrivals_by_turns(fight, 5, seed % 6);
        PathFinder finder{fight.world.graph};
        for (const FaceId goal : fight.world.map().faces()) {
            const Path path = finder.find(
                fight.start, goal, {.turn_points = 5, .points_left = seed % 6, .obstacles = fight.obstacles});
            REQUIRE(path.found() == expected.contains(goal));
            if (!path.found()) continue;
            REQUIRE(std::pair{path.turns.back(), 5 - path.points_left} == expected.at(goal));
            REQUIRE(path.cost == fight.graph.route_cost(path.faces));
            ++compared;
        }
    }
    CHECK(compared > 500);
}

TEST_CASE("Fewest turns is not least cost", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::hex_odd_r, {"S3333G", "2###2#", "#3232#"});
    PathFinder finder{FaceGraph{map}};
    const Path alone = finder.find(map.face(0, 0), map.face(5, 0), {.turn_points = 5});
    CHECK(alone.turns == std::vector{1, 1, 1, 2, 2, 3, 3, 3});
    CHECK(alone.points_left == 0);
    const Path past_a_friend = finder.find(map.face(0, 0), map.face(5, 0),
                                           {.turn_points = 5, .obstacles = {.occupied = {map.face(1, 2)}}});
    CHECK(past_a_friend.turns == std::vector{1, 1, 2, 2, 3, 3, 4, 4});
    CHECK(past_a_friend.points_left == 2);
    CHECK(finder.find(map.face(0, 0), map.face(5, 0), {.turn_points = 2}).status == Status::unreachable);
}

TEST_CASE("A zone of control ends a move, but may be left", "[algorithms]") {
    const Map map{Grid{GridKind::hex_odd_r, 5, 4}};
    const auto listed = [&](Position from, double points) {
        const Range range = PathFinder{FaceGraph{map}}.range(
            map.face(from), points, Obstacles{}.enemy(FaceGraph{map}, map.face(2, 1)));
        std::string text;
        for (const Range::Entry& entry : range.entries())
            text += detail::concat(map.label(entry.face), '=', entry.cost, ' ');
        return text;
    };
    CHECK(listed({0, 1}, 4) ==
          "0,0=1 1,0=1 2,0=2 0,1=0 1,1=1 0,2=1 1,2=1 2,2=2 3,2=4 0,3=2 1,3=2 2,3=3 3,3=4 ");
    CHECK(listed({1, 1}, 2) == "0,0=2 1,0=1 2,0=1 0,1=1 1,1=0 0,2=2 1,2=1 2,2=1 0,3=2 1,3=2 ");
    CHECK(PathFinder{FaceGraph{map}}.range(map.face(1, 1), 1).outline(map).size() == 18);
}

int count_bends(const Map& map, const std::vector<FaceId>& route) {
    int bends = 0;
    for (std::size_t i = 2; i < route.size(); ++i) {
        const Point before = map.center(route[i - 1]) - map.center(route[i - 2]);
        const Point after = map.center(route[i]) - map.center(route[i - 1]);
        bends += std::abs(detail::cross(before, after)) < 1e-9 && detail::dot(before, after) > 0 ? 0 : 1;
    }
    return bends;
}

TEST_CASE("The fewest bends agree with listing all cheapest paths", "[algorithms]") {
    for (int seed = 0; seed < 330; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 6);
        if (world.graph.compiled().summary.has_free_moves ||
            (world.map().is_lattice() && world.map().grid().wrap != Wrap::none))
            continue;
        const FaceId start = world.any_open();
        const FaceId goal = world.any_open();
        const Field rest = distance_field(world.graph, goal, {Direction::toward});
        if (!rest.reaches(start)) continue;
        const std::function<int(std::vector<FaceId>)> fewest = [&](std::vector<FaceId> route) {
            int least = route.back() == goal ? count_bends(world.map(), route) : 1000;
            route.emplace_back();
            for (const Move move : world.graph.moves_from(route[route.size() - 2])) {
                route.back() = move.to;
                if (std::abs(move.cost + rest.cost(move.to) - rest.cost(move.from)) < 1e-12)
                    least = std::min(least, fewest(route));
            }
            return least;
        };
        const Path path = PathFinder{world.graph}.find(start, goal, {.fewest_bends = true});
        REQUIRE(same_cost(world.plain.cost_of(path.faces), rest.cost(start)));
        REQUIRE(count_bends(world.map(), path.faces) == fewest({start}));
    }
    const Map map = Map::from_rows(GridKind::square4, {"S..#.", ".....", ".##..", "#...G"});
    const Path path = PathFinder{FaceGraph{map}}.find(map.face(0, 0), map.face(4, 3), {.fewest_bends = true});
    CHECK(path.faces == std::vector{map.face(0, 0), map.face(0, 1), map.face(1, 1), map.face(2, 1),
                                    map.face(3, 1), map.face(4, 1), map.face(4, 2), map.face(4, 3)});
}

TEST_CASE("A partial path ends on the nearest face, also when it is resumed bit by bit", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 9);
        const Map& map = world.map();
        const FaceId start = world.any_open();
        const FaceId goal = world.any_face();
        const std::vector<double> costs = world.plain.costs_from(start);
        PathFinder finder{world.graph};
        const PathOptions options{.algorithm = Algorithm::astar, .or_nearest = true};
        const Path path = finder.find(start, goal, options);
        REQUIRE(path.status == (costs[goal.index()] == infinity ? Status::partial : Status::found));

        const auto gap = [&](FaceId face) {
            if (!map.is_lattice()) return detail::length(map.center(face) - map.center(goal));
            const Grid& grid = map.grid();
            const Position margin{grid.wraps_x() ? 0 : 2, grid.wraps_y() ? 0 : 2};
            const Map open{Grid{grid.kind, grid.columns + 6 * margin.col, grid.rows + 6 * margin.row,
                                grid.origin + Position{-3 * margin.col, -3 * margin.row}, grid.wrap}};
            return PathFinder{FaceGraph{open}}
                .find(open.face(map.position(face)), open.face(map.position(goal)))
                .cost;
        };
        std::pair best{infinity, infinity};
        for (const FaceId face : world.open) {
            if (!path.found() && costs[face.index()] != infinity)
                best = std::min(best, {gap(face), costs[face.index()]});
        }
        REQUIRE(same_cost(path.cost, path.found() ? costs[goal.index()] : best.second));

        finder.start(start, {&goal, 1}, options);
        std::optional<Path> resumed;
        std::size_t calls = 1;
        while (!(resumed = finder.resume(1))) ++calls;
        REQUIRE(resumed->faces == path.faces);
        REQUIRE(calls >= path.expanded);
    }
}

std::set<FaceId> footprint(const Map& map, FaceId face, int size, bool& is_whole) {
    std::set<FaceId> covered{face};
    const bool is_square = map.is_lattice() && tiling_of(map.grid().kind) == Tiling::square;
    for (int i = 0; is_square && i < size * size; ++i) {
        const auto other =
            map.find<FaceId>({map.coordinate(face).u + i % size, map.coordinate(face).v + i / size});
        is_whole = is_whole && other;
        covered.insert(other.value_or(face));
    }
    for (int ring = 1; !is_square && ring < size; ++ring) {
        for (const FaceId inner : std::set{covered}) {
            for (const EdgeId edge : map.borders(inner)) {
                is_whole = is_whole && map.joins(edge).size() > 1;
                for (const FaceId side : map.joins(edge)) covered.insert(side);
            }
        }
    }
    return covered;
}

TEST_CASE("A large unit stands where its footprint is open and has no wall", "[algorithms]") {
    for (int seed = 0; seed < 110; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed, 12);
        const int size = 2 + seed % 2;
        const FaceGraph large{world.map(), Rules{world.graph.rules()}.unit_size(size)};
        const auto& extras = world.graph.rules().rule_set().edge_costs;
        for (const FaceId face : world.map().faces()) {
            bool fits = true;
            const std::set<FaceId> covered = footprint(world.map(), face, size, fits);
            for (const FaceId part : covered) fits = fits && world.graph.is_open(part);
            for (const auto& [ends, extra] : extras)
                fits = fits &&
                       (extra != infinity || !covered.contains(ends.first) || !covered.contains(ends.second));
            REQUIRE(large.is_open(face) == fits);
        }
    }
    const FaceGraph narrow{Map::from_rows(GridKind::square4, {"...", "..#"}), Rules{}.unit_size(2)};
    CHECK(clearance(narrow) == std::vector{2, 1, 1, 1, 1, 0});
    CHECK_THROWS_WITH(PathFinder{narrow}.find(FaceId{1}, FaceId{0}),
                      says("size 2 does not fit at the start 1,0"));
}

}  // namespace
}  // namespace wayfield::test
