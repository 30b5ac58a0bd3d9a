#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

struct IslandFolder : Scratch {
    IslandFolder() {
        write("m.txt", "S.3#.\n.#.#.\n..G#.\n");
        write("s.csv", "name,x,y\nhome,0,0\nwall,1,1\nisle,4,0\n");
        write("t.csv", "X;Y\n2;2\n4;2\n");
    }
};

TEST_CASE("Pairs keep their own columns and gain the answers", "[cli]") {
    const IslandFolder scratch;
    scratch.write("p.csv",
                  "\xEF\xBB\xBFTrips\r\n\r\nNote;From "
                  "X;from_y;to_x;to_y\r\n\"a;\n\"\"b\";0;0;2,0;2\r\n=1+1;0;0;4;0\r\n;1;1;1;1");
    CHECK(scratch.run("reach m.txt --pairs p.csv --costs").out ==
          "Note;From "
          "X;from_y;to_x;to_y;reachable;cost\n\"a;\n\"\"b\";0;0;2,0;2;true;4\n'=1+1;0;0;4;0;false;inf\n;"
          "1;1;1;1;false;inf\n");
    scratch.write("p.csv", "0,0,2,2\n0,0,0,2\n");
    const nlohmann::json summary =
        scratch.run("reach m.txt --pairs p.csv --budget 3 -o out.csv --json").json();
    CHECK(summary["regions"] == 2);
    CHECK(scratch.read("out.csv") == "from_x,from_y,to_x,to_y,reachable\n0,0,2,2,false\n0,0,0,2,true\n");
}

TEST_CASE("Sources give matrices, coverage and catchments", "[cli]") {
    const IslandFolder scratch;
    const std::string both = "reach m.txt --sources s.csv --targets t.csv";
    CHECK(scratch.run(both).out ==
          "name,x,y,\"2,2\",\"4,2\"\nhome,0,0,4,inf\nwall,1,1,inf,inf\nisle,4,0,inf,2\n");
    CHECK(scratch.run(both + " --within 2").out ==
          "name,x,y,faces_within_2,targets_within_2,which_within_2\nhome,0,0,4,0,\nwall,1,1,0,0,\nisle,4,0,3,"
          "1,\"4,2\"\n");
    CHECK(scratch.run(both + " --nearest").out == "X;Y;nearest;cost\n2;2;home;4\n4;2;isle;2\n");
    CHECK(scratch.run("reach m.txt --sources s.csv --nearest --draw c.svg").out ==
          "name,x,y,faces\nhome,0,0,8\nwall,1,1,0\nisle,4,0,3\n");
}

TEST_CASE("A bad row is named by its line, and the old output stays", "[cli]") {
    const auto [rows, cause] =
        GENERATE(table<std::string, std::string>({{"0,0,9,9", "p.csv:4: position 9,9 is off the map"},
                                                  {"0,0,1", "p.csv:4: this row ends before to_y"},
                                                  {"0,x,1,1", "p.csv:4: from_y is 'x'"},
                                                  {"0,0.5,1,1", "--world"},
                                                  {"0,0,1,1,7", "p.csv:4: this row has 5 fields"},
                                                  {"\"0,0\n1,1", "p.csv:4: a quote is not closed"}}));
    const IslandFolder scratch;
    scratch.write("out.csv", "old");
    scratch.write("p.csv", "from_x,from_y,to_x,to_y\n0,0,0,0\n\n" + rows);
    const Outcome outcome = scratch.run("reach m.txt --pairs p.csv -o out.csv");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(cause));
    CHECK(scratch.read("out.csv") == "old");
}

TEST_CASE("An interrupted batch leaves no file", "[cli]") {
    const IslandFolder scratch;
    const auto before = scratch.names();
    const Outcome outcome = scratch.shell("yes 0,0,2,2 | timeout -s INT 0.5 " + program() +
                                          " reach m.txt --pairs /dev/stdin -o out.csv");
    CHECK(outcome.status == 124);
    CHECK(scratch.names() == before);
}

TEST_CASE("analyze gives each analysis as JSON", "[cli]") {
    const IslandFolder scratch;
    const nlohmann::json usual = scratch.run("analyze m.txt --json").json();
    CHECK(usual["region_sizes"].dump() == "[8,3]");
    CHECK(usual["chokepoints"].dump() == "[[4,1]]");
    CHECK(usual["bridges"].dump() == "[[[4,0],[4,1]],[[4,1],[4,2]]]");
    const nlohmann::json asked = scratch
                                     .run(
                                         "analyze m.txt --cut --traps --diameter --traffic --from terrain:S "
                                         "--to terrain:G --json --draw a.svg")
                                     .json();
    CHECK(asked["cut"].size() == 2);
    CHECK(asked["traps"].empty());
    CHECK(asked["diameter"] == 6);
    CHECK(asked["traffic"][9] == 2);
    scratch.write("door.txt", "..#..\n.....\n..#..\n");
    const std::string all = "analyze door.txt --regions --traffic --chokepoints --cut --from 0,0 --to 4,0 ";
    REQUIRE(scratch.run(all + "--draw all.svg").status == 0);
    for (const char* const legend : {">chokepoint<", ">cut<", ">region", ">routes through"})
        CHECK_THAT(scratch.read("all.svg"), says(legend));
    CHECK_THAT(scratch.run(all + "--draw all.html").err, says("side by side need .svg or .png"));
    REQUIRE(scratch.run("generate --size 800x800 -o large.txt").status == 0);
    CHECK_THAT(scratch.run("analyze large.txt --traffic").err, says("hours; --samples"));
}

TEST_CASE("check passes a sound map, and names the place in a broken one", "[cli]") {
    const IslandFolder scratch;
    scratch.write("r.toml",
                  "[traveller.walker]\n[[traveller.diver.portal]]\nfrom = [2, 2]\nto = [4, 0]\ncost = 1\n");
    const auto [requirement, reason] = GENERATE(table<std::string, std::string>({
        {"terrain:S reaches terrain:G within 4 for walker", ""},
        {"0,0 reaches 2,2 within 3 for walker", "2,2 costs 4 from 0,0"},
        {"0,0 reaches every terrain:. for walker", "4,0 cannot be reached from 0,0"},
        {"0,0 reaches every terrain:. for diver", ""},
        {"no traps for walker", ""},
        {"no traps from 0,0 to 2,2 for diver", "4,0 is a trap, one of 3"},
        {"no traps for diver", "4,0 is a trap"},
        {"one region for diver", "starts at 4,0"},
        {"no chokepoint between 0,0 and 2,2 for diver", ""},
        {"no chokepoint between 0,0 and 4,0 for diver", "2,2 is a chokepoint"},
    }));
    const Outcome outcome =
        scratch.run("check m.txt m.txt --rules r.toml --draw why.svg --require '" + requirement + "'");
    CHECK(outcome.status == (reason.empty() ? 0 : 1));
    CHECK_THAT(outcome.out, says(reason));
    CHECK_THAT(scratch.read("why.svg"), says(reason));
}

TEST_CASE("check goes on past a map that lacks a place", "[cli]") {
    const Scratch scratch;
    scratch.write("goalless", "S..\n");
    scratch.write("walled", "S#G\n");
    const Outcome outcome =
        scratch.run("check goalless walled --require 'terrain:S reaches terrain:G' --json");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says("goalless: the map has no terrain 'G'"));
    CHECK_THAT(outcome.out, says(R"("checks":1,"failed":1,"unchecked":["goalless"])"));
}

TEST_CASE("Notes name what a catchment or a crowd leaves out, and what makes the ticks too fine", "[cli]") {
    const Scratch scratch;
    scratch.write("m", ".#.\n");
    scratch.write("s.csv", "x,y\n0,0\n1,0\n");
    CHECK_THAT(scratch.run("reach m --sources s.csv --nearest").err,
               says("on blocked faces, and so without any route: 1,0"));
    scratch.write("a.scen", "version 1\n0 m 3 1 0 0 2 0 2\n");
    CHECK_THAT(scratch.run("agents a.scen").err, says("1 of the agents did not arrive"));
    scratch.write("fine.csv", "1.5,5e-19,7\n");
    CHECK_THAT(scratch.run("info fine.csv").err, says("as fine as 5e-19"));
}

TEST_CASE("A blocked goal fails a check for traps", "[cli]") {
    const Scratch scratch;
    scratch.write("m", "S.G\n");
    CHECK(scratch.run("check m --require 'no traps to terrain:G'").status == 0);
    CHECK_THAT(scratch.run("check m --require 'no traps to terrain:G' --cost G=inf").out,
               says("2,0 is blocked"));
}

}  // namespace
}  // namespace wayfield::test
