#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Commands use the rules of a saved graph, under a rules file and flags", "[cli][saved]") {
    const Scratch scratch;
    scratch.write("m.txt", ".f\n..\n");
    scratch.write("wall.toml", "wall = [{from = [0, 0], to = [1, 0]}]\n");
    scratch.write("dear.toml", "grid = 'square4'\n[cost]\nf = 5\n");
    REQUIRE(scratch.run("export m.txt --rules wall.toml --cost f=3 -o m.wayfield").status == 0);
    const auto cost = [&](const std::string& flags) {
        return scratch.run("path m.wayfield --from 0,0 --to 1,0 --json " + flags)
            .json()["cost"]
            .get<double>();
    };
    CHECK(cost("") == 5);
    CHECK(cost("--rules dear.toml") == 7);
    CHECK(cost("--rules dear.toml --cost f=1") == 3);
    CHECK(scratch.run("info m.wayfield --json").json()["saved_rules"] == true);
    CHECK_THAT(scratch.run("info m.wayfield --grid square8").err, says("saved with the grid square4"));
    CHECK_THAT(scratch.run("field m.wayfield --along edges --from 0,0").err, says("saved rules"));

    REQUIRE(scratch.run("export m.wayfield -o again.wayfield").status == 0);
    CHECK((scratch.read("again.wayfield") == scratch.read("m.wayfield")));
    REQUIRE(scratch.run("generate maze --size 5x5 -o maze.wayfield").status == 0);
    CHECK_FALSE(scratch.run("info maze.wayfield --json").json().contains("saved_rules"));
}

TEST_CASE("Commands draw a board's values, and name those that an export leaves out", "[cli][saved]") {
    const Scratch scratch;
    scratch.write("b", read_bytes(WAYFIELD_ROOT "/tests/stored/v1/board.wayfield"));
    REQUIRE(scratch.run("info b --draw b.html --edge-values kind --vertex-values town").status == 0);
    CHECK_THAT(scratch.read("b.html"), says("\"edges: kind · road\"") && says("\"vertices: town · "));
    CHECK_THAT(scratch.run("info b --draw b.svg --edge-values town").err, says("it has kind"));
    CHECK_THAT(scratch.run("info b --edge-values kind").err, says("has no effect"));
    CHECK_THAT(scratch.run("export b -o b.dot").err, says("vertex values 'town'") && says(".wayfield"));
    CHECK_THAT(scratch.run("export b -o b.sqlite").err, says("places") && !says("town"));
}

}  // namespace
}  // namespace wayfield::test
