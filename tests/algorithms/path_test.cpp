#include <thread>

#include "search/best_first.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

void require_route(const World& world, const Path& path, FaceId from, std::span<const FaceId> goals) {
    REQUIRE(path.status == Status::found);
    REQUIRE(path.faces.front() == from);
    REQUIRE(std::ranges::count(goals, path.faces.back()) != 0);
    REQUIRE(same_cost(path.cost, world.plain.cost_of(path.faces)));
}

double least_among(const std::vector<double>& costs, std::span<const FaceId> goals) {
    double least = infinity;
    for (const FaceId goal : goals) least = std::min(least, costs[goal.index()]);
    return least;
}

TEST_CASE("A*, Dijkstra and BFS agree with Boost's Dijkstra", "[algorithms]") {
    for (int seed = 0; seed < 900; ++seed) {
        World world = random_world(seed, 20);
        PathFinder finder{world.graph};
        const FaceId from = world.any_open();
        const std::vector<double> costs = world.plain.costs_from(from);
        const std::vector<double> steps = world.plain.in_steps().costs_from(from);
        for (const std::size_t goal_count : {1U, 1U, 3U, 40U}) {
            std::vector<FaceId> goals(goal_count);
            std::ranges::generate(goals, [&] { return world.any_face(); });
            for (const Algorithm algorithm :
                 {Algorithm::automatic, Algorithm::astar, Algorithm::dijkstra, Algorithm::bfs}) {
                CAPTURE(seed, from, goals, algorithm);
                const Path path = finder.find(from, goals, {.algorithm = algorithm});
                if (least_among(costs, goals) == infinity) {
                    REQUIRE((path.status == Status::unreachable && path.faces.empty()));
                    continue;
                }
                require_route(world, path, from, goals);
                REQUIRE((algorithm == Algorithm::bfs
                             ? static_cast<double>(path.faces.size() - 1) == least_among(steps, goals)
                             : same_cost(path.cost, least_among(costs, goals))));
            }
        }
    }
}

TEST_CASE("A heuristic that is admissible but inconsistent gives an optimal path", "[algorithms]") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed);
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        const std::vector<double> truth = world.plain.reversed().costs_from(to);
        std::vector<double> estimates = truth;
        for (double& estimate : estimates) estimate = world.random.chance(0.5) ? 0.999 * estimate : -1;
        const Path path = PathFinder{world.graph}.find(
            from, to, {.heuristic = [&](FaceId face) { return estimates[face.index()]; }});
        REQUIRE(same_cost(path.cost, truth[from.index()]));
    }
}

TEST_CASE("A budget is inclusive, and says that a dearer route may exist", "[algorithms]") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed);
        PathFinder finder{world.graph};
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        const Path path = finder.find(from, to);
        if (!path.found() || path.cost == 0) continue;
        REQUIRE(finder.find(from, to, {.budget = path.cost}).cost == path.cost);
        REQUIRE(finder.find(from, to, {.budget = path.cost * (1 - 1e-7)}).status == Status::out_of_budget);
    }
}

TEST_CASE("A path depends neither on earlier queries nor on the thread", "[algorithms]") {
    for (int seed = 0; seed < 45; ++seed) {
        World world = random_world(seed, 30);
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        Path fresh;
        std::jthread other{[&] { fresh = PathFinder{world.graph}.find(from, to); }};
        PathFinder used{world.graph};
        for (int i = 0; i < 5; ++i) used.find(world.any_open(), world.any_face(), {.budget = 10.0 * i});
        const Path again = used.find(from, to);
        other.join();
        REQUIRE(again.faces == fresh.faces);
        REQUIRE(again.expanded == fresh.expanded);
    }
}

TEST_CASE("A* on open ground expands only its path", "[algorithms]") {
    for (const GridKind kind :
         {GridKind::square4, GridKind::square8, GridKind::hex_odd_q, GridKind::triangle}) {
        const Map map{Grid{kind, 200, 200}};
        const Path path = PathFinder{FaceGraph{map}}.find(map.face(20, 30), map.face(170, 90),
                                                          {.algorithm = Algorithm::astar});
        CHECK(path.expanded == path.faces.size() - 1);
    }
}

TEST_CASE("A search refuses bad input, can be cancelled, and never overflows in silence", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::square4, {"#......."});
    PathFinder finder{FaceGraph{map, Rules{}.cost(".", 1e18)}};
    CHECK_THROWS_WITH(finder.find(FaceId{0}, FaceId{1}), says("the start 0,0 is blocked"));
    CHECK_THROWS_WITH(finder.find(FaceId{1}, FaceId{2}, {.budget = -1}), says("the budget is -1"));
    CHECK_THROWS_WITH(finder.find(FaceId{1}, FaceId{7}), says("summed exactly"));
    CHECK(finder.find(FaceId{1}, FaceId{5}).cost == 4e18);

    const Map wide{Grid{GridKind::square4, 400, 400}};
    const PathOptions cancelling{.algorithm = Algorithm::dijkstra, .progress = [](double) { return false; }};
    CHECK_THROWS_AS(PathFinder{FaceGraph{wide}}.find(FaceId{0}, wide.face(399, 399), cancelling), Cancelled);
}

struct ChainProblem {
    static void expand(detail::State state, detail::Ticks label, auto&& offer) {
        offer(state + 1, label + 1);
    }
    static detail::Ticks estimate(detail::State /*state*/) { return 0; }
    static bool is_goal(detail::State state) { return state == 9; }
};

TEST_CASE("Searches stay right, and can pause, while query numbers wrap", "[algorithms]") {
    detail::BestFirst loop{10, (1U << 31U) - 3};
    ChainProblem chain;
    for (int query = 0; query < 6; ++query) {
        loop.reset(1, detail::max_distance);
        loop.seed(chain, 0, query);  // Each query's labels are worse than the last one's.
        REQUIRE(loop.advance(chain, 4) == detail::BestFirst::Stop::paused);
        REQUIRE(loop.advance(chain, 100) == detail::BestFirst::Stop::at_goal);
        REQUIRE(loop.label(9) == query + 9);
    }
}

TEST_CASE("The bucket queue pops keys in order, however they come", "[algorithms]") {
    detail::BucketQueue queue;
    for (int seed = 0; seed < 40; ++seed) {
        Random random{seed};
        const auto spread = random.pick<int>({3, 500, 100'000, 1'000'000'000});
        queue.reset(random.pick<int>({1, 1000, 1'000'000}));
        std::multiset<detail::Ticks> keys;
        detail::BucketQueue::Entry entry;
        for (int i = 0; i < 2000; ++i) {
            if (keys.empty() || random.chance(0.55)) {
                const detail::Ticks key =
                    std::max<detail::Ticks>(0, entry.key + random.between(-spread / 8, spread));
                keys.insert(key);
                queue.push(key, 0);
                continue;
            }
            REQUIRE((queue.pop(entry) && entry.key == *keys.begin()));
            keys.erase(keys.begin());
        }
    }
}

}  // namespace
}  // namespace wayfield::test
