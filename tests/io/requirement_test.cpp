#include <wayfield/io/requirement.hpp>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

std::string reason_against(const std::string& requirement, const FaceGraph& graph) {
    const std::optional<Failure> failure = Requirement{requirement}.check(Reachability{graph});
    return failure ? failure->reason : "";
}

FaceGraph row_of(const std::string& faces) {
    return FaceGraph{Map::from_rows(GridKind::square4, {faces})};
}

TEST_CASE("A goal that is walled off fails a check for traps or chokepoints", "[io]") {
    CHECK_THAT(reason_against("no traps to 2,0", row_of(".#.")), says("0,0 is a trap: it has no route"));
    CHECK_THAT(reason_against("no traps to 2,0", row_of(".#....")), says("0,0 is a trap"));
    CHECK_THAT(reason_against("no traps from 0,0 to 2,0", row_of(".#.")), says("cannot be reached"));
    CHECK_THAT(reason_against("no chokepoint between 0,0 and 2,0", row_of(".#.")), says("cannot be reached"));
    CHECK(reason_against("no traps", row_of("##")) == "no face is open");

    // A sealed room is harmless once the start is known.
    CHECK_THAT(reason_against("no traps to 2,0", row_of("...#.")), says("name the start with 'from'"));
    CHECK(reason_against("no traps from 0,0 to 2,0", row_of("...#.")).empty());
    CHECK(reason_against("no traps", row_of("...#.")).empty());
}

/// The dearest route that a requirement needs, by a search from each start.
double needed_budget(const World& world, const Places& places, bool needs_every) {
    double needed = 0;
    for (const FaceId start : places.at("A")) {
        if (!world.graph.is_open(start)) return infinity;
        const std::vector<double> costs = world.plain.costs_from(start);
        const auto cost_of = [&](FaceId goal) { return costs[goal.index()]; };
        const std::vector<FaceId>& goals = places.at("B");
        needed = std::max(needed, cost_of(needs_every ? std::ranges::max(goals, {}, cost_of)
                                                      : std::ranges::min(goals, {}, cost_of)));
    }
    return needed;
}

TEST_CASE("Requirements on sets of faces agree with a search from each start", "[io]") {
    for (int seed = 0; seed < 330; ++seed) {
        World world = random_world(seed, 9);
        Places places{{"A", world.some_faces(30)}, {"B", world.some_faces(30)}};
        // Most sets are of faces that reach one hub, or that it reaches, so that they can pass.
        const FaceId hub = world.any_open();
        for (auto& [name, faces] : places) {
            if (world.random.chance(0.15)) continue;
            const std::vector<double> costs =
                (name == "A" ? world.plain.reversed() : world.plain).costs_from(hub);
            std::ranges::replace_if(
                faces, [&](FaceId face) { return costs[face.index()] == infinity; }, hub);
        }
        const FaceGraph graph{world.map().with_places(places), world.graph.rules()};
        for (const bool needs_every : {false, true}) {
            const std::string text = needs_every ? "A reaches every B" : "A reaches B";
            const double needed = needed_budget(world, places, needs_every);
            CAPTURE(seed, text, needed);
            REQUIRE(reason_against(text, graph).empty() == (needed != infinity));
            for (const double budget : {0.0, needed * 0.7, needed * 0.99999, needed * 1.00001, 1e5}) {
                REQUIRE(reason_against(detail::concat(text, " within ", budget), graph).empty() ==
                        (needed <= budget && needed != infinity));
            }
        }
        const std::vector<double> back = world.plain.reversed().costs_from(hub);
        const bool all_lead =
            std::ranges::all_of(world.open, [&](FaceId face) { return back[face.index()] != infinity; });
        const FaceGraph with_hub{world.map().with_places({{"B", {hub}}}), world.graph.rules()};
        REQUIRE(reason_against("no traps to B", with_hub).empty() == all_lead);
    }
}

TEST_CASE("Requirements hold along a chain of one-way moves only in its direction", "[io]") {
    const Map map = row_of(std::string(60, 'S') + std::string(60, 'G')).map();
    Rules rules;
    for (int col = 0; col + 1 < 120; ++col)
        rules.edge_cost(map.face(col, 0), map.face(col + 1, 0), 0, infinity);
    const FaceGraph graph{map, rules};
    CHECK(reason_against("terrain:S reaches every terrain:G", graph).empty());
    CHECK(reason_against("terrain:S reaches every terrain:G within 119", graph).empty());
    CHECK(reason_against("terrain:S reaches every terrain:G within 118", graph) ==
          "119,0 costs 119 from 0,0");
    CHECK(reason_against("terrain:S reaches terrain:G", graph).empty());
    CHECK(reason_against("terrain:G reaches terrain:S", graph) == "0,0 cannot be reached from 60,0");
    CHECK_THAT(reason_against("terrain:S reaches every terrain:S", graph), says("0,0 cannot be reached"));
}

TEST_CASE("A few fields prove that all faces of a plain reach each other, and the work can be cancelled",
          "[io]") {
    const Reachability reachability{
        FaceGraph{Map::from_rows(GridKind::square4, std::vector(40, std::string(40, '.')))}};
    const Requirement requirement{"terrain:. reaches every terrain:. within 78"};
    std::set<double> shares;
    CHECK_FALSE(requirement.check(reachability, [&](double share) { return shares.insert(share), true; }));
    CHECK(shares.size() < 20);
    CHECK_THROWS_AS(requirement.check(reachability, [](double) { return false; }), Cancelled);
}

}  // namespace
}  // namespace wayfield::test
