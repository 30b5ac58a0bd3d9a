#include <wayfield/io/isochrones.hpp>
#include <wayfield/io/read_map.hpp>

#include "geo/gis.hpp"
#include "support/random.hpp"

namespace wayfield::test {
namespace {

std::string level_grid(int side, Point corner = {}) {
    std::string cells;
    for (int cell = 0; cell < side * side; ++cell) cells += "1 ";
    return esri_text(side, side, cells, 100, corner);
}

TEST_CASE("A burnt line has no gaps at corners: a road can be followed, and a barrier not passed", "[geo]") {
    const Scratch scratch;
    scratch.write("m.asc", level_grid(12));
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        // Half of them run just through corners.
        const auto height = [&] {
            return seed % 2 == 0 ? 100.0 * random.between(2, 10) : random.real(150, 1050);
        };
        const std::string points = detail::concat("[-300,", height(), "],[600,", height(), "],[600,",
                                                  height(), "],[1500,", height(), ']');
        const auto line = scratch.write(
            "l.geojson",
            geojson_of({{R"("kind":"track")", R"("type":"LineString","coordinates":[)" + points + ']'}}));
        const Map parted = read_map(scratch / "m.asc", {.burn = {{"barrier", line}}});
        REQUIRE_FALSE(Reachability{FaceGraph{parted, Rules{}.diagonals(Diagonals::always)}}.can_reach(
            parted.face(0, 0), parted.face(0, 11)));
        const Map paved = read_map(scratch / "m.asc", {.grid = GridKind::square4, .burn = {{"@kind", line}}});
        const FaceGraph road{paved, Rules{}.block("1").cost("track", 1)};
        REQUIRE(Reachability{road}.regions().size() == 1);
        REQUIRE(road.open_face_count() <= 12 + 3 * 9);
    }
}

TEST_CASE("Polygons and rasters are burnt in, a later file over an earlier", "[geo]") {
    const Scratch scratch;
    scratch.write("m.asc", level_grid(5));
    const auto lake = scratch.write(
        "lake.geojson",
        geojson_of(
            {{"",
              R"("type":"Polygon","coordinates":[[[0,0],[400,0],[400,400],[0,400],[0,0]],[[200,200],[300,200],[300,300],[200,300],[200,200]]])"}}));
    const auto ford = scratch.write("ford.asc", esri_text(2, 1, "0 7", 100, {0, 100}));
    const Map map = read_map(scratch / "m.asc", {.burn = {{"barrier", lake}, {"ford", ford}}});
    std::string drawn;
    for (const FaceId face : map.faces()) drawn += map.terrain().name(map.terrain().of(face)).front();
    CHECK(drawn ==
          "11111"
          "bbbb1"
          "bb1b1"
          "bfbb1"
          "bbbb1");
    scratch.write("far.asc", level_grid(2, {9000, 0}));
    CHECK_THROWS_WITH(read_map(scratch / "far.asc", {.burn = {{"barrier", lake}}}),
                      says("lake.geojson: no feature lies on the map"));
    CHECK_THROWS_WITH(read_map(scratch / "m.asc", {.burn = {{"@kind", lake}}}), says("no property 'kind'"));
    CHECK_THAT(scratch.run("path m.asc --burn barrier lake.geojson --from 0,0 --to 4,0 -o lake.geojson").err,
               says("this is the input"));
}

TEST_CASE("Lines are burnt across a seam of longitude, and bend as another system has them", "[geo]") {
    const Scratch scratch;
    const auto blocked = [&](const std::string& name, const std::string& points,
                             const std::string& terrain = "barrier") {
        const auto line =
            scratch.write("l.geojson", geojson_of({{"", R"("type":"LineString","coordinates":)" + points}}));
        const FaceGraph graph{read_map(scratch / name, {.burn = {{terrain, line}}})};
        std::string faces;
        for (const FaceId face : graph.map().faces()) faces += graph.is_open(face) ? '.' : '#';
        return faces;
    };
    make_tiff(scratch, "world.tif", esri_text(8, 1, "1 1 1 1 1 1 1 1", 45, {0, 0}), "-a_srs EPSG:4326");
    CHECK(blocked("world.tif", "[[-10,5],[10,5]]") == "#......#");
    CHECK(blocked("world.tif", "[[170,5],[-170,5]]") == "...##...");
    CHECK(blocked("world.tif", "[[-170,5],[40,5]]") == "#...####");
    CHECK_THROWS_WITH(blocked("world.tif", "[[0,5],[9,5]]", "1"), says("a name that is no number"));
    make_tiff(scratch, "m.tif", level_grid(3, {499'850, 4'982'800}));
    CHECK(blocked("m.tif", "[[10,45],[20,45]]") == "...###...");
}

TEST_CASE("Sources come from CSV, GeoJSON and GeoPackage, with their names, in any coordinate system",
          "[geo]") {
    const Scratch scratch;
    make_tiff(scratch, "m.tif", level_grid(3, {499'850, 4'982'800}));
    scratch.write("s.geojson",
                  geojson_of({{R"("name":"=Mill, \"old\"")", R"("type":"Point","coordinates":[15,45])"}}));
    gis(scratch,
        "ogr2ogr s.gpkg s.geojson -t_srs EPSG:3035 && cp s.gpkg two.gpkg && ogr2ogr -update two.gpkg "
        "s.geojson -nln other");
    scratch.write("s.csv", "Name;Latitude;Longitude\n\"=Mill, \"\"old\"\"\";45,0;15,0\n");
    scratch.write("t.csv", "id,position\nT,\"@15,45/EPSG:4326\"\n");
    for (const std::string sources : {"s.geojson", "s.gpkg", "s.csv", "'two.gpkg#other'"})
        CHECK_THAT(scratch.run("reach m.tif --nearest --targets t.csv --sources " + sources).out,
                   says(R"(,"'=Mill, ""old""",0)"));
    scratch.write("xy.csv", "x,y\n15,45\n");
    CHECK_THAT(scratch.run("reach m.tif --within 100 --sources xy.csv --points-crs EPSG:4326").out,
               says("15,45,5"));
    CHECK_THAT(scratch.run("field m.tif --sources two.gpkg").err,
               says("two.gpkg: the file holds the layers s, other"));
    CHECK_THAT(scratch.run("field made.asc --sources s.gpkg").err,
               says("s.gpkg: feature 0: the map has no coordinate system") && says("--crs"));
}

TEST_CASE("Isochrones are valid polygons of just the faces within each cost, and routes are lines", "[geo]") {
    const Scratch scratch;
    Random random{3};
    std::string cells = "1";
    for (int cell = 1; cell < 900; ++cell) cells += random.chance(0.3) ? " -9999" : " 1";
    make_tiff(scratch, "m.tif", esri_text(30, 30, cells, 10, {500'000, 5'000'000}));
    const Map map = read_map(scratch / "m.tif");
    const Field field = distance_field(FaceGraph{map, Rules{}.diagonals(Diagonals::always)}, FaceId{0});
    write_isochrones(field, std::array{150.0, 300.0}, scratch / "i.gpkg");
    const auto area = [&](double cost) {
        return 100 *
               std::ranges::count_if(map.faces(), [&](FaceId face) { return field.cost(face) <= cost; });
    };
    CHECK(gis(scratch,
              "ogr2ogr -f CSV /vsistdout/ i.gpkg -sql 'select cost, ST_Area(geom) a, ST_IsValid(geom) v, "
              "ST_SRID(geom) s from i' | tr -d '\"'") ==
          detail::concat("cost,a,v,s\n300,", area(300), ",1,32633\n150,", area(150), ",1,32633\n"));

    scratch.write("hexes.txt", "...\n.#.\n...\n");
    REQUIRE(scratch.run("field hexes.txt --grid hex-odd-r --from 0,0 --isochrones 9 -o h.geojson").status ==
            0);
    CHECK(nlohmann::json::parse(scratch.read("h.geojson"))["features"][0]["geometry"]["coordinates"].size() ==
          1);

    make_tiff(scratch, "flat.tif", level_grid(3, {499'950, 4'982'700.4}));
    REQUIRE(scratch.run("path flat.tif --from 0,0 --to 2,2 -o r.geojson").status == 0);
    const nlohmann::json line = nlohmann::json::parse(scratch.read("r.geojson"))["features"][0];
    CHECK(line["properties"]["cost"].get<double>() == Approx(200 * std::numbers::sqrt2));
    CHECK(line["geometry"]["coordinates"][0][0].get<double>() == Approx(15));
    CHECK(line["geometry"]["coordinates"][0][1].get<double>() == Approx(45));
    scratch.write("s.csv", "name,x,y\nClinic,0,0\n");
    scratch.write("t.csv", "name,x,y\nFarm,2,0\n");
    REQUIRE(scratch.run("reach flat.tif --sources s.csv --targets t.csv --nearest --toward --routes r.gpkg")
                .status == 0);
    CHECK_THAT(gis(scratch, "ogr2ogr -f CSV /vsistdout/ r.gpkg -lco GEOMETRY=AS_WKT | sed 's/[.]0 / /g'"),
               says("LINESTRING (500200 4982950.4,500100 4982950.4,500000 4982950.4)\",Farm,Clinic,200"));
}

}  // namespace
}  // namespace wayfield::test
