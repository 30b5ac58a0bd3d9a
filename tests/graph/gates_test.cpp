#include "support/random_edits.hpp"
#include "support/same_moves.hpp"

namespace wayfield::test {
namespace {

Gate random_gate(Random& random) {
    return random.pick<Gate>({{}, {.open_to = {"red"}}, {.needs = {"a", "b"}}, {.closed_to = {"red"}}});
}

/// Mostly neighbours or the ends of a portal.
std::pair<FaceId, FaceId> random_passage(World& world) {
    const FaceId from = world.any_open();
    std::vector<FaceId> ends{world.any_face()};
    for (const Move move : world.graph.moves_from(from)) ends.push_back(move.to);
    return {from, world.random.pick(ends)};
}

Edits with_random_gates(World& world, Edits edits) {
    if (world.random.chance(0.5)) edits.gate(world.any_face(), random_gate(world.random));
    if (const auto [a, b] = random_passage(world); a != b) edits.gate(a, b, random_gate(world.random));
    return edits;
}

FaceGraph without_its_gates(const FaceGraph& graph) {
    Rules rules = graph.rules();
    for (const auto& [face, gate] : graph.rules().rule_set().face_gates) rules.gate(face, {});
    for (const auto& [ends, gate] : graph.rules().rule_set().passage_gates)
        rules.gate(ends.first, ends.second, {});
    return FaceGraph{graph.map(), rules};
}

/// Blocked faces, walls and removed portals stand for the shut gates.
FaceGraph with_gates_walled_up(const FaceGraph& graph) {
    Edits edits;
    for (const auto& [face, gate] : graph.rules().rule_set().face_gates) {
        if (!gate.admits({})) edits.block(face);
    }
    for (const auto& [ends, gate] : graph.rules().rule_set().passage_gates) {
        if (gate.admits({})) continue;
        const auto [a, b] = ends;
        edits.portal(a, b, infinity).portal(b, a, infinity);
        if (graph.map().edge_between(a, b)) edits.wall(a, b);
    }
    FaceGraph walled = without_its_gates(graph);
    walled.apply(edits);
    return walled;
}

}  // namespace

TEST_CASE("A gate admits by its three lists", "[graph]") {
    const Gate gate{.open_to = {"red", "blue"}, .needs = {"pass", "lamp"}, .closed_to = {"thief"}};
    CHECK(gate.admits({"lamp", "blue", "pass"}));
    CHECK_FALSE(gate.admits({"lamp", "pass"}));
    CHECK_FALSE(gate.admits({"red", "blue", "pass"}));
    CHECK_FALSE(gate.admits({"lamp", "blue", "pass", "thief"}));
    CHECK(Gate{}.admits({}));
}

TEST_CASE("Shut gates are blocked faces and walls, and the twin has none", "[graph]") {
    for (int seed = 0; seed < 66; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 7);
        FaceGraph& graph = world.graph;
        for (int round = 0; round < 6; ++round) {
            const FaceGraph before =
                round % 3 == 0 ? FaceGraph{graph.map(), graph.rules()} : graph.snapshot();
            const std::vector<Move> old_moves = sorted_moves(graph.ungated());
            graph.apply(with_random_gates(world, random_edits(world, {})));
            REQUIRE(sorted_moves(before.ungated()) == old_moves);
            require_same_moves(graph, with_gates_walled_up(graph));
            require_same_moves(graph, FaceGraph{graph.map(), graph.rules()});
            require_same_moves(graph.ungated(), without_its_gates(graph));
        }
    }
}

TEST_CASE("Locks, keys and the twin follow edits", "[graph]") {
    const Map map{Grid{GridKind::square4, 4, 1}};
    const FaceId key = map.face(0, 0);
    const FaceId door = map.face(2, 0);
    const FaceGraph free{map, Rules{}.gate(door, {.closed_to = {"thief"}})};
    CHECK(&free.ungated().compiled() == &free.compiled());

    FaceGraph graph{map, Rules{}.key(key, "lamp").lock(key, door).lock(key, door)};
    const Permissions held = graph.rules().rule_set().keys.at(key);
    CHECK(held.size() == 2);
    CHECK(graph.rules().rule_set().face_gates.at(door) == Gate{.needs = {held[1]}});
    CHECK_FALSE(graph.is_open(door));

    const FaceGraph twin = graph.ungated();
    const std::uint64_t revision = graph.gate_revision();
    graph.apply(Edits{}.price(door, 3));
    CHECK(twin.price(door) == 3);
    CHECK(graph.gate_revision() == revision);
    graph.apply(Edits{}.key(key, {}).gate(door, {}));
    CHECK(graph.gate_revision() != revision);
    CHECK(graph.snapshot().gate_revision() == graph.gate_revision());
    CHECK(graph.rules().rule_set().keys.empty());
    CHECK(graph.price(door) == 3);
    CHECK(&graph.ungated().compiled() == &twin.compiled());
}

TEST_CASE("An edit that only the twin refuses changes neither graph", "[graph]") {
    const Map map =
        Map{Grid{GridKind::square4, 3, 1}}.with_values(PartKind::face, "height", Numbers{0, 1, 2});
    const FaceId door = map.face(1, 0);
    FaceGraph graph{map, Rules{}.climb(1).gate(door, {.needs = {"pass"}})};
    const FaceGraph before = graph.snapshot();
    const Edits edits = Edits{}.value(door, "height", std::nan("")).gate(door, {.needs = {"other"}});
    CHECK_THROWS_AS(graph.apply(edits), Error);
    require_same_moves(graph, before);
    require_same_moves(graph.ungated(), before.ungated());
    CHECK(graph.rules().rule_set().face_gates == before.rules().rule_set().face_gates);
    CHECK(graph.revision() + graph.ungated().revision() + graph.gate_revision() == 0);
}

TEST_CASE("Gates that make no sense are refused", "[graph]") {
    const Map map{Grid{GridKind::square4, 3, 3}};
    const Gate gate{.needs = {"pass"}};
    CHECK_THROWS_AS(FaceGraph(map, Rules{}.gate(FaceId{9}, gate)), Error);
    CHECK_THROWS_AS(FaceGraph(map, Rules{}.key(FaceId{9}, "pass")), Error);
    CHECK_THROWS_AS(FaceGraph(map, Rules{}.unit_size(2).gate(FaceId{0}, gate)), Error);
    CHECK_THROWS_AS(FaceGraph(map, Rules{}.unit_size(2)).apply(Edits{}.gate(FaceId{0}, gate)), Error);
    CHECK_THROWS_AS(FaceGraph{map}.apply(Edits{}.gate(FaceId{0}, FaceId{9}, gate)), Error);
    CHECK_THROWS_AS(Rules{}.gate(FaceId{1}, FaceId{1}, gate), Error);
    CHECK_THROWS_AS(Rules{}.key(FaceId{1}, ""), Error);
}

}  // namespace wayfield::test
