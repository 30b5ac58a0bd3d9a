#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("field takes starting costs below 0, and flees", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".........\n");
    const nlohmann::json result =
        scratch.run("field m.txt --to 0,0=0 --to 8,0=-4 -o f.csv --draw f.svg --json").json();
    CHECK(result["min_cost"] == -4);
    CHECK(result["max_cost"] == 2);
    CHECK(scratch.read("f.csv") == "0,1,2,1,0,-1,-2,-3,-4\n");
    CHECK_THAT(scratch.read("f.svg"), says("-4 to "));

    REQUIRE(scratch.run("field m.txt --from 2,0 --flee 2 -o g.csv --draw g.png").status == 0);
    CHECK(scratch.read("g.csv") == "-4,-5,-6,-7,-8,-9,-10,-11,-12\n");
    CHECK_THAT(scratch.run("field m.txt --from 2,0 --flee 0.5").err, says("--flee: the daring is 0.5"));
    CHECK(scratch.run("field m.txt --from 2,0 --flee 2 --nearest n.csv").status == 2);

    REQUIRE(scratch.run("field m.txt --from 0,0 --added-cost 2,0=0.5 --blocked 4,0 -o h.csv").status == 0);
    CHECK(scratch.read("h.csv") == "0,1,2.5,3.5,inf,inf,inf,inf,inf\n");
}

}  // namespace
}  // namespace wayfield::test
