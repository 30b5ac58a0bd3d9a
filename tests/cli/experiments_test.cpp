#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("compare runs over scenarios and maps of several grids", "[cli]") {
    const Scratch scratch;
    REQUIRE(scratch.run("generate rooms --grid hex-odd-r --size 20 --room-size 5 -o h.txt").status == 0);
    REQUIRE(scratch.run("generate rooms --grid triangle --size 20 --room-size 5 -o t.txt").status == 0);
    CHECK(scratch.run("trips h.txt --buckets 3 --per-bucket 2 -o h.scen --json").json()["queries"] == 6);
    CHECK(scratch.run("scenario h.scen").status == 0);
    const std::string command =
        "compare h.scen t.txt --queries 4 --algorithm bfs --heuristic landmarks --json ";
    const nlohmann::json rows =
        scratch
            .run(command +
                 "--weights 1,2 --landmarks 2 --by grid --rows r.csv -o s.tex --plot-length l.svg "
                 "--plot-solved s.png --plot-versus v.svg --versus bfs 'landmarks (w=2)'")
            .json()["results"];
    REQUIRE(rows.size() == 6);
    CHECK(rows[5]["contender"] == "landmarks (w=2)");
    CHECK(rows[5]["grid"] == "triangle");
    CHECK(rows[5]["queries"] == 4);
    CHECK(rows[0]["memory_bytes"] == 0);
    CHECK(rows[4]["memory_bytes"] < scratch.run(command + "--by map").json()["results"][3]["memory_bytes"]);
    const std::string runs = scratch.read("r.csv");
    CHECK(std::ranges::count(runs, '\n') == 1 + 6 * 4);
    CHECK_THAT(runs, says("\nh.txt,h.scen,hex-odd-r,,3,2,"));
    CHECK_THAT(runs, says("\nt.txt,,triangle,1,3,,"));
    CHECK_THAT(scratch.read("v.svg"), says("landmarks (w=2): expansions"));
    CHECK_THAT(scratch.read("l.svg"),
               says("Length of the optimal path") && says(">hex-odd-r<") && says(">triangle<"));
    CHECK_THAT(scratch.read("s.tex"), says("triangle, 4 queries"));
    CHECK(scratch.read("s.png").starts_with("\x89PNG"));
}

TEST_CASE("A listed length that is not the optimum is an error", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "...\n...\n...\n");
    scratch.write("a.scen", "version 1\n0 m.txt 3 3 0 0 1 0 1\n0 m.txt 3 3 0 0 2 2 2.83\n");
    for (const auto& [command, status] : {std::pair{"compare a.scen -o s.csv", 2}, {"scenario a.scen", 1}}) {
        const Outcome outcome = scratch.run(command);
        CHECK(outcome.status == status);
        CHECK_THAT(outcome.err,
                   says("a.scen:3: the listed length is 2.83, but on the grid square4 the optimum is 4"));
        CHECK_THAT(outcome.err, says("right on the grid square8"));
    }
    CHECK(scratch.names().size() == 2);
    CHECK(scratch.run("compare a.scen --grid square8").status == 0);
    CHECK(scratch.run("compare a.scen --ignore-lengths --rows r.csv").status == 0);
    CHECK_THAT(scratch.read("r.csv"), says("exact,1,4,4,"));
}

TEST_CASE("compare and trips refuse what they cannot do before they write", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..2\n...\n");
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"compare m.txt -o s.csv --algorithm jps", "m.txt: jump point search"},
             {"compare m.txt -o s.csv --algorithm bfs --weights 2", "no effect"},
             {"compare m.txt -o s.csv --heuristic zero --landmarks 2", "no effect"},
             {"compare m.txt -o s.csv --heuristic zero --plot-versus v.svg", "needs two"},
             {"compare m.txt -o s.csv --plot-versus v.svg --versus zero other", "no contender 'other'"},
             {"compare m.txt -o s.csv --plot-solved v.pdf", "must end in"},
             {"compare m.txt -o s.csv --heuristic exact --weights 1e9", "use a lower weight"},
             {"trips m.txt -o s.csv", "must end in"},
             {"trips m.txt -o s.scen --bucket-width 0", "above 0"}}) {
        CAPTURE(arguments);
        const Outcome outcome = scratch.run(arguments);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says(message));
        CHECK(scratch.names().size() == 1);
    }
}

TEST_CASE("Maps of one name in two folders are summed up apart", "[cli]") {
    const Scratch scratch;
    for (const std::string folder : {"a/", "b/"}) {
        std::filesystem::create_directory(scratch / folder);
        scratch.write(folder + "m.txt", "..\n");
        scratch.write(folder + "m.scen", "version 1\n0 m.txt 2 1 0 0 1 0 1\n");
    }
    const auto rows =
        scratch.run("compare a/m.scen b/m.scen b/m.txt --heuristic zero --by map --json").json()["results"];
    REQUIRE(rows.size() == 2);
    CHECK((rows[0]["map"] == "a/m.txt" && rows[1]["map"] == "b/m.txt" && rows[1]["queries"] == 101));
}

}  // namespace
}  // namespace wayfield::test
