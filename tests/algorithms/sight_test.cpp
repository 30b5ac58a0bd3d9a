#include <wayfield/sight.hpp>

#include <wayfield/generate.hpp>
#include <wayfield/layout.hpp>
#include <wayfield/path_finder.hpp>

#include "sight/ground_ruler.hpp"
#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

/// The rule itself, in whole numbers: every line is moved a hair to each side, and tested against every edge.
class PlainSight {
public:
    PlainSight(const Map& map, std::set<FaceId> opaque, std::set<EdgeId> walls)
        : map_(map), opaque_(std::move(opaque)), walls_(std::move(walls)) {
        for (const FaceId face : map.faces()) {
            if (!map.is_lattice()) add_polygon(face);
            for (const Position at : map.is_lattice() ? copies(face, 2) : std::vector<Position>{})
                detail::with_tiling(map.lattice().tiling(),
                                    [&](auto tiling) { add_cell<tiling()>(face, at); });
        }
    }

    [[nodiscard]] bool sees(FaceId a, FaceId b, double radius) const {
        if (opaque_.contains(a) && !opaque_.contains(b)) std::swap(a, b);
        if (!map_.is_lattice()) {
            return detail::length(map_.center(a) - map_.center(b)) <= radius &&
                   sees(spot(map_.center(a)), spot(map_.center(b)), !opaque_.contains(a));
        }
        const Grid& grid = map_.grid();
        const Position from = map_.position(a);
        return std::ranges::any_of(copies(b, 1), [&](Position to) {
            return std::abs(to.col - from.col) < grid.columns && std::abs(to.row - from.row) < grid.rows &&
                   apart(from, to) <= radius && sees(center(from), center(to), !opaque_.contains(a));
        });
    }

private:
    struct Spot {
        std::int64_t x;
        std::int64_t y;
        bool operator==(const Spot&) const = default;
    };
    struct Side {
        Spot from;
        Spot to;
        Spot face;
        bool is_wall;
    };

    static Spot spot(Point point) {
        return {std::llround(6 * point.x) << 12, std::llround(6 * point.y) << 12};
    }
    static bool turns_left(Spot a, Spot b, Spot c) {
        return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    }

    [[nodiscard]] Spot center(Position at) const {
        return spot(
            detail::uv_center(map_.lattice().tiling(), PartKind::face, to_coordinate(map_.grid().kind, at)));
    }

    [[nodiscard]] double apart(Position from, Position to) const {
        const Coordinate a = to_coordinate(map_.grid().kind, from);
        const Coordinate b = to_coordinate(map_.grid().kind, to);
        if (map_.lattice().tiling() == Tiling::square) {
            if (map_.length_unit().empty()) return std::hypot(a.u - b.u, a.v - b.v);
            const auto world = [&](Coordinate at) {
                return map_.layout().to_world(Point{1.0 * at.u, 1.0 * at.v});
            };
            return detail::length(world(a) - world(b)) * (1 - 1e-10);
        }
        return map_.lattice().tiling() == Tiling::hex
                   ? distance(HexFace::from(a), HexFace::from(b))
                   : distance(TriangleFace::from(a), TriangleFace::from(b));
    }

    [[nodiscard]] std::vector<Position> copies(FaceId face, int most) const {
        const Grid& grid = map_.grid();
        const Position each_way{grid.wraps_x() ? most : 0, grid.wraps_y() ? most : 0};
        std::vector<Position> found;
        for (int x = -each_way.col; x <= each_way.col; ++x) {
            for (int y = -each_way.row; y <= each_way.row; ++y)
                found.push_back(map_.position(face) + Position{x * grid.columns, y * grid.rows});
        }
        return found;
    }

    void add_side(FaceId face, EdgeId edge, Point from, Point to, Spot middle) {
        if (walls_.contains(edge)) sides_.push_back({spot(from), spot(to), middle, true});
        if (opaque_.contains(face)) sides_.push_back({spot(from), spot(to), middle, false});
    }

    void add_polygon(FaceId face) {
        for (const EdgeId edge : map_.borders(face))
            add_side(face, edge, map_.segment(edge).from, map_.segment(edge).to, spot(map_.center(face)));
    }

    template <Tiling tiling>
    void add_cell(FaceId face, Position at) {
        for (const auto edge : borders(Face<tiling>::from(to_coordinate(map_.grid().kind, at)))) {
            const auto end = [&](std::size_t i) {
                return detail::uv_center(tiling, PartKind::vertex, endpoints(edge)[i].coordinate());
            };
            add_side(face, map_.find<EdgeId>(edge.coordinate()).value(), end(0), end(1), center(at));
        }
    }

    [[nodiscard]] bool is_clear(Spot from, Spot to) const {
        for (const std::int64_t hair : {-1, 1}) {
            const Spot shift = from.x == to.x ? Spot{hair, 0} : Spot{0, hair};
            const Spot a{from.x + shift.x, from.y + shift.y};
            const Spot b{to.x + shift.x, to.y + shift.y};
            const auto stops = [&](const Side& side) {
                return turns_left(a, b, side.from) != turns_left(a, b, side.to) &&
                       turns_left(side.from, side.to, a) != turns_left(side.from, side.to, b) &&
                       side.from != to && side.to != to &&
                       (side.is_wall || (side.face != from && side.face != to));
            };
            if (std::ranges::none_of(sides_, stops)) return true;
        }
        return false;
    }

    [[nodiscard]] bool sees(Spot from, Spot to, bool by_corners) const {
        const auto shows = [&](Spot corner) {
            const auto ends_there = [&](const Side& side) {
                return side.is_wall && (side.from == corner || side.to == corner);
            };
            return is_clear(from, corner) && std::ranges::none_of(sides_, ends_there);
        };
        return is_clear(from, to) ||
               (by_corners && std::ranges::any_of(sides_, [&](const Side& side) {
                    return !side.is_wall && side.face == to && (shows(side.from) || shows(side.to));
                }));
    }

    Map map_;
    std::set<FaceId> opaque_;
    std::set<EdgeId> walls_;
    std::vector<Side> sides_;
};

template <class Part>
std::set<Part> make_some_opaque(Sight& sight, IdRange<Part> parts, Random& random, double share) {
    std::set<Part> chosen;
    for (const Part part : parts) {
        if (random.chance(share)) chosen.insert(part);
        sight.set_opaque(part, chosen.contains(part));
    }
    return chosen;
}

std::vector<FaceId> faces_where(const Map& map, const std::function<bool(FaceId)>& test) {
    std::vector<FaceId> faces;
    std::ranges::copy_if(map.faces(), std::back_inserter(faces), test);
    return faces;
}

FaceGraph ground_of(const std::vector<std::string>& rows, GridKind kind = GridKind::square4) {
    return FaceGraph{Map::from_rows(kind, rows), Rules{}.cost("*", 2).block("~")};
}

TEST_CASE("Sight agrees with testing each line against each edge", "[algorithms]") {
    for (int seed = 0; seed < 240; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 8);
        const Map& map = world.map();
        Random& random = world.random;
        Sight sight{world.graph};
        auto opaque = make_some_opaque(sight, map.faces(), random, random.pick<double>({0.05, 0.2, 0.4}));
        auto walls = make_some_opaque(sight, map.edges(), random, random.pick<double>({0, 0.03, 0.15}));
        const PlainSight plain{map, std::move(opaque), std::move(walls)};
        for (int i = 0; i < 3; ++i) {
            const FaceId viewer = world.any_face();
            const auto radius = random.pick<double>({0, 1, 2.5, 3, 5, infinity, infinity});
            CAPTURE(map.label(viewer), radius);
            const auto expected =
                faces_where(map, [&](FaceId face) { return plain.sees(viewer, face, radius); });
            REQUIRE(sight.field_of_view(viewer, radius) == expected);
            REQUIRE(faces_where(map, [&](FaceId face) {
                        return sight.line_of_sight(viewer, face, radius);
                    }) == expected);
        }
    }
}

TEST_CASE("A single line of sight needs no Sight", "[algorithms]") {
    for (int seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 7);
        const FaceId viewer = world.any_face();
        REQUIRE(faces_where(world.map(), [&](FaceId face) {
                    return line_of_sight(world.graph, viewer, face);
                }) == Sight{world.graph}.field_of_view(viewer));
    }
}

TEST_CASE("Fields of view are symmetric, for opaque faces too", "[algorithms]") {
    for (int seed = 0; seed < 45; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 7);
        Sight sight{world.graph};
        make_some_opaque(sight, world.map().faces(), world.random, 0.25);
        const double radius = seed % 2 == 0 ? infinity : 4;
        std::set<std::pair<FaceId, FaceId>> forth;
        std::set<std::pair<FaceId, FaceId>> back;
        for (const FaceId viewer : world.map().faces()) {
            for (const FaceId face : sight.field_of_view(viewer, radius, seed % 3)) {
                forth.emplace(viewer, face);
                back.emplace(face, viewer);
            }
        }
        REQUIRE(forth == back);
    }
}

TEST_CASE("Rows of bits see what cones do, over several words", "[algorithms]") {
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Grid grid{seed % 2 == 0 ? GridKind::square4 : GridKind::square8,
                        random.between(1, 150),
                        random.between(1, 20),
                        {-7, 3}};
        const Map map = Map{grid}.masked([&](Position at) { return seed % 4 != 1 || at.col % 5 != 0; });
        Sight sight{FaceGraph{map}, {.in_steps = seed % 3 == 0}};
        make_some_opaque(sight, map.faces(), random, random.pick<double>({0.01, 0.05, 0.2}));
        const FaceId viewer = random.pick(faces_where(map, [](FaceId /*face*/) { return true; }));
        sight.set_opaque(viewer, false);
        const auto radius = random.pick<double>({6, 12.5, infinity});
        const std::vector<FaceId> by_rows = sight.field_of_view(viewer, radius);
        // Only cones serve a wrapped map, and an opaque row keeps them from the seam.
        const Map wrapped{Grid{grid.kind, grid.columns, grid.rows + 5, grid.origin, Wrap::y}};
        Sight cones{FaceGraph{wrapped}, {.in_steps = seed % 3 == 0}};
        for (const FaceId face : wrapped.faces()) {
            const auto twin = map.find_face(wrapped.position(face));
            cones.set_opaque(face,
                             twin ? sight.is_opaque(*twin) : wrapped.position(face).row == 5 + grid.rows);
        }
        std::vector<FaceId> by_cones;
        for (const FaceId face : cones.field_of_view(wrapped.face(map.position(viewer)), radius)) {
            if (const auto twin = map.find_face(wrapped.position(face))) by_cones.push_back(*twin);
        }
        REQUIRE(by_rows == by_cones);
    }
}

TEST_CASE("A lattice's faces see the same as polygons", "[algorithms]") {
    for (int seed = 0; seed < 28; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Map map{Grid{static_cast<GridKind>(seed % 14), 8, 7}};
        Polygons polygons;
        for (const VertexId vertex : map.vertices()) polygons.vertices.push_back(map.center(vertex));
        for (const FaceId face : map.faces()) {
            std::vector<std::uint32_t> ring;
            for (const VertexId corner : map.corners(face)) ring.push_back(corner.index());
            polygons.add_ring(ring);
        }
        Sight on_lattice{FaceGraph{map}};
        Sight on_polygons{FaceGraph{Map{polygons}}};
        for (const FaceId face : make_some_opaque(on_lattice, map.faces(), random, 0.2))
            on_polygons.set_opaque(face, true);
        for (std::uint32_t face = 0; face < 56; face += 11)
            REQUIRE(on_polygons.field_of_view(FaceId{face}) == on_lattice.field_of_view(FaceId{face}));
    }
}

TEST_CASE("Water blocks feet and not eyes, and a tree is seen and hides what is behind it", "[algorithms]") {
    Sight sight{ground_of({".~.T.."}), {.opaque = {{"T"}}}};
    CHECK(sight.field_of_view(FaceId{0}) == std::vector{FaceId{0}, FaceId{1}, FaceId{2}, FaceId{3}});
    CHECK(sight.field_of_view(FaceId{3}).size() == 6);
    CHECK(Sight{ground_of({".~.T#."}), {.opaque = {{"inf"}}}}.field_of_view(FaceId{0}).size() == 5);
    CHECK(Sight{ground_of({"TT.T"}), {.opaque = {{"T"}}}}.field_of_view(FaceId{0}).size() == 2);
}

TEST_CASE("The rim hides nothing, and all walls of a room are seen", "[algorithms]") {
    for (int kind = 0; kind <= static_cast<int>(GridKind::triangle_q); ++kind) {
        const Map map{Grid{static_cast<GridKind>(kind), 6, 5}};
        Sight sight{FaceGraph{map}};
        for (const FaceId viewer : map.faces()) REQUIRE(sight.field_of_view(viewer).size() == 30);
    }
    const FaceGraph room = ground_of({"############", "#..........#", "#..........#", "############"});
    Sight sight{room};
    for (const FaceId viewer : room.map().faces()) {
        if (room.is_open(viewer)) REQUIRE(sight.field_of_view(viewer).size() == 48);
    }
    CHECK(!Sight{ground_of({".#", "#."})}.line_of_sight(FaceId{0}, FaceId{3}));
    CHECK(Sight{ground_of({".#", ".."})}.line_of_sight(FaceId{0}, FaceId{3}));
}

TEST_CASE("A radius is round on squares, unless it is in steps", "[algorithms]") {
    const auto count = [](GridKind kind, bool in_steps, double least) {
        const Map map{Grid{kind, 15, 15}};
        return Sight{FaceGraph{map}, {.in_steps = in_steps}}.field_of_view(map.face(7, 7), 3, least).size();
    };
    CHECK(count(GridKind::square4, false, 0) == 29);
    CHECK(count(GridKind::square4, true, 0) == 25);
    CHECK(count(GridKind::square8, true, 2) == 40);
    CHECK(count(GridKind::hex_odd_r, false, 2) == 30);
    CHECK(count(GridKind::triangle, false, 0) == 19);
}

TEST_CASE("Walls hide, and windows, ledges and tolls do not", "[algorithms]") {
    const Map map{Grid{GridKind::square4, 2, 1}};
    const FaceId a{0};
    const FaceId b{1};
    const EdgeId edge = map.edge_between(a, b).value();
    CHECK(!Sight{FaceGraph{map, Rules{}.wall(a, b)}}.line_of_sight(a, b));
    CHECK(Sight{FaceGraph{map, Rules{}.one_way(a, b)}}.line_of_sight(b, a));
    CHECK(Sight{FaceGraph{map, Rules{}.edge_cost(a, b, 9)}}.line_of_sight(a, b));
    const auto fence = std::make_shared<Piece>(Piece{"fence", {"fence"}, infinity});
    CHECK(!Sight{FaceGraph{map.with_objects({.fences = {{fence, {{a, b}}}}})}}.line_of_sight(a, b));

    FaceGraph graph{map, Rules{}.edge_kind_cost("window", infinity)};
    Sight sight{graph, {.opaque_edges = {"wall", "curt*"}}};
    for (const auto& [kind, is_seen] : {std::pair{"curtain", false}, {"window", true}, {"wall", false}}) {
        graph.apply(Edits{}.value(edge, "kind", kind));
        CHECK(sight.line_of_sight(a, b) == is_seen);
    }
    graph.apply(Edits{}.edge_cost(a, b, 0));
    CHECK(sight.line_of_sight(a, b));
    sight.set_opaque(edge, true);
    graph.apply(Edits{}.edge_cost(a, b, 1));
    CHECK(!sight.line_of_sight(a, b));
    sight.set_opaque(edge, std::nullopt);
    CHECK(sight.line_of_sight(a, b));
}

TEST_CASE("A terrain that only the rules block must be said to hide or not", "[algorithms]") {
    const FaceId west{0};
    const FaceId east{2};
    const FaceGraph array{
        Map{Grid{GridKind::square4, 3, 1}, TerrainLayer::from_numbers(std::array{0.0, 1.0, 0.0})},
        Rules{}.cost("0", 1).block("1")};
    CHECK_THROWS_WITH(Sight{array}, says("only the rules block the terrain '1'"));
    CHECK_THROWS_WITH(line_of_sight(array, west, east), says("'opaque'"));
    CHECK(!line_of_sight(array, west, east, {.opaque = {{"1"}}}));
    CHECK(line_of_sight(array, west, east, {.opaque = {{"inf"}}}));

    FaceGraph graph = ground_of({"..."});
    Sight unsettled{graph};
    Sight settled{graph, {.opaque = {{"inf"}}}};
    graph.apply(Edits{}.terrain(FaceId{1}, "~"));
    CHECK_THROWS_WITH(unsettled.line_of_sight(west, east), says("the terrain '~'"));
    CHECK(settled.line_of_sight(west, east));
    graph.apply(Edits{}.block(FaceId{1}));
    CHECK(!unsettled.line_of_sight(west, east));
    CHECK(!settled.line_of_sight(west, east));
}

TEST_CASE("A closed side hides while its terrain lasts", "[algorithms]") {
    const Map map{Grid{GridKind::square4, 3, 1}};
    const FaceId west{0};
    const FaceId middle{1};
    const FaceId east{2};
    FaceGraph graph{map, Rules{}.closed_sides("counter", {Facing::east})};
    Sight follower{graph};
    for (const auto& [name, is_seen] : {std::pair{"counter", false}, {"floor", true}, {"counter", false}}) {
        CAPTURE(name);
        graph.apply(Edits{}.terrain(middle, Terrain{name, 1}));
        CHECK(follower.line_of_sight(west, east) == is_seen);
        CHECK(Sight{graph}.line_of_sight(east, west) == is_seen);
        CHECK(line_of_sight(graph, west, east) == is_seen);
        CHECK(follower.line_of_sight(west, middle));
    }
}

TEST_CASE("Sight follows edits as a new one would", "[algorithms]") {
    for (int seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 8);
        const SightOptions options = seed % 2 == 0 ? SightOptions{} : SightOptions{.opaque = {{"smoke"}}};
        Sight sight{world.graph, options};
        for (int round = 0; round < 8; ++round) {
            const FaceId face = world.any_face();
            Edits edits;
            edits.terrain(world.any_face(),
                          world.random.pick<Terrain>({{"smoke", 1}, {"rock", infinity}, {"air", 0.5}}));
            for (const FaceId beside : world.map().neighbors(face))
                edits.edge_cost(face, beside, world.random.pick<double>({0, infinity}));
            world.graph.apply(edits);
            if (world.random.chance(0.3)) continue;
            const FaceId viewer = world.any_face();
            REQUIRE(sight.field_of_view(viewer) == Sight{world.graph, options}.field_of_view(viewer));
        }
    }
}

TEST_CASE("A path ends in range, and each attack comes from the cheapest face", "[algorithms]") {
    for (int seed = 0; seed < 45; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 7);
        Sight sight{world.graph};
        PathFinder finder{world.graph};
        const FaceId unit = world.any_open();
        const Range moves = finder.range(unit, 3);
        const std::vector<Attack> attacks = sight.attacks(moves, 3, 2);
        for (const FaceId target : world.map().faces()) {
            const std::vector<FaceId> goals = sight.field_of_view(target, 3, 2);
            const Path path = finder.find(unit, goals, {.budget = 3});
            const auto attack = std::ranges::find(attacks, target, &Attack::target);
            REQUIRE(path.found() == (attack != attacks.end()));
            if (!path.found()) continue;
            REQUIRE(moves.cost(attack->from) == Approx(path.cost));
            REQUIRE(sight.line_of_sight(attack->from, target, 3));
            REQUIRE(!sight.line_of_sight(attack->from, target, 1.999));
        }
    }
}

TEST_CASE("A face whose centre is not its own looks from inside itself", "[algorithms]") {
    // A yard round a tower, between two fields.
    Polygons polygons{{{0, 0}, {9, 0}, {9, 9}, {0, 9}, {3, 3}, {6, 3}, {6, 6}, {3, 6}, {-4, 4}, {13, 4}},
                      {{4, 5, 6, 7}, {0, 3, 8}, {1, 9, 2}, {0, 1, 2, 3}}};
    polygons.add_ring(std::array{4U, 5U, 6U, 7U}, Polygons::Role::hole);
    Sight sight{FaceGraph{Map{polygons}}};
    sight.set_opaque(FaceId{0}, true);
    CHECK(sight.field_of_view(FaceId{1}) == std::vector{FaceId{0}, FaceId{1}, FaceId{3}});
}

TEST_CASE("Sight refuses what it cannot answer", "[algorithms]") {
    const Map map{Grid{GridKind::hex_odd_r, 3, 3}};
    Sight sight{FaceGraph{map}};
    CHECK_THROWS_WITH(sight.field_of_view(FaceId{0}, -1), says("0 or more"));
    CHECK_THROWS_WITH(sight.line_of_sight(FaceId{0}, FaceId{1}, std::nan("")), says("0 or more"));
    CHECK_THROWS_WITH(sight.field_of_view(FaceId{0}, 2, 3), says("least distance"));
    CHECK_THROWS_AS(sight.field_of_view(FaceId{9}), Error);
    CHECK_THROWS_AS(sight.line_of_sight(FaceId{0}, FaceId{9}), Error);
    CHECK_THROWS_AS(sight.set_opaque(EdgeId{999}, true), Error);
    CHECK_THROWS_WITH(Sight{FaceGraph{map.dual()}}, says("dual"));

    Polygons floors{{{0, 0}, {2, 0}, {0, 2}, {0, 0}, {9, 0}, {0, 9}}, {{0, 1, 2}, {3, 4, 5}}};
    floors.heights = {3, 3, 3, 0, 0, 0};
    CHECK_THROWS_WITH(Sight{FaceGraph{Map{floors}}}, says("above each other"));
}

TEST_CASE("Where squares have real lengths, a radius is such a length", "[algorithms]") {
    const Map cells{Grid{GridKind::square8, 9, 9}};
    const FaceId middle = cells.face(4, 4);
    const FaceGraph raster{cells.with_layout({{}, {100, 0}, {0, -100}}, StepLength::world)};
    CHECK(Sight{raster}.field_of_view(middle, 150).size() == 9);
    CHECK(Sight{raster}.field_of_view(middle, 200, 200).size() == 4);
    CHECK(Sight{raster, {.in_steps = true}}.field_of_view(middle, 2).size() == 25);
    const FaceGraph room{cells.with_layout({{}, {0.1, 0}, {0, -0.1}}, StepLength::world)};
    CHECK(Sight{room}.field_of_view(middle, 0.3, 0.3).size() == 4);

    // At 60 degrees north, these cells are 56 m wide and 111 m tall.
    Sight north{FaceGraph{cells.with_layout({{10, 60}, {0.001, 0}, {0, -0.001}}, StepLength::world)
                              .with_coordinate_system(CoordinateSystem::wgs84())}};
    CHECK(north.field_of_view(middle, 120).size() == 7);
    CHECK(north.line_of_sight(middle, cells.face(6, 4), 120));
    CHECK(!north.line_of_sight(middle, cells.face(4, 6), 120));

    // The cells at the poles, which have no width, must not widen a cast at the equator.
    const Map globe = Map{Grid{GridKind::square8, 90, 180}}
                          .with_layout({{0, 90}, {1, 0}, {0, -1}}, StepLength::world)
                          .with_coordinate_system(CoordinateSystem::wgs84());
    CHECK(detail::GroundRuler{globe}.sides_for(globe.face(45, 90), 250'000) < 4);
    CHECK(Sight{FaceGraph{globe}}.field_of_view(globe.face(45, 90), 230'000).size() == 13);
}

}  // namespace
}  // namespace wayfield::test
