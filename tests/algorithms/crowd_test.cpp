#include <set>

#include <wayfield/io/read_map.hpp>
#include <wayfield/io/scenario.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

/// Each agent waits or makes a move, and no two meet or swap.
bool is_valid_plan(const FaceGraph& graph, const CrowdPlan& plan) {
    for (std::size_t tick = 1; tick < plan.ticks.size(); ++tick) {
        const std::vector<FaceId>& after = plan.ticks[tick];
        if (std::set(after.begin(), after.end()).size() != after.size()) return false;
        std::set<std::pair<FaceId, FaceId>> moves;
        for (std::size_t agent = 0; agent < after.size(); ++agent) {
            const FaceId before = plan.ticks[tick - 1][agent];
            if (before != after[agent] &&
                (graph.move_cost(before, after[agent]) == infinity || moves.contains({after[agent], before})))
                return false;
            moves.emplace(before, after[agent]);
        }
    }
    return true;
}

TEST_CASE("Crowds never collide, and repeat their plans", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 9);
        std::vector<Trip> agents;
        const double density = world.random.real(0, 1);
        for (const FaceId face : world.open) {
            if (world.random.chance(density)) agents.push_back({face, world.any_face()});
        }
        const CrowdPlan plan = plan_crowd(world.graph, agents, 30);
        REQUIRE(is_valid_plan(world.graph, plan));
        REQUIRE(plan.ticks == plan_crowd(world.graph, agents, 30).ticks);
        const Trip alone = random_trips(world.graph, 1)[0];
        REQUIRE(plan_crowd(world.graph, {&alone, 1}).stragglers.empty());
    }
}

TEST_CASE("Two agents pass in a corridor, and one that cannot arrive is reported", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::square4, {".......#.", "#.#######"});
    const FaceGraph graph{map};
    const CrowdPlan plan = plan_crowd(
        graph,
        std::array{Trip{FaceId{4}, FaceId{6}}, Trip{FaceId{6}, FaceId{5}}, Trip{FaceId{8}, FaceId{0}}});
    CHECK(plan.stragglers == std::vector<std::size_t>{2});
    CHECK(plan.ticks.size() < 30);
    CHECK_THROWS_WITH((Crowd{graph, std::array{Trip{FaceId{1}, FaceId{2}}, Trip{FaceId{1}, FaceId{3}}}}),
                      says("agents 0 and 1 both start at 1,0"));
}

TEST_CASE("400 agents all arrive in the warehouse", "[maps]") {
    const Scenario scenario = read_scenario(outside_map("movingai/warehouse-10-20-10-2-1-even-1.scen"));
    const FaceGraph graph{read_map(scenario.find_map(), {GridKind::square4})};
    std::vector<Trip> agents;
    for (const ScenarioQuery& query : std::span{scenario.queries}.first(400))
        agents.push_back({graph.map().face(query.from), graph.map().face(query.to)});
    const CrowdPlan plan = plan_crowd(graph, agents);
    CHECK(plan.stragglers.empty());
    CHECK(is_valid_plan(graph, plan));
}

}  // namespace
}  // namespace wayfield::test
