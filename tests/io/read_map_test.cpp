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

TEST_CASE("No row of a text map is dropped or invented", "[io]") {
    CHECK(read_terrain("a.txt", "\n..#\n#..\n   \n\n") == ". . #/# . .");
    CHECK_THROWS_WITH(read_terrain("a.txt", "..\n#.\n\n.#\n"), says("a.txt:3: this empty line"));
    CHECK_THROWS_WITH(read_terrain("a.txt", " ..\n \n .#\n"), says("a.txt:2: this empty line"));
    CHECK_THROWS_WITH(read_terrain("a.txt", "..\n  \n.#\n"), says("a.txt:2: this line of spaces"));
    CHECK_THROWS_WITH(read_terrain("a.txt", ". .\n  \n . #\n", {.grid = GridKind::hex_odd_r}),
                      says("a.txt:2: this empty line"));
    for (const char* hexes : {". # \n . .\n", ". .  \n . # \n  . .\n", "2 3\n 4 5\n"})
        CHECK_THROWS_WITH(read_terrain("a.txt", hexes), says("name the grid"));
    CHECK(read_terrain("a.txt", "2 3\n 4 5\n", {.grid = GridKind::hex_odd_r}) == "2 3/4 5");
}

TEST_CASE("A text map's first line may name its grid, which options override", "[io]") {
    const Scratch scratch;
    const auto path =
        scratch.write("a.txt", "\xEF\xBB\xBFGrid: hex-odd-r  wrap: x\r\n\r\n. # 2\r\n . . 3\r\n");
    CHECK(read_map(path).grid() == Grid{GridKind::hex_odd_r, 3, 2, {}, Wrap::x});
    CHECK(read_map(path, {.grid = GridKind::hex_even_r, .wrap = Wrap::xy}).grid() ==
          Grid{GridKind::hex_even_r, 3, 2, {}, Wrap::xy});
    CHECK_THROWS_WITH(read_terrain("a.txt", "grid: octagon\n..\n"), says("a.txt:1: unknown grid 'octagon'"));
    CHECK_THROWS_WITH(read_terrain("a.txt", "grid: square8 size: 2\n..\n"), says("not 'size'"));
    CHECK_THROWS_WITH(read_terrain("a.txt", "grid: square8\n"), says("no row of faces"));
}

TEST_CASE("A warehouse is headed by its rows and columns, and has four neighbours", "[io]") {
    for (const std::string head : {"3,4\n", "3, 4\r\n2\r\n1\r\n5000\r\n"}) {
        const Map map = read_map(Scratch{}.write("a.map", head + "r.e.\n.@@.\n..e.\n"));
        CHECK(map.grid() == Grid{GridKind::square4, 4, 3});
        CHECK(PathFinder{FaceGraph{map}}.find(map.face(2, 0), map.face(2, 2)).cost == 4);
    }
    CHECK_THROWS_WITH(read_terrain("a.map", "3,2\n...\n...\n"), says("the header's width is 2"));
    CHECK(read_terrain("a.map", "1,2\n.5,3\n") == "1 2/0.5 3");
}

TEST_CASE("A table of prices reads the same however it was saved", "[io]") {
    for (const char* saved :
         {"1,2.5\ninf,4\n", "1;2,5\r\ninf;4\r\n", "1\t2.5\nInf\t4", " 1  2.5\ninf 4\n",
          "V1,V2\n1,2.5\ninf,4\n", ",0,1\n0,1,2.5\n1,inf,4\n", "\"1\",\"2.5\",\n\"inf\",\"4\",\n,,\n"}) {
        CAPTURE(saved);
        CHECK(read_terrain("a.csv", saved) == "1 2.5/inf 4");
        CHECK(read_terrain("a.txt", saved) == "1 2.5/inf 4");
    }
    CHECK_THROWS_WITH(read_terrain("a.csv", "0,1,2\n5,5,5\n"), says("'header'"));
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
    CHECK_THROWS_WITH(read_terrain("a.txt", ". . .\n . . .\n"), says("name the grid"));
    CHECK_THROWS_AS(FaceGraph{read_map(Scratch{}.write("a.csv", "0,1\n1,1\n"))}, UnpricedTerrain);
}

TEST_CASE("Titles, a header and an index are left out only where they cannot be faces", "[io]") {
    for (const char* saved :
         {"Prices\n5,6\n7,8\n", "Prices,\n,\nA,B\n5,6\n7,8\n", "# made in 2020\n5 6\n7 8\n",
          "sep=;\n5;6\n7;8\n", "\"\",\"V1\",\"V2\"\n\"1\",5,6\n\"2\",7,8\n",
          "\"V1\" \"V2\"\n\"1\" 5 6\n\"2\" 7 8\n", "name,c1,c2\n\"north, far\",5,6\nsouth,7,8\n",
          "row\t0\t1\n0\t5\t6\n1\t7\t8\n"}) {
        CAPTURE(saved);
        CHECK(read_terrain("a.csv", saved) == "5 6/7 8");
    }
    for (const char* doubtful :
         {"W,X\n5,6\n7,8\n", "wall,water\n5,6\n7,8\n", "X,1\n5,6\n7,8\n", ",,\n5,6\n7,8\n",
          "\t\n5\t6\n7\t8\n", "XXX\n5 6\n7 8\n", ",east,west\n10,5,6\n20,7,8\n"}) {
        CAPTURE(doubtful);
        CHECK_THROWS_WITH(read_terrain("a.csv", doubtful), says("'header'"));
        CHECK(read_terrain("a.csv", doubtful, {.header = true}) == "5 6/7 8");
        CHECK_THROWS_AS(read_terrain("a.csv", doubtful, {.header = false}), Error);
    }
    CHECK_THROWS_WITH(read_terrain("a.csv", ",1,2\n7,8,9\n"), says("value 1 is empty"));
    CHECK_THROWS_WITH(read_terrain("a.csv", "V1,V2\nX,W\n5,6\n"), says("a.csv:2: value 1 is 'X'"));
    CHECK_THROWS_WITH(read_terrain("a.csv", "5,6\n\n7,8\n"), says("a.csv:2: this empty line"));
    CHECK(read_terrain("a.csv", "Prices\n0,1,2\n5,6,7\n", {.header = false}) == "0 1 2/5 6 7");
    CHECK(read_terrain("a.csv", "Prices\n0,1,2\n5,6,7\n", {.header = true}) == "5 6 7");
    CHECK(read_terrain("a.csv", "Prices\n4,4,4\n5,6,7\n", {.header = true}) == "4 4 4/5 6 7");
}

TEST_CASE("A list of points is no raster", "[io]") {
    for (const char* list : {"X,Y,price\n3,4,5\n", ",lat,lon,z\n0,3,4,5\n", "row;col;v\n3;4;5\n"}) {
        CHECK_THROWS_WITH(read_terrain("a.csv", list), says("a list of points"));
        CHECK_THROWS_WITH(read_terrain("a.csv", list, {.header = true}), says("a list of points"));
    }
    const std::string bare = "10 5 1\n20 5 2\n10 6 3\n20 6 4\n";
    CHECK_THROWS_WITH(read_terrain("a.xyz", bare), says("a list of points") && says("'header'"));
    CHECK(read_terrain("a.xyz", bare, {.header = false}) == "10 5 1/20 5 2/10 6 3/20 6 4");
}

TEST_CASE("A mark before three digits is read only where the table shows what it means", "[io]") {
    for (const char* doubtful : {"2;3.750\n", "2\t-3.750\n", "2;3,750\n", "2,\"3,750\"\n", "2.5;3,750\n"})
        CHECK_THROWS_WITH(read_terrain("a.csv", doubtful), says("a.csv:1:") && says("decimals or thousands"));
    for (const char* saved :
         {"0.500;3.750\n", "0.5;3.750\n", "0,5;3,750\n", "\"0,5\",\"3,750\"\n", "0,5 3,750\n"})
        CHECK(read_terrain("a.csv", saved) == "0.5 3.75");
    CHECK(read_terrain("a.csv", "2,3.750\n") == "2 3.75");
    CHECK(read_terrain("a.csv", "2;3.7500\n") == "2 3.75");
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
