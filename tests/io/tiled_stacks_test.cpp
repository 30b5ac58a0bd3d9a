// Which of the tiles and objects on a face gives its price.
#include <wayfield/edits.hpp>

#include "io/editor_files.hpp"
#include "support/catch.hpp"

namespace wayfield::test {
namespace {

/// Tile 2 blocks, 3 costs 4, 4 has no price, 5 is solid, and 6 and 7 have collision shapes.
const std::string stack_tiles =
    "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='1' class='rock'>" +
    property("cost", "inf") + "</tile><tile id='2'>" + property("cost", "4") +
    "</tile><tile id='3' class='flower'/><tile id='4'>" + property("solid", "true") +
    "</tile><tile id='5' class='crate'><objectgroup><object x='2' y='2' width='6' "
    "height='6'><ellipse/></object>"
    "</objectgroup></tile><tile id='6'><objectgroup><object width='10' "
    "height='2'/></objectgroup></tile></tileset>";

Map stacked(const std::string& layers, const ReadOptions& options = {}) {
    return read_tmx(orthogonal(4, 1, stack_tiles + layers), options);
}

std::string on_floor(const std::string& layers) {
    return csv_layer("name='floor'", "1,1,1,1") + layers;
}

TEST_CASE("The topmost stated price counts, in hidden layers too", "[io]") {
    const Map map = stacked(csv_layer("name='under' visible='0'", "0,2,2,4") +
                            csv_layer("name='floor'", "1,1,1,0") + csv_layer("name='top'", "4,4,3,0"));
    CHECK(face_prices(map) == Prices{1, infinity, 4, infinity});
    CHECK(face_prices(map, Rules{}.cost("*", 2)) == Prices{2, infinity, 4, infinity});
    CHECK(face_prices(map, Rules{}.cost("flower", 3)) == Prices{3, 3, 4, 3});
    CHECK(face_prices(map, Rules{}.cost("layer:floor", 5)) == Prices{5, 5, 4, infinity});
    CHECK(face_prices(map, Rules{}.cost("empty", 7)) == Prices{1, infinity, 4, 7});
    CHECK(labels_of(map, "terrain:flower") == "0,0 1,0 3,0");
    CHECK(map.terrain().price(map.terrain().of(FaceId{1})) == infinity);
    CHECK_THROWS_WITH(face_prices(map, Rules{}.block("Rock")), says("did you mean 'rock'"));

    FaceGraph graph{map};
    graph.apply(Edits{}
                    .terrain(FaceId{2}, "flower")
                    .terrain(FaceId{0}, map.terrain().describe(map.terrain().of(FaceId{1}))));
    CHECK(graph.price(FaceId{2}) == 1);
    CHECK(graph.price(FaceId{0}) == infinity);
}

TEST_CASE("Chosen layers are ground, and the others do not count", "[io]") {
    const std::string layers =
        on_floor(csv_layer("name='draft' visible='0'", "4,2,0,0") +
                 "<objectgroup name='o'><object name='pit' x='20' width='10' height='10'>" +
                 property("cost", "9") + "</object></objectgroup>");
    CHECK(face_prices(stacked(layers)) == Prices{1, infinity, 9, 1});
    CHECK(face_prices(stacked(layers, {.layers = {"floor"}})) == Prices{1, 1, 1, 1});
    CHECK(face_prices(stacked(layers, {.layers = {"draft", "o"}})) == Prices{1, infinity, 9, infinity});
    CHECK(labels_of(stacked(layers, {.layers = {"floor"}}), "pit") == "2,0");
}

TEST_CASE("Objects count only with a stated price", "[io]") {
    const Map map =
        stacked(on_floor("<objectgroup name='things'><object class='mud' y='1' width='20' height='9'/>"
                         "<object name='zone' x='10' width='30' height='10'/></objectgroup>"));
    CHECK(face_prices(map, Rules{}.cost("1", 2).block("*")) == Prices{2, 2, 2, 2});
    CHECK(face_prices(map, Rules{}.cost("mud", 3).cost("zone", 5)) == Prices{3, 3, 5, 5});
    CHECK(face_prices(map, Rules{}.block("layer:things")) == Prices(4, infinity));
    CHECK(labels_of(map, "zone") == "2,0");
    CHECK(labels_of(map, "area:zone") == "1,0 2,0 3,0");
    CHECK(labels_of(map.masked([](Position at) { return at.col != 2; }), "area:zone") == "1,0 3,0");
    CHECK_THROWS_WITH(labels_of(map, "area:zoo"), says("no object 'zoo'"));
}

TEST_CASE("A map of objects alone has open ground", "[io]") {
    const Map map =
        stacked("<objectgroup name='Solid'><object x='10' width='10' height='10'/></objectgroup>");
    CHECK(face_prices(map, Rules{}.block("layer:Solid")) == Prices{1, infinity, 1, 1});
}

TEST_CASE("A blocked polyline is a wall between faces", "[io]") {
    const Map map =
        stacked(on_floor("<objectgroup><object class='barrier' x='21' y='-5'><polyline points='0,0 "
                         "0,20'/></object></objectgroup>"));
    CHECK_THROWS_WITH(FaceGraph{map}, says("'barrier'"));
    for (const Map& each : {map, map.masked([](Position at) { return at.col > 0; })}) {
        const FaceGraph graph{each, Rules{}.block("barrier")};
        CHECK(graph.open_face_count() == each.face_count());
        CHECK(graph.move_cost(each.face(1, 0), each.face(2, 0)) == infinity);
        CHECK(graph.move_cost(each.face(2, 0), each.face(1, 0)) == infinity);
        CHECK(graph.move_cost(each.face(2, 0), each.face(3, 0)) == 1);
    }
    CHECK(FaceGraph{map, Rules{}.cost("barrier", 1)}.move_count() == 6);
}

TEST_CASE("A collision shape over a face's centre blocks it", "[io]") {
    const Map map = stacked(on_floor(csv_layer("name='top'", "6,7,0,0") +
                                     "<objectgroup><object gid='6' x='30' y='10'/></objectgroup>"));
    CHECK(face_prices(map) == Prices{infinity, 1, 1, infinity});
    CHECK(face_prices(map, Rules{}.cost("*", 2)) == Prices{infinity, 2, 2, infinity});
    CHECK(face_prices(map, Rules{}.cost("crate", 3)) == Prices{3, 1, 1, 3});
    CHECK(face_prices(map, Rules{}.cost("shape:collision", 5)) == Prices{5, 1, 1, 5});
}

TEST_CASE("A price for a layer opens no collision shape", "[io]") {
    const std::string crate = "<object gid='6' x='30' y='10'/></objectgroup>";
    const Map map = stacked(csv_layer("name='floor'", "6,7,1,1") + "<objectgroup name='things'>" + crate);
    const Rules by_layer = Rules{}.cost("layer:floor", 2).cost("layer:th*", 3);
    CHECK(face_prices(map, by_layer) == Prices{infinity, 2, 2, infinity});
    CHECK(face_prices(map, Rules{by_layer}.cost("shape:collision", 5)) == Prices{5, 2, 2, 5});
    CHECK(face_prices(map, Rules{by_layer}.cost("cr*", 4)) == Prices{4, 2, 2, 4});
    CHECK(face_prices(stacked(on_floor("<objectgroup>" + property("cost", "3") + crate))) ==
          Prices{1, 1, 1, infinity});
}

TEST_CASE("A blocked object is a wall where it is too thin to hold a centre", "[io]") {
    const std::string shape =
        GENERATE("x='19' width='2' height='10'>", "x='19' width='2' height='10'><ellipse/>",
                 "x='19' width='2' height='10'><capsule/>",
                 // Its arm reaches round the second centre, and holds the first.
                 "><polygon points='0,0 21,0 21,10 19,10 19,2 8,2 8,10 0,10'/>");
    const Map map =
        stacked(on_floor("<objectgroup><object name='wall 3' " + shape + "</object></objectgroup>"));
    CHECK(map.notes().empty());
    CHECK_THROWS_WITH(FaceGraph{map}, says("'wall 3'"));
    const FaceGraph graph{map, Rules{}.block("wall 3")};
    CHECK((graph.is_open(FaceId{1}) && graph.is_open(FaceId{2})));
    CHECK(graph.move_cost(FaceId{1}, FaceId{2}) == infinity);
    CHECK(graph.move_cost(FaceId{2}, FaceId{1}) == infinity);
    CHECK(graph.move_cost(FaceId{2}, FaceId{3}) == 1);
    CHECK(FaceGraph{map, Rules{}.cost("wall 3", 1)}.move_count() == 6);
}

TEST_CASE("A wall that is in no move's way is noted, and a rule may name it", "[io]") {
    const Map map =
        stacked(on_floor("<objectgroup><object name='wall' x='9' width='2' height='2'/></objectgroup>"));
    REQUIRE(map.notes().size() == 1);
    CHECK_THAT(map.notes().front(), says("blocks nothing: 'wall'"));
    CHECK(FaceGraph{map}.move_count() == 6);
    CHECK(Rules{}.block("wall").unused_terrains(map).empty());
}

TEST_CASE("Names that speak of collision need a price", "[io]") {
    const auto [layer, name] = GENERATE(table<std::string, std::string>({
        {csv_layer("name='a'", "0,5,0,0"), "solid=true"},
        {csv_layer("name='Walls2' visible='0'", "0,4,0,0"), "layer:Walls2"},
        {"<group name='myCollisions'>" + csv_layer("name='a'", "0,4,0,0") + "</group>", "layer:myCollisions"},
        {csv_layer("name='a' class='Obstacle'", "0,4,0,0"), "Obstacle"},
        {"<layer>" + property("collidable", "true") + "<data encoding='csv'>0,4,0,0</data></layer>",
         "collidable=true"},
        {"<layer>" + property("isWalkable", "false") + "<data encoding='csv'>0,4,0,0</data></layer>",
         "isWalkable=false"},
        {"<objectgroup name='blocked'><object x='10' width='10' height='10'/></objectgroup>",
         "layer:blocked"},
        {"<objectgroup><object name='wall 3' x='10' width='10' height='10'/></objectgroup>", "wall 3"},
    }));
    const Map map = stacked(on_floor(layer));
    CHECK_THROWS_AS(FaceGraph{map}, UnpricedTerrain);
    CHECK_THROWS_WITH(FaceGraph{map}, says('\'' + name + "' (first at 1,0)"));
    CHECK(face_prices(map, Rules{}.block(name)) == Prices{1, infinity, 1, 1});
    // The floor's stated price would open a wall that only "*" blocks.
    CHECK_THROWS_AS(face_prices(map, Rules{}.cost("layer:floor", 1).block("*")), UnpricedTerrain);
}

TEST_CASE("Other names, and walls that have a price, need none", "[io]") {
    for (const std::string name : {"Wallpaper", "swallow", "No collision", "Blockade"})
        CHECK(face_prices(stacked(on_floor(csv_layer("name='" + name + "'", "0,4,0,0")))) ==
              Prices{1, 1, 1, 1});
    CHECK(face_prices(stacked(on_floor(csv_layer("name='Walls'", "2,3,6,0")))) ==
          Prices{infinity, 4, infinity, 1});
    CHECK(face_prices(stacked(on_floor("<objectgroup><object name='wall lamp' width='10' height='10'>" +
                                       property("solid", "false") + "</object></objectgroup>"))) ==
          Prices{1, 1, 1, 1});
}

TEST_CASE("Collision is heard in any spelling", "[io]") {
    for (const std::string name : {"No Walk", "UIWall", "wallslayer", "is_solid", "COLLISIONS"})
        CHECK_THROWS_AS(FaceGraph{stacked(on_floor(csv_layer("name='" + name + "'", "0,4,0,0")))},
                        UnpricedTerrain);
    for (const auto& [name, value] :
         {std::pair{"canWalk", "false"}, {"blocks_movement", "1"}, {"type", "wall"}}) {
        const std::string layer =
            "<layer>" + property(name, value) + "<data encoding='csv'>0,4,0,0</data></layer>";
        CHECK_THROWS_AS(FaceGraph{stacked(on_floor(layer))}, UnpricedTerrain);
    }
}

TEST_CASE("Neither a thin shape nor a numbered room opens a wall", "[io]") {
    CHECK_THROWS_AS(
        FaceGraph{stacked(on_floor("<objectgroup name='Collision'><object gid='7' y='10'/></objectgroup>"))},
        UnpricedTerrain);
    const Map map = stacked(csv_layer("", "1,2,1,1") +
                            "<objectgroup><object name='1' width='40' height='10'/></objectgroup>");
    CHECK(face_prices(map, Rules{}.cost("1", 3)) == Prices{3, infinity, 3, 3});
}

TEST_CASE("The rule for the rest prices a doubtful tile, but no object", "[io]") {
    CHECK(face_prices(stacked(on_floor(csv_layer("", "0,5,0,0"))), Rules{}.cost("*", 2)) ==
          Prices{2, 2, 2, 2});
    CHECK(face_prices(stacked(csv_layer("visible='0'", "0,5,0,0")), Rules{}.cost("empty", 1).block("*")) ==
          Prices{1, infinity, 1, 1});
    const Map map =
        stacked(on_floor("<objectgroup><object class='wall' width='10' height='10'/></objectgroup>"));
    CHECK_THROWS_AS(face_prices(map, Rules{}.cost("*", 2)), UnpricedTerrain);
}

TEST_CASE("Objects that overlap without end are refused", "[io]") {
    std::string objects;
    for (int i = 0; i < 12'000; ++i)
        objects += detail::concat("<object name='", i, "' width='10' height='10'/>");
    CHECK_THROWS_WITH(stacked(on_floor("<objectgroup>" + objects + "</objectgroup>")),
                      says("overlap too much"));
}

}  // namespace
}  // namespace wayfield::test
