#include "support/catch.hpp"
#include "support/plain_grid.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

void check_witnesses(const FaceGraph& graph, const Faults& faults) {
    PlainGraph plain{graph.map().face_count()};
    for (const FaceId face : graph.map().faces()) {
        for (const Move move : graph.moves_from(face)) plain.add(move);
    }
    for (const Witness& witness : {faults.smallest.value(), faults.worst.value()}) {
        CHECK(same_cost(witness.actual, plain.costs_from(witness.from)[witness.to.index()]));
        CHECK(same_cost(witness.actual, plain.cost_of(witness.path)));
        CHECK(witness.claimed > witness.actual);
    }
}

TEST_CASE("The audit's counts agree with a table of all costs", "[algorithms]") {
    for (int seed = 0; seed < 66; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed, 8);
        const auto wild = [](FaceId from, FaceId to) {
            return (from.index() * 7 + to.index() * 3) % 5 * 1.0625;
        };
        const CostTable costs = world.all_costs();
        std::array<std::size_t, 4> expected{};
        for (const FaceId to : world.open) {
            for (const FaceId from : world.open) {
                for (const Move move : world.plain.moves_from(from))
                    expected[3] += wild(from, to) > move.cost + wild(move.to, to) + 1e-6 ? 1 : 0;
                const double cost = costs[from.index()][to.index()];
                if (cost == infinity) continue;
                ++expected[0];
                if (std::abs(wild(from, to) - cost) > 1e-6) ++expected[wild(from, to) > cost ? 1 : 2];
            }
        }
        const Audit found = audit(world.graph, wild);
        REQUIRE(std::array{found.pairs, found.overestimates.count, found.underestimates.count,
                           found.inconsistencies.count} == expected);
        for (const char* const name : {"exact", "landmarks"}) {
            const Audit sound = audit(world.graph, named_heuristic(world.graph, name));
            REQUIRE((sound.admissible() && sound.consistent()));
        }
    }
}

TEST_CASE("The audit finds one wrong pair in a million", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::hex_odd_r, 32, 32}}};
    const auto steps = [&](FaceId from, FaceId to) {
        return distance(HexFace::from(graph.map().coordinate(from)),
                        HexFace::from(graph.map().coordinate(to))) +
               (from == FaceId{777} && to == FaceId{31} ? 1 : 0);
    };
    const Audit found = audit(graph, steps);
    CHECK(found.overestimates.count == 1);
    CHECK(found.overestimates.worst->from == FaceId{777});
    check_witnesses(graph, found.overestimates);
    CHECK(audit(graph, steps, {.samples = 10}).sampled);
}

TEST_CASE("The audit finds what is wrong only across a seam, or with cheap roads", "[algorithms]") {
    const std::vector<std::string> rows{"......", "......", "======"};
    for (const auto& [wrap, road] : {std::pair{Wrap::none, 1.0}, {Wrap::x, 1.0}, {Wrap::none, 0.25}}) {
        const FaceGraph graph{Map::from_rows(GridKind::square4, rows, {}, wrap), Rules{}.cost("=", road)};
        const Audit found = audit(graph, named_heuristic(graph, "manhattan"));
        CHECK(found.admissible() == (wrap == Wrap::none && road == 1));
        if (!found.admissible()) check_witnesses(graph, found.overestimates);
    }
}

/// Breadth first over the endless grid, out to a distance that no window here needs.
std::map<Position, int> endless_steps(GridKind kind, Position start) {
    std::map<Position, int> steps{{start, 0}};
    std::vector queue{start};
    for (std::size_t next = 0; steps[queue[next]] < 16; ++next) {
        const Position at = queue[next];
        for (const Position beside : plain_neighbors(kind, at)) {
            if (steps.emplace(beside, steps[at] + 1).second) queue.push_back(beside);
        }
    }
    return steps;
}

TEST_CASE("A window has the costs of the endless grid, for large units too", "[algorithms]") {
    const GridKind kind = GENERATE(from_range(all_grid_kinds));
    const int unit_size = GENERATE(1, 4);
    for (const auto& [first, last] :
         {std::pair<Position, Position>{{-2, -1}, {1, 1}}, {{3, -3}, {3, 2}}, {{-3, 4}, {2, 4}}}) {
        CAPTURE(kind, unit_size, first, last);
        const Window window = endless_window(kind, first, last, unit_size);
        std::map<FaceId, std::map<Position, int>> steps;
        for (int row = first.row; row <= last.row; ++row) {
            for (int col = first.col; col <= last.col; ++col)
                steps[window.map.face(col, row)] = endless_steps(kind, {col, row});
        }
        Rules rules = Rules{}.unit_size(unit_size);
        if (kind == GridKind::square8) rules.diagonals(Diagonals::never);
        const Audit found =
            audit(FaceGraph{window.map, rules},
                  [&](FaceId from, FaceId to) { return steps.at(from).at(window.map.position(to)); },
                  {.among = window.faces});
        CHECK(found.pairs == steps.size() * steps.size());
        CHECK(found.exact());
    }
}

TEST_CASE("A window that runs backward or past the limits is refused", "[algorithms]") {
    CHECK_THROWS_WITH(endless_window(GridKind::square4, {1, 0}, {0, 5}), says("backward"));
    CHECK_THROWS_WITH(endless_window(GridKind::square4, {0, 0}, {0, 2'147'483'647}), says("within"));
    CHECK_THROWS_WITH(endless_window(GridKind::square4, {0, 0}, {1, 1}, 2'147'483'647), says("size"));
}

TEST_CASE("An admissible heuristic need not be consistent", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::triangle, {"111#", "2215"});
    const FaceGraph graph{map};
    const auto estimate = [&](FaceId from, FaceId to) {
        return from == map.face(1, 0) && to == map.face(3, 1) ? 7 : 0;
    };
    const Audit found = audit(graph, estimate);
    CHECK(found.admissible());
    CHECK(found.inconsistencies.count == 2);
    CHECK(found.inconsistencies.worst->from == map.face(1, 0));
    const Trial trial = try_heuristic(graph, estimate, std::array{Trip{map.face(0, 0), map.face(3, 1)}});
    CHECK(trial.optimal == 1);
    CHECK(trial.reexpanded > 0);
}

}  // namespace
}  // namespace wayfield::test
