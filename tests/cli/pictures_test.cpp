#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

/// Each text must stand whole in the SVG and in the page.
void check_drawn(const Scratch& scratch, const std::string& arguments, const Texts& texts) {
    CAPTURE(arguments);
    for (const char* const file : {"p.svg", "p.html"})
        REQUIRE(scratch.run(arguments + " --draw " + file).status < 2);
    for (const std::string& text : texts) {
        CHECK_THAT(scratch.read("p.svg"), says('>' + text + '<'));
        CHECK_THAT(scratch.read("p.html"), says('"' + text + '"'));
    }
}

TEST_CASE("A picture's caption states the answer", "[cli][pictures]") {
    const Scratch scratch;
    scratch.write("m.txt", "..2.#.\n");
    scratch.write("s.csv", "x,y\n0,0\n");
    const std::string path = "path m.txt --from 0,0 --to ";
    for (const auto& [arguments, caption] : std::vector<std::pair<std::string, std::string>>{
             {path + "3,0", "0,0 to 3,0: cost 4"},
             {path + "5,0", "0,0 to 5,0: no route"},
             {path + "5,0 --walk", "0,0 to 5,0: no route"},
             {path + "1,0 --walk", "0,0 to 1,0: cost 1"},
             {path + "3,0 --range 2", "0,0 to 1,0: cost 1"},
             {path + "3,0 --algorithm bfs --budget 2 --or-nearest", "no route within 2 steps"},
             {"analyze m.txt --diameter --cut --from 1,0 --to 3,0", "0,0 to 3,0: cost 4"},
             {"field m.txt --from 0,0 --to 3,0 --corridor", "the cost of the best route through each face"},
             {"field m.txt --from 0,0 --flee 1.2 --budget 2", "fleeing: the lower the cost, the safer"},
             {path + "3,0 --budget 3", "0,0 to 3,0: no route within the budget of 3"},
             {path + "3,0 --budget 4", "0,0 to 3,0: cost 4, within the budget of 4"},
             {path + "3,0 --algorithm bfs --budget 3", "0,0 to 3,0: cost 4"},
             {path + "5,0 --or-nearest", "0,0 to 5,0: no route; a partial route gets nearest at cost 4"},
             {path + "3,0 --turn-points 2", "0,0 to 3,0: cost 4, arriving in turn 3"},
             {path + "1,0 --rotation-cost 2 --start-facing west", "0,0 to 1,0: cost 5"},
             {"field m.txt --from 0,0 --budget 3",
              "3 faces reached within the budget of 3; the highest cost is 3"},
             {"reach m.txt", "2 regions"},
             {"reach m.txt --sources s.csv --nearest --budget 1",
              "2 faces reached within the budget of 1; the highest cost is 1"},
             {"analyze m.txt --cut --from 0,0 --to 5,0", "no route"},
             {"sight m.txt --from 0,0 --to 5,0", "5 faces in sight; 5,0 is not seen"}})
        check_drawn(scratch, arguments, {"m.txt", caption});
}

TEST_CASE("Costs are seconds only where speeds give all the prices", "[cli][pictures]") {
    const Scratch scratch;
    scratch.write("m.geojson", R"({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"terrain": "a"},
         "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]]}}]})");
    scratch.write("speeds.csv", "class,km/h\na,1.8\n");
    const std::string field = "field m.geojson --coordinates lonlat --cost-table speeds.csv --from 0";
    check_drawn(scratch, field, {"cost from source (seconds)"});
    check_drawn(scratch, field + " --cost a=1", {"cost from source (metres)"});
}

TEST_CASE("What shaped the answer is in the picture", "[cli][pictures]") {
    const Scratch scratch;
    scratch.write("m.txt", ".....#.\n.....#.\n.....#.\n");
    scratch.write("r.toml",
                  "[[portal]]\nfrom = [0, 0]\nto = [4, 2]\ncost = 1\n[[gate]]\nfrom = [1, 0]\nto = [2, "
                  "0]\nneeds = 'a'\n");
    scratch.write("k.toml", "[[lock]]\nkey = [0, 2]\ndoor = [4, 0]\n");
    const std::string path = "path m.txt --from 0,0 --to 4,0 ";
    check_drawn(scratch,
                path + "--blocked 1,0 --occupied 0,1 --enemies 3,2 --added-cost 1,1=2.5 --turn-points 9",
                {"blocked for this unit", "occupied", "enemy", "zone of control", "added cost", "+2.5",
                 "end of a turn"});
    check_drawn(scratch, path + "--rotation-cost 1 --start-facing south", {"facing"});
    check_drawn(scratch, path + "--rules k.toml", {"gate", "key"});
    check_drawn(scratch, "field m.txt --from 0,0 --rules r.toml --blocked 1,1 --added-cost 0,1=3 --budget 2",
                {"portal", "gate", "blocked for this unit", "+3", "beyond the budget", "unreached"});
    CHECK_THAT(scratch.read("p.svg"), !says(">wall<"));
    check_drawn(scratch, "sight m.txt --from 0,0 --budget 1", {"within the budget"});
}

}  // namespace
}  // namespace wayfield::test
