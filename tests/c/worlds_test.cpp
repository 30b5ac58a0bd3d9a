// Maps, rules and edits give from C what they give from C++.
#include <numeric>

#include "twins.hpp"

namespace wayfield::test {
namespace {

Owned<wayfield_graph> graph_of(const wayfield_map* map, const wayfield_rules* rules = nullptr) {
    return {wayfield_graph_free, wayfield_graph_create, map, rules};
}

constexpr FaceId at(std::uint32_t index) {
    return FaceId{index};
}

}  // namespace

TEST_CASE("Every grid has the same parts and picks from C") {
    const auto kind = static_cast<GridKind>(GENERATE(range(0, 14)));
    wayfield_grid_options options = WAYFIELD_GRID_DEFAULTS;
    options.origin_col = -2;
    options.origin_row = 4;
    options.floors = 2;
    const Owned c_map{wayfield_map_free, wayfield_map_create, static_cast<int>(kind), 4, 3, &options};
    ok(wayfield_map_set_face_size(c_map, 32, 16, WAYFIELD_STEP_LENGTH_WORLD));
    const Map map = Map{Grid{kind, 4, 3, {-2, 4}}, 2}.with_layout({kind, 32, 16}, StepLength::world);
    require_same_graph(graph_of(c_map), FaceGraph{map});

    const auto info = result_of<wayfield_map_info>(wayfield_map_describe, c_map);
    CHECK(std::vector<std::size_t>{info.face_count, info.edge_count, info.vertex_count} ==
          std::vector{map.face_count(), map.edge_count(), map.vertex_count()});
    CHECK(std::vector{info.floor_count, info.kind, info.columns, info.rows, info.origin_col,
                      info.origin_row} == std::vector{2, static_cast<int>(kind), 4, 3, -2, 4});
    CHECK(Point{info.max.x, info.max.y} == map.bounds().max);
    for (const FaceId face : map.faces()) {
        const auto [col, row, floor] =
            result_of<wayfield_location>(wayfield_map_location, c_map, face.index());
        CHECK(map.face(col, row, floor) == face);
        CHECK(result_of<uint32_t>(wayfield_map_face, c_map, col, row, floor) == face.index());
        const auto [x, y] =
            result_of<wayfield_point>(wayfield_map_center, c_map, WAYFIELD_PART_FACE, face.index());
        CHECK(result_of<uint32_t>(wayfield_map_pick, c_map, WAYFIELD_PART_FACE, x, y, floor) == face.index());
        CHECK(result_of<uint32_t>(wayfield_map_pick, c_map, WAYFIELD_PART_EDGE, x + 1, y + 2, floor) ==
              map.pick<EdgeId>({x + 1, y + 2}, floor)->index());
        CHECK(list_from<uint32_t>(wayfield_map_related, c_map, WAYFIELD_RELATIONSHIP_BORDERS, face.index()) ==
              ids_of(map.borders(face)));
        CHECK(list_from<wayfield_point>(wayfield_map_outline, c_map, face.index(), 0U).at(1).x ==
              map.outline(face)[0][1].x);
    }
    CHECK(list_from<uint32_t>(wayfield_map_related, c_map, WAYFIELD_RELATIONSHIP_TOUCHES, 7U) ==
          ids_of(map.touches(VertexId{7})));
    CHECK(result_of<uint32_t>(wayfield_map_face, c_map, 2, 4, 0) == WAYFIELD_NONE);
    CHECK(result_of<uint32_t>(wayfield_map_pick, c_map, WAYFIELD_PART_FACE, 1e4, 0, 0) == WAYFIELD_NONE);
}

TEST_CASE("Floors from rows or from maps are joined by stairways from C") {
    const std::array rows{".2.", "#..", "..3", ".#."};
    wayfield_grid_options options = WAYFIELD_GRID_DEFAULTS;
    options.floors = 2;
    const Owned stacked{wayfield_map_free, wayfield_map_from_rows, WAYFIELD_GRID_SQUARE4, rows.data(), 4U,
                        &options};
    const Owned lower{
        wayfield_map_free, wayfield_map_from_rows, WAYFIELD_GRID_SQUARE4, rows.data(), 2U, nullptr};
    const Owned upper{
        wayfield_map_free, wayfield_map_from_rows, WAYFIELD_GRID_SQUARE4, &rows[2], 2U, nullptr};
    const std::array<const wayfield_map*, 2> floors{lower, upper};
    const Owned joined{wayfield_map_free, wayfield_map_from_floors, floors.data(), 2U};
    const Map map = Map::from_floors({Map::from_rows(GridKind::square4, {".2.", "#.."}),
                                      Map::from_rows(GridKind::square4, {"..3", ".#."})});
    for (wayfield_map* const c_map : std::array<wayfield_map*, 2>{stacked, joined}) {
        const wayfield_move lift{0, 6, 2.5};
        ok(wayfield_map_add_stairways(c_map, &lift, 1, "lift", 1));
        require_same_graph(graph_of(c_map),
                           FaceGraph{map.with_stairways({{at(0), at(6), "lift", 2.5, true}})});
    }
}

TEST_CASE("Polygons, masks and layouts come from C's arrays") {
    const std::array<wayfield_point, 5> points{{{0, 0}, {2, 0}, {2, 2}, {0, 2}, {4, 1}}};
    const Ids corners{0, 1, 2, 3, 1, 4, 2};
    const Ids sizes{4, 3};
    const std::array heights{0.0, 0.0, 0.0, 0.0, 3.0};
    const Owned mesh{wayfield_map_free,
                     wayfield_map_from_polygons,
                     points.data(),
                     5U,
                     corners.data(),
                     7U,
                     sizes.data(),
                     2U,
                     heights.data(),
                     5U,
                     nullptr};
    Polygons polygons{{{0, 0}, {2, 0}, {2, 2}, {0, 2}, {4, 1}}, {{0, 1, 2, 3}, {1, 4, 2}}};
    polygons.heights = {heights.begin(), heights.end()};
    require_same_graph(graph_of(mesh), FaceGraph{Map{polygons}});
    CHECK(
        result_of<wayfield_face_point>(wayfield_graph_snap_at_height, graph_of(mesh), 3, 1, 1.5, 0.1).face ==
        1);
    CHECK(result_of<wayfield_face_point>(wayfield_graph_snap, graph_of(mesh), -1, 1, 2).x ==
          Approx(0).margin(1e-5));
    CHECK(result_of<wayfield_face_point>(wayfield_graph_snap, graph_of(mesh), -1, 1, 0.5).face ==
          WAYFIELD_NONE);

    const Owned c_map{wayfield_map_free, wayfield_map_create, WAYFIELD_GRID_SQUARE4, 2, 2, nullptr};
    const std::array<wayfield_point, 3> frame{{{5, 5}, {2, 0}, {0, 3}}};
    ok(wayfield_map_set_layout(c_map, frame.data(), &frame[1], &frame[2], WAYFIELD_STEP_LENGTH_WORLD));
    ok(wayfield_map_mask(c_map, "\1\0\1\1", 4));
    const Map map =
        Map{Grid{GridKind::square4, 2, 2}}.with_layout({{5, 5}, {2, 0}, {0, 3}}, StepLength::world);
    require_same_graph(graph_of(c_map), FaceGraph{map.masked([](Position cell) {
                           return cell != Position{1, 0};
                       })});
}

TEST_CASE("Each rule and edit means from C what it means from C++") {
    const Owned c_map{wayfield_map_free, wayfield_map_create, WAYFIELD_GRID_SQUARE8, 5, 5, nullptr};
    const std::array names{"grass", "mud", "rock"};
    Ids terrains(25);
    terrains[6] = terrains[7] = 1;
    terrains[18] = 2;
    Numbers heights(25);
    std::iota(heights.begin(), heights.end(), 0);
    const std::array prices{std::nan(""), 3.0, infinity};
    ok(wayfield_map_set_terrains(c_map, terrains.data(), 25, names.data(), 3, prices.data(), 3));
    ok(wayfield_map_set_numbers(c_map, WAYFIELD_PART_FACE, "height", heights.data(), 25));
    CHECK(std::string{list_from<char>(wayfield_map_terrain, c_map, 6U).data()} == "mud");
    const Map map = Map{
        Grid{GridKind::square8, 5, 5},
        {{{"grass"}, {"mud", 3}, {"rock", infinity}},
         terrains}}.with_values(PartKind::face, "height", heights);

    const Owned c_rules{wayfield_rules_free, wayfield_rules_create};
    const Owned gate{wayfield_gate_free, wayfield_gate_create, nullptr, 0U, names.data(), 1U, nullptr, 0U};
    const Gate needs_grass{.needs = {"grass"}};
    const wayfield_facing north = WAYFIELD_FACING_NORTH;
    Rules rules;
    const auto agree = [&](wayfield_status status, const Rules& same) {
        ok(status);
        require_same_graph(graph_of(c_map, c_rules), FaceGraph{map, same});
    };
    agree(wayfield_rules_cost(c_rules, "*", 1.5), rules.cost("*", 1.5));
    agree(wayfield_rules_cost(c_rules, "mud", 4), rules.cost("mud", 4));
    agree(wayfield_rules_block(c_rules, "rock"), rules.block("rock"));
    agree(wayfield_rules_unit_size(c_rules, 2), rules.unit_size(2));
    agree(wayfield_rules_unit_size(c_rules, 1), rules.unit_size(1));
    agree(wayfield_rules_unit_radius(c_rules, 0.8), rules.unit_radius(0.8));
    agree(wayfield_rules_unit_radius(c_rules, 0), rules.unit_radius(0));
    agree(wayfield_rules_transition_cost(c_rules, "grass", "mud", 2),
          rules.transition_cost("grass", "mud", 2));
    agree(wayfield_rules_closed_sides(c_rules, "mud", &north, 1), rules.closed_sides("mud", {Facing::north}));
    agree(wayfield_rules_step_cost(c_rules, WAYFIELD_STEP_COST_MEAN), rules.step_cost(StepCost::mean));
    agree(wayfield_rules_diagonals(c_rules, WAYFIELD_DIAGONALS_ONE_OPEN),
          rules.diagonals(Diagonals::one_open));
    agree(wayfield_rules_diagonal_length(c_rules, 1.5), rules.diagonal_length(1.5));
    agree(wayfield_rules_climb(c_rules, 2, 0.5), rules.climb(2, 0.5));
    agree(wayfield_rules_edge_kind(c_rules, 10, 11, "river"), rules.edge_kind(at(10), at(11), "river"));
    agree(wayfield_rules_edge_kind_cost(c_rules, "river", 3), rules.edge_kind_cost("river", 3));
    agree(wayfield_rules_road_cost(c_rules, "river", 0.25), rules.road_cost("river", 0.25));
    agree(wayfield_rules_edge_cost(c_rules, 0, 1, 1, 2), rules.edge_cost(at(0), at(1), 1, 2));
    agree(wayfield_rules_wall(c_rules, 2, 3), rules.wall(at(2), at(3)));
    agree(wayfield_rules_one_way(c_rules, 3, 4), rules.one_way(at(3), at(4)));
    agree(wayfield_rules_portal(c_rules, 0, 24, 7), rules.portal(at(0), at(24), 7));
    agree(wayfield_rules_gate(c_rules, 20, gate), rules.gate(at(20), needs_grass));
    agree(wayfield_rules_gate(c_rules, 20, nullptr), rules.gate(at(20), {}));
    agree(wayfield_rules_gate_between(c_rules, 21, 22, gate), rules.gate(at(21), at(22), needs_grass));
    agree(wayfield_rules_lock(c_rules, 5, 14), rules.lock(at(5), at(14)));
    agree(wayfield_rules_slope(c_rules, "r.walk"), rules.slope(SlopeModel::r_walk()));
    agree(wayfield_rules_max_slope(c_rules, 4.5), rules.max_slope(4.5));

    FaceGraph graph{map, rules};
    const auto c_graph = graph_of(c_map, c_rules);
    const Owned before{wayfield_graph_free, wayfield_graph_snapshot, c_graph};
    const Owned c_edits{wayfield_edits_free, wayfield_edits_create};
    const auto edit = [&](wayfield_status status, const Edits& same) {
        ok(status);
        ok(wayfield_graph_apply(c_graph, c_edits));
        ok(wayfield_edits_clear(c_edits));
        graph.apply(same);
        require_same_graph(c_graph, graph);
    };
    const EdgeId edge = *map.edge_between(at(15), at(16));
    edit(wayfield_edits_terrain(c_edits, 18, "mud"), Edits{}.terrain(at(18), "mud"));
    edit(wayfield_edits_price(c_edits, 12, 0.7), Edits{}.price(at(12), 0.7));
    edit(wayfield_edits_block(c_edits, 13), Edits{}.block(at(13)));
    edit(wayfield_edits_number(c_edits, WAYFIELD_PART_FACE, 1, "height", 2),
         Edits{}.value(at(1), "height", 2));
    edit(wayfield_edits_text(c_edits, WAYFIELD_PART_EDGE, edge.index(), "kind", "river"),
         Edits{}.value(edge, "kind", "river"));
    edit(wayfield_edits_edge_cost(c_edits, 2, 3, 0, 5), Edits{}.edge_cost(at(2), at(3), 0, 5));
    edit(wayfield_edits_wall(c_edits, 8, 9), Edits{}.wall(at(8), at(9)));
    edit(wayfield_edits_portal(c_edits, 4, 20, 1), Edits{}.portal(at(4), at(20), 1));
    edit(wayfield_edits_gate(c_edits, 9, gate), Edits{}.gate(at(9), needs_grass));
    edit(wayfield_edits_gate_between(c_edits, 21, 22, nullptr), Edits{}.gate(at(21), at(22), {}));
    edit(wayfield_edits_key(c_edits, 1, names.data(), 1), Edits{}.key(at(1), {"grass"}));
    CHECK(result_of<uint64_t>(wayfield_graph_revision, c_graph) == 11);
    const Owned edited{wayfield_map_free, wayfield_graph_map, c_graph};
    CHECK(result_of<uint32_t>(wayfield_map_edge_between, edited, 15U, 16U) == edge.index());
    CHECK(result_of<uint32_t>(wayfield_map_edge_between, edited, 15U, 17U) == WAYFIELD_NONE);
    CHECK(result_of<double>(wayfield_map_number, edited, WAYFIELD_PART_FACE, 1U, "height") == 2);
    CHECK(std::string{
              list_from<char>(wayfield_map_text, edited, WAYFIELD_PART_EDGE, edge.index(), "kind").data()} ==
          "river");
    CHECK(std::string{list_from<char>(wayfield_graph_key, c_graph, 1U, 0U).data()} == "grass");
    CHECK(list_from<char>(wayfield_graph_key, c_graph, 1U, 1U).size() == 1);
    require_same_graph(before, FaceGraph{map, rules});

    const std::vector<char> bytes = list_from<char>(wayfield_graph_write, c_graph);
    const Owned read{wayfield_graph_free, wayfield_graph_read, bytes.data(), bytes.size()};
    require_same_graph(read, graph);
    const Owned finder{wayfield_finder_free, wayfield_finder_create, read};
    CHECK(result_of<wayfield_path>(wayfield_finder_find, finder, 0U, 9U, nullptr, nullptr).cost ==
          PathFinder{graph}.find(at(0), at(9)).cost);
    wayfield_map* alone = nullptr;
    CHECK(wayfield_map_read("level.wayfield", bytes.data(), bytes.size(), nullptr, &alone) ==
          WAYFIELD_BAD_INPUT);
    CHECK_THAT(wayfield_error_message(), says("level.wayfield: it was saved with rules"));
}

TEST_CASE("C reads saved maps in every build, and other formats where there are readers") {
    const Twins twins;
    const std::vector<char> bytes = list_from<char>(wayfield_graph_write, twins.c_graph);
    require_same_graph(
        graph_of(Owned{wayfield_map_free, wayfield_map_read, "a", bytes.data(), bytes.size(), nullptr}),
        twins.graph);

    const std::string text =
        R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilecount="1"/><layer name="l" width="2" height="1"><data encoding="csv">1,1</data></layer>
        <objectgroup><object id="1" name="spawn" x="12" y="4"><point/></object></objectgroup></map>)";
#ifdef WAYFIELD_HAS_IO
    const Owned level{wayfield_map_free, wayfield_map_read, "./levels/a.tmx",
                      text.data(),       text.size(),       nullptr};
    CHECK(list_from<uint32_t>(wayfield_map_place, level, "spawn") == Ids{1});
    wayfield_read_options hexes = WAYFIELD_READ_DEFAULTS;
    hexes.grid = WAYFIELD_GRID_HEX_ODD_R;
    const Owned c_map{wayfield_map_free, wayfield_map_read, "a.txt", "..\r\n#3\r\n", 8U, &hexes};
    require_same_graph(graph_of(c_map), FaceGraph{Map::from_rows(GridKind::hex_odd_r, {"..", "#3"})});
#else
    wayfield_map* level = nullptr;
    CHECK(wayfield_map_read("a.tmx", text.data(), text.size(), nullptr, &level) == WAYFIELD_UNSUPPORTED);
#endif
}

}  // namespace wayfield::test
