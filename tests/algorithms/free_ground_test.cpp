// Among the cheapest routes on a graph with free moves, every method takes one with the fewest steps.

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using CostAndSteps = std::pair<detail::Ticks, std::size_t>;
constexpr CostAndSteps never_reached{detail::max_distance, 0};

/// A seeded map of any shape, on which a share of the ground, or else a portal, is free.
FaceGraph with_free_moves(World& world) {
    const auto share = world.random.pick<double>({0, 0.3, 0.7, 1});
    std::vector<double> prices;
    for (const FaceId face : world.map().faces()) {
        const double paid = world.random.chance(share) ? 0 : world.random.between(1, 2);
        prices.push_back(world.graph.is_open(face) ? paid : infinity);
    }
    Rules rules = world.graph.rules();
    if (share == 0) rules.portal(world.open.front(), world.open.back(), 0);
    return FaceGraph{world.map().with_terrain(TerrainLayer::from_prices(prices)), rules};
}

/// By face. Bellman and Ford's method, in ticks so that ties are exact.
std::vector<CostAndSteps> best_routes(const FaceGraph& graph, const std::vector<FaceId>& sources,
                                      Direction direction = Direction::from) {
    const detail::CompiledGraph& compiled = graph.compiled();
    std::vector<CostAndSteps> best(graph.map().face_count(), never_reached);
    for (const FaceId face : sources) best[face.index()] = {0, 0};
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const FaceId face : graph.map().faces()) {
            compiled.for_each_move(
                compiled.node(face), direction, [&](detail::Node next, detail::Ticks cost) {
                    const CostAndSteps offer{best[face.index()].first + cost, best[face.index()].second + 1};
                    CostAndSteps& known = best[compiled.face(next).index()];
                    has_changed = has_changed || offer < known;
                    known = std::min(known, offer);
                });
        }
    }
    return best;
}

void require_best(const FaceGraph& graph, const std::vector<FaceId>& route, CostAndSteps best) {
    REQUIRE(route.empty() == (best == never_reached));
    if (route.empty()) return;
    REQUIRE(same_cost(graph.route_cost(route), graph.compiled().metric.scale.cost(best.first)));
    REQUIRE(route.size() - 1 == best.second);
}

TEST_CASE("A path across free ground goes straight", "[algorithms]") {
    const Map map{Grid{GridKind::square8, 7, 5}, TerrainLayer::from_prices(std::vector<double>(35, 0))};
    PathFinder finder{FaceGraph{map}};
    const std::vector straight{map.face(5, 2), map.face(4, 2), map.face(3, 2), map.face(2, 2),
                               map.face(1, 2)};
    for (const PathOptions& options :
         {PathOptions{}, PathOptions{.algorithm = Algorithm::dijkstra}, PathOptions{.fewest_bends = true},
          PathOptions{.turn_points = 1},
          PathOptions{.turn_points = 1, .obstacles = {.occupied = {map.face(3, 2), map.face(4, 2)}}}}) {
        const Path path = finder.find(straight.front(), straight.back(), options);
        CHECK(path.cost == 0);
        CHECK(path.faces.size() == straight.size());
    }
    CHECK(finder.find(straight.front(), straight.back()).faces == straight);
}

TEST_CASE("Paths and ranges take the fewest steps among the cheapest, whatever helps them", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, seed % 20 == 0 ? 45 : 10);
        const FaceGraph graph = with_free_moves(world);
        if (!graph.compiled().summary.has_free_moves) continue;
        PathFinder plain{graph};
        PathFinder guided{graph};
        PathFinder indexed{graph};
        guided.use(Landmarks{graph, 2});
        indexed.use(SearchIndex{graph});
        const FaceId start = world.any_open();
        const std::vector<CostAndSteps> best = best_routes(graph, {start});
        const Range range = plain.range(start, infinity);
        for (int i = 0; i < 6; ++i) {
            const FaceId goal = world.any_face();
            const CostAndSteps expected = best[goal.index()];
            for (PathFinder* const finder : {&plain, &guided, &indexed})
                require_best(graph, finder->find(start, goal).faces, expected);
            require_best(graph, plain.find(start, goal, {.algorithm = Algorithm::dijkstra}).faces, expected);
            require_best(graph, guided.find(start, goal, {Algorithm::astar}).faces, expected);
            require_best(graph, range.route(goal), expected);

            PathOptions by_turns{.turn_points = 10'000, .obstacles = {.occupied = world.some_faces(9)}};
            std::erase(by_turns.obstacles.occupied, goal);
            require_best(graph, plain.find(start, goal, by_turns).faces, expected);
        }
        const std::vector<FaceId> goals = world.some_faces(5);
        const FaceId nearest = std::ranges::min(goals, {}, [&](FaceId goal) { return best[goal.index()]; });
        require_best(graph, plain.find(start, goals).faces, best[nearest.index()]);
    }
}

TEST_CASE("A field's routes take the fewest steps among the cheapest", "[algorithms]") {
    for (int seed = 0; seed < 110; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 8);
        const FaceGraph graph = with_free_moves(world);
        if (!graph.compiled().summary.has_free_moves) continue;
        const std::vector sources{world.any_open(), world.any_open()};
        const Direction direction = seed % 2 == 0 ? Direction::from : Direction::toward;
        const Field field = distance_field(graph, sources, {direction});
        const Field owned = distance_field(graph, sources, {.direction = direction, .nearest = true});
        const std::array by_source{best_routes(graph, {sources[0]}, direction),
                                   best_routes(graph, {sources[1]}, direction)};
        for (const FaceId face : world.open) {
            const CostAndSteps first = by_source[0][face.index()];
            const CostAndSteps second = by_source[1][face.index()];
            require_best(graph, field.route(face), std::min(first, second));
            require_best(graph, owned.route(face), first.first <= second.first ? first : second);
        }
    }
}

}  // namespace
}  // namespace wayfield::test
