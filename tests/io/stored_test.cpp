// Files that releases have written. They must never be made anew.
#include <wayfield/io/index_file.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/sql.hpp>

#include "support/catch.hpp"
#include "support/plain_graph.hpp"
#include "tables/connection.hpp"

namespace wayfield::test {
namespace {

const std::string version_1 = WAYFIELD_ROOT "/tests/stored/v1/";

TEST_CASE("Indexes of version 1 open, and answer rightly", "[io]") {
    const auto [index, map, kind] =
        GENERATE(table<std::string, std::string, GridKind>({{"moves", "yard", GridKind::square8},
                                                            {"both_prices", "yard", GridKind::hex_odd_r},
                                                            {"corners", "field", GridKind::square4},
                                                            {"jump_points", "field", GridKind::square8}}));
    const FaceGraph graph{read_map(version_1 + map + ".txt", {.grid = kind})};
    PathFinder finder{graph};
    finder.use(read_index(version_1 + index + ".index", graph));
    const PlainGraph plain = PlainGraph::of(graph);
    for (const auto [from, to] : random_trips(graph, 50))
        REQUIRE(same_cost(plain.cost_of(finder.find(from, to).faces), plain.costs_from(from)[to.index()]));
}

TEST_CASE("Indexes of every version give today's costs on tolls and slopes", "[io]") {
    const std::string version = GENERATE("v1/", "v2/", "v3/", "v4/");
    const Map yard = read_map(version_1 + "yard.txt", {.grid = GridKind::square8});
    const FaceGraph tolls{yard, RulesFile{version_1 + "tolls.toml"}.rules_for(yard)};
    for (const auto& [name, graph] :
         {std::pair{"tolls", tolls}, {"stairs", FaceGraph{read_map(version_1 + "stairs.obj")}}}) {
        PathFinder finder{graph};
        finder.use(read_index(WAYFIELD_ROOT "/tests/stored/" + version + name + ".index", graph));
        const PlainGraph plain = PlainGraph::of(graph);
        for (const auto [from, to] : random_trips(graph, 50))
            REQUIRE(same_cost(finder.find(from, to).cost, plain.costs_from(from)[to.index()]));
    }
    CHECK_THROWS_WITH(read_index(WAYFIELD_ROOT "/tests/stored/" + version + "tolls.index", FaceGraph{yard}),
                      says("other rules"));
}

TEST_CASE("An index of a dual of version 1, which was no lattice, opens", "[io]") {
    const Map yard = read_map(version_1 + "yard.txt", {.grid = GridKind::hex_odd_r});
    const FaceGraph graph{yard.dual()};
    PathFinder finder{graph};
    finder.use(read_index(version_1 + "dual.index", graph));
    const PlainGraph plain = PlainGraph::of(graph);
    for (const auto [from, to] : random_trips(graph, 50))
        REQUIRE(finder.find(from, to).cost == plain.costs_from(from)[to.index()]);
    CHECK_THROWS_WITH(read_index(version_1 + "dual.index", FaceGraph{yard}), says("another map"));
}

TEST_CASE("Today's tables have every row and column of a version 1 export", "[io]") {
    Database today{FaceGraph{read_map(version_1 + "yard.txt", {.grid = GridKind::hex_odd_r})}};
    io::Connection stored{version_1 + "yard.sqlite", "stored"};
    const auto ask_stored = [&](const std::string& sql) {
        SqlResult result;
        stored.run(
            sql, [&](const auto& names) { result.columns = names; },
            [&](const auto& row) { result.rows.push_back(row); });
        return result;
    };
    CHECK(std::get<std::int64_t>(ask_stored("PRAGMA user_version").rows.at(0).at(0)) == 1);
    const SqlResult tables = ask_stored("SELECT name FROM sqlite_master WHERE type = 'table'");
    REQUIRE(tables.rows.size() == 10);
    for (const auto& row : tables.rows) {
        const auto& name = std::get<std::string>(row[0]);
        std::string columns;
        for (const std::string& column : ask_stored("SELECT * FROM " + name).columns)
            columns += (columns.empty() ? "" : ", ") + column;
        const std::string all_rows =
            detail::concat("SELECT ", columns, " FROM ", name, " ORDER BY ", columns);
        CAPTURE(name);
        CHECK((today.query(all_rows).rows == ask_stored(all_rows).rows));
    }
}

}  // namespace
}  // namespace wayfield::test
