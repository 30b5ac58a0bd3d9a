#include <wayfield/io/picture.hpp>
#include <wayfield/io/saved_map.hpp>
#include <wayfield/io/write.hpp>

#include <bit>
#include <sstream>

#include <boost/crc.hpp>

#include "support/catch.hpp"
#include "support/random_edits.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

const std::string stored_board = WAYFIELD_ROOT "/tests/stored/v1/board.wayfield";

/// All that a map shows through its interface, a line for each thing, with numbers as their bits.
class MapListing {
public:
    explicit MapListing(const Map& map) {
        add(map.is_dual(), map.is_lattice(), map.is_geographic(), map.shape().is_y_up(), map.length_unit(),
            map.step_cost() == StepCost::mean, map.notes());
        if (map.is_lattice()) add(to_string(map.grid().kind), map.grid().wraps_x(), map.grid().wraps_y());
        for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex}) {
            for (std::uint32_t part = 0; part < map.count(kind); ++part)
                add(map.shape().label(kind, part), map.shape().center(kind, part));
            for (const std::string& name : map.value_names(kind))
                std::visit([&](const auto& list) { add(name, list); }, *map.values(kind, name));
        }
        const TerrainLayer& layer = map.terrain();
        for (const FaceId face : map.faces())
            add(layer.of(face).index(), map.borders(face), map.outline(face));
        for (const TerrainId id : layer.terrains()) {
            const auto [name, price, aliases, is_guess, stack] = layer.describe(id);
            add(name, price, aliases, is_guess, stack, layer.is_numeric(id), layer.count(id));
        }
        add(layer.plane().size(), layer.asks_for_rules(), map.places(), map.objects().areas,
            map.objects().strays);
        for (const detail::Fence& fence : map.objects().fences) add(fence.piece, fence.parted);
        if (map.is_dual()) text += MapListing{map.dual()}.text;
    }

    std::string text;

private:
    template <class... Items>
    void add(const Items&... items) {
        (put(items), ...);
        text += '\n';
    }
    template <class Item>
    void put(const Item& item) {
        if constexpr (std::same_as<Item, std::string> || std::integral<Item>) {
            text += detail::concat(item, ' ');
        } else if constexpr (std::same_as<Item, double>) {
            put(std::bit_cast<std::uint64_t>(item));
        } else if constexpr (std::ranges::range<Item>) {
            for (const auto& each : item) put(each);
            text += ';';
        } else if constexpr (std::same_as<Item, Piece>) {
            add(item.name, item.aliases, item.price, item.hints, static_cast<int>(item.role));
        } else if constexpr (requires { *item; }) {
            item ? put(*item) : put(false);
        } else if constexpr (requires { item.index(); }) {
            put(item.index());
        } else {
            const auto& [first, second] = item;
            add(first, second);
        }
    }
};

std::string saved(const Map& map) {
    std::ostringstream out;
    write_map(map, out);
    return out.str();
}

std::string saved(const FaceGraph& graph) {
    std::ostringstream out;
    write_graph(graph, out);
    return out.str();
}

FaceGraph loaded(const std::string& bytes) {
    std::istringstream in{bytes};
    return read_graph(in);
}

void require_whole_return(const Map& map) {
    std::istringstream in{saved(map)};
    const Map back = read_map(in);
    REQUIRE(MapListing{back}.text == MapListing{map}.text);
    REQUIRE((saved(back) == in.str()));
}

void require_same_graph(const FaceGraph& graph, const FaceGraph& other) {
    REQUIRE(MapListing{graph.map()}.text == MapListing{other.map()}.text);
    REQUIRE(std::ranges::all_of(graph.map().faces(), [&](FaceId face) {
        const auto moves = [&](const FaceGraph& of) {
            return std::multiset<Move>{of.moves_from(face).begin(), of.moves_from(face).end()};
        };
        return graph.price(face) == other.price(face) && moves(graph) == moves(other);
    }));
}

Map with_odd_values(Map map, Random& random) {
    const Numbers numbers{-0.0, 0.1, 5e-324, infinity, -infinity, std::bit_cast<double>(0xFFF8000000000123U)};
    const Texts texts{"", "road", std::string{"\0\xFF\r\n", 4}, std::string(64, 'a'), std::string(65, 'a')};
    for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex}) {
        Numbers some_numbers(map.count(kind));
        Texts some_texts(map.count(kind));
        std::ranges::generate(some_numbers, [&] { return random.pick(numbers); });
        std::ranges::generate(some_texts, [&] { return random.pick(texts); });
        map = map.with_values(kind, "", some_numbers).with_values(kind, texts[2], some_texts);
    }
    return map.with_places({{texts[2], {FaceId{0}, FaceId{0}}}});
}

/// What tests/stored/v1/board.wayfield was saved from.
FaceGraph sample_board() {
    Map map = Map::from_rows(GridKind::hex_odd_r, {".f3.", "..#f", "f..."}, {-1, 2})
                  .masked([](Position at) {
                      return at != Position{2, 4};
                  })
                  .with_layout(Layout{GridKind::hex_odd_r, 26, 30});
    Texts roads(map.edge_count());
    roads[map.edge_between(map.face(-1, 3), map.face(0, 3)).value().index()] = "road";
    Numbers towns(map.vertex_count(), std::bit_cast<double>(0x7FF8000000000000U));
    towns[map.corners(map.face(0, 3))[0].index()] = 2;
    map = map.with_values(PartKind::edge, "kind", roads)
              .with_values(PartKind::vertex, "town", towns)
              .with_places({{"home", {map.face(-1, 2)}}});
    const auto hedge = std::make_shared<Piece>(Piece{"hedge", {"plant"}, infinity});
    map = map.with_objects({.fences = {{hedge, {{FaceId{4}, FaceId{8}}, {FaceId{4}, FaceId{9}}}}}});
    FaceGraph graph{map, Rules{}.cost("f", 2.5).edge_kind_cost("road", 0.25).one_way(FaceId{1}, FaceId{2})};
    graph.apply(Edits{}.wall(FaceId{0}, FaceId{1}).price(map.face(0, 4), 7).portal(FaceId{0}, FaceId{3}, 4));
    graph.apply(Edits{}.value(map.edge_between(FaceId{8}, FaceId{9}).value(), "kind", "wall"));
    graph.apply(Edits{}.edge_cost(FaceId{8}, FaceId{9}, 0).edge_cost(FaceId{4}, FaceId{8}, 0));
    return graph;
}

std::string with_right_checksum(std::string bytes) {
    boost::crc_32_type sum;
    sum.process_bytes(bytes.data(), bytes.size() - 4);
    for (unsigned i = 0; i < 4; ++i) bytes[bytes.size() - 4 + i] = static_cast<char>(sum.checksum() >> 8 * i);
    return bytes;
}

TEST_CASE("Any map and its dual are saved whole", "[io][saved]") {
    for (int seed = 0; seed < 45; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 7);
        const Map map = with_odd_values(world.map(), world.random);
        require_whole_return(map);
        Numbers prices(map.vertex_count(), 2);
        prices[0] = 3;
        const Map dual =
            map.dual().with_terrain(TerrainLayer::from_prices(prices)).with_step_cost(StepCost::mean);
        require_whole_return(dual.with_places({{"town", {FaceId{1}}}}));
        if (dual.is_lattice())
            require_whole_return(
                dual.with_layout(Layout{{0.1, 0.7}, {1.3, 0.1}, {0.3, 0.9}}, StepLength::world));
    }
}

TEST_CASE("Maps of every format are saved whole", "[io][saved]") {
    for (const std::string format :
         {"asc", "csv", "geojson", "ldtk", "npy", "obj", "polyanya", "tiled", "wesnoth"}) {
        for (const auto& sample :
             std::filesystem::directory_iterator{WAYFIELD_ROOT "/tests/fuzz/samples/" + format}) {
            CAPTURE(sample.path());
            require_whole_return(read_map(sample.path(), {.format = format}));
        }
    }
}

TEST_CASE("Planes of numbers are saved whole, also masked or edited", "[io][saved]") {
    const int side = GENERATE(17, 130);  // The larger has more numbers than a column remembers.
    const Grid grid{GridKind::square8, side, side};
    Numbers prices(grid.cell_count());
    for (std::size_t i = 0; i < prices.size(); ++i) prices[i] = 1 + static_cast<double>(i % 16'500) / 64;
    const Map map{grid, TerrainLayer::from_numbers(prices)};
    require_whole_return(map);
    if (side > 17) return;
    require_whole_return(map.masked([](Position at) { return at.col != 3; }));
    FaceGraph graph{map};
    graph.apply(Edits{}.block(FaceId{5}).terrain(FaceId{6}, Terrain{"bog", 4, {"wet"}, true}));
    require_same_graph(loaded(saved(graph)), graph);
}

TEST_CASE("A saved graph goes on under edits as its original does", "[io][saved]") {
    for (int seed = 0; seed < 45; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 7);
        for (int round = 0; round < 3; ++round) {
            FaceGraph back = loaded(saved(world.graph));
            require_same_graph(back, world.graph);
            for (int step = 0; step < 3; ++step) {
                const Edits edits = random_edits(world, {world.open.front()});
                try {
                    world.graph.apply(edits);
                } catch (const Error&) {
                    continue;
                }
                back.apply(edits);
            }
            require_same_graph(back, world.graph);
            REQUIRE((saved(back) == saved(world.graph)));
        }
    }
}

TEST_CASE("A graph opens even if its edits have made a rule look misspelt", "[io][saved]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 2, 1}}, Rules{}.cost("water", 3)};
    graph.apply(Edits{}.terrain(FaceId{0}, Terrain{"Water", 2}));
    CHECK_THROWS_AS((FaceGraph{graph.map(), graph.rules()}), Error);
    require_same_graph(loaded(saved(graph)), graph);
}

TEST_CASE("Saved maps of version 1 open", "[io][saved]") {
    const FaceGraph graph = read_graph(stored_board);
    require_same_graph(graph, sample_board());
    CHECK(graph.move_cost(graph.map().face(-1, 3), graph.map().face(0, 3)) == 1.25);
    CHECK(graph.move_cost(FaceId{9}, FaceId{8}) == 2.5);  // Through a wall that was opened,
    CHECK(graph.move_cost(FaceId{8}, FaceId{4}) == 1);    // and a fence.
    CHECK(graph.move_cost(FaceId{9}, FaceId{4}) == infinity);
}

/// Has all that version 2 added, but for a round unit, which takes no gates.
FaceGraph sample_keep() {
    const Map floor = Map::from_rows(GridKind::staggered_odd_r, {"..~.", ".=..", "..^.", "...."});
    const Map bare = Map::from_floors({floor, floor});
    const Map keep = bare.with_stairways({{bare.face(0, 0, 0), bare.face(0, 0, 1)},
                                          {bare.face(3, 3, 0), bare.face(3, 2, 1), "ramp", 2, true}});
    Rules rules;
    rules.cost("~", 2).cost("=", 1).cost("^", 3).diagonals(Diagonals::one_open).edge_kind_cost("ramp", 0.5);
    rules.transition_cost("*", "~", 4).closed_sides("^", {Facing::north_east}).road_cost("road", 0.25);
    rules.edge_kind(keep.face(0, 0, 0), keep.face(0, 1, 0), "road")
        .lock(keep.face(3, 0, 0), keep.face(0, 0, 1));
    rules.gate(keep.face(3, 3, 0), keep.face(3, 2, 1), {.open_to = {"red", "blue"}, .closed_to = {"outlaw"}});
    return FaceGraph{keep, rules};
}

TEST_CASE("Saved maps of version 2 open", "[io][saved]") {
    const FaceGraph robot{Map{Grid{GridKind::square8, 5, 5}}, Rules{}.unit_radius(0.75)};
    for (const auto& [name, expected] : {std::pair{"keep", sample_keep()}, {"robot", robot}}) {
        const std::string file = WAYFIELD_ROOT "/tests/stored/v2/" + std::string{name} + ".wayfield";
        const FaceGraph graph = read_graph(file);
        require_same_graph(graph, expected);
        require_same_graph(graph.ungated(), expected.ungated());
        CHECK((saved(graph) == saved(expected)));
    }
    const FaceGraph keep = read_graph(WAYFIELD_ROOT "/tests/stored/v2/keep.wayfield");
    const Path path = PathFinder{keep}.find(keep.map().face(0, 0, 0), keep.map().face(0, 0, 1));
    CHECK(std::ranges::count(path.faces, keep.map().face(3, 0, 0)) == 1);
}

TEST_CASE("A saved map may have any name, or lie within a stream", "[io][saved]") {
    const Scratch scratch;
    const FaceGraph graph = sample_board();
    write_graph(graph, scratch / "a.csv");
    require_same_graph(read_graph(scratch / "a.csv", {.grid = GridKind::hex_odd_r}), graph);
    CHECK_THROWS_WITH(read_map(scratch / "a.csv", {.wrap = Wrap::x}), says("saved with the wrap none"));

    const Map alone = read_map(scratch / "a.csv");
    CHECK_THAT(alone.notes().at(0), says("read_graph"));
    CHECK((saved(alone) == saved(graph.map())));

    std::istringstream in{saved(graph) + saved(graph.map()) + "rest"};
    require_same_graph(read_graph(in), graph);
    CHECK(read_map(in).notes().empty());
    CHECK(in.get() == 'r');
    std::ostream broken{nullptr};
    CHECK_THROWS_AS(write_graph(graph, broken), Error);
}

TEST_CASE("A saved map that is cut off, damaged or of a later version is refused", "[io][saved]") {
    const std::string whole = read_bytes(stored_board);
    const auto changed = [&](std::size_t place, int byte) {
        return std::string{whole}.replace(place, 1, 1, static_cast<char>(byte));
    };
    for (std::size_t place = 1; place < whole.size(); ++place) {
        CAPTURE(place);
        REQUIRE_THROWS_WITH(loaded(whole.substr(0, place)), says("cut off"));
        REQUIRE_THROWS_AS(loaded(changed(place, whole[place] ^ 4)), Error);
        // With a right checksum, a change may give another graph, but nothing worse.
        try {
            loaded(with_right_checksum(changed(place, place % 2 == 0 ? 0x7F : 0xFF)));
        } catch (const Error&) {
            continue;
        }
    }
    CHECK_THROWS_WITH(loaded(changed(8, 4)), says("version 4, which needs a later"));
    CHECK_THROWS_WITH(loaded(changed(19, 0x7F)), says("cut off"));
    // 30000 columns and rows, in the room of the size and the origin.
    const std::string huge =
        std::string{whole}.replace(30, 8, std::string{"\xB0\xEA\x01\xB0\xEA\x01\0\0", 8});
    CHECK_THROWS_WITH(loaded(with_right_checksum(huge)), says("30000 by 30000"));
    const Scratch scratch;
    CHECK_THROWS_WITH(read_map(scratch.write("a", whole + "\n")), says("a: ") && says("follow its end"));
    CHECK_THROWS_WITH(read_map(scratch.write("a.wayfield", "..\n")), says("no saved map"));
}

TEST_CASE("A text map is refused where it would lose something", "[io][saved]") {
    const Map plain = Map::from_rows(GridKind::square4, {".#", "3f"});
    const auto all_of = [&](const Terrain& terrain) {
        return plain.with_terrain({{terrain}, std::vector<std::uint8_t>(4)});
    };
    const detail::Fence fence{std::make_shared<Piece>(Piece{"fence", {}, infinity}),
                              {{FaceId{0}, FaceId{2}}}};
    for (const auto& [map, cause] : std::vector<std::pair<Map, std::string>>{
             {plain.with_values(PartKind::edge, "kind", Texts(12, "wall")), "edge values 'kind'"},
             {plain.with_places({{"home", {FaceId{0}}}}), "'home'"},
             {plain.with_objects({.fences = {fence}}), "fences"},
             {plain.with_layout(Layout::isometric(2, 1)), "layout"},
             {plain.with_step_cost(StepCost::mean), "step cost"},
             {plain.dual(), "dual"},
             {all_of({"@", infinity}), "'@'"},
             {all_of({".", 2}), "'.'"},
             {all_of({"0", 0}), "'0'"},
             {all_of({".", 1, {"grass"}}), "other names"},
             {all_of({"\n"}), "would not read back"}}) {
        std::ostringstream out;
        CHECK_THROWS_WITH(write_text_map(map, out), says(cause) && says("write_map"));
        CHECK(out.str().empty());
    }
    std::ostringstream out;
    write_text_map(plain, out);
    CHECK(out.str() == ".#\n3f\n");
}

TEST_CASE("A picture shows the values of edges and vertices", "[io][saved]") {
    const Scratch scratch;
    for (int seed = 0; seed < 15; ++seed) {
        CAPTURE(seed);
        const Map bare = random_original_world(seed, 6).map();
        Texts owners(bare.edge_count());
        owners[0] = owners[1] = "<b>&";
        owners[2] = "Purple";
        Numbers sizes(bare.vertex_count(), std::nan(""));
        sizes[0] = -1e308;
        sizes[1] = infinity;
        const Map map = bare.with_terrain(TerrainLayer::open_ground(bare.face_count()))
                            .with_values(PartKind::edge, "<i>", owners)
                            .with_values(PartKind::vertex, "size", sizes);
        const FaceGraph graph{seed % 2 == 0 ? map : map.dual()};
        draw({.graph = graph, .edge_values = "<i>", .vertex_values = "size"}, scratch / "a.svg");
        const std::string svg = scratch.read("a.svg");
        const auto count = [&](const std::string& text) {
            int found = 0;
            for (std::size_t at = 0; (at = svg.find(text, at)) != std::string::npos; ++at) ++found;
            return found;
        };
        // The marks, and one in the legend.
        REQUIRE(std::array{count("#cc79a7"), count("fill='#fde725'"), count("fill='#482878'")} ==
                std::array{2, 2, 2});
        REQUIRE_THAT(svg,
                     says("&lt;b&gt;&amp;") && says("edges: &lt;i&gt;") && says(">-1e+308<") && !says("<b>"));
        REQUIRE_THROWS_WITH(draw({.graph = graph, .vertex_values = "sise"}, scratch / "b.svg"), says("size"));
    }
}

TEST_CASE("Polygons open as they were saved, joined across the antimeridian or not", "[io]") {
    const Map parted = read_map(WAYFIELD_ROOT "/tests/stored/v3/antimeridian.wayfield");
    CHECK(parted.neighbors(FaceId{0}).empty());
    const Map joined{parted.shape().source()->polygons, {.geographic = true}};
    const Scratch scratch;
    const auto file = scratch.write("globe.wayfield", "");
    for (const Map& map : {parted, joined}) {
        write_map(map, file);
        CHECK(read_map(file).center(FaceId{1}) == map.center(FaceId{1}));
    }
    CHECK(read_map(file).neighbors(FaceId{0}).contains(FaceId{1}));
}

}  // namespace
}  // namespace wayfield::test
