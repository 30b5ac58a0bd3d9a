#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("sight counts the viewer and the opaque faces that it sees", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".~.T..\n");
    const std::string sight = "sight m.txt --from 0,0 --opaque T ";
    const std::string priced = sight + "--cost '~=inf' --cost T=2 ";
    CHECK(scratch.run(priced + "--json").json()["visible"] == 4);
    CHECK(scratch.run(priced + "--json --radius 2 --min-distance 1").json()["faces"].dump() ==
          "[[1,0],[2,0]]");
    CHECK_THAT(scratch.run(sight).out, says("S ~ . T - -"));
    CHECK(scratch.run(sight + "--to 3,0").status == 0);
    CHECK(scratch.run(sight + "--to 4,0").status == 1);
    CHECK(scratch.run(sight + "--json --cost '*=1' --budget 3 --radius 1").json()["visible"] == 5);
    CHECK(scratch.run(sight + "--json --from 5,0 --radius 1").json()["visible"] == 4);
    CHECK(scratch.run(sight + "--draw s.svg").status == 0);
    CHECK_THAT(scratch.read("s.svg"), says("in sight"));

    scratch.write("open.txt", "....\n....\n....\n");
    CHECK(scratch.run("sight open.txt --grid hex-odd-r --from 0,0 --json").json()["visible"] == 12);
}

TEST_CASE("sight says what is wrong with its flags", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..#.\n");
    const std::string sight = "sight m.txt --from 0,0 ";
    CHECK_THAT(scratch.run(sight + "--radius far").err, says("--radius: 'far' is not a number"));
    CHECK(scratch.run(sight + "--radius -1").status == 2);
    CHECK_THAT(scratch.run(sight + "--opaque tree").err, says("no terrain 'tree'"));
    CHECK_THAT(scratch.run(sight + "--opaque-edge hedge").err, says("no effect"));
    CHECK_THAT(scratch.run(sight + "--grid triangle --in-steps").err, says("no effect"));
}

TEST_CASE("path ends in range of its goal, and in sight of it", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "....~..\n");
    const std::string path = "path m.txt --json --cost '~=inf' --from 0,0 --to 6,0 ";
    CHECK(scratch.run(path + "--range 4").json()["path"].dump() == "[[0,0],[1,0],[2,0]]");
    CHECK(scratch.run(path + "--range 2").status == 1);
    CHECK(scratch.run(path + "--range 4 --opaque '~'").status == 1);
    CHECK(scratch.run(path + "--range 9 --min-distance 8").status == 1);
    CHECK_THAT(scratch.run(path + "--opaque '~'").err, says("without --range"));
}

}  // namespace
}  // namespace wayfield::test
