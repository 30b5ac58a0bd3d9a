// Gates and the rules of tactics, in rules files, saved maps and the files of map editors.
#include <sstream>

#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/saved_map.hpp>

#include "io/editor_files.hpp"
#include "support/same_moves.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

Rules game_rules_in(const std::string& text, const Map& map) {
    const Scratch scratch;
    return RulesFile{scratch.write("game.toml", text)}.rules_for(map);
}

std::string bytes_of_game(const FaceGraph& graph) {
    std::ostringstream out;
    write_graph(graph, out);
    return out.str();
}

/// Its tile 2 has a property that speaks of collision.
std::string ledge_tileset() {
    return "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10' tilecount='4' columns='4'><tile "
           "id='1'>" +
           property("collides_up", "true") + "</tile></tileset>";
}

/// The neighbours that a ledge in the middle of 3 by 3 faces shuts out, with these flags in its top four
/// bits.
std::string shut_out_by_ledge(const std::string& orientation, unsigned flags, Facing side = Facing::north) {
    const std::string ids = detail::concat("1,1,1,1,", flags << 28U | 2U, ",1,1,1,1");
    const Map map = read_tmx(tmx(orientation + " tilewidth='10' tileheight='10' width='3' height='3'",
                                 ledge_tileset() + csv_layer("name='a'", ids)));
    const FaceGraph graph{map, Rules{}.closed_sides("2", {side})};
    std::string labels;
    for (const FaceId other : map.neighbors(map.face(1, 1))) {
        if (graph.move_cost(other, map.face(1, 1)) == infinity) labels += map.label(other);
    }
    return labels;
}

TEST_CASE("Gates and tactics in a rules file are those of the same calls, and are saved", "[io]") {
    const Map map = Map::from_rows(GridKind::square4, {"..2.", ".3..", "...."});
    const auto at = [&](int col, int row) { return map.face(col, row); };
    const FaceGraph graph{map, game_rules_in(R"(
lock = [{ key = [0, 2], door = [3, 0] }]
gate = [{ at = [3, 0], open_to = ["Red", "blue"] }, { from = [3, 2], to = [2, 2], needs = "pass", closed_to = 7 }]
key = [{ at = [1, 2], grants = ["pass", "lamp"] }]
transition_cost = [{ from = ".", to = 2, cost = 3, back = 1 }, { from = "3", to = "*", cost = 0.5 }]
edge_kind = [{ kind = "river", from = [0, 0], to = [0, 1] }, { kind = "road", through = [[0, 0], [1, 0], [1, 1]] }]
[cost]
gate = 2
[closed_sides]
2 = ["south", "North_East"]
[road_cost]
road = 0.5
[edge_kind_cost]
river = 2
)",
                                             map)};
    Rules rules;
    rules.cost("gate", 2).gate(at(3, 0), {.open_to = {"Red", "blue"}}).lock(at(0, 2), at(3, 0));
    rules.gate(at(2, 2), at(3, 2), {.needs = {"pass"}, .closed_to = {"7"}})
        .key(at(1, 2), "pass")
        .key(at(1, 2), "lamp");
    rules.transition_cost(".", "2", 3).transition_cost("2", ".", 1).transition_cost("3", "*", 0.5);
    rules.edge_kind(at(0, 0), at(0, 1), "river")
        .edge_kind(at(0, 0), at(1, 0), "road")
        .edge_kind(at(1, 0), at(1, 1), "road");
    rules.closed_sides("2", {Facing::north_east, Facing::south})
        .road_cost("road", 0.5)
        .edge_kind_cost("river", 2);
    CHECK((bytes_of_game(graph) == bytes_of_game(FaceGraph{map, rules})));
    CHECK(graph.route_cost(std::array{at(0, 1), at(0, 0), at(1, 0), at(1, 1), at(2, 1)}) ==
          3 + 0.5 + 0.5 + 1.5);

    std::istringstream in{bytes_of_game(graph)};
    const FaceGraph loaded = read_graph(in);
    require_same_moves(loaded, graph);
    require_same_moves(loaded.ungated(), graph.ungated());
    CHECK(loaded.rules().rule_set().face_gates == rules.rule_set().face_gates);
    CHECK(loaded.rules().rule_set().passage_gates == rules.rule_set().passage_gates);
    CHECK(loaded.rules().rule_set().keys == rules.rule_set().keys);
}

TEST_CASE("Faulty gates and tactics in a rules file are refused by line", "[io]") {
    const Map map{Grid{GridKind::square4, 3, 3}};
    for (const auto& [text, message] : std::map<std::string, std::string>{
             {"[[gate]]\nat = [0, 0]", ":1: this gate has none of"},
             {"[[gate]]\nneeds = 'a'", ":1: this gate needs either 'at'"},
             {"[[gate]]\nfrom = [0, 0]\nto = [0, 0]\nneeds = 'a'", ":1: a gate cannot stand between"},
             {"[[gate]]\nat = [0, 0]\nneeds = true", ":3: needs must be a name"},
             {"[[key]]\nat = [0, 0]\ngrants = ''", ":3: a permission needs a name"},
             {"[[lock]]\nkey = [0, 0]", ":1: this lock has no 'door'"},
             {"[[edge_kind]]\nkind = 'road'\nthrough = [[0, 0], [1, 1]]", ":1: 0,0 and 1,1 share no edge"},
             {"[[transition_cost]]\nfrom = '*'\nto = '*'\ncost = 1", ":1: a transition must name"},
             {"[closed_sides]\nledge = 'nort'", "did you mean 'north'"},
             {"[road_cost]\nroad = inf", ":2: the price of roads"}}) {
        CHECK_THROWS_WITH(game_rules_in(text, map), says(message));
    }
}

TEST_CASE("A route goes round tiles that are closed on their top side", "[io]") {
    const std::string ledges = ledge_tileset() + csv_layer("name='a'", "1,1,1,1, 2,2,2,1, 1,1,1,1");
    const auto cost = [](const std::string& body, const Rules& rules) {
        const Map map = read_tmx(orthogonal(4, 3, body), {.grid = GridKind::square4});
        return PathFinder{FaceGraph{map, rules}}.find(map.face(0, 0), map.face(0, 1)).cost;
    };
    CHECK_THROWS_AS(cost(ledges, {}), UnpricedTerrain);
    CHECK(cost(ledges, Rules{}.closed_sides("2", {Facing::north})) == 7);
    Rules rules = Rules{}.closed_sides("collides_up=true", {Facing::north});
    const std::string with_ladder = ledges + csv_layer("name='b'", "0,0,0,0, 0,3,0,0, 0,0,0,0");
    CHECK(cost(with_ladder, rules) == 7);
    CHECK(cost(with_ladder, rules.cost("3", 1)) == 3);
}

TEST_CASE("The closed sides of a flipped tile are flipped with it", "[io]") {
    const std::string square = "orientation='orthogonal'";
    CHECK(shut_out_by_ledge(square, 0b1000) == "1,0");
    CHECK(shut_out_by_ledge(square, 0b0100) == "1,2");
    CHECK(shut_out_by_ledge(square, 0b0010) == "0,1");
    CHECK(shut_out_by_ledge(square, 0b1010) == "2,1");  // A quarter turn clockwise.
    CHECK(shut_out_by_ledge("orientation='isometric'", 0) == "1,0");
    CHECK(shut_out_by_ledge("orientation='isometric'", 0b1000) == "0,1");
    const std::string hex = "orientation='hexagonal' hexsidelength='5' staggeraxis='y' staggerindex='odd'";
    CHECK(shut_out_by_ledge(hex, 0, Facing::east) == "2,1");
    CHECK(shut_out_by_ledge(hex, 0b0010, Facing::east) == "2,2");
    CHECK(shut_out_by_ledge(hex, 0b1001, Facing::east) == "2,0");
}

TEST_CASE("The closed sides of a flipped LDtk tile are flipped with it", "[io]") {
    const Map map = read_from({{"a.ldtkl", R"({"pxWid": 32, "pxHei": 8, "layerInstances": [
        {"__identifier": "G", "__type": "IntGrid", "__gridSize": 8, "__cWid": 4, "__cHei": 1, "intGridCsv": [0, 0, 0, 0]},
        {"__identifier": "Rails", "__type": "Tiles", "__gridSize": 8, "__cWid": 4, "__cHei": 1,
         "gridTiles": [{"px": [0, 0], "t": 5, "f": 0}, {"px": [24, 0], "t": 5, "f": 1}]}]})"}},
                              "a.ldtkl");
    const FaceGraph graph{map, Rules{}.closed_sides("layer:Rails", {Facing::east})};
    CHECK(sorted_moves(graph) == std::vector<Move>{{FaceId{1}, FaceId{2}, 1}, {FaceId{2}, FaceId{1}, 1}});
}

}  // namespace
}  // namespace wayfield::test
