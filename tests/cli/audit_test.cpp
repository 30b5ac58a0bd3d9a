#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

std::string parity_formula(const std::string& test) {
    return "max(abs(dy), abs(dx) + abs(dy) / 2 + ((y1" + test + ") == 0 && (y2" + test +
           ") == 1 && x1 < x2 || (y2" + test + ") == 0 && (y1" + test + ") == 1 && x2 < x1))";
}

TEST_CASE("The published odd-r formulas have their known faults, by name and typed", "[cli]") {
    const auto [name, formula, counts] = GENERATE(table<std::string, std::string, std::string>(
        {{"manhattan", "abs(dx) + abs(dy)", "54000,0 54000,0 "},
         {"row-shift", "abs(dy) + max(0, abs(dx) - (abs(dy) + ((dx < 0) ^ (y1 & 1))) / 2)",
          "11552,11552 11552,11552 "},
         {"parity-remainder", parity_formula(" % 2"), "0,0 0,5968 "},
         {"parity-bit", parity_formula(" & 1"), "0,0 0,0 "}}));
    const Scratch scratch;
    for (const std::string& choice : {"--heuristic " + name, "--formula '" + formula + '\''}) {
        std::string found;
        for (const char* const window : {"0,0,15,15", "-8,-8,7,7"}) {
            const Outcome outcome =
                scratch.run(detail::concat("audit --grid hex-odd-r --json --window ", window, ' ', choice));
            CHECK(outcome.json()["pairs"] == 65536);
            CHECK(outcome.status == (counts[0] == '0' ? 0 : 1));
            found +=
                outcome.json()["overestimates"].dump() + ',' + outcome.json()["underestimates"].dump() + ' ';
        }
        CHECK(found == counts);
    }
}

TEST_CASE("Each tiling's distance audits as exact", "[cli]") {
    const auto [grid, formula] = GENERATE(table<std::string, std::string>(
        {{"hex-even-q", "max(abs(dq), abs(dr), abs(dq + dr))"},
         {"triangle", "abs(du) + abs(dv) + abs(du + dv + ds)"},
         {"square4", "abs(dx) + abs(dy)"},
         {"square8", "max(abs(dx), abs(dy)) + (sqrt(2) - 1) * min(abs(dx), abs(dy))"},
         {"staggered-odd-r", "abs(du) + abs(dv)"}}));
    const Scratch scratch;
    for (const char* const window : {"-5,-4,4,5", "0,-5,0,5"}) {
        CHECK(scratch
                  .run(detail::concat("audit --json --draw a.png --grid ", grid, " --window ", window,
                                      " --formula '", formula, '\''))
                  .json()["exact"] == true);
    }
}

TEST_CASE("compare repeats its counts, and shows what a weight costs", "[cli]") {
    const Scratch scratch;
    REQUIRE(scratch.run("generate --size 40x40 --max-price 3 -o m.txt").status == 0);
    const std::string command =
        "compare m.txt --heuristic zero,landmarks --formula '-dx * 0' --weights 1,3 --json -o t.csv -o t.svg "
        "--draw e.png";
    const nlohmann::json rows = scratch.run(command).json()["results"];
    CHECK(rows[2]["expanded"] == scratch.run(command).json()["results"][2]["expanded"]);
    CHECK(rows[2]["expanded"] < rows[0]["expanded"]);
    CHECK(rows[2]["optimal_share"] == 1);
    CHECK(rows[3]["worst_excess"] > 0);
    CHECK_THAT(scratch.read("t.csv"), says("'-dx * 0"));
}

TEST_CASE("compare takes formulas as heuristics, as path and audit do", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "...\n.#.\n...\n");
    const nlohmann::json rows =
        scratch.run("compare m.txt --heuristic 'zero,max(dx,dy),2*exact' --json").json()["results"];
    REQUIRE(rows.size() == 3);
    CHECK(rows[1]["heuristic"] == "max(dx,dy)");
    CHECK(rows[2]["heuristic"] == "2*exact");
    CHECK_THAT(scratch.run("compare m.txt --heuristic exakt").err, says("'exakt'"));
}

TEST_CASE("audit states the tolerance that it used", "[cli]") {
    const Scratch scratch;
    const std::string audit =
        "audit --json --window -2,-2,2,2 --heuristic exact --relative-tolerance 0 --grid ";
    CHECK(scratch.run(audit + "square8").json()["relative_tolerance"] == 1e-8);
    CHECK(scratch.run(audit + "square4").json()["relative_tolerance"] == 0);
}

}  // namespace
}  // namespace wayfield::test
