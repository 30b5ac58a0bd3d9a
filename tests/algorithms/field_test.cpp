#include "fields/field_data.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/threads.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using detail::compute_field;
using detail::Solver;

std::vector<double> costs_of(const Field& field) {
    std::vector<double> costs(field.graph().map().face_count());
    field.copy_costs(costs);
    return costs;
}

std::vector<Source> random_sources(World& world) {
    std::vector<Source> sources(static_cast<std::size_t>(world.random.between(1, 4)));
    for (Source& source : sources)
        source = {world.any_open(), world.random.pick<double>({0, 0, 0, 3, 0.125})};
    return sources;
}

FieldOptions random_direction(World& world) {
    return {.direction = world.random.pick<Direction>({Direction::from, Direction::toward})};
}

PlainGraph as_seen(const World& world, Direction direction) {
    return direction == Direction::from ? world.plain : world.plain.reversed();
}

TEST_CASE("Fields by either method agree with Boost's Dijkstra, and stop at a budget", "[algorithms]") {
    for (int seed = 0; seed < 630; ++seed) {
        World world = random_world(seed, seed % 11 == 0 ? 150 : 36);
        const std::vector<Source> sources = random_sources(world);
        FieldOptions options = random_direction(world);
        const std::vector<double> expected = as_seen(world, options.direction).costs_from(sources);
        for (const Solver method : {Solver::sweeps, Solver::field_queue}) {
            CAPTURE(seed, method);
            options.budget = infinity;
            std::vector<double> costs = costs_of(compute_field(world.graph, sources, options, {method}));
            REQUIRE(std::ranges::equal(costs, expected, same_cost));

            options.budget = costs[world.any_open().index()];
            std::ranges::replace_if(
                costs, [&](double cost) { return cost > options.budget; }, infinity);
            const Field limited = compute_field(world.graph, sources, options, {method});
            REQUIRE((costs_of(limited) == costs));
            std::erase(costs, infinity);
            REQUIRE(limited.summary().reached == costs.size());
            REQUIRE(limited.summary().max_cost == std::ranges::max(costs));
        }
    }
}

TEST_CASE("A field is the same bytes on any thread count and instruction set", "[algorithms]") {
    for (int seed = 1000; seed < 1027; ++seed) {
        World world = random_world(seed, 260);
        const std::vector<Source> sources = random_sources(world);
        const FieldOptions options = random_direction(world);
        const std::vector<double> expected =
            costs_of(compute_field(world.graph, sources, options, {Solver::field_queue}));
        for (const auto target : instruction_sets()) {
            for (const int threads : {1, 2, 8}) {
                CAPTURE(seed, hwy::TargetName(target), threads);
                use_instruction_set(target);
                const Threads chosen{threads};
                const Field field = compute_field(world.graph, sources, options, {Solver::sweeps});
                use_instruction_set(0);
                REQUIRE((costs_of(field) == expected));
            }
        }
    }
}

TEST_CASE("Each face's route leads to its nearest source, the first among equals", "[algorithms]") {
    for (int seed = 0; seed < 270; ++seed) {
        World world = random_world(seed, 10);
        const std::vector<Source> sources = random_sources(world);
        FieldOptions options = random_direction(world);
        options.nearest = true;
        const Field field = distance_field(world.graph, sources, options);
        std::vector<std::vector<Source>> lists;
        lists.reserve(sources.size());
        for (const Source& source : sources) lists.push_back({source});
        const std::vector<Field> alone = distance_fields(world.graph, lists, options);

        for (const FaceId face : world.map().faces()) {
            CAPTURE(seed, face);
            const std::vector<FaceId> route = field.route(face);
            if (!field.reaches(face)) {
                REQUIRE((route.empty() && !field.nearest(face) && !field.next(face)));
                continue;
            }
            const auto first =
                std::ranges::min_element(alone, {}, [&](const Field& one) { return one.cost(face); });
            const auto nearest = static_cast<std::size_t>(first - alone.begin());
            REQUIRE(field.nearest(face) == nearest);
            REQUIRE((options.direction == Direction::from ? route.front() : route.back()) ==
                    sources[nearest].face);
            REQUIRE(same_cost(sources[nearest].cost + world.plain.cost_of(route), field.cost(face)));
        }
    }
}

TEST_CASE("Costs too large for the fast kernel take a wider one", "[algorithms]") {
    const Map map = Map::from_rows(
        GridKind::square4, {std::string(300, '.'), '.' + std::string(299, '#'), std::string(300, '1')});
    const std::vector<Source> sources{{map.face(0, 1)}};
    const std::size_t narrow_bytes = distance_field(FaceGraph{map}, sources).memory_bytes();
    for (const Solver method : {Solver::sweeps, Solver::field_queue}) {
        for (const double price : {4e6, 1e7, 2e9, 1e15}) {
            CAPTURE(method, price);
            const Field field =
                compute_field(FaceGraph{map, Rules{}.cost(".", price)}, sources, {}, {method});
            CHECK(field.cost(map.face(299, 0)) == 300 * price);
            CHECK(field.cost(map.face(299, 2)) == 300);
            CHECK(field.memory_bytes() == 2 * narrow_bytes);
        }
        CHECK_THROWS_WITH(compute_field(FaceGraph{map, Rules{}.cost(".", 1e17)}, sources, {}, {method}),
                          says("summed exactly"));
    }
}

TEST_CASE("A budget stops a field's work", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::hex_odd_r, 2048, 2048}}};
    double share_done = 0;
    const Progress note_share = [&](double share) {
        share_done = share;
        return true;
    };
    const Field field =
        distance_field(graph, graph.map().face(1000, 1000), {.budget = 5, .progress = note_share});
    CHECK(field.summary().reached == 91);
    CHECK(share_done < 0.01);
    CHECK_THROWS_AS(distance_field(graph, FaceId{0}, {.progress = [](double) { return false; }}), Cancelled);
}

TEST_CASE("Bad sources are refused", "[algorithms]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {".#"})};
    CHECK_THROWS_WITH(distance_field(graph, FaceId{1}), says("the source 1,0 is blocked"));
    CHECK_THROWS_WITH(distance_field(graph, std::vector<Source>{{FaceId{0}, -infinity}}),
                      says("starts at cost -inf"));
    CHECK_THROWS_WITH(distance_field(graph, FaceId{0}).nearest(FaceId{0}), says("without the option"));
}

}  // namespace
}  // namespace wayfield::test
