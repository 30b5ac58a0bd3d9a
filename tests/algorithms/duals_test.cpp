#include <queue>

#include "support/catch.hpp"
#include "support/plain_grid.hpp"
#include "support/random_edits.hpp"
#include "support/straight_way.hpp"

namespace wayfield::test {
namespace {

std::vector<double> steps_over_adjacent(const Map& map, VertexId source) {
    std::vector<double> steps(map.vertex_count(), infinity);
    steps[source.index()] = 0;
    for (std::queue<VertexId> waiting{{source}}; !waiting.empty(); waiting.pop()) {
        for (const VertexId next : map.adjacent(waiting.front())) {
            if (steps[next.index()] != infinity) continue;
            steps[next.index()] = steps[waiting.front().index()] + 1;
            waiting.push(next);
        }
    }
    return steps;
}

void require_dual_answers(World& world, const PlainGraph& plain, PathFinder& finder, FaceId from) {
    const std::vector<double> expected = plain.costs_from(from);
    std::vector<double> costs(expected.size());
    distance_field(world.graph, from).copy_costs(costs);
    REQUIRE(std::ranges::equal(costs, expected, same_cost));
    for (const FaceId to : world.some_faces(6)) {
        const Path path = finder.find(from, to);
        REQUIRE(path.found() == (expected[to.index()] != infinity));
        if (path.found()) REQUIRE(same_cost(plain.cost_of(path.faces), expected[to.index()]));
    }
}

TEST_CASE("A dual's fields equal breadth-first search over adjacent vertices", "[algorithms]") {
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        World world = random_dual_world(seed, seed % 8 == 0 ? 40 : 12);
        const Map original = world.map().dual();
        if (original.step_length() != StepLength::unit) continue;
        const FaceId source = world.any_face();
        std::vector<double> costs(original.vertex_count());
        distance_field(FaceGraph{original.dual()}, source).copy_costs(costs);
        REQUIRE(costs == steps_over_adjacent(original, dual(source)));
    }
}

TEST_CASE("Paths, indexes and regions on a dual follow the original's edges, through edits", "[algorithms]") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        World world = random_dual_world(seed, seed % 8 == 0 ? 30 : 10);
        const FaceId from = world.any_open();
        PathFinder finder{world.graph};
        require_dual_answers(world, world.plain, finder, from);

        SearchIndex index{world.graph};
        Reachability regions{world.graph};
        finder.use(index);
        for (int round = 0; round < 3; ++round) {
            const PlainGraph fresh = PlainGraph::of(FaceGraph{world.map(), world.graph.rules()});
            require_dual_answers(world, fresh, finder, from);
            const std::vector<double> forth = fresh.costs_from(from);
            const std::vector<double> back = fresh.reversed().costs_from(from);
            std::vector<FaceId> region;
            for (const FaceId face : world.map().faces()) {
                if (forth[face.index()] + back[face.index()] != infinity) region.push_back(face);
            }
            REQUIRE(regions.region(from)->first == region.front());
            REQUIRE(regions.region(from)->size == region.size());
            world.graph.apply(random_edits(world, {from}));
            index.update();
            regions.update();
        }
    }
}

TEST_CASE("The dual of an open lattice has an exact heuristic and the tuned kernels", "[algorithms]") {
    for (const GridKind kind : all_grid_kinds) {
        for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::xy}) {
            CAPTURE(kind, wrap);
            const Map original{Grid{kind, 40, 40, {-4, 3}, wrap}};
            const FaceGraph graph{original.dual()};
            const FaceId from = dual(original.corners(original.face(8, 12))[0]);
            const FaceId to = dual(original.corners(original.face(30, 33))[1]);
            const Field field = distance_field(graph, from);
            CHECK(field.method() == Method::sweeps);
            CHECK(ExactHeuristic{graph, to}(from) == field.cost(to));
            const Map twin{graph.map().grid()};
            const auto on_twin = [&](FaceId face) { return twin.face(graph.map().position(face)); };
            CHECK(PathFinder{graph}.find(from, to).method ==
                  PathFinder{FaceGraph{twin}}.find(on_twin(from), on_twin(to)).method);
        }
    }
}

TEST_CASE("No move, straight way or edit crosses an edge that the mask has left out", "[algorithms]") {
    const Map original = Map{Grid{GridKind::square4, 3, 1}}.masked([](Position at) { return at.col != 1; });
    FaceGraph graph{original.dual()};
    const FaceId left = graph.map().face(1, 0);
    const FaceId right = graph.map().face(2, 0);
    CHECK(!PathFinder{graph}.find(left, right).found());
    CHECK(!has_straight_way(graph, left, right));
    CHECK(!Walker{graph}.walk(left, right).found());
    CHECK_THROWS_WITH(graph.apply(Edits{}.edge_cost(left, right, 0)), says("share none"));
}

}  // namespace
}  // namespace wayfield::test
