#include <wayfield/io/read_map.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

/// The map's terrain names, with a space between faces and a slash between rows.
std::string read_terrain(const std::string& name, const std::string& bytes, const ReadOptions& options = {}) {
    const Map map = read_map(Scratch{}.write(name, bytes), options);
    std::string text;
    for (const FaceId face : map.faces()) {
        if (!text.empty()) text += map.position(face).col == map.grid().origin.col ? '/' : ' ';
        text += map.terrain().name(map.terrain().of(face));
    }
    return text;
}

TEST_CASE("A text map reads the same however it was saved", "[io]") {
    for (const char* saved :
         {".#\n3é\n", ".#\r\n3é", "\xEF\xBB\xBF.#\n3é\n\n\n", ".#\r3é\r", "  .#\n  3é\n", ".#  \n3é\n"}) {
        CHECK(read_terrain("a.txt", saved) == ". #/3 é");
    }
    CHECK(read_terrain("a.txt", ".#\n  \n") == ". #");
    CHECK_THROWS_WITH(read_terrain("a.txt", "  \n.#\n"), says("a.txt:1: this line of spaces"));
    CHECK_THROWS_WITH(read_terrain("a.txt", ". # .\n. . .\n"), says("or only separate faces"));
    CHECK_THROWS_AS(FaceGraph{read_map(Scratch{}.write("a.txt", "01\n11\n"))}, UnpricedTerrain);
    CHECK(read_terrain("a.txt", "# #\n  #\n") == "#   #/    #");
    CHECK(read_terrain("a.txt", ". # .\n 2 . #\n", {.grid = GridKind::hex_odd_r}) == ". # ./2 . #");
}

TEST_CASE("A table of prices reads the same however it was saved", "[io]") {
    for (const char* saved :
         {"1,2.5\ninf,4\n", "1;2,5\r\ninf;4\r\n", "1\t2.5\nInf\t4", " 1  2.5\ninf 4\n",
          "V1,V2\n1,2.5\ninf,4\n", ",0,1\n0,1,2.5\n1,inf,4\n", "\"1\",\"2.5\",\n\"inf\",\"4\",\n,,\n"}) {
        CAPTURE(saved);
        CHECK(read_terrain("a.csv", saved) == "1 2.5/inf 4");
        CHECK(read_terrain("a.txt", saved) == "1 2.5/inf 4");
    }
    CHECK_THROWS_WITH(read_terrain("a.csv", "0,1,2\n5,5,5\n"), says("--header"));
    CHECK(read_terrain("a.csv", "0,1,2\n5,5,5\n", {.header = true}) == "5 5 5");
    CHECK_THROWS_WITH(read_terrain("a.csv", "1;1,234\n2;3\n"), says("decimals or thousands"));
    CHECK(read_terrain("a.csv", "row,c0,c1\n0,5,6\n1,8,9\n") == "5 6/8 9");
    CHECK_THROWS_WITH(read_terrain("a.csv", ",2,3\n4,5,6\n"), says("value 1 is empty"));
    CHECK_THROWS_WITH(read_terrain("a.csv", "#,#\n4,5\n"), says("a.csv:1: value 1 is '#'"));
    CHECK_THROWS_WITH(read_terrain("a.csv", "1,5;2\n1.200;3\n"), says("a.csv:2: among decimal commas"));
    CHECK_THROWS_WITH(read_terrain("a.csv", "2,2\n,\n2,2\n"),
                      says("a.csv:2: this row's values are all empty"));
    CHECK_THROWS_WITH(read_terrain("a.csv", ",\n2,3\n"), says("a.csv:2: the row above this one is empty"));
    CHECK(read_terrain("a.csv", ",\n2,3\n", {.header = true}) == "2 3");
    CHECK_THROWS_WITH(read_terrain("a.txt", ". . .\n . . .\n"), says("say --grid"));
    CHECK_THROWS_AS(FaceGraph{read_map(Scratch{}.write("a.csv", "0,1\n1,1\n"))}, UnpricedTerrain);
}

TEST_CASE("A Moving AI map has diagonals, and blocks trees and water", "[io]") {
    const Map map =
        read_map(Scratch{}.write("a.map", "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GSg\r\n@OTW\r\n"));
    CHECK(map.grid() == Grid{GridKind::square8, 4, 2});
    CHECK(FaceGraph{map}.open_face_count() == 4);
    CHECK(FaceGraph(map, Rules{}.cost("W", 2)).open_face_count() == 5);
}

TEST_CASE("Positions are columns and rows, or world units", "[io]") {
    const Map map{Grid{GridKind::square4, 4, 4, {-2, -2}}};
    CHECK(parse_position(map, "-2, 1") == map.face(-2, 1));
    CHECK(parse_position(map, "@-0.5,1.5") == map.face(-1, 1));
    CHECK_THROWS_WITH(parse_position(map, "1.5,1"), says("not a position"));
    CHECK_THROWS_WITH(parse_position(map, "@nan,1"), says("off the map"));
}

}  // namespace
}  // namespace wayfield::test
