#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("path takes an index, turns, units and walks", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".....\n.##..\n....#\n");
    const std::string path = "path m.txt --json --from 0,0 ";
    REQUIRE(scratch.run("prepare m.txt -o m.index").status == 0);
    CHECK(scratch.run(path + "--to 3,2 --index m.index").json()["cost"] == 5);
    CHECK_THAT(scratch.run(path + "--to 3,2 --index m.index --cost .=2").err, says("made for other rules"));
    CHECK(scratch.run(path + "--to 3,2 --turn-points 2").json()["turns"].dump() == "[1,1,1,2,2,3]");
    CHECK(scratch.run(path + "--to 4,2 --or-nearest").json()["status"] == "partial");
    CHECK(scratch.run(path + "--to 3,2 --blocked 1,0 0,1").status == 1);
    CHECK(scratch.run(path + "--to 4,0 --smooth").json()["corners"].dump() == "[[0,0],[4,0]]");
    CHECK(scratch.run(path + "--to @3,2.5 --walk --draw w.svg").json()["points"].dump() ==
          "[[0.5,0.5],[1.0,2.0],[3.0,2.5]]");
}

TEST_CASE("agents writes a plan and its animation", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "...\n...\n");
    scratch.write("a.scen", "version 1\n0 m.txt 3 2 0 0 2 0 2\n0 m.txt 3 2 2 0 0 0 2\n");
    const nlohmann::json result = scratch.run("agents a.scen --json -o plan.csv --draw plan.svg").json();
    CHECK(result["arrived"] == 2);
    CHECK(result["lower_bound"] == 4);
    CHECK_THAT(scratch.read("plan.csv"), says("tick,agent,x,y\n0,0,0,0\n0,1,2,0\n"));
    CHECK_THAT(scratch.read("plan.svg"), says("<animateTransform"));
}

TEST_CASE("An index that is not stored says so, when it is written and when it is read", "[cli]") {
    const Scratch scratch;
    REQUIRE(scratch.run("generate terrain --size 40x40 -o hills.txt").status == 0);
    scratch.write("pairs.csv", "0,0,1,1\n");
    CHECK_THAT(scratch.run("prepare hills.txt -o hills.index").err, says("prepares it again"));
    CHECK_THAT(scratch.run("reach hills.txt --pairs pairs.csv --costs --index hills.index").err,
               says("was prepared again"));
    scratch.write("plain.txt", ".....\n.##..\n....#\n");
    CHECK(scratch.run("prepare plain.txt -o plain.index").err.empty());
    CHECK(scratch.run("path plain.txt --from 0,0 --to 3,2 --index plain.index").err.empty());
}

}  // namespace
}  // namespace wayfield::test
