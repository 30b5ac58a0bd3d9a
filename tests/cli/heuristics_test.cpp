#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("With a factor, the audit's exit status says whether the heuristic is within it", "[cli]") {
    const Scratch scratch;
    const std::string command = "audit --grid triangle --window 0,0,5,3 --heuristic '1.5 * exact' ";
    const Outcome plain = scratch.run(command + "--json");
    CHECK(plain.status == 1);
    CHECK(plain.json()["least_factor"] == 1.5);
    CHECK_FALSE(plain.json().contains("within_factor"));

    const Outcome within = scratch.run(command + "--factor 1.5");
    CHECK(within.status == 0);
    CHECK_THAT(within.out,
               says("admissible: false") && says("within_factor: true") && says("least_factor: 1.5"));

    const Outcome beyond = scratch.run(command + "--factor 1.4 --json");
    CHECK(beyond.status == 1);
    CHECK(beyond.json()["beyond_factor"] == 24 * 23);
    CHECK(beyond.json()["witnesses"]["smallest_beyond_factor"]["claimed"] == 1.5);
    CHECK_THAT(scratch.run("audit --grid square4 --window 0,0,1,1 --formula 1").out,
               says("least_factor: none"));
}

TEST_CASE("A path is searched with a name, a formula or a file of estimates", "[cli]") {
    const Scratch scratch;
    REQUIRE(scratch.run("generate rooms --size 40x40 -o m.txt").status == 0);
    const nlohmann::json far = scratch.run("audit m.txt --heuristic zero --samples 1 --json")
                                   .json()["witnesses"]["worst_underestimate"];
    const auto place = [&](const char* end) { return far[end][0].dump() + ',' + far[end][1].dump(); };
    REQUIRE(scratch.run("field m.txt -o f.npy --to " + place("to")).status == 0);

    std::vector<int> expanded;
    for (const char* const choice :
         {"--heuristic zero", "--formula 'cheapest * hypot(dcx, dcy)'",
          "--heuristic 'max(landmarks, zero)' --landmarks 4", "--estimates f.npy"}) {
        CAPTURE(choice);
        const nlohmann::json path = scratch
                                        .run(detail::concat("path m.txt --json --from ", place("from"),
                                                            " --to ", place("to"), ' ', choice))
                                        .json();
        CHECK(path["cost"] == far["actual"]);
        expanded.push_back(path["expanded"]);
    }
    CHECK(expanded[0] > expanded[1]);
    CHECK(expanded[1] > std::max(expanded[2], expanded[3]));
    CHECK(scratch.run("audit m.txt --json --draw a.svg --estimates f.npy --goal " + place("to"))
              .json()["exact"] == true);
}

TEST_CASE("Estimates are read for polygons, for vertices and for floors of different sizes", "[cli]") {
    const Scratch scratch;
    scratch.write("m.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 3 0 0\nf 1 2 3\nf 1 3 4\nf 2 5 3\n");
    REQUIRE(scratch.run("field m.obj --up z --to 2 -o p.csv").status == 0);
    CHECK(scratch.run("audit m.obj --up z --estimates p.csv --goal 2 --json").json()["exact"] == true);

    scratch.write("low.txt", ".2\n3.\n");
    scratch.write("high.txt", "..4\n.#.\n...\n");
    const std::string floors = " low.txt --above high.txt ";
    REQUIRE(scratch.run("field" + floors + "--to 2,2,1 -o f.npy").status == 0);
    CHECK(scratch.run("audit" + floors + "--estimates f.npy --goal 2,2,1 --json").json()["exact"] == true);

    REQUIRE(scratch.run("field high.txt --along edges --to 3,3 -o v.csv").status == 0);
    CHECK(scratch.run("path high.txt --along edges --from 0,0 --to 3,3 --estimates v.csv --json")
              .json()["cost"] == 6);
}

TEST_CASE("A heuristic that cannot mean one thing, or would do nothing, is refused", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "...\n...\n");
    scratch.write("e.csv", "3,2\n2,1\n");
    const std::string path = "path m.txt --from 0,0 --to 2,1 ";
    for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
             {path + "--heuristic octle", "unknown name 'octle'"},
             {path + "--formula ''", "column 1"},
             {path + "--heuristic zero --algorithm bfs", "--heuristic"},
             {path + "--heuristic exact --landmarks 4", "--landmarks"},
             {path + "--estimates e.csv", "e.csv: the estimates are 2 by 2, but the map is 3 by 2"},
             {"audit m.txt --estimates e.csv", "--goal"},
             {"audit m.txt --heuristic zero --factor 0.9", "the factor is 0.9"}}) {
        CAPTURE(command);
        const Outcome outcome = scratch.run(command);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says(cause));
    }
}

}  // namespace
}  // namespace wayfield::test
