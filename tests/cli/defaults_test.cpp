// With no flag to ask for it, an answer is right or the input is refused.
#include <nlohmann/json.hpp>

#include <wayfield/io/saved_map.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

void check_refusal(const Scratch& scratch, const std::string& arguments, const std::string& message) {
    CAPTURE(arguments);
    const Outcome outcome = scratch.run(arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(message));
}

std::string polygons_json(const std::vector<std::string>& rings) {
    std::string features;
    for (const std::string& ring : rings)
        features +=
            detail::concat(features.empty() ? "" : ",", R"({"type":"Polygon","coordinates":[[)", ring, "]]}");
    return R"({"type":"GeometryCollection","geometries":[)" + features + "]}";
}

TEST_CASE("Costs pay for tolls, prices and slopes on the way", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..\n..\n");
    scratch.write("r.toml",
                  "grid = 'square8'\nedge_cost = [{from = [0, 0], to = [0, 1], cost = 50}, {from = [1, 0], "
                  "to = [1, 1], cost = 60}]\n");
    CHECK(scratch.run("path m.txt --rules r.toml --from 0,0 --to 0,1 --json").json()["cost"] == 51);
    CHECK(scratch.run("path m.txt --rules r.toml --from 0,0 --to 1,1 --json").json()["cost"] ==
          Approx(50 + std::sqrt(2)));

    scratch.write("bog.txt", ".\n7\n.\n");
    const nlohmann::json walk = scratch.run("path bog.txt --walk --from 0,0 --to 0,2 --json").json();
    CHECK(walk["length"] == 2);
    CHECK(walk["cost"] == 8);

    scratch.write("ramp.obj",
                  "v 0 0 0\nv 2 0 0\nv 2 5 12\nv 0 5 12\nv 2 10 24\nv 0 10 24\nf 1 2 3 4\nf 4 3 5 6\n");
    for (const std::string how : {"", " --walk"}) {
        const nlohmann::json climb = scratch.run("path ramp.obj --from 0 --to 1 --json" + how).json();
        CHECK(climb["cost"] == Approx(13));
        CHECK(climb["length_unit"] == "world units");
    }
}

TEST_CASE("An answer in metres says so", "[cli]") {
    const Scratch scratch;
    scratch.write("m.json", polygons_json({"[0,-1],[1,-1],[1,1],[0,1]", "[1,-1],[2,-1],[2,1],[1,1]"}));
    CHECK(scratch.run("path m.json --from 0 --to 1 --json").json()["cost"] == Approx(111195).epsilon(1e-4));
    for (const std::string command : {"path m.json --from 0 --to 1", "path m.json --from 0 --to 1 --walk",
                                      "field m.json --from 0", "analyze m.json --diameter"})
        CHECK(scratch.run(command + " --json").json()["length_unit"] == "metres");
    scratch.write("m.txt", "..\n");
    CHECK_FALSE(scratch.run("path m.txt --from 0,0 --to 1,0 --json").json().contains("length_unit"));
}

TEST_CASE("Smoothing crosses a seam, and free ground is crossed directly", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..........\n..........\n..........\n");
    CHECK(scratch.run("path m.txt --grid square8 --wrap x --smooth --from 8,0 --to 2,2 --json")
              .json()["smooth_cost"] == Approx(std::hypot(4, 2)));
    const nlohmann::json route =
        scratch.run("path m.txt --grid square8 --cost .=0 --from 7,2 --to 1,2 --json").json();
    CHECK(route["cost"] == 0);
    CHECK(route["path"].size() == 7);
}

TEST_CASE("No route is a negative answer, whatever was asked", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..#..\n");
    CHECK(scratch.run("check m.txt --require 'no traps to 4,0'").status == 1);
    for (const std::string question : {"--chokepoints", "--cut", "--traps"}) {
        CHECK(scratch.run("analyze m.txt --from 0,0 --to 4,0 " + question).status == 1);
        CHECK(scratch.run("analyze m.txt --cost '#=1' --from 0,0 --to 4,0 " + question).status == 0);
    }
}

TEST_CASE("Agents keep to four neighbours, never cross, and rest round a shared goal", "[cli]") {
    const Scratch scratch;
    scratch.write("m.map", "type octile\nheight 4\nwidth 4\nmap\n....\n....\n....\n....\n");
    scratch.write("x.scen", "version 1\n0 m.map 4 4 1 1 2 2 1.41\n0 m.map 4 4 1 2 2 1 1.41\n");
    CHECK(scratch.run("agents x.scen --json").json()["sum_of_costs"] == 4);
    CHECK(scratch.run("agents x.scen --grid square8 --json").json()["sum_of_costs"] == 3);
    scratch.write("s.scen", "version 1\n0 m.map 4 4 0 0 2 1 3\n0 m.map 4 4 3 3 2 1 3\n");
    const nlohmann::json shared = scratch.run("agents s.scen --json").json();
    CHECK(shared["arrived"] == 1);
    CHECK(shared["ticks"] <= 4);
}

TEST_CASE("What would give a wrong answer is refused, with its place", "[cli]") {
    const Scratch scratch;
    scratch.write("m.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="1" tileheight="1">
        <tileset firstgid="1"><tile id="1" type="lava"><properties><property name="cost" value="4"/></properties></tile></tileset>
        <layer name="a"><data encoding="csv">1,2</data></layer></map>)");
    check_refusal(scratch, "check m.tmx --cost Lava=inf --require '0,0 reaches 1,0'", "did you mean 'lava'?");
    scratch.write("h.txt", "1\n.\n8\n");
    check_refusal(scratch, "path h.txt --heights --climb 1 --from 0,0 --to 0,2",
                  "0,1 is open but has no height");
    scratch.write("knot.json",
                  polygons_json({"[0,500],[4,500],[4,504],[0,504]",
                                 "[4,500],[8,500],[8,504],[5,504],[7,506],[5,506],[7,504],[4,504]",
                                 "[8,500],[12,500],[12,504],[8,504]"}));
    check_refusal(scratch, "path knot.json --walk --from 0 --to 2", "face 1, whose outline crosses itself");
    scratch.write("room.pgm", "P2 2 1 255 255 255\n");
    scratch.write("room.yaml",
                  "image: room.pgm\nresolution: 1\norigin: [0, 0, 0.5]\nnegate: 0\noccupied_thresh: "
                  "0.6\nfree_thresh: 0.2\n");
    check_refusal(scratch, "field room.yaml --from 0,0 -o f.asc", "f.asc: ");
    CHECK(scratch.run("field room.yaml --from 0,0 -o f.npy").status == 0);
}

TEST_CASE("A flag that can have no effect is refused, with or without a rules file", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "23\n45\n");
    scratch.write("r.toml", "unit_size = 1\n");
    scratch.write("p.csv", "0,0\n");
    const std::string rules = GENERATE("", " --rules r.toml");
    for (const auto& [command, flag] : std::vector<std::pair<std::string, std::string>>{
             {"field m.txt --from 0,0", "--heights"},
             {"field m.txt --from 0,0", "--heights-from m.txt"},
             {"info m.txt", "--climb 0"},
             {"info m.txt", "--diagonals always"},
             {"info m.txt --grid square8 --diagonals never", "--diagonal-length 2"},
             {"info m.txt --grid square8", "--touching"},
             {"info m.txt", "--labels faces"},
             {"info m.txt", "--pixels dark"},
             {"info m.txt", "--up y"},
             {"path m.txt --from 0,0 --to 1,1 --fewest-bends", "--index i"},
             {"path m.txt --from 0,0 --to 1,1 --walk", "--step-cost mean"},
             {"reach m.txt", "--budget 2"},
             {"reach m.txt --sources p.csv --nearest", "--costs"},
             {"analyze m.txt", "--from 0,0"},
             {"analyze m.txt", "--samples 3"},
             {"audit m.txt --heuristic zero", "--seed 3"},
             {"compare m.txt", "--map m.txt"},
             {"export m.txt -o g.dot", "--table moves"}}) {
        check_refusal(scratch, detail::concat(command, ' ', flag, rules),
                      flag.substr(0, flag.find(' ')) + " has no effect");
    }
    check_refusal(scratch, "generate maze --room-size 4", "--room-size has no effect");
    check_refusal(scratch, "info m.txt --header no", "see --header");
    CHECK(scratch.run("field m.txt --from 0,0 --heights --climb 0" + rules).status == 0);
}

TEST_CASE("Names stay text in every table", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..\n");
    for (const auto& [name, written] :
         std::vector<std::pair<std::string, std::string>>{{"-3+4", "'-3+4"},
                                                          {" =1", "' =1"},
                                                          {"+1e3-2", "'+1e3-2"},
                                                          {"@a", "'@a"},
                                                          {"-2.5", "-2.5"},
                                                          {"a;=1", "\"a;=1\""}}) {
        scratch.write("p.csv", "name,from_x,from_y,to_x,to_y\n" + name + ",0,0,1,0\n");
        CHECK_THAT(scratch.run("reach m.txt --pairs p.csv").out, says('\n' + written + ",0"));
        CHECK(scratch.run("sql m.txt \"SELECT '" + name + "' AS a\"").out == "a\n" + written + '\n');
    }
}

TEST_CASE("A wrap can be switched off by what overrides it", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".....\n");
    scratch.write("ring.txt", "grid: square4 wrap: x\n.....\n");
    scratch.write("ring.toml", "wrap = 'x'\n");
    scratch.write("flat.toml", "wrap = 'none'\n");
    for (const auto& [how, cost] : {std::pair{"m.txt --rules ring.toml", 1},
                                    {"m.txt --rules ring.toml --wrap none", 4},
                                    {"ring.txt", 1},
                                    {"ring.txt --wrap none", 4},
                                    {"ring.txt --rules flat.toml", 4}})
        CHECK(scratch.run(std::string{"path --json --from 0,0 "} + how + " --to 4,0").json()["cost"] == cost);
}

TEST_CASE("The origin 0,0 overrides a file's own, or is refused", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "grid: square4 origin: -1,0\n123\n");
    CHECK(scratch.run("path m.txt --json --from 0,0 --to 1,0").json()["cost"] == 3);
    CHECK(scratch.run("path m.txt --json --from 0,0 --to 1,0 --origin 0,0").json()["cost"] == 2);
    write_map(read_map(scratch / "m.txt"), scratch / "m.wayfield");
    CHECK_THROWS_WITH(read_map(scratch / "m.wayfield", {.origin = Position{}}),
                      says("saved with the origin -1,0"));
    scratch.write("w.map", "Gg, Gg, Gg\nGg, Gg, Gg\nGg, Gg, Gg\n");
    CHECK_THROWS_WITH(read_map(scratch / "w.map", {.origin = Position{}}), says("takes no option 'origin'"));
}

}  // namespace
}  // namespace wayfield::test
