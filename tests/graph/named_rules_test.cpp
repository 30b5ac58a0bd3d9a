#include "support/catch.hpp"
#include "support/random.hpp"

#include <regex>

namespace wayfield::test {
namespace {

Map map_of(const std::vector<std::string>& names) {
    std::vector<Terrain> terrains;
    std::vector<std::uint32_t> faces;
    for (const std::string& name : names) {
        faces.push_back(static_cast<std::uint32_t>(terrains.size()));
        terrains.push_back({name, 1});
    }
    return {Grid{GridKind::square4, static_cast<int>(names.size()), 1}, TerrainLayer{terrains, faces}};
}

TEST_CASE("Looking a name up agrees with reading every rule", "[graph]") {
    for (int seed = 0; seed < 60; ++seed) {
        Random random{seed};
        const auto word = [&](const std::vector<char>& letters) {
            std::string text(static_cast<std::size_t>(random.between(2, 5)), ' ');
            for (char& letter : text) letter = random.pick(letters);
            return text;
        };
        detail::NamedCosts costs;
        std::vector<std::pair<std::string, std::regex>> rules;
        for (int cost = 0; cost < 12; ++cost) {
            const std::string rule = word({'a', 'b', 'c', '*'});
            costs.set(rule, cost);
            rules.emplace_back(rule, std::regex_replace(rule, std::regex{"\\*"}, ".*"));
        }
        for (int trial = 0; trial < 30; ++trial) {
            const std::string name = word({'a', 'b', 'c'});
            std::optional<double> expected;
            std::ptrdiff_t best = 0;
            for (double cost = 0; const auto& [rule, pattern] : rules) {
                const std::ptrdiff_t rank =
                    rule == name ? 99 : std::ssize(rule) - std::ranges::count(rule, '*');
                if (std::regex_match(name, pattern) && rank >= best)
                    std::tie(best, expected) = std::pair{rank, cost};
                ++cost;
            }
            CAPTURE(seed, name);
            REQUIRE((costs.best_for({&name, 1}) == expected));
        }
    }
}

TEST_CASE("A rule that is a slip away from an unpriced name is refused", "[graph]") {
    const Map map = map_of({"swamp", "road1", "T", "Gg", "mud"});
    for (const auto& [rule, meant] : {std::pair{"Swamp", "swamp"},
                                      {"swmap", "swamp"},
                                      {"swap", "swamp"},
                                      {"swamps", "swamp"},
                                      {"Swomp", "swamp"},
                                      {"SW*", "swamp"},
                                      {"t", "T"},
                                      {"mdu", "mud"}}) {
        CHECK_THROWS_WITH(FaceGraph(map, Rules{}.block(rule).cost("*", 1)),
                          says(detail::concat("did you mean '", meant)));
        CHECK(FaceGraph{map, Rules{}.block(rule).cost(meant, 2)}.open_face_count() == 5);
    }
    for (const char* const other : {"road2", "road", "X", "Gs", "bud", "lava"})
        CHECK(FaceGraph{map, Rules{}.block(other)}.open_face_count() == 5);

    FaceGraph graph{map_of({"rock", "dock"}), Rules{}.block("rock")};
    graph.apply(Edits{}.price(FaceId{0}, 7));
    CHECK(FaceGraph{graph.map(), graph.rules()}.open_face_count() == 2);
}

TEST_CASE("A last letter that stands by itself is no slip", "[graph]") {
    const Map map = map_of({"playerB", "team_b", "SAND"});
    for (const char* const other : {"playerA", "team_a"})
        CHECK(FaceGraph{map, Rules{}.block(other)}.open_face_count() == 3);
    for (const char* const slip : {"playerb", "player", "plauerB", "team_B", "SANF"})
        CHECK_THROWS_WITH(FaceGraph(map, Rules{}.block(slip)), says("did you mean"));
}

TEST_CASE("Kinds of edges take patterns, and slips are refused", "[graph]") {
    Map map = map_of({".", ".", ".", ".", "."});
    Texts kinds(map.edge_count());
    for (std::uint32_t face = 0; const char* const kind : {"river_wide", "fence", "wall"}) {
        kinds[map.edge_between(FaceId{face}, FaceId{face + 1})->index()] = kind;
        ++face;
    }
    map = map.with_values(PartKind::edge, edge_kind_values, kinds);
    const FaceGraph graph{map, Rules{}.edge_kind_cost("river*", 5).edge_kind_cost("*", 2)};
    for (std::uint32_t face = 0; const double cost : {6.0, 3.0, infinity, 1.0}) {
        CHECK(graph.move_cost(FaceId{face}, FaceId{face + 1}) == cost);
        ++face;
    }
    CHECK_THROWS_WITH(FaceGraph(map, Rules{}.edge_kind_cost("fense", 2)), says("did you mean 'fence'"));
}

TEST_CASE("A later portal replaces the earlier", "[graph]") {
    const Map map = Map::from_rows(GridKind::square4, {".#."});
    const Rules rules = Rules{}
                            .portal(FaceId{0}, FaceId{2}, 1)
                            .portal(FaceId{2}, FaceId{0}, 2)
                            .portal(FaceId{0}, FaceId{2}, 5);
    CHECK(FaceGraph{map, rules}.move_cost(FaceId{0}, FaceId{2}) == 5);
    CHECK(FaceGraph{map, rules}.move_count() == 2);
    CHECK(FaceGraph{map, Rules{rules}.portal(FaceId{0}, FaceId{2}, infinity)}.move_count() == 1);
}

TEST_CASE("A rule for a number names its float32 too", "[graph]") {
    const Numbers numbers{2.3F, 2.3, 0.5, 16'777'216};
    const Map map{Grid{GridKind::square4, 4, 1}, TerrainLayer::from_numbers(numbers)};
    const FaceGraph graph{map, Rules{}.cost("2.3", 7)};
    CHECK(graph.price(FaceId{0}) == 7);
    CHECK(graph.price(FaceId{1}) == 7);
    CHECK(Rules{}.block("2.3").unused_terrains(map.masked([](Position at) { return at.col != 1; })).empty());
    // These have more digits than a float32, and so mean other numbers.
    CHECK(Rules{}.block("0.50000001").block("16777217").unused_terrains(map).size() == 2);
}

}  // namespace
}  // namespace wayfield::test
