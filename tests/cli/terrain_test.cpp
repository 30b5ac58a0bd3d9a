// Real terrain, as far as it needs no GDAL.
#include <nlohmann/json.hpp>

#include <wayfield/io/read_map.hpp>

#include "support/catch.hpp"
#include "support/esri_text.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A raster that may be in degrees is refused until its coordinates are settled", "[cli]") {
    const Scratch scratch;
    scratch.write("m.asc", esri_text(3, 3, "1 1 1 1 1 1 1 1 1", 0.01, {10, 60}));
    const auto cost = [&](const std::string& flags) {
        return scratch.run("path m.asc --json --from 0,1 --to 2,1 " + flags).json()["cost"].get<double>();
    };
    CHECK_THAT(scratch.run("info m.asc").err,
               says("m.asc: the raster has no coordinate system") && says("--coordinates planar"));
    CHECK(cost("--coordinates planar") == 0.02);
    CHECK(cost("--coordinates lonlat") == Approx(1115.49).epsilon(1e-5));
    CHECK_THAT(scratch.run("info m.asc --crs EPSG:4326 --grid hex-odd-r").err,
               says("cannot be measured on the globe"));
    scratch.write("near.asc", esri_text(2, 2, "1 1 1 1", 1));
    scratch.write("s.csv", "x,y\n1,1\n");
    CHECK_THAT(scratch.run("field near.asc --crs EPSG:4326 --sources s.csv").err,
               says("may be a column and a row, or a point"));
    scratch.write("s.csv", "x,y,lon,lat\n1,1,0.5,1.5\n");
    CHECK_THAT(scratch.run("field near.asc --crs EPSG:4326 --sources s.csv --nearest n.csv --budget 0").out,
               says("0 -"));
    scratch.write("world.asc", esri_text(4, 1, "1 1 1 1", 90, {-180, -45}));
    CHECK(scratch.run("path world.asc --crs EPSG:4326 --from @225,0 --to @135,0 --json")
              .json()["path"]
              .size() == 2);
}

TEST_CASE("Land cover is priced by rules or a table, and a rule for the rest that prices nothing is refused",
          "[cli]") {
    const Scratch scratch;
    scratch.write("m.asc", esri_text(3, 1, "10 20 30"));
    const std::string trip = "path m.asc --json --from 0,0 --to 2,0 ";
    CHECK(scratch.run(trip + "--classes --cost 10=0.012 --cost '*=0.024'").json()["cost"] == 4.2);
    CHECK_THAT(scratch.run(trip + "--cost 10=0.012 --cost '*=0.024'").err,
               says("would price nothing") && says("--classes"));
    CHECK_THAT(scratch.run(trip + "--classes --cost 10=1").err, says("no price for terrain '20'"));
    scratch.write("speeds.csv",
                  "\xEF\xBB\xBF"
                  "Class;Name;km/h\r\n10,0;road;3,6\r\n20;wood;1,8\r\n30;bog;0,9\r\n");
    CHECK(scratch.run(trip + "--classes --cost-table speeds.csv").json()["cost"] == 450);
    CHECK_THAT(scratch.run(trip + "--cost-table speeds.csv").err,
               says("speeds.csv:2: this row prices the class 10") && says("--classes"));
    scratch.write("bare.csv", "class,cost\n");
    CHECK_THAT(scratch.run(trip + "--cost-table bare.csv").err, says("bare.csv: the table lists no class"));
    scratch.write("titled.csv", "Prices of walking\n\ncost,class\n1,10\n2,20\n4,30\n");
    CHECK(scratch.run(trip + "--classes --cost-table titled.csv").json()["cost"] == 450);
    scratch.write("twice.csv", "class,cost\n10,1\n10,2\n");
    CHECK_THAT(scratch.run(trip + "--classes --cost-table twice.csv").err,
               says("twice.csv:3: the class '10' is listed twice"));
    scratch.write("commas.csv", "class,km/h\n10,4,5\n");
    CHECK_THAT(scratch.run(trip + "--classes --cost-table commas.csv").err,
               says("commas.csv:2: this row has 3 fields"));
    scratch.write("rough.asc", esri_text(2, 1, "1 2.5"));
    CHECK_THAT(scratch.run("info rough.asc --classes").err, says("rough.asc: the class at 1,0 is 2.5"));
    scratch.write("negative.asc", esri_text(2, 1, "1 -2"));
    CHECK_THAT(scratch.run("field negative.asc --from 0,0").err,
               says("negative.asc: no price for terrain '-2' (first at 1,0)"));
}

TEST_CASE("Heights are laid by their georeferencing, and voids are blocked or filled on request", "[cli]") {
    const Scratch scratch;
    scratch.write("m.asc", esri_text(5, 1, "2 2 2 2 2"));
    const auto over = [&](const std::string& heights, const std::string& flags = "") {
        scratch.write("h.asc", heights);
        return scratch.run("path m.asc --heights-from h.asc --climb 1 --json --from 0,0 --to 4,0 " + flags);
    };
    CHECK(over(esri_text(7, 2, "9 9 9 9 9 9 9  90 0 1 2 3 4 90", 100, {-100, 0})).json()["cost"] == 804);
    CHECK_THAT(over(esri_text(5, 1, "0 0 0 0 0", 30, {9e5, 5e6})).err,
               says("h.asc: the rasters do not overlap"));
    CHECK_THAT(over(esri_text(5, 1, "0 0 0 0 0", 100, {50, 0})).err,
               says("are not the map's") && says("--resample"));
    CHECK_THAT(over(esri_text(4, 1, "0 0 0 0")).err, says("4,0 is open but has no height"));
    const std::string with_void = esri_text(5, 1, "0 0 -9999 500 500");
    CHECK_THAT(over(with_void).err, says("2,0 is open but has no height") && says("--voids fill"));
    CHECK(over(with_void, "--voids block").status == 1);
    CHECK(over(with_void, "--voids fill").json()["cost"] == 1300);
    CHECK(over(with_void, "--voids fill --height-unit feet").json()["cost"] == 952.4);

    scratch.write("m.csv", "2,2,2,2,2\n");
    CHECK_THAT(scratch.run("field m.csv --heights-from h.asc --voids fill --slope tobler --from 0,0").err,
               says("only the heights have a cell size"));
    scratch.write(
        "plane.asc",
        esri_text(5, 4, "0 1 2 3 4  10 -9999 -9999 -9999 14  20 21 -9999 -9999 24  30 31 32 33 34", 1));
    const Map plane = read_map(scratch / "plane.asc", {.heights = true, .voids = Voids::fill});
    CHECK(FaceGraph{plane}.open_face_count() == 20);
    for (const FaceId face : plane.faces()) {
        const auto [col, row] = plane.position(face);
        CHECK(std::get<Numbers>(*plane.values(PartKind::face, height_values))[face.index()] ==
              Approx(10 * row + col));
    }
}

TEST_CASE("Slopes come from flags, rules files and saved graphs", "[cli]") {
    const Scratch scratch;
    scratch.write("cliff.csv", "0 0 5 0 0\n0 1 2 1 0\n");
    CHECK(scratch.run("path cliff.csv --heights --max-slope 1 --from 0,0 --to 4,0 --json").json()["cost"] ==
          6);
    scratch.write("ramp.asc", esri_text(2, 1, "0 10"));
    scratch.write("r.toml", "slope = 'tobler'\nmax_slope = 2\n");
    const auto cost = [&](const std::string& map) {
        return scratch.run("path " + map + " --from 0,0 --to 1,0 --json").json()["cost"].get<double>();
    };
    CHECK(cost("ramp.asc --heights --rules r.toml") == Approx(100 * std::exp(0.35)).epsilon(1e-9));
    CHECK(cost("ramp.asc --heights --slope r.walk") == 132);
    CHECK(cost("ramp.asc --heights --slope r.walk --cost '*=2'") == 332);
    REQUIRE(scratch.run("export ramp.asc --heights --slope r.walk -o saved.wayfield").status == 0);
    CHECK_THAT(scratch.run("info saved.wayfield --slope tobler").err, says("the friction of r.walk"));
    REQUIRE(scratch.run("export ramp.asc --heights --slope '1 + 5 * s' -o saved.wayfield").status == 0);
    CHECK(cost("saved.wayfield") == 150);
    CHECK_THAT(scratch.run("info ramp.asc --slope tobler").err, says("--slope has no effect"));
}

TEST_CASE("reach measures toward sources, and sums weights by catchment and band", "[cli]") {
    const Scratch scratch;
    scratch.write("m.asc", esri_text(5, 1, "2 2 2 2 2"));
    scratch.write("hill.asc", esri_text(5, 1, "0 25 50 75 200"));
    scratch.write("people.asc", esri_text(5, 1, "1 20 -9999 300 4000"));
    scratch.write("two.csv", "name,x,y\nHill,450,50\nValley,50,50\n");
    scratch.write("village.csv", "name,x,y\nVillage,350,50\n");
    const auto reach = [&](const std::string& flags) {
        return scratch.run("reach m.asc --heights-from hill.asc --climb 6 --world --sources two.csv " +
                           flags);
    };
    CHECK_THAT(reach("--targets village.csv --nearest --toward").out, says("Village,350,50,Valley,600"));
    CHECK_THAT(reach("--targets village.csv --nearest").out, says("Village,350,50,Hill,200"));
    CHECK(reach("--targets village.csv --toward").out ==
          "name,x,y,Village\nHill,450,50,950\nValley,50,50,600\n");
    CHECK(reach("--nearest --toward --weights-from people.asc --within 200").out ==
          "name,x,y,faces,weight,faces_within_200,weight_within_200\nHill,450,50,1,4000,1,4000\nValley,50,50,"
          "4,321,2,21\n");
    CHECK(reach("--toward --weights-from people.asc --within 1000").out ==
          "name,x,y,faces_within_1000,weight_within_1000\nHill,450,50,2,4300\nValley,50,50,5,4321\n");
    const nlohmann::json totals =
        reach("--nearest --toward --weights-from people.asc --within 200 --json -o t.csv").json();
    CHECK(totals["weight"] == 4321);
    CHECK(totals["weight_within_200"] == 4021);
    CHECK_THAT(reach("--nearest --weights-from people.asc -o people.asc").err, says("this is the input"));
    scratch.write("people.asc", esri_text(5, 1, "1 -2 0 0 0"));
    CHECK_THAT(reach("--nearest --weights-from people.asc").err, says("people.asc: the weight at 1,0 is -2"));
}

TEST_CASE("Each command names a source in a lake, and snaps it ashore", "[cli]") {
    const Scratch scratch;
    scratch.write("lake.asc", esri_text(5, 1, "2 2 -9999 2 2"));
    scratch.write("s.csv", "name,x,y\nInLake,260,50\nA,50,50\n");
    for (const std::string command :
         {"field --nearest n.csv", "reach --nearest", "reach --within 300", "reach --targets s.csv"}) {
        CAPTURE(command);
        const std::string run =
            command.substr(0, 6) + "lake.asc --world --sources s.csv " + command.substr(6);
        CHECK_THAT(scratch.run(run).err, says("InLake") && says("--snap"));
        const Outcome snapped = scratch.run(run + " --snap 100 --json");
        CHECK_THAT(snapped.err, !says("InLake"));
        CHECK(snapped.json()["farthest_moved"] == 40);
    }
    REQUIRE(scratch.run("field lake.asc --world --sources s.csv --nearest n.csv").status == 0);
    CHECK(scratch.read("n.csv") == "1,1,-1,-1,-1\n");
}

TEST_CASE("A note says when only the rule for diagonals cuts a target off", "[cli]") {
    const Scratch scratch;
    scratch.write("river.asc", esri_text(4, 3, "2 -9999 -9999 2  -9999 2 -9999 -9999  -9999 -9999 2 2", 5));
    CHECK_THAT(scratch.run("path river.asc --from 0,0 --to 3,2").err,
               says("--diagonals always") && says("38.284"));
    CHECK(scratch.run("path river.asc --from 0,0 --to 3,0").err.empty());
    scratch.write("s.csv", "0,0\n");
    scratch.write("t.csv", "3,0\n3,2\n");
    for (const std::string kind : {"--nearest", "--toward"})
        CHECK_THAT(scratch.run("reach river.asc --sources s.csv --targets t.csv " + kind).err,
                   says("diagonals cuts off 3,2"));
}

TEST_CASE("field gives corridors, and says that a continuous field is approximate", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "...\n...\n");
    CHECK(scratch.run("field m.txt --from 0,0 --to 2,0 --corridor -o c.csv --json").json()["min_cost"] == 2);
    CHECK(scratch.read("c.csv") == "2,2,2\n4,4,4\n");
    CHECK(scratch.run("field m.txt --from 0,0 --to 2,0").status == 2);
    const Outcome round = scratch.run("field m.txt --from 0,0 --continuous --json");
    CHECK(round.json()["approximate"] == true);
    CHECK_THAT(round.err, says("approximation"));
}

TEST_CASE("Without GDAL, the message says what to install", "[cli]") {
    const Scratch scratch;
    scratch.write("m.tif", "II*");
    scratch.write("m.asc", esri_text(2, 1, "2 2"));
    const auto without = [&](const std::string& arguments) {
        return scratch.shell("WAYFIELD_GEO=/nowhere " + program() + ' ' + arguments);
    };
    CHECK_THAT(without("info m.tif").err,
               says("m.tif: reading this raster needs GDAL") && says("libgdal-dev"));
    CHECK_THAT(without("field m.asc --from 0,0 -o f.tif").err, says("f.tif: writing GeoTIFF needs GDAL"));
    CHECK(without("field m.asc --from 0,0 -o f.asc").status == 0);
}

}  // namespace
}  // namespace wayfield::test
