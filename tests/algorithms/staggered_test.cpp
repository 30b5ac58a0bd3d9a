#include <numbers>

#include <wayfield/detail/diagonal_moves.hpp>

#include "support/catch.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

constexpr std::array staggered_kinds{GridKind::staggered_odd_r, GridKind::staggered_even_r,
                                     GridKind::staggered_odd_q, GridKind::staggered_even_q};

template <class Check>
void for_each_staggered_world(const Check& check) {
    int count = 0;
    for (int seed = 9; seed < 900; seed += 11) {
        CAPTURE(seed);
        World world = random_original_world(seed, 12);
        if (!has_staggered_diagonals(world.graph.compiled())) continue;
        check(world);
        ++count;
    }
    CHECK(count > 30);
}

void require_plain_costs(World& world, const PlainGraph& plain, FaceId start,
                         const PathOptions& options = {}) {
    const std::vector<double> costs = plain.costs_from(start);
    PathFinder finder{world.graph};
    for (const FaceId goal : world.some_faces(8))
        REQUIRE(same_cost(finder.find(start, goal, options).cost, costs[goal.index()]));
}

TEST_CASE("A staggered grid has diagonals only when they are asked for", "[algorithms]") {
    const Map map{Grid{GridKind::staggered_odd_r, 4, 4}};
    const auto cost_under = [&](const Rules& rules) {
        return PathFinder{FaceGraph{map, rules}}.find(map.face(0, 0), map.face(3, 0)).cost;
    };
    CHECK(cost_under({}) == 6);
    CHECK(cost_under(Rules{}.diagonals(Diagonals::never)) == 6);
    for (const Diagonals rule : {Diagonals::no_corner_cutting, Diagonals::one_open, Diagonals::always})
        CHECK(cost_under(Rules{}.diagonals(rule)) == Approx(3 * std::numbers::sqrt2));
    const Rules diagonal = Rules{}.diagonals(Diagonals::always);
    CHECK(FaceGraph{map.dual(), diagonal}.move_count() == FaceGraph{map.dual()}.move_count());
    CHECK_THROWS_WITH((FaceGraph{Map{Grid{GridKind::staggered_odd_r, 4, 4, {}, Wrap::y}}, diagonal}),
                      says("needs 6 rows to wrap"));
}

TEST_CASE("Paths, fields and regions over staggered diagonals agree with plain Dijkstra", "[algorithms]") {
    for_each_staggered_world([](World& world) {
        const FaceId start = world.any_open();
        require_plain_costs(world, world.plain, start);
        require_plain_costs(world, world.plain, start, {.fewest_bends = true});
        const std::vector<double> costs = world.plain.costs_from(start);
        const Field field = distance_field(world.graph, std::vector{start});
        const Reachability regions{world.graph};
        for (const FaceId face : world.open) {
            REQUIRE(same_cost(field.cost(face), costs[face.index()]));
            REQUIRE(regions.can_reach(start, face) == (costs[face.index()] != infinity));
        }
    });
}

TEST_CASE("Obstacles bar staggered diagonals as blocked terrain does", "[algorithms]") {
    for_each_staggered_world([](World& world) {
        const FaceId start = world.any_open();
        PathOptions options{.obstacles = {.blocked = world.some_faces(10)}};
        std::erase(options.obstacles.blocked, start);
        Edits edits;
        for (const FaceId face : options.obstacles.blocked) edits.block(face);
        FaceGraph blocked = world.graph.snapshot();
        blocked.apply(edits);
        require_plain_costs(world, PlainGraph::of(blocked), start, options);
    });
}

TEST_CASE("Staggered diagonals follow edits, for large units too", "[algorithms]") {
    for_each_staggered_world([](World& world) {
        FaceGraph graph{world.map(), Rules{world.graph.rules()}.unit_size(world.random.chance(0.3) ? 2 : 1)};
        for (int edit = 0; edit < 6; ++edit) {
            graph.apply(random_edits(world, {}));
            const FaceGraph fresh = FaceGraph::restored(graph.map(), graph.rules());
            REQUIRE(std::ranges::all_of(graph.map().faces(), [&](FaceId face) {
                return std::ranges::is_permutation(graph.moves_from(face), fresh.moves_from(face));
            }));
        }
    });
}

TEST_CASE("On open staggered ground the heuristic is exact", "[algorithms]") {
    for (const GridKind kind : staggered_kinds) {
        for (const double length : {std::numbers::sqrt2, 1.0, 1.5, 3.0}) {
            CAPTURE(kind, length);
            const FaceGraph graph{Map{Grid{kind, 7, 8}},
                                  Rules{}.diagonals(Diagonals::no_corner_cutting).diagonal_length(length)};
            const std::vector goal{graph.map().face(3, 4)};
            const ExactHeuristic estimate{graph, goal};
            const std::vector<double> costs = PlainGraph::of(graph).costs_from(goal.front());
            for (const FaceId face : graph.map().faces())
                REQUIRE(same_cost(estimate(face), costs[face.index()]));
        }
    }
}

TEST_CASE("A squashed staggered grid has a long and a short diagonal", "[algorithms]") {
    constexpr GridKind kind = GridKind::staggered_odd_r;
    const Map map = Map{Grid{kind, 6, 9}}.with_layout(Layout{kind, 64, 32}, StepLength::world);
    const FaceGraph graph{map, Rules{}.diagonals(Diagonals::one_open)};
    CHECK(graph.move_cost(map.face(1, 2), map.face(2, 2)) == Approx(64));
    CHECK(graph.move_cost(map.face(1, 2), map.face(1, 4)) == Approx(32));
    const std::vector<double> costs = PlainGraph::of(graph).costs_from(map.face(1, 2));
    PathFinder finder{graph};
    for (const FaceId goal : map.faces())
        REQUIRE(same_cost(finder.find(map.face(1, 2), goal).cost, costs[goal.index()]));
}

TEST_CASE("Agents do not cross on staggered diagonals", "[algorithms]") {
    const Map map{Grid{GridKind::staggered_odd_r, 4, 7}};
    const std::vector<Trip> trips{{map.face(1, 2), map.face(2, 2)}, {map.face(1, 1), map.face(1, 3)}};
    Crowd crowd{FaceGraph{map, Rules{}.diagonals(Diagonals::always)}, trips};
    crowd.step();
    CHECK(crowd.stragglers().size() == 1);
    for (int tick = 0; tick < 4; ++tick) crowd.step();
    CHECK(crowd.stragglers().empty());
}

TEST_CASE("An enemy's zone has the faces across its corners just if there are such moves", "[algorithms]") {
    const auto zone_size = [](const Map& map, const Rules& rules, FaceId enemy) {
        return Obstacles{}.enemy(FaceGraph{map, rules}, enemy).zones.size();
    };
    for (const GridKind kind : {GridKind::square8, GridKind::staggered_odd_r, GridKind::staggered_even_q}) {
        const Map map{Grid{kind, 7, 7}};
        CHECK(zone_size(map, Rules{}.diagonals(Diagonals::always), map.face(3, 3)) == 8);
        CHECK(zone_size(map, Rules{}.diagonals(Diagonals::never), map.face(3, 3)) == 4);
        CHECK(zone_size(map, {}, map.face(3, 3)) == (kind == GridKind::square8 ? 8U : 4U));
    }
    const Map corners = map_of_rectangles({{{0, 0}, {1, 1}}, {{1, 1}, {2, 2}}});
    CHECK(zone_size(corners, {}, FaceId{0}) == 0);
    CHECK(zone_size(corners, Rules{}.touching(true), FaceId{0}) == 1);
}

}  // namespace
}  // namespace wayfield::test
