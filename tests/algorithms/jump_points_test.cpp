#include "search/jump_points.hpp"

#include "search/jump_geometry.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

/// Walks every run face by face.
template <class Geometry>
void require_plain_stops(const Geometry& geometry, const FaceGraph& graph) {
    for (const FaceId face : graph.map().faces()) {
        if (!graph.is_open(face)) continue;
        const detail::Uv from = geometry.uv(graph.compiled().node(face));
        Geometry::for_each_even([&]<int even>() {
            int steps = 1;
            while (geometry.is_open(Geometry::moved(from, even, steps)) &&
                   geometry.onward_directions(Geometry::moved(from, even, steps), even) == 1U << even)
                ++steps;
            if (geometry.template runner<even>(from).steps_to_stop() != steps) FAIL(face << ", " << even);
        });
    }
    SUCCEED();
}

TEST_CASE("Runs stop where a plain walk does, also after edits", "[algorithms]") {
    const std::vector kinds{GridKind::square4, GridKind::square8, GridKind::hex_odd_r, GridKind::hex_even_q,
                            GridKind::staggered_odd_r};
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Grid grid{kinds[static_cast<std::size_t>(seed) % 5],
                        random.between(1, seed % 3 == 0 ? 130 : 12),
                        random.between(1, seed % 3 == 1 ? 130 : 12)};
        FaceGraph graph{
            generate_terrain(grid, {static_cast<std::uint64_t>(seed), 1, seed < 20 ? 0.004 : 0.3})};
        for (int round = 0; round < 3; ++round) {
            detail::with_jump_geometry(graph.compiled(),
                                       [&](const auto& geometry) { require_plain_stops(geometry, graph); });
            const auto any_face = [&] {
                return graph.map().face(random.between(0, grid.columns - 1),
                                        random.between(0, grid.rows - 1));
            };
            for (int edit = 0; edit < 6; ++edit)
                graph.apply(Edits{}.block(any_face()).terrain(any_face(), Terrain{".", 1}));
        }
    }
}

TEST_CASE("Jump point search stays right while its points' numbers wrap", "[algorithms]") {
    const FaceGraph graph{generate_terrain({GridKind::square8, 40, 40}, {.max_price = 1, .blocked = 0.2})};
    const PlainGraph plain = PlainGraph::of(graph);
    const detail::CompiledGraph& compiled = graph.compiled();
    detail::JumpFrontier frontier{(1U << 31U) - 300};
    const auto router = detail::make_jump_router(compiled, frontier);
    for (const Trip trip : random_trips(graph, 30)) {
        const auto answer =
            router->route(compiled.node(trip.from), compiled.node(trip.to), detail::max_distance, nullptr);
        REQUIRE(same_cost(compiled.metric.scale.cost(answer.cost.value()),
                          plain.costs_from(trip.from)[trip.to.index()]));
    }
}

TEST_CASE("Jump point search tells apart routes whose costs share a bucket", "[algorithms]") {
    const double diagonal = GENERATE(1.01, 1.49, 1.99);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        CAPTURE(diagonal, seed);
        const FaceGraph graph{generate_terrain({GridKind::square8, 48, 48}, {seed, 1, 0.15}),
                              Rules{}.diagonal_length(diagonal)};
        const FaceId start = random_trips(graph, 1).front().from;
        const std::vector<double> expected = PlainGraph::of(graph).costs_from(start);
        PathFinder finder{graph};
        for (const FaceId goal : graph.map().faces()) {
            const double cost = finder.find(start, goal, {.algorithm = Algorithm::jps}).cost;
            if (!same_cost(cost, expected[goal.index()])) FAIL(goal << " costs " << cost);
        }
    }
    SUCCEED();
}

TEST_CASE("A jump far beyond the ring of buckets waits its turn", "[algorithms]") {
    // The way to the goal leads round a long wall. Its other end is further, and must not be expanded.
    const std::string open(4001, '.');
    const std::string wall = "." + std::string(3999, '#') + ".";
    const FaceGraph graph{Map::from_rows(GridKind::square8, std::vector{open, wall, open})};
    const Path path = PathFinder{graph}.find(graph.map().face(1500, 0), graph.map().face(1500, 2));
    CHECK(path.method == Method::jps);
    CHECK(path.cost == 3002);
    CHECK(path.expanded == 3);
}

}  // namespace
}  // namespace wayfield::test
