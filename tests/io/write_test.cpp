#include <cstring>

#include <wayfield/io/picture.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/write.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A raster's overviews go only once it has been replaced", "[io]") {
    const Scratch scratch;
    const Field field = distance_field(FaceGraph{Map{Grid{GridKind::square4, 3, 2}}}, FaceId{0});
    for (const char* name : {"f.asc", "f.asc.aux.xml", "f.asc.ovr"}) scratch.write(name, "old");
    CHECK_THROWS_AS(write_field(field, scratch / "f.asc", [](double) { return false; }), Cancelled);
    CHECK(scratch.names().size() == 3);
    write_field(field, scratch / "f.asc");
    CHECK(scratch.names() == std::vector<std::string>{"f.asc"});
}

TEST_CASE("A field is written in the map's rows and columns", "[io]") {
    const Scratch scratch;
    const FaceGraph graph{Map::from_rows(GridKind::square4, {".~.", "#.."}), Rules{}.cost("~", 0.5)};
    const Field field = distance_field(graph, std::vector{FaceId{0}, FaceId{5}}, {.nearest = true});
    for (const char* name : {"f.csv", "f.asc", "f.npy"}) write_field(field, scratch / name);
    write_nearest(field, scratch / "n.csv");

    CHECK(scratch.read("f.csv") == "0,0.5,1\ninf,1,0\n");
    CHECK(scratch.read("n.csv") == "0,0,1\n-1,1,1\n");
    CHECK(
        scratch.read("f.asc") ==
        "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -1e+39\n0 0.5 1\n-1e+39 1 0\n");

    const std::string npy = scratch.read("f.npy");
    std::vector<double> values(6);
    REQUIRE(npy.size() == 128 + 6 * sizeof(double));
    std::memcpy(values.data(), npy.data() + 128, 6 * sizeof(double));
    CHECK_THAT(npy, says("{'descr': '<f8', 'fortran_order': False, 'shape': (2, 3), }"));
    CHECK(values == std::vector<double>{0, 0.5, 1, infinity, 1, 0});
}

TEST_CASE("A raster of costs has a NODATA that makes GDAL read 64-bit floats", "[io]") {
    const Scratch scratch;
    const Map map = read_map(scratch.write(
        "a.asc", "ncols 3\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1000\n7654321 7654321 -9999\n"));
    const Field field = distance_field(FaceGraph{map}, std::vector{FaceId{0}}, {.nearest = true});
    write_field(field, scratch / "f.asc");
    write_nearest(field, scratch / "n.asc");
    CHECK(scratch.read("f.asc").ends_with("NODATA_value -1e+39\n0 7654321000 -1e+39\n"));
    CHECK(scratch.read("n.asc").ends_with("NODATA_value -9999\n0 0 -9999\n"));
    CHECK_FALSE(FaceGraph{read_map(scratch / "f.asc"), Rules{}.cost("0", 0)}.is_open(FaceId{2}));
}

TEST_CASE("A text map reads back on its own grid", "[io]") {
    const Scratch scratch;
    for (int kind = 0; kind <= static_cast<int>(GridKind::staggered_even_q); ++kind) {
        for (const auto& [origin, wrap] : {std::pair{Position{}, Wrap::none}, {{-1, 3}, Wrap::x}}) {
            const Map map = Map::from_rows(static_cast<GridKind>(kind), {"1234", "5678"}, origin, wrap);
            write_text_map(map, scratch / "a.txt");
            CAPTURE(scratch.read("a.txt"));
            CHECK(read_map(scratch / "a.txt").grid() == map.grid());
        }
    }
    write_text_map(Map::from_rows(GridKind::triangle, {".#"}), scratch / "a.txt");
    CHECK(scratch.read("a.txt") == "grid: triangle\n.#\n");
}

TEST_CASE("A write that fails leaves the old file whole", "[io]") {
    const Scratch scratch;
    const auto path = scratch.write("a.txt", "old");
    const Map map{Grid{GridKind::square4, 1, 1}, TerrainLayer{{{"forest", 2}}, std::vector<std::uint8_t>{0}}};
    CHECK_THROWS_WITH(write_text_map(map, path), says("'forest'"));
    CHECK(scratch.read("a.txt") == "old");
    CHECK(scratch.names() == std::vector<std::string>{"a.txt"});
}

TEST_CASE("A terrain's name stays text in a picture", "[io]") {
    const Scratch scratch;
    const Map map{Grid{GridKind::triangle, 2, 1},
                  TerrainLayer{{{"<script>&", 2}}, std::vector<std::uint8_t>{0, 0}}};
    draw({FaceGraph{map}}, scratch / "a.svg");
    CHECK_THAT(scratch.read("a.svg"), says("&lt;script&gt;&amp;") && !says("<script"));
}

}  // namespace
}  // namespace wayfield::test
