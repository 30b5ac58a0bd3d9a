#include "support/catch.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

Path run_to_end(PathFinder& finder) {
    return finder.resume(~std::size_t{0}).value();
}

PathOptions any_sliced_options(World& world) {
    Random& random = world.random;
    PathOptions options{
        .algorithm = random.pick<Algorithm>({Algorithm::automatic, Algorithm::automatic, Algorithm::automatic,
                                             Algorithm::dijkstra, Algorithm::bfs})};
    const int kind = random.between(0, 5);
    const bool counts_costs = options.algorithm != Algorithm::bfs;
    options.fewest_bends = kind == 0;
    if (kind == 1 && counts_costs) options.turn_points = random.between(3, 12);
    if (kind == 2 && counts_costs) options.factor = random.real(1, 3);
    if (!options.turn_points && random.chance(0.3)) options.budget = random.between(0, 40);
    options.or_nearest = random.chance(0.3);
    if (random.chance(options.turn_points ? 0.8 : 0.2))
        options.obstacles = {world.some_faces(3), world.some_faces(30), world.some_faces(3)};
    return options;
}

/// Those that `random_edits` lacks change the estimate, the scale and the counting of steps.
Edits any_disturbance(World& world, const std::vector<FaceId>& goals) {
    Random& random = world.random;
    const int kind = random.between(0, 11);
    if (kind == 0) return Edits{}.portal(world.any_face(), random.pick(goals), 0.25);
    if (kind == 1) return Edits{}.price(random.pick(goals), random.chance(0.5) ? 2 : infinity);
    if (kind == 2) return Edits{}.price(world.any_face(), random.pick<double>({0, 0.125, 0.125, 1e-3 / 3}));
    return random_edits(world, {});
}

void require_as_fresh(const Path& path, const FaceGraph& graph, FaceId from, const std::vector<FaceId>& goals,
                      PathOptions options) {
    if (!graph.is_open(from)) {
        REQUIRE(path.status == Status::unreachable);
        return;
    }
    const double factor = std::exchange(options.factor, 1);
    const bool counts_steps = options.algorithm == Algorithm::bfs;
    if (!counts_steps) options.algorithm = Algorithm::dijkstra;
    const Path fresh = PathFinder{graph}.find(from, goals, options);
    REQUIRE(path.found() == fresh.found());
    REQUIRE(path.faces.empty() == fresh.faces.empty());
    if (path.faces.empty()) return;
    REQUIRE(path.faces.front() == from);
    REQUIRE((counts_steps || options.turn_points ? path.bound == infinity : path.bound <= factor));
    const PlainGraph plain = PlainGraph::of(graph);
    if (options.obstacles.blocked.empty()) REQUIRE(same_cost(path.cost, plain.cost_of(path.faces)));
    if (options.turn_points) {
        REQUIRE(path.turns.back() == fresh.turns.back());
        REQUIRE(path.points_left == fresh.points_left);
    } else if (counts_steps) {
        REQUIRE(path.faces.size() == fresh.faces.size());
    } else {
        REQUIRE(path.cost >= fresh.cost);
        REQUIRE(path.cost <= fresh.cost * (path.bound == 1 ? 1 : path.bound * (1 + 1e-12)));
    }
    if (!path.found() || options.turn_points || counts_steps || !options.obstacles.empty()) return;
    const std::vector<double> costs = plain.costs_from(from);
    double least = infinity;
    for (const FaceId goal : goals) least = std::min(least, costs[goal.index()]);
    REQUIRE(same_cost(fresh.cost, least));
}

TEST_CASE("A sliced search answers for the graph as it is when it ends", "[algorithms]") {
    const int seed = GENERATE(range(0, 240));
    CAPTURE(seed);
    World world = random_world(seed, 22);
    for (int round = 0; round < 6; ++round) {
        CAPTURE(round);
        const FaceId from = world.any_open();
        if (!world.graph.is_open(from)) continue;
        const std::vector<FaceId> goals = world.some_faces(2);
        const PathOptions options = any_sliced_options(world);
        PathFinder finder{world.graph};
        std::optional<Reachability> regions;
        std::optional<Landmarks> landmarks;
        if (world.random.chance(0.3)) finder.use(regions.emplace(world.graph));
        if (world.random.chance(0.2)) finder.use(landmarks.emplace(world.graph, 2));
        finder.start(from, goals, options);
        std::optional<Path> path;
        for (int slice = 0; !(path = finder.resume(static_cast<std::size_t>(world.random.between(0, 12))));
             ++slice) {
            if (slice < 12) world.graph.apply(any_disturbance(world, goals));
            if (regions && slice < 14 && world.random.chance(0.5)) regions->update();
            if (landmarks && slice < 14 && world.random.chance(0.3)) landmarks->update();
        }
        require_as_fresh(*path, world.graph, from, goals, options);
    }
}

TEST_CASE("A sliced search restarts only for edits that touch it", "[algorithms]") {
    const Map map{Grid{GridKind::square4, 60, 9}};
    FaceGraph graph{map};
    const FaceId from = map.face(10, 4);
    const std::array goals{map.face(40, 4)};
    int beginnings = 0;
    PathOptions options{.on_expand = [&](FaceId face) { beginnings += face == from ? 1 : 0; }};
    PathFinder finder{graph};
    const auto after = [&](const Edits& edits) {
        finder.start(from, goals, options);
        REQUIRE(!finder.resume(5));
        graph.apply(edits);
        return run_to_end(finder);
    };

    SECTION("A wall ahead") {
        CHECK(after(Edits{}.block(map.face(30, 4))).cost == 32);
        CHECK(beginnings == 1);
    }
    SECTION("A portal behind it, which makes the estimate too high") {
        CHECK(after(Edits{}.portal(map.face(2, 4), goals[0], 1)).cost == 9);
        CHECK(beginnings == 1);
    }
    SECTION("A road beside it, likewise") {
        Edits road;
        for (int col = 10; col <= 40; ++col) road.price(map.face(col, 0), 0.25);
        CHECK(after(road).cost == 3 + 31 * 0.25 + 4);
        CHECK(beginnings == 1);
    }
    SECTION("A wall on explored ground") {
        CHECK(after(Edits{}.block(map.face(12, 4))).cost == 32);
        CHECK(beginnings == 2);
    }
    SECTION("A blocked start") {
        CHECK(after(Edits{}.block(from)).status == Status::unreachable);
    }
    SECTION("A goal that is blocked, and then opened") {
        CHECK(after(Edits{}.block(goals[0])).status == Status::unreachable);
        options.or_nearest = true;
        CHECK(after(Edits{}.price(goals[0], 1)).found());
    }
    SECTION("Another scale") {
        CHECK(after(Edits{}.price(map.face(59, 8), 1e-7 / 3)).cost == 30);
    }
    SECTION("More edits than the log holds") {
        finder.start(from, goals, options);
        REQUIRE(!finder.resume(5));
        graph.apply(Edits{}.block(map.face(12, 4)));
        for (int edit = 0; edit < 500; ++edit) graph.apply(Edits{}.price(map.face(55, 4), 1 + edit % 2));
        CHECK(run_to_end(finder).cost == 32);
    }
    SECTION("A heuristic that its owner keeps up to date") {
        Field field = distance_field(graph, goals[0], {Direction::toward});
        options.heuristic = [&](FaceId face) { return field.cost(face); };
        finder.start(from, goals, options);
        REQUIRE(!finder.resume(5));
        graph.apply(Edits{}.portal(map.face(2, 4), goals[0], 1));
        field.update();
        CHECK(run_to_end(finder).cost == 9);
        CHECK(beginnings == 1);
    }
}

TEST_CASE("A search for the nearest face notices a door that opens far from it", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::square4, {"..........#.", "..........#.", "..........#."});
    FaceGraph graph{map};
    PathFinder finder{graph};
    const std::array goals{map.face(11, 0)};
    Reachability regions{graph};
    const bool has_regions = GENERATE(false, true);
    if (has_regions) finder.use(regions);
    finder.start(map.face(0, 0), goals, {.or_nearest = true});
    REQUIRE(!finder.resume(has_regions ? 2 : 32));
    graph.apply(Edits{}.price(map.face(10, 2), 1));
    if (GENERATE(false, true)) regions.update();
    const Path path = run_to_end(finder);
    CHECK(path.found());
    CHECK(path.cost == 15);
}

TEST_CASE("A search by turns notices an edit among the units that it has crossed", "[algorithms]") {
    const Map map{Grid{GridKind::square4, 20, 1}};
    FaceGraph graph{map};
    PathOptions options{.turn_points = 12};
    for (int col = 1; col < 9; ++col) options.obstacles.occupied.push_back(map.face(col, 0));
    PathFinder finder{graph};
    finder.start(map.face(0, 0), std::array{map.face(19, 0)}, options);
    REQUIRE(!finder.resume(2));
    graph.apply(Edits{}.block(map.face(4, 0)));
    CHECK(run_to_end(finder).status == Status::unreachable);
}

}  // namespace
}  // namespace wayfield::test
