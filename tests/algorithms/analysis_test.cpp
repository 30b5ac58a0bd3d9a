#include <numeric>
#include <set>

#include <wayfield/detail/diagonal_moves.hpp>

#include "batch/sample.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using Faces = std::vector<FaceId>;

FaceGraph with_blocked(const FaceGraph& graph, const Faces& blocked) {
    std::vector<double> prices;
    for (const FaceId face : graph.map().faces())
        prices.push_back(std::ranges::count(blocked, face) != 0 ? infinity : graph.price(face));
    return FaceGraph{graph.map().with_terrain(TerrainLayer::from_prices(prices)), graph.rules()};
}

/// The open faces that the starts lead to.
std::set<FaceId> flood(const FaceGraph& graph, Faces waiting, bool both_ways = false,
                       std::set<FaceId> barred_pair = {}) {
    std::set<FaceId> seen;
    while (!waiting.empty()) {
        const FaceId face = waiting.back();
        waiting.pop_back();
        if (!graph.is_open(face) || !seen.insert(face).second) continue;
        const auto follow = [&](FaceId next) {
            if (barred_pair != std::set{face, next}) waiting.push_back(next);
        };
        for (const Move move : graph.moves_from(face)) follow(move.to);
        for (const Move move : graph.moves_into(face)) follow(both_ways ? move.from : face);
    }
    return seen;
}

bool connects(const FaceGraph& graph, const Faces& starts, const Faces& goals) {
    const std::set<FaceId> reached = flood(graph, starts);
    return std::ranges::any_of(goals, [&](FaceId goal) { return reached.contains(goal); });
}

/// Where a slope bars moves, a cut may be refused. Those have a test of their own.
bool has_cliffs(const World& world) {
    return world.graph.rules().rule_set().climb_up == infinity;
}

TEST_CASE("Chokepoints are the faces and moves whose loss splits the map", "[algorithms]") {
    for (int seed = 0; seed < 110; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed, 6);
        if (may_have_diagonals(world.graph.compiled())) continue;
        Chokepoints expected;
        for (const FaceId face : world.open) {
            std::set<FaceId> rest = flood(world.graph, {face}, true);
            rest.erase(face);
            if (!rest.empty() && flood(with_blocked(world.graph, {face}), {*rest.begin()}, true) != rest)
                expected.faces.push_back(face);
            for (const FaceId other : rest) {
                const bool is_joined = std::min(world.graph.move_cost(face, other),
                                                world.graph.move_cost(other, face)) != infinity;
                if (face < other && is_joined &&
                    !flood(world.graph, {face}, true, {face, other}).contains(other))
                    expected.bridges.emplace_back(face, other);
            }
        }
        const Chokepoints found = chokepoints(world.graph);
        REQUIRE(found.faces == expected.faces);
        REQUIRE(found.bridges == expected.bridges);
    }
}

TEST_CASE("Cuts, chokepoints between places and traps agree with blocking faces", "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 5);
        const Faces starts = world.some_faces(2);
        const Faces goals = world.some_faces(2);
        const std::set<FaceId> entered = flood(world.graph, starts);
        Faces expected_traps;
        std::ranges::copy_if(entered, std::back_inserter(expected_traps),
                             [&](FaceId face) { return !connects(world.graph, {face}, goals); });
        REQUIRE(traps(world.graph, starts, goals) == expected_traps);
        REQUIRE(has_route(world.graph, starts, goals) == connects(world.graph, starts, goals));

        Faces others = world.open;
        std::erase_if(others, [&](FaceId face) {
            return std::ranges::count(starts, face) + std::ranges::count(goals, face) != 0;
        });
        const auto separates = [&](const Faces& blocked) {
            return !connects(with_blocked(world.graph, blocked), starts, goals);
        };
        Faces single;
        std::ranges::copy_if(others, std::back_inserter(single),
                             [&](FaceId face) { return !separates({}) && separates({face}); });
        REQUIRE(chokepoints_between(world.graph, starts, goals) == single);
        if (has_cliffs(world)) continue;

        const auto cut = minimum_cut(world.graph, starts, goals);
        REQUIRE(cut.has_value() == separates(others));
        if (!cut) continue;
        REQUIRE(separates(*cut));
        const std::function<bool(Faces, std::size_t)> has_smaller = [&](Faces chosen, std::size_t next) {
            if (chosen.size() + 1 == cut->size()) return separates(chosen);
            if (next == others.size()) return false;
            if (has_smaller(chosen, next + 1)) return true;
            chosen.push_back(others[next]);
            return has_smaller(chosen, next + 1);
        };
        if (!cut->empty() && cut->size() <= 4) REQUIRE_FALSE(has_smaller({}, 0));
    }
}

FaceGraph with_cliffs(int columns, const Numbers& heights, Diagonals rule, double down = 0) {
    const Map map{Grid{GridKind::square8, columns, static_cast<int>(heights.size()) / columns}};
    return FaceGraph{map.with_values(PartKind::face, height_values, heights),
                     Rules{}.climb(infinity, down).diagonals(rule)};
}

TEST_CASE("A face that a diagonal needs beside it is a chokepoint, though it cannot be climbed",
          "[algorithms]") {
    const Numbers saddle{0, 5, 5, 0};
    const Faces start{FaceId{0}};
    const Faces goal{FaceId{3}};
    const FaceGraph graph = with_cliffs(2, saddle, Diagonals::no_corner_cutting);
    CHECK(chokepoints_between(graph, start, goal) == Faces{FaceId{1}, FaceId{2}});
    CHECK(minimum_cut(graph, start, goal) == Faces{FaceId{1}});
    CHECK(chokepoints_between(with_cliffs(2, saddle, Diagonals::one_open), start, goal).empty());
    CHECK_THROWS_WITH(chokepoints(with_cliffs(2, saddle, Diagonals::one_open, infinity)),
                      says("slopes or transitions bar the way"));
}

/// By trying every set of the faces between the first and the last.
std::optional<std::size_t> smallest_cut_size(const FaceGraph& graph, Faces& singles) {
    const auto last = static_cast<std::uint32_t>(graph.map().face_count() - 1);
    std::optional<std::size_t> smallest;
    for (unsigned set = 0; set < 1U << (last - 1) && smallest != 0U; ++set) {
        Faces blocked;
        for (std::uint32_t face = 1; face < last; ++face) {
            if ((set >> (face - 1) & 1U) != 0) blocked.emplace_back(face);
        }
        if (blocked.size() > smallest.value_or(last) ||
            connects(with_blocked(graph, blocked), {FaceId{0}}, {FaceId{last}}))
            continue;
        smallest = blocked.size();
        if (blocked.size() == 1) singles.push_back(blocked[0]);
    }
    return smallest;
}

TEST_CASE("Among cliffs, chokepoints are exact, and a cut is smallest or refused", "[algorithms]") {
    int refused = 0;
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Numbers heights(9);
        for (double& height : heights) height = random.pick<double>({0, 1, 1, 2});
        heights.front() = 1;
        heights.back() = random.between(0, 1);
        const FaceGraph graph =
            with_cliffs(3, heights, seed % 2 == 0 ? Diagonals::one_open : Diagonals::no_corner_cutting);
        const Faces start{FaceId{0}};
        const Faces goal{FaceId{8}};
        Faces singles;
        const std::optional<std::size_t> smallest = smallest_cut_size(graph, singles);
        REQUIRE(chokepoints_between(graph, start, goal) == singles);
        try {
            const Faces cut = minimum_cut(graph, start, goal).value();
            REQUIRE(cut.size() == smallest);
            REQUIRE_FALSE(connects(with_blocked(graph, cut), start, goal));
        } catch (const Error& error) {
            REQUIRE_THAT(error.what(), says("cannot be found exactly"));
            ++refused;
        }
    }
    CHECK(refused < 12);
}

TEST_CASE("The diameter is the greatest finite cost", "[algorithms]") {
    for (int seed = 0; seed < 110; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed, 10);
        const CostTable costs = world.all_costs();
        double greatest = 0;
        for (const auto& row : costs) {
            for (const double cost : row) greatest = std::max(greatest, cost == infinity ? 0 : cost);
        }
        const Diameter found = diameter(world.graph);
        REQUIRE(found.undecided == 0);
        REQUIRE(same_cost(found.cost, greatest));
        REQUIRE(same_cost(found.cost, costs[found.ends.from.index()][found.ends.to.index()]));
    }
}

TEST_CASE("A time limit refuses long work, and changes no answer", "[algorithms]") {
    // From every face of a torus the farthest is equally far, so no trial settles it.
    const FaceGraph torus{Map{Grid{GridKind::square4, 12, 10, {}, Wrap::xy}}};
    REQUIRE(diameter(torus, {.samples = 32, .max_seconds = 0}).undecided != 0);
    CHECK_THROWS_WITH(diameter(torus, {.max_seconds = 0}), says("the exact diameter may take"));
    const Diameter found = diameter(torus, {.max_seconds = 3600});
    CHECK(found.undecided == 0);
    CHECK(found.cost == std::ranges::max(PlainGraph::of(torus).costs_from(FaceId{0})));
    CHECK(diameter(FaceGraph{Map{Grid{GridKind::square4, 12, 10}}}, {.max_seconds = 0}).cost == 11 + 9);

    CHECK_THROWS_WITH(traffic(torus, {.max_seconds = 0}), says("the exact traffic may take"));
    CHECK(traffic(torus, {.max_seconds = 3600}) == traffic(torus));
    CHECK(traffic(torus, {.samples = 3, .max_seconds = 0}) == traffic(torus, {.samples = 3}));
}

/// Lists every route that is cheapest and, among those, has the fewest free moves.
std::vector<double> traffic_by_listing(const FaceGraph& graph, const CostTable& costs) {
    std::vector<double> totals(costs.size());
    for (const FaceId from : graph.map().faces()) {
        std::map<FaceId, std::map<int, std::vector<Faces>>> routes;
        const std::function<void(Faces, int)> extend = [&](Faces route, int free_moves) {
            routes[route.back()][free_moves].push_back(route);
            route.emplace_back();
            for (const Move move : graph.moves_from(route[route.size() - 2])) {
                const bool is_tight = costs[from.index()][move.from.index()] + move.cost ==
                                      costs[from.index()][move.to.index()];
                route.back() = move.to;
                if (is_tight && std::ranges::count(route, move.to) == 1)
                    extend(route, free_moves + (move.cost == 0 ? 1 : 0));
            }
        };
        extend({from}, 0);
        for (const auto& [to, by_free_moves] : routes) {
            const std::vector<Faces>& best = by_free_moves.begin()->second;
            for (const Faces& route : best) {
                for (std::size_t i = 1; i + 1 < route.size(); ++i)
                    totals[route[i].index()] += 1.0 / static_cast<double>(best.size());
            }
        }
    }
    return totals;
}

TEST_CASE("Traffic agrees with listing all cheapest routes", "[algorithms]") {
    int compared = 0;
    for (int seed = 0; seed < 330; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed, 4);
        if (world.graph.compiled().summary.places_used != 0 || world.graph.move_count() > 60)
            continue;  // Doubles would split ties.
        const std::vector<double> expected = traffic_by_listing(world.graph, world.all_costs());
        const std::vector<double> found = traffic(world.graph);
        for (std::size_t i = 0; i < found.size(); ++i) REQUIRE(found[i] == Approx(expected[i]).margin(1e-9));
        ++compared;
    }
    CHECK(compared > 60);
}

TEST_CASE("Sampled traffic estimates the exact one, where routes outnumber 64 bits", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 40, 40}}};
    const auto total = [](const std::vector<double>& values) {
        return std::accumulate(values.begin(), values.end(), 0.0);
    };
    // Each pair adds its distance less one.
    const double exact = 2.0 * 40 * 40 * (40 * (40 * 40 - 1) / 3.0) - 1600 * 1599;
    CHECK(total(traffic(graph, {.samples = 200})) == Approx(exact).epsilon(0.05));
}

TEST_CASE("Traffic adds up where routes outnumber the largest double", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 1100, 1100}}};
    const std::vector<double> found = traffic(graph, {.samples = 1});
    // Each pair adds its distance less one.
    const FaceId source = detail::sample_of(detail::open_faces(graph), 1, 1).front();
    const Field field = distance_field(graph, source);
    double expected = 0;
    for (const FaceId face : graph.map().faces()) expected += std::max(0.0, field.cost(face) - 1);
    CHECK(std::accumulate(found.begin(), found.end(), 0.0) ==
          Approx(expected * static_cast<double>(found.size())).epsilon(1e-9));
}

TEST_CASE("A long one-wide maze overflows no stack", "[algorithms]") {
    const FaceGraph graph{generate_maze({GridKind::square4, 700, 700})};
    CHECK(chokepoints(graph).bridges.size() == graph.open_face_count() - 1);
    CHECK(Reachability{graph}.regions().size() == 1);
}

}  // namespace
}  // namespace wayfield::test
