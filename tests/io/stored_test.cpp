// Files that releases have written. They must never be made anew.
#include <wayfield/io/index_file.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/sql.hpp>

#include "support/catch.hpp"
#include "support/plain_graph.hpp"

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

TEST_CASE("Today's tables have every row and column of a version 1 export", "[io]") {
    Database today{FaceGraph{read_map(version_1 + "yard.txt", {.grid = GridKind::hex_odd_r})}};
    today.query("ATTACH '" + version_1 + "yard.sqlite' AS stored");
    CHECK(std::get<std::int64_t>(today.query("PRAGMA stored.user_version").rows.at(0).at(0)) == 1);
    const SqlResult tables = today.query("SELECT name FROM stored.sqlite_master WHERE type = 'table'");
    REQUIRE(tables.rows.size() == 10);
    for (const auto& row : tables.rows) {
        const auto& name = std::get<std::string>(row[0]);
        std::string columns;
        for (const std::string& column : today.query("SELECT * FROM stored." + name).columns)
            columns += (columns.empty() ? "" : ", ") + column;
        const auto rows_in = [&](const char* schema) {
            return today
                .query(detail::concat("SELECT ", columns, " FROM ", schema, name, " ORDER BY ", columns))
                .rows;
        };
        CAPTURE(name);
        CHECK((rows_in("") == rows_in("stored.")));
    }
}

}  // namespace
}  // namespace wayfield::test
