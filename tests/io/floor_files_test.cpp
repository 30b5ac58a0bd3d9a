#include <sstream>

#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/saved_map.hpp>
#include <wayfield/io/sql.hpp>
#include <wayfield/io/write.hpp>

#include "io/editor_files.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "terminal.hpp"

namespace wayfield::test {
namespace {

std::string stairways_in(const Map& map) {
    std::string text;
    for (const Stairway& way : map.stairways())
        text += detail::concat(way.kind, ' ', map.label(way.from), ' ', map.label(way.to), ';');
    return text;
}

Map two_texts(const ReadOptions& options = {.above = {"1.txt"}}) {
    return read_from({{"0.txt", "..<\n.#2\n"}, {"1.txt", "..>.\n"}}, "0.txt", options);
}

std::string numbered_layer(const std::string& attributes, const std::string& floor, const std::string& ids) {
    return "<layer " + attributes + '>' + property("floor", floor) + "<data encoding='csv'>" + ids +
           "</data></layer>";
}

TEST_CASE("Several files are floors, joined where they are marked", "[io][floors]") {
    const Map map = two_texts();
    CHECK(stairways_in(map) == "stairs 2,0,0 2,0,1;");
    CHECK(face_prices(map) == Prices{1, 1, 1, 1, infinity, 2, 1, 1, 1, 1});
    CHECK(labels_of(map, "3,0,1") == "3,0,1");
    CHECK(labels_of(map, "@0.5,0.5,1") == "0,0,1");
    CHECK_THROWS_WITH(labels_of(map, "3,0,0"), says("that floor has no face there"));
    CHECK_THROWS_WITH(labels_of(map, "0,0"), says("needs a floor"));
    CHECK_THROWS_WITH(labels_of(map, "@0.5,0.5"), says("needs a floor"));
    CHECK(to_text({FaceGraph{map}}) == "floor 0    floor 1\n. . <      . . > .\n. # 2\n");

    CHECK(stairways_in(
              two_texts({.above = {"1.txt"},
                         .stairs = {{"lift", "terrain:.", "terrain:."}, {"ramp", "terrain:2", "3,0,1"}}})) ==
          "lift 0,0,0 0,0,1;lift 1,0,0 1,0,1;stairs 2,0,0 2,0,1;ramp 2,1,0 3,0,1;");
    CHECK_THROWS_WITH(two_texts({.above = {"1.txt"}, .stairs = {{"lift", "terrain:2", "terrain:."}}}),
                      says("lies straight above"));
    CHECK_THAT(two_texts({.above = {"0.txt"}}).notes().at(0), says("2,0,0 has no other end"));
    CHECK_THROWS_WITH(two_texts({.floors = {{"a"}}}), says("takes no option 'floors'"));
}

TEST_CASE("Floors of numbers and of names keep their prices", "[io][floors]") {
    const Map map = read_from({{"0.csv", "2,0.5\n3,0\n"}, {"1.txt", ".#\n"}}, "0.csv", {.above = {"1.txt"}});
    CHECK_THROWS_AS(FaceGraph{map}, UnpricedTerrain);
    CHECK(face_prices(map, Rules{}.cost("0", 7)) == Prices{2, 0.5, 3, 7, 1, infinity});
}

TEST_CASE("Tiled layers are floors by their property or by name", "[io][floors]") {
    const std::string tiles = "<tileset firstgid='1' name='t'><tile id='1' class='Stairs'/></tileset>";
    const auto ramp_end = [](int x, const std::string& floor) {
        return detail::concat("<object name='north' class='ramp' x='", x, "' y='5'>",
                              property("floor", floor), "<point/></object>");
    };
    const std::string text = orthogonal(
        3, 1,
        tiles + numbered_layer("name='cellar'", "-1", "2,1,1") + csv_layer("name='hall'", "2,1,0") +
            numbered_layer("name='attic' visible='0'", "1", "0,1,1") + "<objectgroup name='things'>" +
            ramp_end(15, "0") + ramp_end(25, "1") + "</objectgroup>");
    const Map map = read_tmx(text);
    CHECK(face_prices(map) == Prices{1, 1, 1, 1, 1, infinity, infinity, 1, 1});
    CHECK(stairways_in(map) == "stairs 0,0,0 0,0,1;ramp 1,0,1 2,0,2;");
    CHECK(map.notes() == Texts{"floors count from 0, which is the file's floor -1"});
    CHECK(map.center(map.face(2, 0, 2)) == Point{25, 5});

    const Map named = read_tmx(text, {.floors = {{"attic"}, {"hall", "cellar"}}});
    CHECK(face_prices(named) == Prices{infinity, 1, 1, 1, 1, 1});
    CHECK(named.places().empty());
    CHECK_THAT(named.notes().at(0), says("'things' is on no floor"));
    CHECK_THROWS_WITH(read_tmx(text, {.floors = {{"roof"}}}), says("no layer 'roof'"));
    CHECK_THROWS_WITH(read_tmx(orthogonal(1, 1, tiles + csv_layer("", "1") + numbered_layer("", "2", "1"))),
                      says("goes from 0 to 2"));
    CHECK(read_tmx(orthogonal(1, 1, tiles + csv_layer("", "1") + numbered_layer("", "oak", "1")))
              .floor_count() == 1);
}

TEST_CASE("LDtk layers are floors by name", "[io][floors]") {
    const auto layer = [](const std::string& name, const std::string& values) {
        return R"({"__identifier": ")" + name +
               R"(", "__type": "IntGrid", "__gridSize": 8, "__cWid": 2, "__cHei": 1, "intGridCsv": [)" +
               values + "]}";
    };
    const Archive files{{"a.ldtkl", R"({"pxWid": 16, "pxHei": 8, "layerInstances": [)" +
                                        layer("Top", "2, 1") + ',' + layer("Low", "2, 0") + "]}"}};
    const Map map = read_from(
        files, "a.ldtkl", {.floors = {{"Low"}, {"Top"}}, .stairs = {{"ladder", "terrain:2", "terrain:2"}}});
    CHECK(face_prices(map, Rules{}.block("1").cost("2", 3)) == Prices{3, 1, 3, infinity});
    CHECK(stairways_in(map) == "ladder 0,0,0 0,0,1;");

    // Above the ground, an empty cell may be a floor or a gap.
    for (const ReadOptions& options :
         {ReadOptions{.floors = {{"Low"}, {"Low"}}}, ReadOptions{.layers = {"Low"}, .above = {"a.ldtkl"}}}) {
        const Map tower = read_from(files, "a.ldtkl", options);
        CHECK_THROWS_WITH(face_prices(tower, Rules{}.cost("2", 3)), says("'air'"));
        CHECK(face_prices(tower, Rules{}.cost("2", 3).block("air")) == Prices{3, 1, 3, infinity});
        CHECK(face_prices(tower, Rules{}.cost("2", 3).cost("0", 2)) == Prices{3, 2, 3, 2});
    }
}

TEST_CASE("An array of three dimensions is floors, in and out", "[io][floors]") {
    const auto npy = [](const std::string& order, const std::string& data) {
        const std::string header = "{'descr': '|u1', 'fortran_order': " + order + ", 'shape': (2, 1, 3)}\n";
        return std::string{"\x93NUMPY\x01\x00", 8} + static_cast<char>(header.size()) + '\0' + header + data;
    };
    const Scratch scratch;
    const ReadOptions lift{.stairs = {{"lift", "2,0,0", "2,0,1"}}};
    const Map map = read_map(scratch.write("c.npy", npy("False", "\1\2\3\4\5\6")), lift);
    CHECK(face_prices(map) == Prices{1, 2, 3, 4, 5, 6});
    CHECK(face_prices(read_map(scratch.write("f.npy", npy("True", "\1\4\2\5\3\6")))) == face_prices(map));
    CHECK(read_map(scratch / "c.npy", {.heights_from = scratch / "f.npy"}).value_names(PartKind::face) ==
          Texts{"height"});
    CHECK_THROWS_WITH(read_map(scratch.write("cut.npy", npy("False", "\1\2\3"))), says("cut off"));

    const Field field = distance_field(FaceGraph{map}, map.face(0, 0, 0));
    write_field(field, scratch / "out.npy");
    const Map costs = read_map(scratch / "out.npy");
    CHECK(costs.floor_count() == 2);
    CHECK(face_prices(costs, Rules{}.cost("0", 0)) == Prices{0, 2, 5, 15, 11, 6});
    CHECK_THROWS_WITH(write_field(field, scratch / "out.csv"), says("several floors"));
}

TEST_CASE("Floors, stairways and their edits are saved whole", "[io][floors]") {
    const Map map = two_texts({.above = {"1.txt"}, .stairs = {{"lift", "0,0,0", "0,0,1"}}});
    const auto bytes_of = [](const FaceGraph& graph) {
        std::ostringstream out;
        write_graph(graph, out);
        return out.str();
    };
    FaceGraph graph{map};
    std::istringstream without_rules{bytes_of(graph)};
    CHECK(read_map(without_rules).notes().empty());
    graph.apply(Edits{}.portal(map.face(0, 0, 0), map.face(0, 0, 1), infinity));
    std::istringstream in{bytes_of(graph)};
    const FaceGraph again = read_graph(in);
    CHECK(again.map().stairways() == map.stairways());
    CHECK(PathFinder{again}.find(again.map().face(0, 0, 0), again.map().face(0, 0, 1)).cost == 5);
    CHECK((bytes_of(again) == bytes_of(graph)));
}

TEST_CASE("Rules files, SQL and pictures know the floors", "[io][floors]") {
    const Scratch scratch;
    const Map map = two_texts();
    const RulesFile rules{scratch.write("r.toml", "wall = [{from = [0, 0, 1], to = [1, 0, 1]}]\n")};
    const FaceGraph graph{map, rules.rules_for(map)};
    CHECK(graph.move_cost(map.face(0, 0, 1), map.face(1, 0, 1)) == infinity);

    Database database{graph};
    const auto ask = [&](const std::string& sql) {
        return std::get<std::string>(database.query(sql).rows.at(0).at(0));
    };
    CHECK(ask("SELECT group_concat(floor || terrain || y, ' ') FROM faces WHERE col = 2 AND row = 0") ==
          "0<0.5 1>0.5");
    CHECK(ask("SELECT group_concat(floor) FROM vertices WHERE u = 0 AND v = 2") == "0");

    draw({graph}, scratch / "a.svg");
    for (const char* const text : {"floor 0", "floor 1", "stairway"})
        CHECK_THAT(scratch.read("a.svg"), says(text));
}

}  // namespace
}  // namespace wayfield::test
