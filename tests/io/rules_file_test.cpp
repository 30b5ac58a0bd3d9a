#include <wayfield/io/rules_file.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A rules file gives the moves that the same calls give", "[io]") {
    const Scratch scratch;
    const auto path = scratch.write("r\xC3\xA8gles du jeu.toml",
                                    "\xEF\xBB\xBF"
                                    R"(Grid = "Square8"
wrap = "x"
diagonals = "one_open"
step-cost = "mean"
wall = [{ from = [0, 0], to = [1, 0] }]
[cost]
"~" = inf
T = 3
[[edge_cost]]
from = "1,1"
to = [2, 1]
cost = 2
back = 0.5
[[one_way]]
from = [0, 1]
to = [0, 2]
[traveller.boat.cost]
"~" = 1
[[traveller.ghost.portal]]
from = [0, 0]
to = [2, 2]
cost = 1
two_way = true
)");
    const RulesFile ghost{path, "ghost"};
    const Map map = read_map(scratch.write("m.txt", "..T.\n...~\n.T..\n"), ghost.complete({}));
    REQUIRE(map.grid() == Grid{GridKind::square8, 4, 3, {}, Wrap::x});
    Rules rules;
    rules.diagonals(Diagonals::one_open)
        .step_cost(StepCost::mean)
        .block("~")
        .cost("T", 3)
        .wall(map.face(0, 0), map.face(1, 0));
    rules.edge_cost(map.face(1, 1), map.face(2, 1), 2, 0.5).one_way(map.face(0, 1), map.face(0, 2));
    rules.portal(map.face(0, 0), map.face(2, 2), 1).portal(map.face(2, 2), map.face(0, 0), 1);
    const FaceGraph expected{map, rules};
    const FaceGraph actual{map, ghost.rules_for(map)};
    for (const FaceId face : map.faces())
        CHECK(std::ranges::equal(actual.moves_from(face), expected.moves_from(face)));

    CHECK(FaceGraph{map, RulesFile{path, "boat"}.rules_for(map)}.is_open(map.face(3, 1)));
    CHECK_THROWS_WITH(RulesFile{path}, says("boat, ghost"));
    CHECK_THROWS_WITH((RulesFile{path, "bote"}), says("did you mean 'boat'?"));
}

TEST_CASE("A fault in a rules file is named with its line", "[io]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"\ndiagonls = 'always'", "r.toml:2: unknown key 'diagonls'; did you mean 'diagonals'?"},
        {"[traveller.a]\n[traveller.a.costs]", "r.toml:2: unknown key 'costs'; did you mean 'cost'?"},
        {"[traveller.ghost.cost]\n'#' = 1", "choose a traveller: ghost"},
        {"diagonals = 'allways'", "did you mean 'always'?"},
        {"[cost]\nT = -1", "r.toml:2: 'T' must be a number of 0 or more"},
        {"[cost]\nT = nan", "r.toml:2: 'T' must be a number of 0 or more"},
        {"[cost]\n0.5 = 1", "in quotes"},
        {"[cost]\n~ = 1", "r.toml:2: bad TOML"},
        {"[[wall]]\nfrom = [0, 0]\nto = [9, 0]", "r.toml:3: position 9,0 is off the map"},
        {"[[wall]]\nfrom = [0, 0]\nto = [2, 0]", "0,0 and 2,0 share no edge"},
        {"[[portal]]\nfrom = [0, 0]\nto = [2, 0]", "this portal has no 'cost'"},
    }));
    const Scratch scratch;
    CHECK_THROWS_WITH(RulesFile{scratch.write("r.toml", text)}.rules_for(Map{Grid{GridKind::square4, 3, 1}}),
                      says(cause));
}

}  // namespace
}  // namespace wayfield::test
