#include <wayfield/layout.hpp>

#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/threads.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

double straight_between(const Map& map, FaceId one, FaceId other) {
    return detail::length(map.center(one) - map.center(other));
}

Map priced_by(const Grid& grid, const std::function<double(Position)>& price) {
    const Map map{grid};
    Numbers prices(map.face_count());
    for (const FaceId face : map.faces()) prices[face.index()] = price(map.position(face));
    return map.with_terrain(TerrainLayer::from_prices(prices)).with_step_cost(StepCost::mean);
}

TEST_CASE("On flat ground a continuous field is within 1% of the straight line beyond 100 faces",
          "[algorithms]") {
    for (const auto& [kind, height] :
         {std::pair{GridKind::square8, 1.0}, {GridKind::square4, 1.0}, {GridKind::square8, 2.0}}) {
        const Map map = Map{Grid{kind, 301, 263}}.with_layout({{}, {1, 0}, {0, height}}, StepLength::world);
        const FaceId source = map.face(141, 123);
        const Field field = distance_field(FaceGraph{map}, source, {.continuous = true});
        CHECK(field.method() == Method::eikonal);
        double least = infinity;
        double most = 0;
        for (const FaceId face : map.faces()) {
            const auto [col, row] = map.position(face);
            if (std::hypot(col - 141, row - 123) < 100) continue;
            least = std::min(least, field.cost(face) / straight_between(map, source, face));
            most = std::max(most, field.cost(face) / straight_between(map, source, face));
        }
        CHECK(least > 1 - 1e-9);
        CHECK(most < 1.01);
    }
}

TEST_CASE("A continuous field bends at a change of price as Snell's law says", "[algorithms]") {
    const Map map =
        priced_by({GridKind::square8, 240, 200}, [](Position at) { return at.row < 100 ? 1 : 2.5; });
    const Field field = distance_field(FaceGraph{map}, map.face(10, 10), {.continuous = true});
    for (const Position goal : {Position{230, 190}, {120, 150}, {60, 199}}) {
        double least = infinity;
        for (int tenths = 0; tenths < 2400; ++tenths)
            least = std::min(least, std::hypot(tenths / 10.0 - 10, 89.5) +
                                        2.5 * std::hypot(goal.col - tenths / 10.0, goal.row - 99.5));
        CHECK(field.cost(map.face(goal)) == Approx(least).epsilon(0.01));
    }
}

TEST_CASE("A continuous field on the globe follows great circles", "[algorithms]") {
    const Map map = Map{Grid{GridKind::square8, 300, 200}}
                        .with_layout({{0, 70}, {0.2, 0}, {0, -0.1}}, StepLength::world)
                        .with_coordinate_system(CoordinateSystem::wgs84());
    const FaceId source = map.face(5, 150);
    const Field field = distance_field(FaceGraph{map}, source, {.continuous = true});
    const Field by_steps = distance_field(field.graph(), source);
    CHECK(std::ranges::all_of(
        map.faces(), [&](FaceId face) { return field.cost(face) <= by_steps.cost(face) * (1 + 1e-4); }));
    for (const FaceId goal : {map.face(290, 150), map.face(200, 10), map.face(150, 199)})
        CHECK(field.cost(goal) ==
              Approx(detail::metres_between(map.center(source), map.center(goal))).epsilon(0.01));
}

TEST_CASE(
    "A continuous field reaches what the grid does, for no more, and its routes lead to the nearest source",
    "[algorithms]") {
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const bool is_thin = seed % 10 == 9;
        const Grid grid{random.pick<GridKind>({GridKind::square4, GridKind::square8}),
                        random.between(3, is_thin ? 4 : 80),
                        is_thin ? 150 : random.between(1, 80),
                        {-2, 3},
                        seed % 5 == 0 ? Wrap::x : Wrap::none};
        const Map map = priced_by(grid, [&](Position at) {
            return at != grid.origin && random.chance(0.2) ? infinity : random.real(1, 4);
        });
        Rules rules =
            Rules{}
                .diagonals(random.pick<Diagonals>({Diagonals::always, Diagonals::no_corner_cutting}))
                .step_cost(random.pick<StepCost>({StepCost::mean, StepCost::enter}));
        rules.edge_cost(FaceId{1}, FaceId{2}, 0.5, infinity);
        const FaceGraph graph{map, rules};
        std::vector<FaceId> sources{FaceId{0}};
        for (const FaceId face : map.faces()) {
            if (face != sources[0] && graph.is_open(face) && random.chance(0.002)) sources.push_back(face);
        }
        const auto direction = random.pick<Direction>({Direction::from, Direction::toward});
        const FieldOptions options{.direction = direction, .nearest = true, .continuous = true};
        const Field by_steps = distance_field(graph, sources, {direction});
        const Field field = distance_field(graph, sources, options);
        for (const FaceId face : map.faces()) {
            REQUIRE(field.reaches(face) == by_steps.reaches(face));
            if (!field.reaches(face)) continue;
            REQUIRE(field.cost(face) <= by_steps.cost(face) * (1 + 1e-4));
            if (face.index() % 16 != 0) continue;
            const std::vector<FaceId> route = field.route(face);
            const FaceId source = direction == Direction::from ? route.front() : route.back();
            REQUIRE(source == sources.at(field.nearest(face).value()));
            const auto is_near = [&](FaceId any) {
                return straight_between(map, any, face) <= field.cost(face) * (1 + 1e-9);
            };
            REQUIRE((grid.wrap != Wrap::none || std::ranges::any_of(sources, is_near)));
        }
        for (int threads = 1; const auto target : instruction_sets()) {
            use_instruction_set(target);
            const Threads chosen{threads++};
            const Field again = distance_field(graph, sources, options);
            use_instruction_set(0);
            REQUIRE(std::ranges::all_of(map.faces(),
                                        [&](FaceId face) { return again.cost(face) == field.cost(face); }));
        }
    }
}

TEST_CASE("A continuous field keeps a budget, follows changes, and refuses what it cannot do",
          "[algorithms]") {
    const Map map{Grid{GridKind::square8, 40, 40}};
    FaceGraph graph{map};
    Field field = distance_field(graph, map.face(0, 0), {.budget = 20, .continuous = true});
    CHECK(field.cost(map.face(20, 0)) == 20);
    CHECK(field.reaches(map.face(18, 8)));
    CHECK_FALSE(field.reaches(map.face(19, 8)));
    graph.apply(Edits{}.price(map.face(1, 0), 1.25));
    field.update();
    CHECK(field.cost(map.face(1, 0)) == 1.25);
    field.move_source(0, map.face(39, 39));
    CHECK(field.reaches(map.face(21, 31)));

    const auto attempt = [](const Map& ground, const Rules& rules, const Obstacles& obstacles = {}) {
        return distance_field(FaceGraph{ground, rules}, FaceId{0},
                              {.obstacles = obstacles, .continuous = true});
    };
    const Map hills = map.with_values(PartKind::face, height_values, Numbers(map.face_count()));
    CHECK_THROWS_WITH(attempt(Map{Grid{GridKind::hex_odd_r, 4, 4}}, {}), says("needs a grid of squares"));
    CHECK_THROWS_WITH(attempt(hills, Rules{}.slope(SlopeModel::tobler())), says("same in every direction"));
    CHECK_THROWS_WITH(attempt(map, Rules{}.diagonal_length(1)), says("no length for diagonals"));
    CHECK_THROWS_WITH(attempt(map, Rules{}.cost(".", 0)), says("prices above 0"));
    CHECK_THROWS_WITH(attempt(map, {}, {.blocked = {FaceId{5}}}), says("no obstacles"));
    CHECK(attempt(hills, Rules{}.max_slope(1)).cost(map.face(7, 0)) == 7);
}

}  // namespace
}  // namespace wayfield::test
