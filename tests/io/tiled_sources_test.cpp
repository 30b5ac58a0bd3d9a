// What a Tiled map takes from its tilesets, templates, project and world.
#include "io/editor_files.hpp"
#include "readers/map_file.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

const std::string nine_tiles = csv_layer("", "1,1,1,1,1,1,1,1,1");

TEST_CASE("A Tiled object lies where the editor draws it", "[io]") {
    const auto [tileset, object, expected] = GENERATE(table<std::string, std::string, std::string>({
        {">", "gid='1' x='10' y='20' width='10' height='10'/>", "1,1"},
        {">", "gid='1' x='10' y='20'/>", "1,1"},
        {">", "gid='1' x='10' y='30' width='10' height='30'/>", "1,2"},
        {"objectalignment='center'>", "gid='1' x='18' y='12'/>", "1,1"},
        {"objectalignment='topright'>", "gid='1' x='10' y='20'/>", "0,2"},
        {"><tileoffset x='-10' y='10'/>", "gid='1' x='20' y='10'/>", "1,1"},
        {">", "x='1' y='1'><polygon points='22,11 0,0 0,9'/></object>", "2,1"},
        {">", "x='20' y='0' width='30' height='8' rotation='90'/>", "1,1"},
    }));
    const Map map =
        read_tmx(orthogonal(3, 3,
                            "<tileset firstgid='1' tilewidth='10' tileheight='10' " + tileset + "</tileset>" +
                                nine_tiles + "<objectgroup><object name='it' " + object + "</objectgroup>"));
    CHECK(labels_of(map, "it") == expected);
}

TEST_CASE("Layers are moved against the offset that most tiles have", "[io]") {
    const Map walled = read_tmx(orthogonal(3, 1,
                                           csv_layer("", "1,1,1") + "<group offsetx='14'>" +
                                               csv_layer("name='a' offsetx='4'", "2,2,0") + "</group>"));
    CHECK(face_prices(walled, Rules{}.block("layer:a")) == Prices{1, 1, infinity});
    CHECK_THAT(walled.notes().at(0), says("moves 1 tiles off the map"));

    const Map moved = read_tmx(orthogonal(
        3, 1,
        csv_layer("offsetx='20'", "1,1,1") + "<objectgroup><object name='it' x='35' y='5'/></objectgroup>"));
    CHECK(labels_of(moved, "it") == "1,0");
    CHECK(labels_of(moved, "@25,5") == "0,0");
}

TEST_CASE("An object inherits from its template, its tile and its class", "[io]") {
    const Archive files{
        {"game/p.tiled-project", R"({"folders": ["maps"], "propertyTypes": [
            {"type": "class", "name": "Bog", "members": [{"name": "cost", "type": "float", "value": 5},
                {"name": "nav", "type": "class", "propertyType": "Nav", "value": {"wet": true}}]},
            {"type": "class", "name": "Nav", "members": [{"name": "wet", "type": "bool", "value": false},
                {"name": "depth", "type": "int", "value": 2}]}]})"},
        {"game/set.tsx", "<tileset><tile id='1' class='Bog'/><tile id='2' class='Bog'>" +
                             property("cost", "6") + "</tile></tileset>"},
        {"game/bog.tx", "<template><tileset firstgid='7' source='set.tsx'/><object gid='9'>" +
                            property("cost", "7") + "</object></template>"},
        {"game/maps/a.tmx",
         orthogonal(
             4, 1,
             "<tileset firstgid='1' source='../set.tsx'/>" + csv_layer("", "2,1,1,1") +
                 "<objectgroup><object gid='3' x='10' y='10'/><object template='../bog.tx' x='20' y='10'/>"
                 "<object template='../bog.tx' x='30' y='10'>" +
                 property("cost", "8") + "</object></objectgroup>")}};
    const Map map = read_from(files, "game/maps/a.tmx");
    CHECK(face_prices(map) == Prices{5, 6, 7, 8});
    CHECK(face_prices(map, Rules{}.cost("3", 2)) == Prices{5, 2, 2, 2});
    CHECK(face_prices(map, Rules{}.cost("nav.wet=true", 3)) == Prices{3, 3, 3, 3});
    CHECK(face_prices(map, Rules{}.cost("nav.depth=2", 4)) == Prices{4, 4, 4, 4});
    CHECK(labels_of(map, "Bog") == "1,0 2,0 3,0");

    const Scratch scratch;
    std::filesystem::create_directories(scratch / "game/maps");
    for (const auto& [name, bytes] : files) scratch.write(name, bytes);
    const MapFile on_disk = read_map_file(scratch / "game/maps/a.tmx");
    CHECK(face_prices(on_disk.map) == face_prices(map));
    CHECK(std::ranges::count(on_disk.companions, scratch / "game/p.tiled-project") == 1);

    Archive two = files;
    two["game/q.tiled-project"] = R"({"folders": ["."]})";
    CHECK_THROWS_WITH(read_from(two, "game/maps/a.tmx"), says("another project"));
    CHECK(face_prices(read_from(two, "game/maps/a.tmx", {.project = "game/q.tiled-project"})).front() == 1);
    two["game/q.tiled-project"] = R"({"folders": ["elsewhere"]})";
    CHECK(face_prices(read_from(two, "game/maps/a.tmx")).front() == 5);
}

TEST_CASE("Class properties nest in XML and in JSON", "[io]") {
    const std::string xml = orthogonal(
        2, 1,
        "<tileset firstgid='1'><tile id='1'><properties><property name='a' "
        "type='class'><properties><property "
        "name='b' type='class'>" +
            property("solid", "true") + "</property></properties></property></properties></tile></tileset>" +
            csv_layer("", "1,2"));
    const std::string json =
        R"({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 10, "tileheight": 10,
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 1, "properties": [{"name": "a", "type": "class", "value": {"b": {"solid": true}}}]}]}],
        "layers": [{"type": "tilelayer", "data": [1, 2]}, {"type": "objectgroup", "objects": [
            {"name": "round", "ellipse": true, "width": 20, "height": 5.5},
            {"name": "sharp", "polygon": [{"x": 12, "y": 0}, {"x": 20, "y": 9}, {"x": 12, "y": 9}]}]}]})";
    for (const std::string& text : {xml, json})
        CHECK(face_prices(read_tmx(text), Rules{}.block("a.b.solid=true")) == Prices{1, infinity});
    CHECK(face_prices(read_tmx(json), Rules{}.cost("2", 1).cost("round", 2).cost("sharp", 3)) ==
          Prices{2, 3});
}

TEST_CASE("A file that is no tileset or template is refused", "[io]") {
    const std::string other =
        GENERATE(orthogonal(1, 1, ""), "<html/>", R"({"name": "x"})", R"({"type": "map"})");
    for (const auto& [body, cause] :
         {std::pair{"<tileset firstgid='1' source='b'/>", "b: this is no Tiled tileset"},
          {"<objectgroup><object template='b'/></objectgroup>", "b: this is no Tiled template"}}) {
        const Archive files{{"a.tmx", orthogonal(3, 3, body + nine_tiles)}, {"b", other}};
        CHECK_THROWS_WITH(read_from(files, "a.tmx"), says(cause));
    }
}

TEST_CASE("A world joins its maps", "[io]") {
    const std::string rock = "<tileset firstgid='1' name='land'><tile id='1' class='rock'/></tileset>";
    Archive files{
        {"w/a.world", R"({"maps": [{"fileName": "west.tmx", "x": -20, "y": 0}],
            "patterns": [{"regexp": "m_(\\d+)_(\\d+)\\.tmx", "multiplierX": 10, "multiplierY": 10}]})"},
        {"w/west.tmx", orthogonal(2, 1, rock + csv_layer("", "2,1"))},
        {"w/m_0_1.tmx", orthogonal(1, 1,
                                   rock + csv_layer("", "1") +
                                       "<objectgroup><object name='it' x='5' y='5'/></objectgroup>")}};
    const Map map = read_from(files, "w/a.world");
    CHECK(map.grid() == Grid{GridKind::square4, 3, 2, {-2, 0}});
    CHECK(face_prices(map, Rules{}.cost("2", 3)) == Prices{3, 1, infinity, infinity, infinity, 1});
    CHECK(labels_of(map, "it") == "0,1");
    CHECK(labels_of(map, "@-15,5") == "-2,0");
    CHECK_THROWS_WITH(read_map("w/a.world", {}, FileSource{source_of(files).read}), says("cannot be listed"));

    files["w/m_0_1.tmx"] = orthogonal(1, 1, "<tileset firstgid='1' name='sea'/>" + csv_layer("", "2"));
    CHECK(face_prices(read_from(files, "w/a.world"), Rules{}.cost("west:2", 3).cost("m_0_1:2", 4)) ==
          Prices{3, 1, infinity, infinity, infinity, 4});
    files["w/m_0_1.tmx"] = orthogonal(1, 1, "<objectgroup/>");
    CHECK(face_prices(read_from(files, "w/a.world")) == Prices{1, 1, infinity, infinity, infinity, 1});
    files["w/m_0_1.tmx"] =
        tmx("orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'", csv_layer("", "1"));
    CHECK_THROWS_WITH(read_from(files, "w/a.world"), says("another shape or size"));
}

TEST_CASE("Bytes are read without the disk, and the map keeps the notes", "[io]") {
    const Scratch scratch;
    const std::string text = orthogonal(3, 3,
                                        "<tileset firstgid='1' source='set.tsx'/>" + nine_tiles +
                                            csv_layer("name='draft' visible='0'", "1,1,1,1,1,1,1,1,1"));
    scratch.write("set.tsx", "<tileset/>");
    CHECK_THAT(read_map(scratch.write("a.tmx", text)).notes().at(0), says("'draft'"));
    const std::string name = (scratch / "a.tmx").string();
    CHECK_THROWS_WITH(read_from({{name, text}}, name), says("set.tsx: cannot be opened"));
    CHECK_THROWS_WITH(read_from({}, name), says("a.tmx: cannot be opened"));

    const Archive files{{"a.txt", "..\n"}, {"hills.csv", "3,4\n"}};
    CHECK(*read_from(files, "a.txt", {.heights_from = "hills.csv"}).values(PartKind::face, height_values) ==
          Values{Numbers{3, 4}});
}

}  // namespace
}  // namespace wayfield::test
