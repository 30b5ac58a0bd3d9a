

#include <sstream>

#include <wayfield/io/picture.hpp>
#include <wayfield/io/sql.hpp>

#include "tables/connection.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using Rows = std::vector<std::vector<SqlValue>>;

std::string csv_of(Database& database, const std::string& sql) {
    std::ostringstream out;
    database.write_csv(sql, out);
    return out.str();
}

TEST_CASE("A database follows edits, with new columns and types, and keeps its user's tables", "[io]") {
    FaceGraph graph{Map::from_rows(GridKind::square4, {".."})};
    Database database{graph};
    database.query("CREATE VIEW rich AS SELECT id, terrain, gold / 2 AS half FROM faces WHERE gold");
    graph.apply(Edits{}.value(FaceId{1}, "gold", 5).value(VertexId{2}, "owner", "red").price(FaceId{1}, 3));
    CHECK(csv_of(database, "SELECT * FROM rich") == "id,terrain,half\n1,price 3,2\n");
    const FaceGraph snapshot = graph.snapshot();
    const EdgeId edge = graph.map().edge_between(FaceId{0}, FaceId{1}).value();
    graph.apply(Edits{}
                    .value(FaceId{0}, "gold", 0.5)
                    .value(edge, "kind", "wall")
                    .value(VertexId{2}, "owner", "blue"));
    CHECK(csv_of(database, "SELECT half FROM rich") == "half\n0.25\n2.5\n");
    for (const std::string table : {"faces", "edges", "vertices", "moves"})
        CHECK(database.query("SELECT * FROM " + table).rows ==
              Database{graph}.query("SELECT * FROM " + table).rows);
    CHECK(csv_of(database, "SELECT owner FROM vertices WHERE id = 2") == "owner\nblue\n");
}

TEST_CASE("Keyed look-ups give what a scan gives, and so does the exported file", "[io]") {
    for (int seed = 0; seed < 20; ++seed) {
        const World world = random_world(seed, 5);
        const Scratch scratch;
        export_graph(world.graph, scratch / "a.sqlite");
        Database database{world.graph};
        io::Connection file{(scratch / "a.sqlite").string(), "file"};
        const auto stored = [&](const std::string& sql) {
            Rows rows;
            file.run(
                sql, [](const auto& /*columns*/) {},
                [&](const std::vector<SqlValue>& row) { rows.push_back(row); });
            return rows;
        };
        CHECK(stored("PRAGMA user_version") == Rows{{std::int64_t{1}}});
        std::vector<std::pair<std::string, std::string>> keys{
            {"faces", "id"},         {"edges", "id"},           {"vertices", "id"},
            {"face_face", "face"},   {"face_face", "other"},    {"face_edge", "face"},
            {"face_edge", "edge"},   {"face_vertex", "vertex"}, {"edge_edge", "other"},
            {"edge_vertex", "edge"}, {"edge_vertex", "vertex"}, {"vertex_vertex", "other"},
            {"moves", "from_face"},  {"moves", "to_face"}};
        if (world.map().is_lattice())
            keys.insert(keys.end(),
                        {{"faces", "col, row"}, {"faces", "u, v"}, {"edges", "u, v"}, {"vertices", "u, v"}});
        for (const auto& [table, key] : keys) {
            CAPTURE(seed, table, key);
            const std::string keyed =
                detail::concat("SELECT t.* FROM (SELECT DISTINCT ", key, " FROM ", table, ") CROSS JOIN ",
                               table, " t USING (", key, ") ORDER BY 1, 2");
            REQUIRE((database.query(keyed).rows == stored("SELECT * FROM " + table + " ORDER BY 1, 2")));
        }
        CHECK(std::get<std::int64_t>(database.query("SELECT count(*) FROM edges").rows.at(0).at(0)) ==
              std::ssize(world.map().edges()));
    }
}

TEST_CASE("SQL shows coordinates, terrain, prices and costs", "[io]") {
    Database database{FaceGraph{Map::from_rows(GridKind::hex_odd_r, {".#", "3."}, {-1, -2})}};
    CHECK(csv_of(database,
                 "SELECT b.col, b.row, b.u, b.terrain, cost FROM faces a JOIN moves ON from_face = a.id "
                 "JOIN faces b ON b.id = to_face WHERE a.col = -1 AND a.row = -2") ==
          "col,row,u,terrain,cost\n-1,-1,0,3,3\n");
    CHECK(csv_of(database, "SELECT price FROM faces WHERE id IN ('1', 2.0, 2.5, -1, 1e30, NULL, 'x')") ==
          "price\ninf\n3\n");
    // A later SQLite keeps the quotes.
    CHECK_THROWS_WITH(database.query("SELECT \"prize\" FROM faces"),
                      says("SQL: no such column: prize") || says("SQL: no such column: \"prize\""));
    CHECK_THROWS_WITH(database.query("DELETE FROM faces"), says("may not be modified"));
}

TEST_CASE("Users' names stay text in every export", "[io]") {
    const std::string name = "=a\"<b>\\',;--";
    const Map map =
        Map{Grid{GridKind::square4, 1, 1}, TerrainLayer{{{name, 1}}, std::vector<std::uint8_t>{0}}}
            .with_values(PartKind::face, name, Texts{name})
            .with_values(PartKind::face, "ID", Numbers{5});
    const FaceGraph graph{map};
    const SqlResult result = Database{graph}.query("SELECT * FROM faces");
    CHECK(result.columns.back() == "ID_");
    CHECK(std::ranges::count(result.columns, name) == 1);
    CHECK(std::ranges::count(result.rows.at(0), SqlValue{name}) == 2);

    const Scratch scratch;
    for (const auto& [file, escaped] : {std::pair{"a.csv", R"("'=a""<b>\',;--")"},
                                        {"a.dot", R"("value_=a\"<b>\',;--"="=a\"<b>\',;--")"},
                                        {"a.graphml", R"(>=a"&lt;b&gt;\',;--<)"}}) {
        export_graph(graph, scratch / file, "faces");
        CHECK_THAT(scratch.read(file), says(escaped));
    }
    export_graph(graph, scratch / "a.sqlite");
    for (const auto& [file, escaped] : {std::pair{"a.svg", "&lt;b&gt;"}, {"a.html", R"(\u003cb\u003e)"}}) {
        draw({graph}, scratch / file);
        CHECK_THAT(scratch.read(file), says(escaped) && !says("<b>"));
    }
}

}  // namespace
}  // namespace wayfield::test
