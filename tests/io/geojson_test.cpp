#include <wayfield/io/read_map.hpp>

#include "readers/map_file.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

std::string rectangle_ring(double left, double bottom, double right, double top) {
    return detail::concat("[[", left, ',', bottom, "],[", right, ',', bottom, "],[", right, ',', top, "],[",
                          left, ',', top, "],[", left, ',', bottom, "]]");
}

std::string geo_geometry(const std::string& type, const std::string& content) {
    return detail::concat(R"({"type": ")", type, R"(", ")",
                          type == "GeometryCollection" ? "geometries" : "coordinates", R"(": [)", content,
                          "]}");
}

std::string geo_rectangle(double left, double bottom, double right, double top) {
    return geo_geometry("Polygon", rectangle_ring(left, bottom, right, top));
}

std::string geo_feature(const std::string& geometry, const std::string& properties = "") {
    return R"({"type": "Feature", "properties": {)" + properties + R"(}, "geometry": )" + geometry + '}';
}

Map read_features(const std::vector<std::string>& features, std::optional<double> tolerance = {}) {
    std::string text = R"({"type": "FeatureCollection", "features": [)";
    for (const std::string& feature : features) text += feature + ',';
    text.back() = ']';
    return read_map(Scratch{}.write("a.geojson", text + '}'), {.tolerance = tolerance, .geographic = false});
}

/// Unit squares side by side.
Map read_plots(const std::vector<std::string>& properties) {
    std::vector<std::string> features;
    features.reserve(properties.size());
    for (const std::string& own : properties) {
        const auto left = static_cast<double>(features.size());
        features.push_back(geo_feature(geo_rectangle(left, 0, left + 1, 1), own));
    }
    return read_features(features);
}

TEST_CASE("GeoJSON is told by its content, however it is spaced", "[io]") {
    const Scratch scratch;
    const std::string polygon = R"("Polygon", "coordinates" : [)" + rectangle_ring(0, 0, 1, 1) + "]}";
    for (const std::string start : {"{\"type\" : ", "\xEF\xBB\xBF \r\n{\r\n\t\"type\"\r\n:"})
        CHECK(read_map_file(scratch.write("a.json", start + polygon)).format == "geojson");
    CHECK(read_map_file(scratch.write("a", "{.\":\n....\n")).format == "text");
}

TEST_CASE("GeoJSON: no polygon vanishes from a collection", "[io]") {
    const std::string inner = geo_geometry("GeometryCollection", geo_rectangle(1, 0, 2, 1));
    const Map map = read_features(
        {geo_rectangle(0, 0, 1, 1),
         geo_feature(geo_geometry("GeometryCollection", geo_rectangle(2, 0, 3, 1) + ',' + inner))});
    CHECK(FaceGraph{map}.move_cost(FaceId{0}, FaceId{1}) == 1.5);
    CHECK_THROWS_WITH(read_features({geo_rectangle(0, 0, 1, 1), geo_feature(geo_geometry("polygon", ""))}),
                      says("a.geojson: feature 1 has a geometry of the type 'polygon'"));
}

TEST_CASE("GeoJSON: an empty geometry counts as none", "[io]") {
    const std::string empty =
        GENERATE(std::string{"null"}, geo_geometry("Point", ""), geo_geometry("MultiPoint", "[]"),
                 geo_geometry("Polygon", ""), geo_geometry("Polygon", "[]"),
                 geo_geometry("MultiPolygon", "[[]]"), geo_geometry("GeometryCollection", ""));
    const Map map =
        read_features({geo_feature(empty, R"("name": "well")"), geo_feature(geo_rectangle(0, 0, 1, 1))});
    CHECK(map.face_count() == 1);
    CHECK(map.places().empty());
}

TEST_CASE("GeoJSON: named points are places, unless one of them lies off the map", "[io]") {
    const Map map =
        read_features({geo_rectangle(0, 0, 1, 1), geo_rectangle(1, 0, 2, 1),
                       geo_feature(geo_geometry("MultiPoint", "[0.5,0.5],[1.5,0.5]"), R"("NAME": "well")"),
                       geo_feature(geo_geometry("MultiPoint", "[0.5,0.5],[7,8]"), R"("name": "coin")")});
    CHECK(map.places() == Places{{"well", {FaceId{0}, FaceId{1}}}});
    CHECK(map.objects().strays.at("coin") == Point{7, 8});
    CHECK_THROWS_AS(parse_positions(map, "coin"), Error);
}

TEST_CASE("GeoJSON: a face needs a price where the others have one", "[io]") {
    const std::string missing = GENERATE("", R"("cost": null)", R"("cost": "")", R"("cost": NaN)");
    const Map map = read_plots({R"("cost": 40)", missing, R"("cost": " 40 ")"});
    CHECK_THROWS_WITH(FaceGraph{map}, says("'null' (first at 1)"));
    const FaceGraph graph{map, Rules{}.cost("null", 3)};
    CHECK(graph.price(FaceId{1}) == 3);
    CHECK(graph.price(FaceId{2}) == 40);

    CHECK_THROWS_WITH((FaceGraph{read_plots({R"("terrain": "mud")", missing}), Rules{}.cost("mud", 2)}),
                      says("'null' (first at 1)"));
    const FaceGraph walled{read_plots({R"("cost": Infinity)", missing})};
    CHECK_FALSE(walled.is_open(FaceId{0}));
    CHECK(walled.price(FaceId{1}) == 1);
}

TEST_CASE("GeoJSON: a cost of 0 or less needs a rule", "[io]") {
    const Map map = read_plots({R"("cost": -0.0)", R"("cost": -9999)", R"("cost": 0, "terrain": "rail")"});
    CHECK_THROWS_WITH(FaceGraph{map}, says("'0' (first at 0)") && says("'-9999'") && says("'rail'"));
    const FaceGraph graph{map, Rules{}.cost("0", 2).block("-9999")};
    CHECK(graph.price(FaceId{0}) == 2);
    CHECK_FALSE(graph.is_open(FaceId{1}));
    CHECK(graph.price(FaceId{2}) == 2);
    CHECK_THROWS_WITH(read_plots({R"("cost": "dear")"}), says("a.geojson: face 0 has the cost 'dear'"));
    CHECK_THROWS_WITH(read_plots({R"("cost": [2])"}), says("face 0 has a list or an object as its cost"));
}

TEST_CASE("GeoJSON: faces that overlap are refused by name", "[io]") {
    const std::string meadow = geo_feature(geo_rectangle(0, 0, 100, 100), R"("name": "meadow")");
    const std::string pond = GENERATE(geo_rectangle(30, -5, 60, 105), geo_rectangle(40, 40, 40.01, 40.01),
                                      geo_rectangle(-1, 50, 101, 50.01), geo_rectangle(0, 0, 100, 100));
    CHECK_THROWS_WITH(
        read_features({geo_rectangle(-50, 0, 0, 100), meadow, geo_feature(pond, R"("name": "pond")")}),
        says("face 1 ('meadow')") && says(" overlaps ") && says("face 2 ('pond')"));
}

TEST_CASE("GeoJSON: slivers and filled holes are no overlaps", "[io]") {
    std::vector<std::string> plots;
    for (int row = 0; row < 30; ++row) {
        for (int col = 0; col < 30; ++col) plots.push_back(geo_rectangle(col, row, col + 1.004, row + 1.004));
    }
    CHECK(read_features(plots).face_count() == 900);
    CHECK(
        read_features({geo_geometry("Polygon", rectangle_ring(0, 0, 9, 9) + ',' + rectangle_ring(2, 2, 7, 7)),
                       geo_rectangle(2, 2, 7, 7)})
            .neighbors(FaceId{0})
            .size() == 1);

    const std::vector rough{geo_rectangle(0, 0, 1.1, 1), geo_rectangle(1, 0, 2, 1)};
    CHECK_THROWS_WITH(read_features(rough), says("'tolerance'"));
    CHECK(read_features(rough, 0.2).neighbors(FaceId{0}).size() == 1);
}

TEST_CASE("JSON keeps NaN in its strings, and the later of two equal keys", "[io]") {
    const Map map = read_plots({R"("name": "\"NaN\\", "a": null, "cost": {"b": [1]}, "cost": Infinity)"});
    CHECK(map.places().contains("\"NaN\\"));
    CHECK_FALSE(FaceGraph{map}.is_open(FaceId{0}));
}

}  // namespace
}  // namespace wayfield::test
