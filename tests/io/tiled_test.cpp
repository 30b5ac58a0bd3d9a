#include <boost/algorithm/string/replace.hpp>

#include <wayfield/detail/geometry.hpp>
#include <wayfield/io/read_map.hpp>

#include "files/encodings.hpp"
#include "io/editor_files.hpp"
#include "readers/map_file.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

std::string two_by_two(const std::string& body) {
    return tmx("orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'", body);
}

TEST_CASE("A tile is priced by id, property, class, layer or its own cost", "[io]") {
    const Scratch scratch;
    scratch.write("set.tsj",
                  R"({"tiles": [{"id": 0, "class": "mud", "properties": [{"name": "wet", "value": true}]},
        {"id": 1, "type": "mud", "properties": [{"name": "cost", "value": 2.5}]}]})");
    const auto path = scratch.write(
        "a.tmx",
        two_by_two("<tileset firstgid='5' source='set.tsj'/>" + csv_layer("name='ground'", "5,6,7,0") +
                   "<group name='top'>" + csv_layer("name='hedge'", "0,0,4026531848,0") +
                   "</group><group visible='0'>" + csv_layer("name='sketch'", "9,9,9,9") + "</group>"));
    const MapFile file = read_map_file(path);
    CHECK_THAT(file.notes.at(0), says("sketch"));
    CHECK(file.map.terrain().name(file.map.terrain().of(FaceId{2})) == "8");
    CHECK(face_prices(file.map) == std::vector<double>{1, 2.5, 1, infinity});
    CHECK(face_prices(file.map, Rules{}.cost("*", 4)) == std::vector<double>{4, 2.5, 4, infinity});
    CHECK(face_prices(file.map, Rules{}.cost("wet=true", 7).cost("mud", 3).block("layer:hedge")) ==
          std::vector<double>{7, 3, infinity, infinity});
    CHECK(face_prices(file.map, Rules{}.cost("5", 9).cost("wet=true", 7).cost("empty", 1)) ==
          std::vector<double>{9, 2.5, 1, 1});
    CHECK(face_prices(read_map(path, {.layers = {"top"}})) ==
          std::vector<double>{infinity, infinity, 1, infinity});
    CHECK_THROWS_WITH(read_map(path, {.layers = {"roof"}}), says("'ground', 'top/hedge'"));
}

TEST_CASE("Staggered neighbours are the tiles that Tiled draws nearest", "[io]") {
    const std::string orientation = GENERATE("hexagonal", "staggered");
    const bool by_rows = GENERATE(true, false);
    const bool is_even = GENERATE(true, false);
    const bool is_hex = orientation == "hexagonal";
    std::string ids = "1";
    for (int i = 1; i < 25; ++i) ids += ",1";
    const Scratch scratch;
    const Map map = read_map(scratch.write(
        "a.tmx",
        tmx(detail::concat("orientation='", orientation,
                           "' infinite='1' tilewidth='60' tileheight='60' hexsidelength='30' staggeraxis='",
                           by_rows ? 'y' : 'x', "' staggerindex='", is_even ? "even'" : "odd'"),
            "<layer><data encoding='csv'><chunk x='-3' y='-1' width='5' height='5'>" + ids +
                "</chunk></data></layer>")));
    const auto drawn_center = [&](FaceId face) {
        const Position at = map.position(face);
        const int line = by_rows ? at.row : at.col;
        const double along = 30 + 60 * (by_rows ? at.col : at.row) + ((line % 2 == 0) == is_even ? 30 : 0);
        const double across = 30 + (is_hex ? 45 : 30) * line;
        return by_rows ? Point{along, across} : Point{across, along};
    };
    REQUIRE(map.grid().origin == Position{-3, -1});
    for (const FaceId face : map.faces()) {
        REQUIRE(detail::length(map.center(face) - drawn_center(face)) < 1e-9);
        for (const FaceId other : map.faces()) {
            const bool is_near = other != face && detail::length(drawn_center(face) - drawn_center(other)) <
                                                      (is_hex ? 61 : 43);
            REQUIRE(map.neighbors(face).contains(other) == is_near);
        }
    }
}

TEST_CASE("Tiled objects are places", "[io]") {
    const Scratch scratch;
    scratch.write("chest.tx", "<template><object name='chest' gid='1' width='16' height='16'/></template>");
    const std::string body =
        csv_layer("", "1,1,1,1") +
        "<objectgroup><object name='spawn' type='door' x='20' y='4'/><object class='door' x='0' y='10' "
        "width='16' height='20'/>"
        "<object template='chest.tx' x='16' y='32'/><object name='far' x='-90' y='0'/></objectgroup>";
    const MapFile file = read_map_file(scratch.write("a.tmx", two_by_two(body)));
    CHECK(file.map.places() ==
          Places{{"spawn", {FaceId{1}}}, {"door", {FaceId{1}, FaceId{2}}}, {"chest", {FaceId{3}}}});
    CHECK_THAT(file.notes.at(0), says("'far'"));

    const Map isometric = read_map(scratch.write(
        "b.tmx", tmx("orientation='isometric' width='2' height='2' tilewidth='32' tileheight='16'", body)));
    CHECK(parse_position(isometric, "spawn") == isometric.face(1, 0));
    CHECK(parse_position(isometric, "@32,24") == isometric.face(1, 1));
}

TEST_CASE("What a Tiled map hides cannot make a check pass", "[io]") {
    const Scratch scratch;
    const std::string ground = csv_layer("name='ground'", "1,1,1,1");
    const auto coins =
        scratch.write("a.tmx", two_by_two(ground + "<objectgroup><object class='coin' x='4' y='4'/><object "
                                                   "class='coin' x='99' y='4'/></objectgroup>"));
    CHECK(read_map(coins).places().empty());

    const auto walls =
        scratch.write("b.tmx", two_by_two("<tileset firstgid='1'><tile id='1'><properties><property "
                                          "name='cost' value='inf'/></properties></tile></tileset>" +
                                          ground + csv_layer("name='walls' visible='0'", "0,2,0,0")));
    CHECK(face_prices(read_map(walls)) == std::vector<double>{1, infinity, 1, 1});
    CHECK(face_prices(read_map(walls, {.layers = {"ground", "walls"}})) ==
          std::vector<double>{1, infinity, 1, 1});
}

TEST_CASE("A damaged Tiled map is refused with its cause", "[io]") {
    const auto packed = [](std::size_t size) {
        return "<layer><data encoding='base64' compression='zlib'>" +
               io::to_base64(io::deflate_bytes(std::string(size, '\0'))) + "</data></layer>";
    };
    const std::string whole = two_by_two(csv_layer("", "1,1,1,1"));
    const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
        {two_by_two("<tileset firstgid='1' source='lost.tsx'/>"), "lost.tsx: cannot be opened"},
        {whole.substr(0, whole.size() - 25), "cut off"},
        {two_by_two(packed(1 << 20)), "expands beyond the declared size"},
        {two_by_two(packed(12)), "holds 12 bytes"},
        {two_by_two(csv_layer("", "1,1,1")), "a.tmx:3: the data holds 3 tiles"},
        {two_by_two(csv_layer("", "1,x,1,1")), "tile 2 of the data is 'x'"},
        {two_by_two(""), "no tile layer"},
        {boost::replace_all_copy(whole, "'2'", "'30000'"), "the declared size is 900000000"},
        {"<svg/>", "no Tiled map"},
    }));
    const Scratch scratch;
    CHECK_THROWS_WITH(read_map(scratch.write("a.tmx", text)), says("a.tmx") && says(cause));
}

TEST_CASE("Real Tiled maps have their checked sizes and tiles", "[maps]") {
    for (const auto& row : read_table(outside_map("tiled/CHECKED.tsv"))) {
        CAPTURE(row[0]);
        const MapFile file = read_map_file(outside_map("tiled/" + row[0]));
        const Grid& grid = file.map.grid();
        if (row[5] == "1") {
            CHECK(detail::concat(grid.origin, ',', grid.origin + Position{grid.columns - 1, grid.rows - 1}) ==
                  row[11]);
        } else {
            CHECK(to_string(Position{grid.columns, grid.rows}) == row[3] + ',' + row[4]);
        }
        std::size_t tiles = 0;
        for (const TileLayer& layer : file.layers) tiles += layer.tiles;
        CHECK(file.layers.size() == std::stoul(row[8]));
        CHECK(tiles == std::stoul(row[9]));
        if (row[13] == "-") continue;
        const Map twin = read_map(outside_map("tiled/" + row[13]), {.terrain = "id"});
        const Map by_id = read_map(outside_map("tiled/" + row[0]), {.terrain = "id"});
        const auto id_at = [](const Map& map, FaceId face) {
            return map.terrain().name(map.terrain().of(face));
        };
        CHECK(std::ranges::all_of(twin.faces(),
                                  [&](FaceId face) { return id_at(twin, face) == id_at(by_id, face); }));
    }
}

}  // namespace
}  // namespace wayfield::test
