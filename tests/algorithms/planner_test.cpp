// Which method answers, and that a feature which no method has learnt gets a general one.
#include <wayfield/detail/estimator.hpp>

#include "plan/planner.hpp"
#include "regions/region_data.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

Method method_across(PathFinder& finder, const FaceGraph& graph, const PathOptions& options = {}) {
    const Trip trip = random_trips(graph, 1).front();
    return finder.find(trip.from, trip.to, options).method;
}

TEST_CASE("A feature or an ask that no solver lists falls to the general ones", "[algorithms]") {
    using enum detail::Solver;
    const FaceGraph graph{Map{Grid{GridKind::square4, 40, 40}}};
    const detail::CompiledGraph& compiled = graph.compiled();
    const detail::Features known = compiled.summary.features;
    const detail::Features unknown = known | detail::Features{detail::Feature{31}};
    const detail::Solvers paths{index,         landmarks,   flood, jump_points,
                                lattice_astar, plain_astar, astar, dijkstra};

    CHECK(plan(compiled, paths, known) == index);
    CHECK(plan(compiled, paths, unknown) == dijkstra);
    CHECK(plan(compiled, paths, known, {detail::Ask{31}}) == dijkstra);
    CHECK(plan(compiled, detail::field_solvers, known) == sweeps);
    CHECK(plan(compiled, detail::field_solvers, unknown) == field_queue);
    CHECK(plan(compiled, detail::region_solvers, known) == strips);
    CHECK(plan(compiled, detail::region_solvers, unknown) == single_faces);
    CHECK(plan(compiled, detail::index_solvers, known) == index_of_corners);
    CHECK(plan(compiled, detail::index_solvers, unknown) == index_of_moves);
    CHECK_NOTHROW(require_support(by_edges, known, "a walk"));
    CHECK_THROWS_WITH(require_support(by_edges, unknown, "a walk"), says("a walk cannot be found"));

    const std::array goals{compiled.nodes.at({30, 20})};
    detail::Estimator estimator{compiled};
    estimator.aim_at(goals, known);
    CHECK(compiled.metric.scale.cost(estimator(compiled.nodes.at({0, 0}))) == 50);
    estimator.aim_at(goals, unknown);
    CHECK(estimator(compiled.nodes.at({0, 0})) == 0);
}

TEST_CASE("The general labelling of regions follows edits", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 5, 1}}};
    detail::RegionData regions{graph, {detail::Solver::single_faces}};
    CHECK(regions.can_reach(FaceId{4}, FaceId{0}));
    CHECK_FALSE(regions.has_one_way_exits());
    graph.apply(Edits{}.block(FaceId{2}).portal(FaceId{1}, FaceId{3}, 1));
    regions.update();
    CHECK(regions.can_reach(FaceId{0}, FaceId{4}));
    CHECK_FALSE(regions.can_reach(FaceId{4}, FaceId{0}));
    CHECK(regions.has_one_way_exits());
}

TEST_CASE("A path names its method", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::square8, 30, 30}}};
    PathFinder finder{graph};
    CHECK(method_across(finder, graph) == Method::jps);
    CHECK(method_across(finder, graph, {Algorithm::astar}) == Method::astar);
    CHECK(method_across(finder, graph, {Algorithm::dijkstra}) == Method::dijkstra);
    CHECK(method_across(finder, graph, {Algorithm::bfs}) == Method::bfs);
    CHECK(method_across(finder, graph, {.budget = 0.5}) == Method::jps);
    CHECK(method_across(finder, graph, {.budget = 0.5, .or_nearest = true}) == Method::dijkstra);
    CHECK(method_across(finder, graph, {.turn_points = 5}) == Method::astar);
    finder.start(FaceId{0}, std::array{FaceId{70}});
    CHECK(finder.resume(1000).value().method == Method::astar);

    finder.use(Landmarks{graph, 2});
    CHECK(method_across(finder, graph) == Method::jps);
    CHECK(method_across(finder, graph, {Algorithm::astar}) == Method::landmarks);
    CHECK(method_across(finder, graph, {.heuristic = [](FaceId) { return 0.0; }}) == Method::astar);
    finder.use(SearchIndex{graph});
    CHECK(method_across(finder, graph) == Method::index);
    CHECK(method_across(finder, graph, {.fewest_bends = true}) == Method::landmarks);
    CHECK(to_string(Method::landmarks) == "landmarks");
}

TEST_CASE("A field names its method", "[algorithms]") {
    CHECK(to_string(distance_field(FaceGraph{Map{Grid{GridKind::hex_odd_r, 40, 40}}}, FaceId{0}).method()) ==
          "sweeps");
    CHECK(to_string(distance_field(FaceGraph{Map{Grid{GridKind::square4, 90, 1}}}, FaceId{0}).method()) ==
          "dijkstra");
}

TEST_CASE("A living finder changes its method as edits bring features and take them away", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 30, 30}}};
    const FaceId from = graph.map().face(0, 0);
    const FaceId beside = graph.map().face(1, 0);
    const FaceId to = graph.map().face(20, 0);
    PathFinder finder{graph};
    const auto after = [&](const Edits& edits) {
        graph.apply(edits);
        const Path path = finder.find(from, to);
        return std::pair{to_string(path.method), path.cost};
    };
    using Answer = std::pair<std::string, double>;
    CHECK(after({}) == Answer{"jps", 20});
    CHECK(after(Edits{}.portal(beside, to, 3)) == Answer{"jps", 4});
    CHECK(after(Edits{}.portal(beside, to, infinity)) == Answer{"jps", 20});
    CHECK(after(Edits{}.wall(from, beside)) == Answer{"astar", 22});
    CHECK(after(Edits{}.edge_cost(from, beside, 0, 0)) == Answer{"jps", 20});
    CHECK(after(Edits{}.price(beside, 2)) == Answer{"astar", 21});
}

TEST_CASE("A refusal of jump points names its cause", "[algorithms]") {
    const Map map{Grid{GridKind::square8, 20, 20}};
    for (const auto& [rules, cause] : std::vector<std::pair<Rules, std::string>>{
             {Rules{}.diagonal_length(1), "a diagonal length"},
             {Rules{}.diagonals(Diagonals::always), "diagonals that cut corners"},
             {Rules{}.wall(FaceId{0}, FaceId{1}), "walls"},
             {Rules{}.portal(FaceId{0}, FaceId{9}, 1), "portals"},
             {Rules{}.cost(".", 0), "cost nothing"}}) {
        PathFinder finder{FaceGraph{map, rules}};
        CHECK_THROWS_WITH(finder.find(FaceId{0}, FaceId{5}, {Algorithm::jps}), says(cause));
    }
}

}  // namespace
}  // namespace wayfield::test
