// The default estimate with any number of goals and portals, in both directions.
#include <wayfield/detail/estimator.hpp>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using detail::Node;
using detail::Ticks;

void require_consistent(const FaceGraph& whole, const detail::Estimator& estimator, Direction direction) {
    const detail::CompiledGraph& graph = whole.compiled();
    std::size_t faults = 0;
    for (const FaceId face : whole.map().faces()) {
        const Ticks own = estimator(graph.node(face));
        graph.for_each_move(graph.node(face), direction, [&](Node other, Ticks cost) {
            faults += own > cost + estimator(other) ? 1U : 0U;
        });
    }
    REQUIRE(faults == 0);
}

void require_no_steeper_than_between(World& world, const detail::Estimator& estimator) {
    const Grid& grid = world.map().grid();
    const auto anywhere = [&] {
        return grid.origin + Position{world.random.between(-16, grid.columns + 15),
                                      world.random.between(-16, grid.rows + 15)};
    };
    const auto between = [&](Position a, Position b) {
        return estimator.between(to_coordinate(grid.kind, a), to_coordinate(grid.kind, b));
    };
    for (int pair = 0; pair < 20; ++pair) {
        const Position a = anywhere();
        const Position b = pair % 2 == 0 ? anywhere() : a + Position{1, pair % 3 - 1};
        const Position c = anywhere();
        REQUIRE(std::abs(estimator.at(a) - estimator.at(b)) <= between(a, b));
        REQUIRE(between(a, b) <= between(a, c) + between(c, b));
    }
}

TEST_CASE("The estimate is consistent with any number of goals and portals, either way", "[algorithms]") {
    for (int seed = 0; seed < 140; ++seed) {
        World world = random_world(seed, 20);
        const detail::CompiledGraph& graph = world.graph.compiled();
        detail::Estimator estimator{graph};
        for (const int portals : {0, 5, 200}) {
            CAPTURE(seed, portals);
            Edits edits;
            for (int i = 0; i < portals; ++i)
                edits.portal(world.any_open(), world.any_open(), world.random.between(0, 12));
            world.graph.apply(edits);
            for (const Direction direction : {Direction::from, Direction::toward}) {
                std::vector<Node> goals(world.random.pick<std::size_t>({1, 3, 50}));
                for (Node& goal : goals) goal = graph.node(world.any_open());
                const Node origin = graph.node(world.any_open());
                estimator.aim_at(goals, direction);
                const Ticks unhurried = estimator(origin);
                if (seed % 3 != 0) estimator.aim_at(goals, direction, origin);
                REQUIRE(estimator(origin) == unhurried);
                REQUIRE(std::ranges::all_of(goals, [&](Node goal) { return estimator(goal) == 0; }));
                require_consistent(world.graph, estimator, direction);
                if (graph.is_lattice()) require_no_steeper_than_between(world, estimator);
            }
        }
    }
}

TEST_CASE("An estimate that knows a few roads is consistent, and on open ground the true cost",
          "[algorithms]") {
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Map map{
            Grid{random.pick<GridKind>({GridKind::square4, GridKind::square8, GridKind::hex_odd_r}), 30, 30}};
        const auto any_face = [&] { return map.face(random.between(0, 29), random.between(0, 29)); };
        FaceGraph graph{map, Rules{}.step_cost(seed % 2 == 0 ? StepCost::mean : StepCost::enter)};
        const detail::CompiledGraph& compiled = graph.compiled();
        detail::Estimator estimator{compiled, detail::Estimator::Roads::as_portals};
        for (int round = 0; round < 8; ++round) {
            graph.apply(Edits{}.price(any_face(), random.pick<double>({0, 0.25, 0.5})));
            if (round == 5) graph.apply(Edits{}.portal(any_face(), any_face(), 1));
            const FaceId goal = any_face();
            const std::array goals{compiled.node(goal)};
            estimator.aim_at(goals, Direction::from, round % 2 == 0 ? goals[0] : compiled.node(any_face()));
            require_consistent(graph, estimator, Direction::from);
            estimator.aim_at(goals, Direction::toward);
            const std::vector<double> costs = PlainGraph::of(graph).costs_from(goal);
            REQUIRE(std::ranges::all_of(map.faces(), [&](FaceId face) {
                return same_cost(compiled.metric.scale.cost(estimator(compiled.node(face))),
                                 costs[face.index()]);
            }));
        }
    }
}

TEST_CASE("On open ground the estimate is the true cost, however many goals and portals", "[algorithms]") {
    Random random{1};
    for (const GridKind kind : {GridKind::square4, GridKind::square8, GridKind::hex_odd_r}) {
        const Map map{Grid{kind, 40, 40, {}, kind == GridKind::square4 ? Wrap::xy : Wrap::none}};
        const auto any_face = [&] { return map.face(random.between(0, 39), random.between(0, 39)); };
        for (const auto& [goal_count, portal_count] : {std::pair{100, 0}, {1, 300}, {40, 40}}) {
            Rules rules;
            for (int i = 0; i < portal_count; ++i) rules.portal(any_face(), any_face(), random.between(0, 5));
            const FaceGraph graph{map, rules};
            std::vector<FaceId> goals;
            std::vector<Source> sources;
            goals.reserve(static_cast<std::size_t>(goal_count));
            sources.reserve(goals.capacity());
            for (int i = 0; i < goal_count; ++i) sources.push_back({goals.emplace_back(any_face())});
            const std::vector<double> costs = PlainGraph::of(graph).reversed().costs_from(sources);
            const ExactHeuristic estimate{graph, goals};
            CHECK(std::ranges::all_of(
                map.faces(), [&](FaceId face) { return same_cost(estimate(face), costs[face.index()]); }));
        }
    }
}

}  // namespace
}  // namespace wayfield::test
