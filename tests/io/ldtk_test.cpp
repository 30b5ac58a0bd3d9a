#include <boost/algorithm/string/replace.hpp>

#include "io/editor_files.hpp"
#include "readers/map_file.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

std::string cellar() {
    return read_bytes(WAYFIELD_ROOT "/tests/fuzz/samples/ldtk/cellar.ldtk");
}

Map read_ldtk_text(const std::string& text, const std::string& name = "a.ldtk",
                   const ReadOptions& options = {}) {
    return read_from({{name, text}}, name, options);
}

Map cellar_with(const std::string& before, const std::string& after) {
    return read_ldtk_text(boost::replace_first_copy(cellar(), before, after));
}

TEST_CASE("LDtk values are priced by number, name or group, and 0 is open", "[io]") {
    const MapFile file = read_map_file("a.json", {}, source_of({{"a.json", cellar()}}));
    const Map& map = file.map;
    CHECK(file.format == "ldtk");
    CHECK(file.companions == std::vector<std::filesystem::path>{"art.png"});
    CHECK_THROWS_WITH(FaceGraph{map},
                      says("'stone' (first at 1,0), 'ladder' (first at 2,0), '3' (first at 0,1)"));
    CHECK(face_prices(map, Rules{}.block("*")) == Prices{1, infinity, infinity, 1, infinity, 3, 3, 1});
    CHECK(face_prices(map,
                      Rules{}.block("1").cost("climb", 2).cost("Ground:3", 4).cost("Lava", 9).cost("0", 5)) ==
          Prices{5, infinity, 2, 9, 4, 3, 3, 9});
    CHECK(face_prices(read_ldtk_text(cellar(), "a.ldtk", {.layers = {"Art"}})) == Prices{1, 1});
    CHECK_THROWS_WITH(FaceGraph{cellar_with("\"Ground\"", "\"Collisions\"")}, says("where walls are"));
}

TEST_CASE("An LDtk value needs its price over priced ground too", "[io]") {
    const auto layer = [](const std::string& name) {
        return R"({"__identifier": ")" + name +
               R"(", "__type": "IntGrid", "__gridSize": 8, "__cWid": 1, "__cHei": 1, "intGridCsv": [1]})";
    };
    const Map map = read_ldtk_text(
        R"({"pxWid": 8, "pxHei": 8, "layerInstances": [)" + layer("Top") + ',' + layer("Low") + "]}",
        "a.ldtkl");
    CHECK_THROWS_WITH(face_prices(map, Rules{}.cost("Low:1", 2)), says("'Top:1'"));
    CHECK_THROWS_WITH(face_prices(map, Rules{}.cost("Low:1", 2).block("*")), says("'Top:1'"));
    CHECK(face_prices(map, Rules{}.cost("Low:1", 2).cost("*", 1)) == Prices{2});
    CHECK(face_prices(map, Rules{}.block("Low:1")) == Prices{infinity});
}

TEST_CASE("LDtk entities are places", "[io]") {
    const Map map = read_ldtk_text(cellar());
    for (const char* const name : {"Hero", "actor", "Ada", "@4,4"}) CHECK(labels_of(map, name) == "0,0");
    CHECK(labels_of(map, "area:Puddle") == "1,1 2,1");
    CHECK_THROWS_WITH(labels_of(cellar_with("[4, 8]", "[99, 8]"), "Hero"),
                      says("lies off the map, at @99,4"));
    CHECK_THROWS_WITH(face_prices(cellar_with("Hero", "StoneWall"), Rules{}.cost("*", 1)),
                      says("'StoneWall'"));
}

TEST_CASE("An LDtk level is chosen by name, in any world or file", "[io]") {
    const auto level = [](const std::string& name, const std::string& cells) {
        return R"({"identifier": ")" + name +
               R"(", "pxWid": 16, "pxHei": 8, "layerInstances": [{"__type": "IntGrid",
            "__identifier": "G", "__gridSize": 8, "__cWid": 2, "__cHei": 1, )" +
               cells + "}]}";
    };
    const Archive files{
        {"p.ldtk",
         R"({"worlds": [{"identifier": "W", "levels": [)" +
             level("Old", R"("intGrid": [{"coordId": 1, "v": 0}])") +
             R"(, {"identifier": "Far", "layerInstances": null, "externalRelPath": "p/Far.ldtkl"}]}]})"},
        {"p/Far.ldtkl", level("Far", R"("intGridCsv": [1, 0])")}};
    const Rules rules = Rules{}.cost("1", 7);
    CHECK(face_prices(read_from(files, "p.ldtk", {.level = "Old"}), rules) == Prices{1, 7});
    CHECK(face_prices(read_from(files, "p.ldtk", {.level = "W/Far"}), rules) == Prices{7, 1});
    CHECK(face_prices(read_from(files, "p/Far.ldtkl"), rules) == Prices{7, 1});
    CHECK_THROWS_WITH(read_from(files, "p.ldtk"), says("'level': 'W/Old', 'W/Far'"));
    CHECK_THROWS_WITH(read_from(files, "p.ldtk", {.level = "Near"}), says("no level 'Near'"));
}

TEST_CASE("A damaged LDtk project is refused with its cause", "[io]") {
    CHECK_THROWS_WITH(cellar_with("[0, 1, 2,", "["),
                      says("a.ldtk: in the layer 'Ground': intGridCsv holds 5 values"));
    CHECK_THROWS_WITH(cellar_with("[0, 1, 2,", "[0, -1, 2,"), says("'-1' is no whole number"));
    CHECK_THROWS_WITH(cellar_with("\"pxWid\": 32", "\"pxWid\": 1e12"), says("empty cells"));
    CHECK_THROWS_WITH(cellar_with("[4, 8]", "4"), says("px is not a pair"));
    CHECK_THROWS_WITH(read_ldtk_text("{}"), says("no LDtk project"));
}

}  // namespace
}  // namespace wayfield::test
