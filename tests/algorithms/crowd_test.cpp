#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/plain_unit.hpp"
#include "support/random_edits.hpp"
#include "support/threads.hpp"

#ifdef WAYFIELD_HAS_IO
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/scenario.hpp>

#include "support/scratch.hpp"
#endif

namespace wayfield::test {
namespace {

/// Whether two of the moves are diagonals through one vertex.
bool has_crossing_moves(const Map& map, const std::set<std::pair<FaceId, FaceId>>& moves) {
    std::set<VertexId> passed;
    for (const auto& [from, to] : moves) {
        if (from == to || map.neighbors(from).contains(to)) continue;
        for (const VertexId corner : map.corners(from)) {
            if (map.corners(to).contains(corner) && !passed.insert(corner).second) return true;
        }
    }
    return false;
}

/// Each agent waits or makes a move, and no two meet, swap or cross.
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
        if (graph.rules().rule_set().portals.empty() && has_crossing_moves(graph.map(), moves)) return false;
    }
    return true;
}

/// As on a large map, where no goal gets a field.
constexpr std::size_t by_routes = 0;

/// With its `ticks` and `stragglers`.
CrowdPlan run_to_rest(Crowd& crowd, std::size_t max_ticks) {
    CrowdPlan plan{{crowd.positions()}, {}};
    while (!crowd.is_settled() && plan.ticks.size() <= max_ticks) {
        crowd.step();
        plan.ticks.push_back(crowd.positions());
    }
    plan.stragglers = crowd.stragglers();
    return plan;
}

std::size_t ticks_under_way(const CrowdPlan& plan) {
    std::size_t sum = 0;
    for (std::size_t agent = 0; agent < plan.ticks[0].size(); ++agent) {
        std::size_t arrival = plan.ticks.size() - 1;
        while (arrival > 0 && plan.ticks[arrival - 1][agent] == plan.ticks.back()[agent]) --arrival;
        sum += arrival;
    }
    return sum;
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

TEST_CASE("A plan takes obstacles, and so can leave keys lying", "[algorithms]") {
    const Map map{Grid{GridKind::square4, 5, 2}};
    const FaceGraph graph{map, Rules{}.lock(map.face(0, 0), map.face(3, 0))};
    const std::array agents{Trip{map.face(2, 0), map.face(4, 0)}};
    CHECK_THROWS_WITH(plan_crowd(graph, agents), says("'takes_keys' of its obstacles"));
    const CrowdPlan round_the_door = plan_crowd(graph, agents, 50, 1, {}, {.takes_keys = false});
    CHECK(round_the_door.sum_of_costs == 4);
    CHECK(round_the_door.lower_bound == 4);
    const CrowdPlan round_a_crate =
        plan_crowd(FaceGraph{map}, agents, 50, 1, {}, {.blocked = {map.face(3, 0)}});
    CHECK(round_a_crate.sum_of_costs == 4);
    CHECK(round_a_crate.lower_bound == 4);
}

TEST_CASE("Agents whose diagonals cross take turns", "[algorithms]") {
    const FaceGraph graph = GENERATE(
        FaceGraph{Map{Grid{GridKind::square8, 2, 2}}},
        FaceGraph{map_of_rectangles({{{0, 0}, {1, 1}}, {{1, 0}, {2, 1}}, {{0, 1}, {1, 2}}, {{1, 1}, {2, 2}}}),
                  Rules{}.touching(true)});
    const CrowdPlan plan =
        plan_crowd(graph, std::array{Trip{FaceId{0}, FaceId{3}}, Trip{FaceId{1}, FaceId{2}}});
    CHECK(is_valid_plan(graph, plan));
    CHECK(plan.stragglers.empty());
    CHECK(plan.sum_of_costs == 3);
}

TEST_CASE("Two agents with one goal rest on it and beside it", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 5, 3}}};
    const CrowdPlan plan =
        plan_crowd(graph, std::array{Trip{FaceId{1}, FaceId{7}}, Trip{FaceId{13}, FaceId{7}}});
    CHECK(plan.ticks.size() == 3);
    REQUIRE(plan.stragglers.size() == 1);
    CHECK(graph.map().neighbors(FaceId{7}).contains(plan.ticks.back()[plan.stragglers[0]]));
}

TEST_CASE("An agent without a route gives way on another's goal", "[algorithms]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {"...#.", "...##"})};
    const CrowdPlan plan =
        plan_crowd(graph, std::array{Trip{FaceId{1}, FaceId{4}}, Trip{FaceId{5}, FaceId{1}}});
    CHECK(plan.stragglers == std::vector<std::size_t>{0});
    CHECK(plan.ticks.size() < 6);
}

TEST_CASE("Agents that share a goal come to rest on the nearest faces", "[algorithms]") {
    const bool is_dual = GENERATE(false, true);
    const std::size_t field_faces = GENERATE(Crowd::field_faces_an_agent, by_routes);
    for (int seed = 0; seed < (is_dual ? 110 : 330); ++seed) {
        CAPTURE(seed, is_dual, field_faces);
        World world = is_dual ? simple_dual_world(seed, 10) : random_original_world(seed, 10);
        const FaceId goal = world.any_open();
        const std::vector<double> costs = PlainGraph::of(world.graph).reversed().costs_from(goal);
        std::vector<Trip> agents;
        const double density = world.random.real(0, 0.8);
        for (const FaceId face : world.open) {
            if (costs[face.index()] != infinity && world.random.chance(density))
                agents.push_back({face, goal});
        }
        if (agents.empty()) continue;
        Crowd crowd{world.graph, agents, 1, {}, field_faces};
        for (int tick = 0; tick < 80 && !crowd.is_settled(); ++tick) crowd.step();
        REQUIRE(crowd.is_settled());
        REQUIRE(crowd.stragglers().size() == agents.size() - 1);
        const std::vector<FaceId> resting = crowd.positions();
        crowd.step();
        REQUIRE(crowd.positions() == resting);

        const detail::RuleSet& rules = world.graph.rules().rule_set();
        if (!rules.edge_costs.empty() || !rules.portals.empty() || rules.climb_up == infinity) continue;
        std::vector<double> least = costs;
        std::ranges::sort(least);
        for (const FaceId face : resting) REQUIRE(costs[face.index()] <= least[agents.size() - 1] + 1e-6);
    }
}

TEST_CASE("Crowds with several shared goals settle", "[algorithms]") {
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const FaceGraph graph{Map{Grid{
            random.pick<GridKind>({GridKind::square4, GridKind::square8, GridKind::hex_odd_r}), 14, 14}}};
        std::vector<FaceId> goals(static_cast<std::size_t>(random.between(2, 12)));
        for (FaceId& goal : goals) goal = graph.map().face({random.between(0, 13), random.between(0, 13)});
        std::vector<Trip> agents;
        for (const FaceId face : graph.map().faces()) {
            if (random.chance(0.25)) agents.push_back({face, random.pick(goals)});
        }
        const CrowdPlan plan = plan_crowd(graph, agents);
        REQUIRE(plan.ticks.size() < 100);
        REQUIRE(is_valid_plan(graph, plan));
        std::set<FaceId> wanted;
        for (const Trip agent : agents) wanted.insert(agent.to);
        REQUIRE(plan.stragglers.size() == agents.size() - wanted.size());
    }
}

#ifdef WAYFIELD_HAS_IO
TEST_CASE("400 agents all arrive in the warehouse", "[maps]") {
    const Scenario scenario = read_scenario(outside_map("movingai/warehouse-10-20-10-2-1-even-1.scen"));
    const FaceGraph graph{read_map(scenario.find_map(), {GridKind::square4})};
    std::vector<Trip> agents;
    for (const ScenarioQuery& query : std::span{scenario.queries}.first(400))
        agents.push_back({graph.map().face(query.from), graph.map().face(query.to)});
    const CrowdPlan plan = plan_crowd(graph, agents);
    CHECK(plan.stragglers.empty());
    CHECK(is_valid_plan(graph, plan));
    Crowd routed{graph, agents, 1, {}, by_routes};
    CHECK(run_to_rest(routed, 2 * plan.ticks.size()).stragglers.empty());
}
#endif

TEST_CASE("An agent alone takes a cheapest route, without a field", "[algorithms]") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed);
        const Trip trip = random_trips(world.graph, 1)[0];
        Crowd crowd{world.graph, {&trip, 1}, 1, {}, by_routes};
        std::vector<FaceId> route;
        for (const auto& positions : run_to_rest(crowd, 1000).ticks) route.push_back(positions[0]);
        REQUIRE(route.back() == trip.to);
        REQUIRE(same_cost(world.plain.cost_of(route), world.plain.costs_from(trip.from)[trip.to.index()]));
    }
}

TEST_CASE("Agents that queue for routes arrive about as soon as with fields, on any thread count",
          "[algorithms]") {
    for (const GridKind kind :
         {GridKind::square4, GridKind::square8, GridKind::hex_odd_r, GridKind::triangle}) {
        CAPTURE(kind);
        const FaceGraph graph{generate_terrain(
            {kind, 72, 72}, {.max_price = kind == GridKind::square4 ? 1 : 9, .blocked = 0.05})};
        std::set<FaceId> starts;
        std::set<FaceId> goals;
        std::vector<Trip> agents;
        for (const Trip trip : random_trips(graph, 100)) {
            if (starts.insert(trip.from).second && goals.insert(trip.to).second) agents.push_back(trip);
        }
        const auto plan_on = [&](int threads) {
            const Threads chosen{threads};
            Crowd crowd{graph, agents, 1, {}, by_routes};
            return run_to_rest(crowd, 400);
        };
        const CrowdPlan plan = plan_on(2);
        const CrowdPlan with_fields = plan_crowd(graph, agents, 400);
        CHECK(is_valid_plan(graph, plan));
        CHECK(plan.stragglers.size() <= with_fields.stragglers.size());
        CHECK(100 * ticks_under_way(plan) <= 105 * ticks_under_way(with_fields));
        CHECK((plan.ticks == plan_on(1).ticks));
    }
}

/// One change of the agents or the graph. `goals` are by number.
void change_at_random(World& world, Crowd& crowd, std::map<std::size_t, FaceId>& goals) {
    const int kind = world.random.between(0, 3);
    const FaceId face = world.any_face();
    if (kind == 0) return world.graph.apply(random_edits(world, {world.open[0]}));
    if (kind == 1 || goals.empty()) {
        const FaceId goal = world.any_face();
        if (world.graph.is_open(face) && std::ranges::count(crowd.positions(), face) == 0)
            REQUIRE(goals.emplace(crowd.add({face, goal}), goal).second);
        return;
    }
    const auto agent = std::next(goals.begin(), world.random.between(0, static_cast<int>(goals.size()) - 1));
    if (kind == 2 || world.random.chance(0.5)) return crowd.set_goal(agent->first, agent->second = face);
    crowd.remove(agent->first);
    goals.erase(agent);
}

TEST_CASE("Crowds stay valid while they and the world change, and the last agent arrives", "[algorithms]") {
    const std::size_t field_faces = GENERATE(Crowd::field_faces_an_agent, by_routes);
    for (int seed = 0; seed < 110; ++seed) {
        CAPTURE(seed, field_faces);
        World world = random_world(seed, 9);
        Crowd crowd{world.graph, {}, 1, {}, field_faces};
        std::map<std::size_t, FaceId> goals;
        const auto present = [&] {
            std::vector<FaceId> faces;
            faces.reserve(goals.size());
            for (const auto& [agent, goal] : goals) faces.push_back(crowd.positions()[agent]);
            return faces;
        };
        for (int tick = 0; tick < 30; ++tick) {
            for (int count = world.random.between(0, 3); count > 0; --count)
                change_at_random(world, crowd, goals);
            const std::vector<FaceId> before = present();
            crowd.step();
            REQUIRE(is_valid_plan(world.graph, {{before, present()}, {}}));
        }
        if (goals.empty()) continue;
        for (; goals.size() > 1; goals.erase(goals.begin())) crowd.remove(goals.begin()->first);
        const FaceId goal = goals.begin()->second;
        const bool has_route = PlainGraph::of(world.graph).costs_from(present()[0])[goal.index()] != infinity;
        REQUIRE(run_to_rest(crowd, 200).stragglers.empty() == has_route);
        REQUIRE(crowd.is_settled());
    }
}

TEST_CASE("An agent keeps to the crowd's obstacles while terrain and gates change", "[algorithms]") {
    const std::size_t field_faces = GENERATE(Crowd::field_faces_an_agent, by_routes);
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed, field_faces);
        PlainUnit unit{random_world(seed, 7), with_gates | with_overlay};
        Crowd crowd{unit.graph, {}, 1, unit.obstacles, field_faces};
        const FaceId goal = unit.world.any_open();
        crowd.add({unit.start, goal});
        for (int tick = 0; tick < 4; ++tick) {
            crowd.step();
            const std::array step{unit.start, crowd.positions()[0]};
            REQUIRE((step[0] == step[1] || unit.cost_along(step) != infinity));
            unit.start = step[1];
            unit.edit();
        }
        const bool has_route = std::ranges::any_of(
            unit.least_costs(), [&](const auto& entry) { return entry.first.face == goal; });
        REQUIRE(run_to_rest(crowd, 100).stragglers.empty() == has_route);
    }
}

TEST_CASE("An agent waits while it is walled in, and takes a door that opens", "[algorithms]") {
    FaceGraph graph{Map::from_rows(GridKind::square4, {"....#..", ".#####.", "......."})};
    const Map map = graph.map();
    Crowd crowd{graph, {}, 1, {}, GENERATE(Crowd::field_faces_an_agent, by_routes)};
    const std::size_t agent = crowd.add({map.face(3, 0), map.face(6, 0)});
    crowd.step();
    graph.apply(Edits{}.block(map.face(2, 0)));
    CHECK(!crowd.is_settled());
    crowd.step();
    CHECK((crowd.is_settled() && crowd.positions()[agent] == map.face(2, 0)));
    graph.apply(Edits{}.price(map.face(2, 0), 1));
    crowd.step();
    CHECK(crowd.positions()[agent] == map.face(1, 0));
    graph.apply(Edits{}.price(map.face(4, 0), 1));
    CHECK(run_to_rest(crowd, 50).ticks.size() == 6);

    CHECK_THROWS_WITH(crowd.add({map.face(6, 0), FaceId{0}}), says("agents 0 and 1 both start at 6,0"));
    CHECK_THROWS_WITH(crowd.add({map.face(1, 1), FaceId{0}}), says("agent 1: the start 1,1 is blocked"));
    crowd.remove(agent);
    CHECK(crowd.positions() == std::vector{FaceId{}});
    CHECK_THROWS_WITH(crowd.set_goal(agent, FaceId{0}), says("no agent number 0"));
    CHECK(crowd.add({map.face(6, 0), FaceId{0}}) == agent);
}

}  // namespace
}  // namespace wayfield::test
