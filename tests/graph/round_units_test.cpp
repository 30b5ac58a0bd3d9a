#include "support/catch.hpp"
#include "support/plain_geometry.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

/// The edges that no unit may lie over, with their copies beyond the seams.
std::vector<Segment> barriers_of(const FaceGraph& graph) {
    const Map& map = graph.map();
    const auto& extras = graph.rules().rule_set().edge_costs;
    const auto is_barred = [&](FaceId a, FaceId b) {
        return !graph.is_open(b) || (extras.contains({a, b}) && extras.at({a, b}) == infinity);
    };
    std::vector<Segment> barriers;
    for (const EdgeId edge : map.edges()) {
        const IdList<FaceId> faces = map.joins(edge);
        if (faces.size() == 2 && !is_barred(faces[0], faces[1]) && !is_barred(faces[1], faces[0])) continue;
        for (const Point shift : seam_shifts(map, 2))
            barriers.push_back({map.segment(edge).from + shift, map.segment(edge).to + shift});
    }
    return barriers;
}

std::vector<Move> sorted_moves_of(const FaceGraph& graph) {
    std::vector<Move> moves;
    for (const FaceId face : graph.map().faces())
        std::ranges::copy(graph.moves_from(face), std::back_inserter(moves));
    std::sort(moves.begin(), moves.end());
    return moves;
}

TEST_CASE("A round unit stands where its disc crosses no barrier", "[graph]") {
    std::array<int, 2> tight_and_free{};
    for (int seed = 0; seed < 132; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 12);
        const Map& map = world.map();
        // Round a narrower seam, a face would be its own neighbour.
        if (map.is_lattice() && map.grid().wrap != Wrap::none &&
            std::min(map.grid().columns, map.grid().rows) < 3)
            continue;
        const double radius = world.random.real(0.2, seed % 2 == 0 ? 0.9 : 2);
        const FaceGraph round{map, Rules{world.graph.rules()}.unit_radius(radius)};
        const std::vector<Segment> barriers = barriers_of(world.graph);
        for (const FaceId face : world.open) {
            const Point center = map.center(face);
            const bool fits = std::ranges::none_of(barriers, [&](Segment barrier) {
                return plain_gap(center, barrier.from, barrier.to) < radius;
            });
            REQUIRE(round.is_open(face) == fits);
            ++tight_and_free.at(fits ? 1 : 0);
        }
    }
    CHECK(std::ranges::min(tight_and_free) > 500);
}

TEST_CASE("A round unit's graph follows edits as a fresh one would", "[graph]") {
    for (int seed = 0; seed < 66; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 12);
        Rules rules = Rules{world.graph.rules()}.unit_radius(world.random.real(0.3, 1.7));
        FaceGraph round{world.map(), rules.unit_size(seed % 5 == 0 ? 2 : 1)};
        for (int edit = 0; edit < 5; ++edit) {
            round.apply(random_edits(world, {}));
            const FaceGraph fresh = FaceGraph::restored(round.map(), round.rules());
            REQUIRE(std::ranges::all_of(round.map().faces(),
                                        [&](FaceId face) { return round.price(face) == fresh.price(face); }));
            REQUIRE(sorted_moves_of(round) == sorted_moves_of(fresh));
        }
    }
}

TEST_CASE("An obstacle keeps a round unit as far off as blocked terrain does", "[graph]") {
    int trips = 0;
    for (int seed = 0; seed < 132; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 12);
        const FaceGraph round{world.map(), Rules{world.graph.rules()}.unit_radius(world.random.real(0.3, 1))};
        const FaceId obstacle = world.any_open();
        FaceGraph blocked = round.snapshot();
        blocked.apply(Edits{}.block(obstacle));
        const FaceId start = world.any_open();
        if (!blocked.is_open(start)) continue;
        const std::vector<double> costs = PlainGraph::of(blocked).costs_from(start);
        PathFinder finder{round};
        for (const FaceId goal : world.some_faces(12)) {
            REQUIRE(same_cost(finder.find(start, goal, {.obstacles = {.blocked = {obstacle}}}).cost,
                              costs[goal.index()]));
            ++trips;
        }
    }
    CHECK(trips > 150);
}

TEST_CASE("A round unit may touch an obstacle, and clears a corner that a square would not", "[graph]") {
    const Map map = Map::from_rows(GridKind::square4, {"#....", ".....", ".....", ".....", "....."});
    CHECK(FaceGraph{map, Rules{}.unit_radius(0.5)}.open_face_count() == 24);
    CHECK(FaceGraph{map, Rules{}.unit_radius(0.7)}.is_open(map.face(1, 1)));
    const FaceGraph wider{map, Rules{}.unit_radius(0.71)};
    CHECK(wider.open_face_count() == 8);
    CHECK_THROWS_WITH(PathFinder{wider}.find(map.face(1, 1), map.face(2, 2)),
                      says("radius 0.71 does not fit at the start 1,1"));
    CHECK_THROWS_WITH(Walker{wider}, says("large unit"));
    CHECK_THROWS_WITH((Crowd{wider, std::vector<Trip>{{map.face(2, 2), map.face(3, 3)}}}),
                      says("large units"));
    CHECK_THROWS_WITH((FaceGraph{map, Rules{}.unit_radius(200)}), says("more than 128 faces"));
    for (const double radius : {-1.0, infinity, std::nan("")})
        CHECK_THROWS_WITH(Rules{}.unit_radius(radius), says("the unit's radius"));
}

TEST_CASE("A round unit feels only its own floor of a mesh", "[graph]") {
    FaceGraph graph{yard_and_gallery(), Rules{}.unit_radius(0.9)};
    CHECK(graph.open_face_count() == 5);
    graph.apply(Edits{}.block(FaceId{0}));
    CHECK(graph.open_face_count() == 4);
    CHECK(FaceGraph{yard_and_gallery(), Rules{}.unit_radius(1.1)}.open_face_count() == 0);
}

TEST_CASE("On longitude and latitude a radius is in metres", "[graph]") {
    // At 60 degrees north this is 556 m wide.
    const Map plot{Polygons{{{0, 60}, {0.01, 60}, {0.01, 60.01}, {0, 60.01}}, {{0, 1, 2, 3}}},
                   {.geographic = true}};
    CHECK(FaceGraph{plot, Rules{}.unit_radius(270)}.open_face_count() == 1);
    CHECK(FaceGraph{plot, Rules{}.unit_radius(285)}.open_face_count() == 0);
}

TEST_CASE("A round unit passes between polygons only where the doorway is wide enough", "[graph]") {
    const FaceId west{0};
    const FaceId east{1};
    const auto passes = [&](const Map& map, const Rules& rules, const Obstacles& obstacles = {}) {
        return PathFinder{FaceGraph{map, rules}}.find(west, east, {.obstacles = obstacles}).found();
    };
    // The rooms share one unit of border.
    const Map rooms = map_of_rectangles({{{0, 0}, {10, 10}}, {{10, 9}, {20, 19}}});
    CHECK(passes(rooms, Rules{}.unit_radius(0.5)));
    CHECK(passes(rooms, Rules{}.unit_radius(0.5).one_way(west, east)));
    CHECK(!passes(rooms, Rules{}.unit_radius(0.51)));
    const Map corners = map_of_rectangles({{{0, 0}, {10, 10}}, {{10, 10}, {20, 20}}});
    CHECK(passes(corners, Rules{}.touching(true)));
    CHECK(!passes(corners, Rules{}.touching(true).unit_radius(0.1)));

    // A short border is no door while there is open ground on both sides of it.
    const Map hall =
        map_of_rectangles({{{0, 0}, {10, 10}}, {{10, 9}, {20, 19}}, {{0, 10}, {10, 19}}, {{10, 0}, {20, 9}}});
    const std::vector<FaceId> sides{FaceId{2}, FaceId{3}};
    FaceGraph graph{hall, Rules{}.unit_radius(2)};
    CHECK(graph.move_cost(west, east) != infinity);
    CHECK(!passes(hall, graph.rules(), {.blocked = sides}));
    CHECK(passes(hall, Rules{}.unit_radius(0.5), {.blocked = sides}));
    // A unit is not in its own way.
    CHECK(PathFinder{graph}.find(west, east, {.obstacles = {.blocked = {west}}}).faces ==
          std::vector{west, east});
    graph.apply(Edits{}.block(sides[0]).block(sides[1]));
    CHECK(graph.open_face_count() == 2);
    CHECK(graph.move_count() == 0);
}

TEST_CASE("A slanted wall narrows a doorway by more than its end does", "[graph]") {
    // The wall leaves one end of the doorway at 45 degrees, so a radius of 1 needs a width of 1 + sqrt(2).
    const auto moves_at = [](double width) {
        const Polygons rooms{{{0, -8}, {10, -8}, {10, width}, {0, width}, {10, 0}, {30, 20}, {10, 20}},
                             {{0, 1, 2, 3}, {4, 5, 6}}};
        return FaceGraph{Map{rooms}, Rules{}.unit_radius(1)}.move_count();
    };
    CHECK(moves_at(2.40) == 0);
    CHECK(moves_at(2.42) == 2);
}

TEST_CASE("An edit narrows a doorway between faces that it does not touch", "[graph]") {
    // Two rooms, and in each corner between them a pillar that stands clear of both.
    std::vector<Box> boxes;
    for (const Box box : {Box{{0, 0}, {10, 10}}, Box{{8, 11}, {9, 12}}, Box{{0, 10}, {10, 11}},
                          Box{{9, 11}, {10, 19}}, Box{{0, 11}, {8, 19}}, Box{{8, 12}, {9, 19}}})
        boxes.insert(boxes.end(), {box, {Point{20, 19} - box.max, Point{20, 19} - box.min}});
    FaceGraph graph{map_of_rectangles(boxes), Rules{}.unit_radius(2)};
    const auto passes = [&] { return graph.move_cost(FaceId{0}, FaceId{1}) != infinity; };
    graph.apply(Edits{}.block(FaceId{2}));
    CHECK(passes());
    graph.apply(Edits{}.block(FaceId{3}));
    CHECK(!passes());
    graph.apply(Edits{}.price(FaceId{2}, 1));
    CHECK(passes());
}

TEST_CASE("Each doorway of a face with many sides has its own width", "[graph]") {
    // A long hall, with porches of different widths in its north wall.
    constexpr int rooms = 40;
    std::vector<Box> boxes{{{0, 0}, {10 * rooms, 10}}};
    for (int room = 0; room < rooms; ++room) {
        const double west = 10 * room;
        boxes.push_back({{west + 1, 10}, {west + 2 + room % 4, 11}});
        boxes.push_back({{west, 11}, {west + 9, 20}});
    }
    const FaceGraph graph{map_of_rectangles(boxes), Rules{}.unit_radius(1.25)};
    for (std::uint32_t room = 0; room < rooms; ++room)
        CHECK((graph.move_cost(FaceId{0}, FaceId{1 + 2 * room}) != infinity) == (room % 4 >= 2));
}

/// Slanted rows of bricks with gaps, which share borders of all lengths.
Map broken_brickwork(Random& random) {
    Polygons bricks;
    const double slant = random.real(-0.5, 0.5);
    for (int row = 0; row < 5; ++row) {
        double west = random.real(0, 2);
        for (int col = 0; col < 5; ++col) {
            const double east = west + random.real(2, 3);
            const auto first = static_cast<std::uint32_t>(bricks.vertices.size());
            for (const Point corner : {Point{west, 0}, Point{east, 0}, Point{east, 2}, Point{west, 2}}) {
                const double y = corner.y + 2 * row;
                bricks.vertices.push_back({corner.x + slant * y, y + 0.2 * corner.x});
            }
            if (random.chance(0.8)) bricks.add_ring(std::array{first, first + 1, first + 2, first + 3});
            west = east;
        }
    }
    return Map{bricks};
}

TEST_CASE("Edits and obstacles narrow doorways as a fresh graph's terrain does", "[graph]") {
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Map map = broken_brickwork(random);
        const FaceGraph whole{map, Rules{}.unit_radius(random.real(0.3, 0.8)).touching(seed % 2 == 0)};
        FaceGraph edited = whole.snapshot();
        Obstacles unit;
        for (const FaceId face : map.faces()) {
            if (!random.chance(0.25)) continue;
            unit.blocked.push_back(face);
            edited.apply(Edits{}.block(face));
        }
        REQUIRE(sorted_moves_of(edited) == sorted_moves_of(FaceGraph{edited.map(), edited.rules()}));
        PathFinder finder{whole};
        const PlainGraph plain = PlainGraph::of(edited);
        for (const FaceId start : map.faces()) {
            if (!edited.is_open(start)) continue;
            const std::vector<double> costs = plain.costs_from(start);
            for (const FaceId goal : map.neighbors(start))
                REQUIRE(same_cost(finder.find(start, goal, {.obstacles = unit}).cost, costs[goal.index()]));
        }
        for (const FaceId face : unit.blocked) edited.apply(Edits{}.price(face, 1));
        REQUIRE(sorted_moves_of(edited) == sorted_moves_of(whole));
    }
}

TEST_CASE("A doorway is open just if the disc clears the barriers at some point of it", "[graph]") {
    std::array<int, 2> shut_and_open{};
    for (int seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Map map = broken_brickwork(random);
        const double radius = random.real(0.3, 0.8);
        const FaceGraph point{map};
        const FaceGraph round{map, Rules{}.unit_radius(radius)};
        const std::vector<Segment> barriers = barriers_of(point);
        std::map<std::pair<FaceId, FaceId>, double> widest;
        for (const EdgeId edge : map.edges()) {
            const IdList<FaceId> faces = map.joins(edge);
            if (faces.size() != 2 || !round.is_open(faces[0]) || !round.is_open(faces[1])) continue;
            const auto [from, to] = map.segment(edge);
            double& most = widest[{faces[0], faces[1]}];
            for (int step = 0; step <= 40 && most < radius + 0.1; ++step) {
                double gap = infinity;
                for (const Segment barrier : barriers)
                    gap =
                        std::min(gap, plain_gap(from + step / 40.0 * (to - from), barrier.from, barrier.to));
                most = std::max(most, gap);
            }
        }
        for (const auto& [faces, gap] : widest) {
            // The samples may miss the best point by a little.
            if (gap < radius && gap > radius - 0.1) continue;
            REQUIRE((round.move_cost(faces.first, faces.second) != infinity) == (gap >= radius));
            ++shut_and_open.at(gap >= radius ? 1 : 0);
        }
    }
    CAPTURE(shut_and_open[0], shut_and_open[1]);
    CHECK(std::ranges::min(shut_and_open) > 5);
}

}  // namespace
}  // namespace wayfield::test
