#include <wayfield/io/isochrones.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/write.hpp>

#include "geo/gis.hpp"
#include "readers/layers/layers.hpp"

namespace wayfield::test {
namespace {

constexpr Point in_utm{500'000, 5'000'000};

std::vector<double> prices_in(const Map& map) {
    const FaceGraph graph{map};
    std::vector<double> prices(map.face_count());
    for (const FaceId face : map.faces()) prices[face.index()] = graph.price(face);
    return prices;
}

TEST_CASE("A GeoTIFF is read with its bands, no-data, scale and offset, from the disk or from memory",
          "[geo]") {
    const Scratch scratch;
    make_tiff(scratch, "m.tif", esri_text(3, 1, "10 -9999 30", 30, in_utm),
              "-a_srs EPSG:32633 -ot Int16 -a_scale 0.5 -a_offset 1");
    const std::vector<double> expected{6, infinity, 16};
    const Map map = read_map(scratch / "m.tif");
    CHECK(prices_in(map) == expected);
    CHECK(map.length_unit() == "metres");
    CHECK(map.center(FaceId{0}) == Point{500'015, 5'000'015});
    const FileSource memory{[&](const std::filesystem::path&) { return scratch.read("m.tif"); }};
    CHECK(prices_in(read_map("elsewhere.tif", {}, memory)) == expected);
    gis(scratch,
        "gdal_translate -q m.tif m.img && gdal_translate -q m.tif two.tif -b 1 -b 1 -scale_1 0 1 5 6");
    CHECK(prices_in(read_map(scratch / "m.img")).at(1) == infinity);
    CHECK_THROWS_WITH(read_map(scratch / "two.tif"), says("two.tif: the raster has the bands 1 to 2"));
    CHECK(prices_in(read_map(scratch / "two.tif#2")) == expected);
    CHECK_THAT(scratch.run("field 'two.tif#2' --from 0,0 -o two.tif").err, says("this is the input"));
}

TEST_CASE("Bad rasters get an error that names the file and the cause", "[geo]") {
    const Scratch scratch;
    scratch.write(
        "turned.vrt",
        R"(<VRTDataset rasterXSize="2" rasterYSize="2"><GeoTransform>0,9,1,0,1,-9</GeoTransform><VRTRasterBand dataType="Byte" band="1"/></VRTDataset>)");
    CHECK_THROWS_WITH(read_map(scratch / "turned.vrt"), says("turned.vrt: the raster is rotated"));
    scratch.write(
        "vast.vrt",
        R"(<VRTDataset rasterXSize="900000" rasterYSize="900000"><VRTRasterBand dataType="Byte" band="1"/></VRTDataset>)");
    CHECK_THROWS_WITH(read_map(scratch / "vast.vrt"), says("vast.vrt: ") && says("limit"));
    make_tiff(scratch, "m.tif", esri_text(3, 1, "10 20 30"));
    const std::string whole = scratch.read("m.tif");
    CHECK_THROWS_WITH(read_map(scratch.write("cut.tif", whole.substr(0, whole.size() - 5))),
                      says("cut.tif: row 0"));
    CHECK_THROWS_WITH(read_map(scratch.write("text.tif", "hello")), says("text.tif: this is no raster"));
    CHECK_THROWS_WITH(read_map(scratch / "m.tif", {.crs = "EPSG:1"}),
                      says("no coordinate system that GDAL knows"));
}

TEST_CASE("Fields are written as compressed GeoTIFF, and as .asc with a .prj, just on their input", "[geo]") {
    const Scratch scratch;
    make_tiff(scratch, "m.tif",
              esri_text(3, 2, "1234567 1234567 -9999 1 1 1", 30.1, {500'000.7, 5'000'000.3}));
    const Field field = distance_field(FaceGraph{read_map(scratch / "m.tif", {.origin = Position{0, 0}})},
                                       FaceId{0}, {.nearest = true});
    write_field(field, scratch / "f.tif");
    write_nearest(field, scratch / "n.tif");
    write_field(field, scratch / "f.asc");
    const auto info = [&](const std::string& name) {
        return nlohmann::json::parse(gis(scratch, "gdalinfo -json " + name));
    };
    const nlohmann::json input = info("m.tif");
    const nlohmann::json output = info("f.tif");
    CHECK(output["geoTransform"] == input["geoTransform"]);
    CHECK(output["coordinateSystem"]["wkt"] == input["coordinateSystem"]["wkt"]);
    CHECK(output["metadata"]["IMAGE_STRUCTURE"]["COMPRESSION"] == "ZSTD");
    CHECK(info("n.tif")["bands"][0]["type"] == "Int32");
    for (const char* const name : {"f.tif", "f.asc"}) {
        const Map back = read_map(scratch / name, {.heights = true});
        const auto& costs = std::get<Numbers>(*back.values(PartKind::face, height_values));
        CHECK(costs[1] == field.cost(FaceId{1}));
        CHECK(std::isnan(costs[2]));
        CHECK(back.center(FaceId{5}) == field.graph().map().center(FaceId{5}));
        CHECK(back.coordinate_system() != nullptr);
    }
    const Map masked = field.graph().map().masked([](Position at) { return at != Position{0, 0}; });
    write_field(distance_field(FaceGraph{masked}, masked.face(0, 1)), scratch / "masked.tif");
    CHECK(
        gis(scratch, "gdallocationinfo -valonly masked.tif 0 0; gdallocationinfo -valonly masked.tif 2 1") ==
        "nan\n60.2\n");
    scratch.write("room.pgm", "P2 2 1 255 254 254\n");
    scratch.write("room.yaml",
                  "image: room.pgm\nresolution: 1\norigin: [0, 0, 0.5]\nnegate: 0\noccupied_thresh: "
                  "0.65\nfree_thresh: 0.2\n");
    const Field turned = distance_field(FaceGraph{read_map(scratch / "room.yaml")}, FaceId{0});
    CHECK_THROWS_WITH(write_field(turned, scratch / "room.asc"), says("turned; write .tif"));
    write_field(turned, scratch / "room.tif");
    CHECK(info("room.tif")["geoTransform"][4].get<double>() == Approx(std::sin(0.5)));
}

TEST_CASE("Steps are in metres by a .prj, in feet, in web maps and by a GeoJSON crs in any spelling",
          "[geo]") {
    const Scratch scratch;
    const auto step = [&](const std::string& name, const ReadOptions& options = {}) {
        return FaceGraph{read_map(scratch / name, options), Rules{}.climb(options.heights ? 1 : 0)}.move_cost(
            FaceId{0}, FaceId{1});
    };
    scratch.write("m.asc", esri_text(2, 1, "1 1", 0.01, {10, 60.01}));
    for (
        const char* const prj :
        {R"(GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]])",
         "Projection GEOGRAPHIC\r\nDatum WGS84\r\nUnits DD\r\nParameters\r\n"}) {
        scratch.write("m.prj", prj);
        CHECK(step("m.asc") == Approx(557.747).epsilon(1e-5));
    }
    make_tiff(scratch, "feet.tif", esri_text(2, 1, "1 11", 100, {1e6, 2e5}), "-a_srs EPSG:2263");
    CHECK(step("feet.tif") == Approx(6 * 30.48006));
    CHECK(step("feet.tif", {.geographic = false}) == 600);
    CHECK_THROWS_WITH(step("feet.tif", {.heights = true}), says("may be metres or feet"));
    CHECK(step("feet.tif", {.heights = true, .height_unit = HeightUnit::feet}) == Approx(30.48006 + 3.048));
    make_tiff(scratch, "web.tif", esri_text(2, 1, "1 1", 100, {0, 8'399'688}), "-a_srs EPSG:3857");
    CHECK(step("web.tif") == Approx(50.126).epsilon(1e-4));
    CHECK_THAT(read_map(scratch / "web.tif", {.crs = "EPSG:3395"}).notes().at(0), says("stretches lengths"));

    const std::string boxes =
        geojson_of({{"", R"("type":"Polygon","coordinates":[[[139,35],[140,35],[140,36],[139,36]]])"},
                    {"", R"("type":"Polygon","coordinates":[[[140,35],[141,35],[141,36],[140,36]]])"}});
    const auto in = [&](const std::string& crs) {
        scratch.write("m.geojson", R"({"crs":)" + crs + ',' + boxes.substr(1));
        return step("m.geojson");
    };
    const auto named = [](const std::string& name) {
        return R"({"type":"name","properties":{"name":")" + name + "\"}}";
    };
    for (const std::string& crs :
         {named("urn:ogc:def:crs:EPSG::6668"), named("http://www.opengis.net/def/crs/EPSG/0/6668"),
          named("epsg:4612"), std::string{R"({"type":"EPSG","properties":{"code":4269}})"}})
        CHECK(in(crs) == Approx(90'525).epsilon(1e-4));
    CHECK(in(named("EPSG:2263")) == Approx(0.3048006));
    CHECK(in(named("planar")) == 1);
    CHECK_THROWS_WITH(in(named("EPSG:2")), says("m.geojson: its crs: 'EPSG:2'"));
}

TEST_CASE("Layers on other cells or in another system are resampled only on request", "[geo]") {
    const Scratch scratch;
    make_tiff(scratch, "m.tif", esri_text(2, 1, "1 1", 100, in_utm));
    make_tiff(scratch, "fine.tif", esri_text(4, 2, "1 3 10 30  1 3 10 30", 50, in_utm));
    make_tiff(scratch, "degrees.tif", esri_text(1, 1, "7", 1, {14.5, 44.6}), "-a_srs EPSG:4326");
    make_tiff(scratch, "far.tif", esri_text(1, 1, "7", 1, {16, 10}), "-a_srs EPSG:4326");
    const auto heights = [&](const std::string& name, std::optional<Resampling> method) {
        const Map map = read_map(scratch / "m.tif", {.heights_from = scratch / name, .resample = method});
        return std::get<Numbers>(*map.values(PartKind::face, height_values));
    };
    CHECK_THROWS_WITH(heights("fine.tif", {}), says("fine.tif: the cells of the heights are not the map's"));
    // Its top left corner is the map's, and its cells drift away from there.
    make_tiff(scratch, "drift.tif", esri_text(2, 1, "1 3", 105, in_utm - Point{0, 5}));
    CHECK_THROWS_WITH(heights("drift.tif", {}), says("the cells of the heights are not the map's"));
    CHECK(heights("fine.tif", Resampling::average) == Numbers{2, 20});
    CHECK_THROWS_WITH(heights("degrees.tif", {}),
                      says("are in WGS 84, but the map is in WGS 84 / UTM zone 33N"));
    CHECK(heights("degrees.tif", Resampling::nearest) == Numbers{7, 7});
    CHECK_THROWS_WITH(heights("far.tif", Resampling::nearest), says("do not overlap"));
    scratch.write("s.csv", "0,0\n");
    CHECK(scratch.run("reach m.tif --sources s.csv --within 50 --weights-from fine.tif --resample nearest")
              .out == "x,y,faces_within_50,weight_within_50\n0,0,1,8\n");
}

TEST_CASE("Layers keep all their values across a seam of longitude", "[geo]") {
    const Scratch scratch;
    make_tiff(scratch, "m.tif", esri_text(2, 1, "1 1", 90, {90, -45}), "-a_srs EPSG:4326");
    make_tiff(scratch, "world.tif", esri_text(4, 1, "1 20 300 4000", 90, {-180, -45}), "-a_srs EPSG:4326");
    make_tiff(scratch, "fine.tif", esri_text(8, 1, "1 20 0 0 0 0 300 4000", 45, {-180, 0}),
              "-a_srs EPSG:4326");
    make_tiff(scratch, "zone60.tif", esri_text(3, 1, "1 20 300", 20'000, {790'000, 8'100'000}),
              "-a_srs EPSG:32760");
    const Map map = read_map(scratch / "m.tif", {.heights_from = scratch / "world.tif"});
    CHECK(std::get<Numbers>(*map.values(PartKind::face, height_values)) == Numbers{4000, 1});
    std::vector<std::filesystem::path> files;
    CHECK(io::read_weights(scratch / "fine.tif", map, true, files) == Numbers{4300, 21});
    const Numbers dealt = io::read_weights(scratch / "zone60.tif", map, true, files);
    CHECK(dealt == Numbers{11, 310});
    make_tiff(scratch, "astride.tif", esri_text(1, 1, "1", 90, {135, -45}), "-a_srs EPSG:4326");
    CHECK(io::read_weights(scratch / "fine.tif", read_map(scratch / "astride.tif"), true, files) ==
          Numbers{4001});
}

TEST_CASE("Heights that stand for no data are voids even if the raster does not say so", "[geo]") {
    const Scratch scratch;
    make_tiff(scratch, "h.tif", esri_text(3, 1, "5 -32768 -9999"), "-a_srs EPSG:32633 -a_nodata none");
    CHECK(prices_in(read_map(scratch / "h.tif", {.heights = true})) == Numbers{1, infinity, infinity});
}

TEST_CASE("An output harms no file that belongs to another, and leaves no stale one of its own", "[geo]") {
    const Scratch scratch;
    make_tiff(scratch, "m.tif", esri_text(2, 1, "1 1", 30, in_utm));
    gis(scratch,
        "gdalbuildvrt -q a.vrt m.tif && gdalbuildvrt -q b.vrt a.vrt && cp m.tif f.tif && gdalinfo -stats "
        "f.tif && test -f f.tif.aux.xml");
    CHECK_THAT(scratch.run("field b.vrt --from 0,0 -o m.tif").err, says("this is the input"));
    const Field field = distance_field(FaceGraph{read_map(scratch / "m.tif")}, FaceId{0});
    write_field(field, scratch / "f.tif");
    CHECK_FALSE(exists(scratch / "f.tif.aux.xml"));
    scratch.write("rivers.shp", "");
    CHECK_THROWS_WITH(write_field(field, scratch / "rivers.asc"), says("would be that of"));
    write_field(field, scratch / "f.asc");
    CHECK_THAT(scratch.run("field made.asc --from 0,0 -o f.asc").err,
               says("a coordinate system that the map lacks"));
    for (int time = 0; time < 2; ++time) write_isochrones(field, std::array{9.0}, scratch / "own.gpkg");
    gis(scratch, "cp own.gpkg project.gpkg");
    CHECK_THROWS_WITH(write_isochrones(field, std::array{9.0}, scratch / "project.gpkg"),
                      says("it holds own, which would be lost"));
}

}  // namespace
}  // namespace wayfield::test
