// What a page needs to show a map and its searches is from C what it is from C++.
#include <wayfield/generate.hpp>
#include <wayfield/storeys.hpp>

#include "twins.hpp"

namespace wayfield::test {
namespace {

template <class Function, class... Given>
std::string text_from(Function function, const Given&... given) {
    return list_from<char>(function, given...).data();
}

template <class Function, class... Given>
Owned<wayfield_graph> graph_on(Function make_map, const Given&... given) {
    return {wayfield_graph_free, wayfield_graph_create, Owned{wayfield_map_free, make_map, given...},
            nullptr};
}

template <class Function>
std::vector<Move> moves_by(Function function, const wayfield_graph* graph) {
    std::vector<Move> moves;
    for (const auto [from, to, cost] : list_from<wayfield_move>(function, graph))
        moves.push_back({FaceId{from}, FaceId{to}, cost});
    return moves;
}

/// Prices them all at 1.
std::vector<std::string> settle_unpriced(const wayfield_map* map) {
    const Owned rules{wayfield_rules_free, wayfield_rules_create};
    std::vector<std::string> names;
    for (std::string name;
         !(name = text_from(wayfield_map_unpriced, map, rules, static_cast<uint32_t>(names.size()))).empty();)
        names.push_back(name);
    wayfield_graph* graph = nullptr;
    for (const std::string& name : names) {
        CHECK(text_from(wayfield_map_unpriced, map, rules, 0U) == name);
        CHECK(wayfield_graph_create(map, rules, &graph) == WAYFIELD_UNPRICED_TERRAIN);
        ok(wayfield_rules_cost(rules, name.c_str(), 1));
        if (name == "*") break;
    }
    CHECK(text_from(wayfield_map_unpriced, map, rules, 0U).empty());
    ok(wayfield_graph_create(map, rules, &graph));
    wayfield_graph_free(graph);
    return names;
}

void give(wayfield_files* files, const char* name, std::string_view bytes) {
    ok(wayfield_files_add(files, name, bytes.data(), bytes.size()));
}

}  // namespace

TEST_CASE("Generated maps and endless windows are the same from C") {
    const auto kind = GENERATE(GridKind::square4, GridKind::hex_odd_r, GridKind::triangle);
    const int number = static_cast<int>(kind);
    const Grid grid{kind, 14, 11};
    require_same_graph(graph_on(wayfield_map_generate_terrain, number, 14, 11, 7U, 5, 0.2, 4),
                       FaceGraph{generate_terrain(grid, {7, 5, 0.2, 4})});
    require_same_graph(graph_on(wayfield_map_generate_rooms, number, 14, 11, 7U, 5),
                       FaceGraph{generate_rooms(grid, {7, 5})});
    require_same_graph(graph_on(wayfield_map_generate_maze, number, 14, 11, 7U),
                       FaceGraph{generate_maze(grid, 7)});

    const Window window = endless_window(kind, {-3, -2}, {2, 4});
    const Owned c_map{wayfield_map_free, wayfield_map_endless_window, number, -3, -2, 2, 4};
    CHECK(result_of<uint32_t>(wayfield_map_face, c_map, -3, -2, 0) == window.faces.front().index());
    const Owned c_graph{wayfield_graph_free, wayfield_graph_create, c_map, nullptr};
    const FaceGraph graph{window.map};
    require_same_graph(c_graph, graph);

    const Ids among = ids_of(window.faces);
    const auto found = result_of<wayfield_audit>(wayfield_graph_audit_among, c_graph, "euclidean",
                                                 among.data(), among.size(), nullptr, nullptr, nullptr);
    const Audit expected = audit(graph, named_heuristic(graph, "euclidean"), {.among = window.faces});
    CHECK(found.pairs == among.size() * among.size());
    CHECK(found.mean_ratio == expected.mean_ratio);
    CHECK(found.overestimates.count == expected.overestimates.count);
    wayfield_audit none{};
    CHECK(wayfield_graph_audit_among(c_graph, "zero", nullptr, 0, nullptr, nullptr, nullptr, &none) ==
          WAYFIELD_BAD_INPUT);
}

TEST_CASE("Lists of all faces hold from C what C++ says of each") {
    const Twins twins{GridKind::hex_odd_r};
    const Map& map = twins.graph.map();
    const Owned c_regions{wayfield_reachability_free, wayfield_reachability_create, twins.c_graph, nullptr};
    const Reachability regions{twins.graph};
    const auto prices = list_from<double>(wayfield_graph_prices, twins.c_graph);
    const auto terrains = list_from<uint32_t>(wayfield_map_terrains, twins.c_map);
    const auto labels = list_from<uint32_t>(wayfield_reachability_labels, c_regions);
    const auto estimates = list_from<double>(wayfield_graph_estimates, twins.c_graph, "2 * manhattan", 47U);
    const Heuristic manhattan = named_heuristic(twins.graph, "manhattan");
    REQUIRE(std::vector{prices.size(), terrains.size(), labels.size(), estimates.size()} ==
            std::vector(4, map.face_count()));
    for (const FaceId face : map.faces()) {
        const uint32_t at = face.index();
        CHECK(prices[at] == twins.graph.price(face));
        CHECK(terrains[at] == map.terrain().of(face).index());
        CHECK(text_from(wayfield_map_terrain_name, twins.c_map, terrains[at]) ==
              std::string(1, yard[at / 8][at % 8]));
        CHECK(labels[at] ==
              (twins.graph.is_open(face) ? regions.region(face)->first.index() : WAYFIELD_NONE));
        CHECK(estimates[at] == 2 * manhattan(face, FaceId{47}));
    }

    std::size_t count = 0;
    CHECK(wayfield_map_terrain_name(twins.c_map, 300, nullptr, 0, &count) == WAYFIELD_BAD_INPUT);
    // Only the work would find the fault in this formula.
    std::vector<double> room(48, -1);
    ok(wayfield_graph_estimates(twins.c_graph, "1 / dx", 47, nullptr, 0, &count));
    CHECK(count == 48);
    CHECK(wayfield_graph_estimates(twins.c_graph, "1 / dx", 47, room.data(), 47, &count) ==
          WAYFIELD_BUFFER_TOO_SMALL);
    CHECK(wayfield_graph_estimates(twins.c_graph, "1 / dx", 47, room.data(), 48, &count) ==
          WAYFIELD_BAD_INPUT);
    CHECK(room == std::vector<double>(48, -1));
}

TEST_CASE("Parts have the same centres, names and storeys from C") {
    const auto kind = GENERATE(GridKind::square8, GridKind::hex_even_q, GridKind::triangle);
    wayfield_grid_options options = WAYFIELD_GRID_DEFAULTS;
    options.origin_col = -2;
    options.floors = 2;
    const Owned c_map{wayfield_map_free, wayfield_map_create, static_cast<int>(kind), 4, 3, &options};
    const Map plan{Grid{kind, 4, 3, {-2, 0}}};
    const Map map{plan.grid(), 2};
    const auto compare = [&](wayfield_part_kind part_kind, const auto& parts) {
        std::vector<double> centers;
        for (const auto part : parts) {
            centers.insert(centers.end(), {map.center(part).x, map.center(part).y});
            CHECK(text_from(wayfield_map_label, c_map, part_kind, part.index()) == map.label(part));
            const auto on_plan = plan.pick<std::remove_const_t<decltype(part)>>(map.center(part));
            if (on_plan)
                CHECK(text_from(wayfield_map_coordinate, c_map, part_kind, part.index()) ==
                      to_string(plan.coordinate(*on_plan)));
        }
        CHECK(list_from<double>(wayfield_map_centers, c_map, part_kind) == centers);
    };
    compare(WAYFIELD_PART_FACE, map.faces());
    compare(WAYFIELD_PART_EDGE, map.edges());
    compare(WAYFIELD_PART_VERTEX, map.vertices());
    CHECK(list_from<int32_t>(wayfield_map_storeys, c_map) == storeys(map));
    CHECK(result_of<wayfield_bool>(wayfield_map_is_geographic, c_map) == 0);
    CHECK(result_of<wayfield_bool>(wayfield_map_is_y_up, c_map) == 0);

    const std::array<wayfield_point, 3> points{{{0, 0}, {1, 0}, {0, -1}}};
    const Ids corners{0, 1, 2};
    const uint32_t size = 3;
    ok(wayfield_map_set_layout(c_map, points.data(), &points[1], &points[2], WAYFIELD_STEP_LENGTH_UNIT));
    CHECK(result_of<wayfield_bool>(wayfield_map_is_y_up, c_map) == 1);
    const Owned mesh{wayfield_map_free,
                     wayfield_map_from_polygons,
                     points.data(),
                     3U,
                     corners.data(),
                     3U,
                     &size,
                     1U,
                     nullptr,
                     0U,
                     nullptr};
    CHECK(text_from(wayfield_map_label, mesh, WAYFIELD_PART_VERTEX, 2U) == "2");
    CHECK(text_from(wayfield_map_coordinate, mesh, WAYFIELD_PART_VERTEX, 2U).empty());
}

TEST_CASE("C lists the portals in force, and the steps that are barred between open faces") {
    const Twins twins{GridKind::square4};
    const Owned rules{wayfield_rules_free, wayfield_rules_create};
    const char* const key = "key";
    const Owned gate{wayfield_gate_free, wayfield_gate_create, &key, 1U, nullptr, 0U, nullptr, 0U};
    ok(wayfield_rules_wall(rules, 0, 1));
    ok(wayfield_rules_wall(rules, 4, 5));  // Face 5 is blocked.
    ok(wayfield_rules_one_way(rules, 2, 3));
    ok(wayfield_rules_edge_cost(rules, 3, 4, 2, 2));
    ok(wayfield_rules_gate_between(rules, 6, 7, gate));
    ok(wayfield_rules_portal(rules, 0, 1, 7));
    ok(wayfield_rules_portal(rules, 47, 0, 2.5));
    ok(wayfield_rules_portal(rules, 0, 5, 1));
    const Owned graph{wayfield_graph_free, wayfield_graph_create, twins.c_map, rules};
    const auto move = [](uint32_t from, uint32_t to, double cost = infinity) {
        return Move{FaceId{from}, FaceId{to}, cost};
    };
    CHECK(moves_by(wayfield_graph_portals, graph) == std::vector{move(0, 1, 7), move(47, 0, 2.5)});
    CHECK(moves_by(wayfield_graph_crossings, graph) == std::vector{move(0, 1), move(1, 0), move(3, 2),
                                                                   move(3, 4, 2), move(4, 3, 2), move(6, 7),
                                                                   move(7, 6)});

    const Owned edits{wayfield_edits_free, wayfield_edits_create};
    ok(wayfield_edits_edge_cost(edits, 0, 1, 0, 0));
    ok(wayfield_edits_block(edits, 7));
    ok(wayfield_edits_portal(edits, 47, 0, WAYFIELD_INFINITY));
    ok(wayfield_graph_apply(graph, edits));
    CHECK(moves_by(wayfield_graph_portals, graph) == std::vector{move(0, 1, 7)});
    CHECK(moves_by(wayfield_graph_crossings, graph) == std::vector{move(3, 2), move(3, 4, 2), move(4, 3, 2)});

    const char* const brass = "brass";
    ok(wayfield_edits_clear(edits));
    for (const uint32_t face : {9U, 2U, 4U}) ok(wayfield_edits_key(edits, face, &brass, 1));
    ok(wayfield_edits_key(edits, 4, nullptr, 0));
    ok(wayfield_graph_apply(graph, edits));
    std::array<uint32_t, 2> holders{};
    std::size_t count = 0;
    ok(wayfield_graph_key_faces(graph, holders.data(), holders.size(), &count));
    CHECK(holders == std::array<uint32_t, 2>{2, 9});

    const wayfield_move stairway{0, 47, 3};
    ok(wayfield_map_add_stairways(twins.c_map, &stairway, 1, "stairs", 0));
    CHECK(moves_by(wayfield_graph_portals, Owned{wayfield_graph_free, wayfield_graph_create, twins.c_map,
                                                 nullptr}) == std::vector{move(0, 47, 3), move(47, 0, 3)});
}

TEST_CASE("A finder from C takes a heuristic, keeps it right after edits, and can be watched") {
    Twins twins;
    const FaceId from{0};
    const std::array goals{FaceId{47}};
    const char* const name = GENERATE("manhattan", "landmarks", "center-distance");
    const auto compare = [&](const wayfield_path& found, bool is_guided) {
        std::vector<FaceId> expanded;
        PathOptions options{.on_expand = [&](FaceId face) { expanded.push_back(face); }};
        if (is_guided)
            options.heuristic = estimate_toward(twins.graph, named_heuristic(twins.graph, name), goals);
        const Path path = PathFinder{twins.graph}.find(from, goals, options);
        CHECK(found.cost == path.cost);
        CHECK(found.expanded == path.expanded);
        CHECK(list_from<uint32_t>(wayfield_finder_expanded, twins.c_finder) == ids_of(expanded));
    };
    const auto find = [&](const wayfield_path_options* options = nullptr) {
        return result_of<wayfield_path>(wayfield_finder_find, twins.c_finder, 0U, 47U, options, nullptr);
    };
    const auto reprice = [&](uint32_t face, double price) {
        const Owned edits{wayfield_edits_free, wayfield_edits_create};
        ok(wayfield_edits_price(edits, face, price));
        ok(wayfield_graph_apply(twins.c_graph, edits));
        twins.graph.apply(Edits{}.price(FaceId{face}, price));
    };
    ok(wayfield_finder_watch(twins.c_finder, 1));
    ok(wayfield_finder_use_heuristic(twins.c_finder, name));
    CHECK(wayfield_finder_use_heuristic(twins.c_finder, "1 +") == WAYFIELD_BAD_INPUT);
    compare(find(), true);
    reprice(22, 0.25);
    compare(find(), true);

    const uint32_t goal = 47;
    ok(wayfield_finder_start(twins.c_finder, 0, &goal, 1, nullptr, nullptr));
    CHECK(result_of<wayfield_path>(wayfield_finder_resume, twins.c_finder, 3U).status ==
          WAYFIELD_PATH_SEARCHING);
    CHECK(list_from<uint32_t>(wayfield_finder_expanded, twins.c_finder).size() == 3);
    reprice(38, 0.125);
    compare(result_of<wayfield_path>(wayfield_finder_resume, twins.c_finder, 1000U), true);

    wayfield_path_options options = WAYFIELD_PATH_DEFAULTS;
    options.algorithm = WAYFIELD_ALGORITHM_DIJKSTRA;
    CHECK(find(&options).expanded ==
          PathFinder{twins.graph}.find(from, goals, {.algorithm = Algorithm::dijkstra}).expanded);

    ok(wayfield_finder_use_heuristic(twins.c_finder, ""));
    compare(find(), false);
    ok(wayfield_finder_watch(twins.c_finder, 0));
    CHECK(find().status == WAYFIELD_PATH_FOUND);
    CHECK(list_from<uint32_t>(wayfield_finder_expanded, twins.c_finder).empty());

    ok(wayfield_finder_use_heuristic(twins.c_finder, "cheapest * chebyshev"));
    ok(wayfield_finder_watch(twins.c_finder, 1));
    ok(wayfield_finder_use_graph(twins.c_finder,
                                 graph_on(wayfield_map_create, WAYFIELD_GRID_SQUARE4, 8, 6, nullptr)));
    CHECK(find().cost == 12);
    options.algorithm = WAYFIELD_ALGORITHM_JPS;
    CHECK(find(&options).method == WAYFIELD_METHOD_JPS);
    CHECK(list_from<uint32_t>(wayfield_finder_expanded, twins.c_finder).empty());
}

TEST_CASE("C names the terrains that lack a price, as rules take them") {
    const Twins twins;
    CHECK(settle_unpriced(twins.c_map).empty());
    Ids terrains(48);
    std::vector<std::string> names{"a*", "Gg^Fp", "0"};
    while (names.size() < 40) names.push_back("kind " + std::to_string(names.size()));
    std::vector<const char*> given{""};
    for (const std::string& name : names) given.insert(given.end() - 1, name.c_str());
    for (uint32_t face = 0; face < 48; ++face) terrains[face] = std::min(face, 40U);
    ok(wayfield_map_set_terrains(twins.c_map, terrains.data(), 48, given.data(), given.size(), nullptr, 0));
    names.emplace_back("*");
    CHECK(settle_unpriced(twins.c_map) == names);
}

TEST_CASE("Files in C give a saved map and its rules") {
    const Twins twins;
    const Owned rules{wayfield_rules_free, wayfield_rules_create};
    ok(wayfield_rules_cost(rules, "2", 7));
    const auto saved = list_from<char>(wayfield_graph_write,
                                       Owned{wayfield_graph_free, wayfield_graph_create, twins.c_map, rules});
    const Owned files{wayfield_files_free, wayfield_files_create};
    give(files, "saves/a.wayfield", "replaced");
    give(files, "./saves/a.wayfield", {saved.data(), saved.size()});
    give(files, "b.txt", "..");
    const Owned map{wayfield_map_free, wayfield_files_read_map, files, "a.wayfield", nullptr};
    const auto under_rules_of = [&](const char* name) {
        return Owned{wayfield_graph_free, wayfield_graph_create, map,
                     Owned{wayfield_rules_free, wayfield_files_read_rules, files, name}};
    };
    require_same_graph(under_rules_of("a.wayfield"), FaceGraph{twins.graph.map(), Rules{}.cost("2", 7)});
    require_same_graph(under_rules_of("b.txt"), twins.graph);

    wayfield_map* none = nullptr;
    CHECK(wayfield_files_read_map(files, "c.txt", nullptr, &none) == WAYFIELD_BAD_INPUT);
    CHECK_THAT(wayfield_error_message(), says("c.txt: cannot be opened: no such file was given"));
    give(files, "old/a.wayfield", "");
    CHECK(wayfield_files_read_map(files, "a.wayfield", nullptr, &none) == WAYFIELD_BAD_INPUT);
    CHECK_THAT(wayfield_error_message(), says("several files of this name"));
    require_same_graph(under_rules_of("saves/a.wayfield"),
                       FaceGraph{twins.graph.map(), Rules{}.cost("2", 7)});
}

#ifdef WAYFIELD_HAS_IO
TEST_CASE("Files in C give the maps of other formats, with the files that they name") {
    const Owned files{wayfield_files_free, wayfield_files_create};
    const auto read = [&](const char* name) {
        return Owned{wayfield_map_free, wayfield_files_read_map, files, name, nullptr};
    };
    give(files, "a.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="../sets/t.tsx"/>
        <layer name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
        <layer name="collision" width="2" height="1"><data encoding="csv">0,2</data></layer></map>)");
    wayfield_map* none = nullptr;
    CHECK(wayfield_files_read_map(files, "a.tmx", nullptr, &none) == WAYFIELD_BAD_INPUT);
    CHECK_THAT(wayfield_error_message(), says("../sets/t.tsx"));
    give(files, "t.tsx", R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="2"/>)");
    CHECK(std::ranges::count(settle_unpriced(read("a.tmx")), "layer:collision") == 1);

    give(files, "a.csv", "1,0\n2,-1\n");
    CHECK(settle_unpriced(read("a.csv")) == std::vector<std::string>{"0", "-1"});
    give(files, "a.map", "Xu, Xu, Xu, Xu\nXu, Gg, Gs^Fp, Xu\nXu, Xu, Xu, Xu\n");
    CHECK(settle_unpriced(read("a.map")) == std::vector<std::string>{"Gg", "Gs^Fp"});
    give(files, "a.geojson", R"({"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [0, 1], [0, 0]]]})");
    CHECK(result_of<wayfield_bool>(wayfield_map_is_geographic, read("a.geojson")) == 1);
}
#endif

}  // namespace wayfield::test
