#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("An option that a format does not take is refused with its flag", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..\n");
    scratch.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    for (const auto& [map, flag, value] :
         std::vector<std::array<std::string, 3>>{{"m.obj", "--grid", "square8"},
                                                 {"m.obj", "--wrap", "x"},
                                                 {"m.obj", "--origin", "1,1"},
                                                 {"m.txt", "--tolerance", "1"},
                                                 {"m.txt", "--no-split", ""},
                                                 {"m.txt", "--coordinates", "planar"},
                                                 {"m.txt", "--header", "no"},
                                                 {"m.txt", "--up", "z"},
                                                 {"m.txt", "--layer", "a"},
                                                 {"m.txt", "--level", "a"},
                                                 {"m.txt", "--project", "m.obj"},
                                                 {"m.txt", "--terrain", "a"},
                                                 {"m.txt", "--pixels", "grey"}}) {
        const Outcome outcome = scratch.run(detail::concat("info ", map, ' ', flag, ' ', value));
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says("takes no option") && says("; see " + flag));
    }
}

TEST_CASE("The command line adds the flag that settles an error of the library", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..\n");
    scratch.write("hexes.txt", ". . .\n . . .\n");
    scratch.write("ragged.txt", "...\n..\n");
    scratch.write("table.csv", "0,1,2\n5,5,5\n");
    scratch.write("wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    scratch.write("rules.toml", "[traveller.ghost.cost]\n'#' = 1\n");
    scratch.write("q.scen", "version 1\n0\tabsent.map\t2\t1\t0\t0\t1\t0\t1\n");
    scratch.write("pairs.csv", "0,0,7,0\n");
    scratch.write("hidden.tmj",
                  R"({"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,
        "tilesets":[{"firstgid":1,"name":"t","tilecount":1}],"layers":[
        {"type":"tilelayer","name":"a","width":1,"height":1,"data":[1]},
        {"type":"tilelayer","name":"b","width":1,"height":1,"data":[1],"visible":false}]})");
    for (const auto& [arguments, hint] : std::vector<std::pair<std::string, std::string>>{
             {"info hexes.txt", "see --grid"},
             {"info table.csv", "see --header yes"},
             {"info wall.obj", "see --up z"},
             {"check m.txt wall.obj --require 'one region'", "see --up z"},
             {"info m.txt --rules rules.toml", "see --traveller"},
             {"scenario q.scen", "with --map"},
             {"reach m.txt --pairs pairs.csv", "--world takes"},
             {"info hidden.tmj", "--layer makes"}}) {
        CAPTURE(arguments);
        CHECK_THAT(scratch.run(arguments).err, says(hint));
    }
    CHECK_THAT(scratch.run("info ragged.txt").err, says("this row has 2 faces") && !says("--"));
}

}  // namespace
}  // namespace wayfield::test
