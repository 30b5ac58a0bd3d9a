#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A table of pairs on floors needs no header, and may write a floor as 1.0", "[cli]") {
    const Scratch scratch;
    scratch.write("0.txt", "<.\n");
    scratch.write("1.txt", ">.\n");
    scratch.write("p.csv", "1,0,0.0,1,0,1.0\n");
    CHECK_THAT(scratch.run("reach 0.txt --above 1.txt --pairs p.csv --costs").out, says("true,3"));
}

TEST_CASE("Commands take and give positions with floors", "[cli][floors]") {
    const Scratch scratch;
    scratch.write("0.txt", "<..\n");
    scratch.write("1.txt", ">..\n");
    const std::string house = " --above 1.txt --stairs ramp 2,0,0 2,0,1 0.txt ";
    const std::string trip = "path" + house + "--from 0,0,0 --to 0,0,1 ";
    CHECK_THAT(scratch.run(trip).out, says("path: 0,0,0 0,0,1"));
    CHECK(scratch.run(trip + "--json").json()["path"].dump() == "[[0,0,0],[0,0,1]]");
    const Outcome cart = scratch.run(trip + "--edge-kind-cost stairs=inf --json");
    CHECK(cart.json()["cost"] == 5);
    CHECK(cart.err.empty());
    const nlohmann::json info = scratch.run("info" + house + "--json").json();
    CHECK(info["floors"] == 2);
    CHECK(info["rows"] == 1);
    CHECK(info["stairways"].dump() == R"({"ramp":1,"stairs":1})");

    scratch.write("pairs.csv", "from_x,from_y,from_floor,to_x,to_y,to_floor\n1,0,0,1,0,1\n");
    scratch.write("flat.csv", "from_x,from_y,to_x,to_y\n1,0,1,0\n");
    CHECK_THAT(scratch.run("reach" + house + "--pairs pairs.csv").out, says("1,0,0,1,0,1,"));
    CHECK_THAT(scratch.run("reach" + house + "--pairs flat.csv").err, says("a column for the floor"));
    CHECK_THAT(scratch.run("path" + house + "--from 0,0 --to 0,0,1").err, says("needs a floor"));
    CHECK_THAT(scratch.run("path" + house + "--along edges --from 0,0 --to 1,0").err, says("several floors"));
}

}  // namespace
}  // namespace wayfield::test
