#include <wayfield/io/read_map.hpp>
#include <wayfield/io/scenario.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A scenario's tolerance is its own rounding", "[io]") {
    const Scratch scratch;
    const Scenario coarse =
        read_scenario(scratch.write("a.scen", "version 1.0\n\n0 old/a b.map 9 8 1 2 3 4 2.83\n"));
    CHECK(coarse.map_name == "old/a b.map");
    CHECK(coarse.queries.at(0).to == Position{3, 4});
    CHECK(coarse.queries[0].matches(2.8284));
    CHECK(!coarse.queries[0].matches(2.82));

    const Scenario fine =
        read_scenario(scratch.write("b.scen", "0\ta.map\t1\t2\t3\t2\t2\n0\ta.map\t1\t2\t3\t4\t2.82842712\n"));
    CHECK(!fine.queries.at(0).matches(2.0001));
    CHECK_THROWS_WITH(read_scenario(scratch.write("c.scen", "version 1\n0 a.map 9 8 1 2\n")),
                      says("c.scen:2: this row has 6 fields"));
}

TEST_CASE("A sample of each Moving AI scenario gives its published lengths", "[.][maps]") {
    std::set<std::size_t> wrong_in_battleground;
    for (const auto& row : read_table(outside_map("movingai/battleground.exceptions.tsv"))) {
        wrong_in_battleground.insert(std::stoul(row[0]));
    }
    std::size_t files = 0;
    for (const auto& entry : std::filesystem::directory_iterator{outside_map("movingai")}) {
        const std::string name = entry.path().filename().string();
        if (!name.ends_with(".scen") || name.ends_with(".anyangle.scen")) continue;
        ++files;
        Scenario scenario = read_scenario(entry.path());
        const std::size_t spacing = scenario.queries.size() / 40;
        std::erase_if(scenario.queries, [&](const ScenarioQuery& query) {
            return query.line % spacing != 0 ||
                   (name.starts_with("battleground") && wrong_in_battleground.contains(query.line));
        });
        const FaceGraph graph{read_map(scenario.find_map())};
        for (const Algorithm algorithm : {Algorithm::astar, Algorithm::jps}) {
            const std::vector<QueryResult> results = run_scenario(scenario, graph, {algorithm});
            for (std::size_t i = 0; i < results.size(); ++i) {
                CAPTURE(name, scenario.queries[i].line, results[i].cost);
                CHECK(scenario.queries[i].matches(results[i].cost));
            }
        }
    }
    CHECK(files > 0);
}

}  // namespace
}  // namespace wayfield::test
