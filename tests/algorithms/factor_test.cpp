#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A path keeps the bound that it states, and its budget", "[algorithms]") {
    const int seed = GENERATE(range(0, 160));
    CAPTURE(seed);
    World world = random_world(seed, 24);
    Random& random = world.random;
    PathFinder finder{world.graph};
    if (seed % 5 == 0) finder.use(Landmarks{world.graph, 2});
    if (seed % 23 == 0) finder.use(SearchIndex{world.graph});
    const PlainGraph backward = world.plain.reversed();
    for (int round = 0; round < 12; ++round) {
        CAPTURE(round);
        const FaceId from = world.any_open();
        std::vector<Source> ends{{world.any_open()}};
        if (random.chance(0.3)) ends.push_back({world.any_open()});
        const std::vector<FaceId> goals{ends.front().face, ends.back().face};
        const std::vector<double> rest = backward.costs_from(ends);
        const double least = rest[from.index()];

        PathOptions options{.factor = random.pick<double>({1, 1.01, 1.1, 1.5, 2, 5, 1e300})};
        if (random.chance(0.4)) options.budget = least * random.pick<double>({0.9, 1 + 1e-7, 1.05});
        // It is admissible, and far from consistent.
        if (random.chance(0.3))
            options.heuristic = [&](FaceId face) {
                return face.index() % 3 == 0 ? 0 : rest[face.index()] * 0.999;
            };
        const Path path = finder.find(from, std::span{goals}.first(ends.size()), options);
        REQUIRE(path.found() == (least < infinity && least <= options.budget));
        REQUIRE(path.bound >= 1);
        const bool is_unproved = options.heuristic && path.found();
        REQUIRE((path.bound == infinity) == is_unproved);
        const double bound = is_unproved ? options.factor : path.bound;
        REQUIRE(bound <= (path.found() ? options.factor : 1));
        if (!path.found()) continue;
        REQUIRE(path.faces.front() == from);
        REQUIRE(std::ranges::count(goals, path.faces.back()) != 0);
        REQUIRE(same_cost(path.cost, world.plain.cost_of(path.faces)));
        REQUIRE(path.cost <= options.budget);
        REQUIRE(path.cost <= least * bound * (1 + 1e-8));
    }
}

TEST_CASE("A factor saves expansions, and never expands a face twice to find no route", "[algorithms]") {
    FaceGraph graph{generate_terrain({GridKind::square8, 64, 64})};
    PathFinder finder{graph};
    std::size_t exact = 0;
    std::size_t bounded = 0;
    const std::vector<Trip> trips = random_trips(graph, 20);
    for (const Trip trip : trips) {
        exact += finder.find(trip.from, trip.to).expanded;
        bounded += finder.find(trip.from, trip.to, {.factor = 8}).expanded;
    }
    CHECK(bounded * 4 < exact);

    Edits walls;
    for (const Move move : graph.moves_from(trips[0].to)) walls.block(move.to);
    graph.apply(walls);
    const Path path = finder.find(trips[0].from, trips[0].to, {.factor = 8});
    CHECK(path.status == Status::unreachable);
    CHECK(path.expanded <= graph.open_face_count());
}

TEST_CASE("A factor leaves exact methods as they are, and is refused where it makes no sense",
          "[algorithms]") {
    PathFinder finder{FaceGraph{Map{Grid{GridKind::square4, 8, 8}}}};
    const auto find = [&](const PathOptions& options) { return finder.find(FaceId{0}, FaceId{63}, options); };
    CHECK(find({.factor = 2}).method == Method::jps);
    CHECK(find({.factor = 2}).bound == 1);
    CHECK(find({.algorithm = Algorithm::dijkstra, .factor = 2}).bound == 1);
    CHECK(find({.algorithm = Algorithm::astar, .factor = 2}).bound == 1);
    for (const double factor : {0.99, -1.0, infinity, std::nan("")}) {
        CHECK_THROWS_WITH(find({.factor = factor}), says("must be finite"));
        CHECK_THROWS_WITH(finder.start(FaceId{0}, {}, {.factor = factor}), says("must be finite"));
    }
    CHECK_THROWS_WITH(find({.algorithm = Algorithm::bfs, .factor = 2}), says("cannot be combined"));
    CHECK_THROWS_WITH(find({.fewest_bends = true, .factor = 2}), says("cannot be combined"));
    CHECK_THROWS_WITH(find({.turn_points = 3, .factor = 2}), says("cannot be combined"));
}

TEST_CASE("A weighted estimate does not overflow", "[algorithms]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {std::string(40, '.')}), Rules{}.cost(".", 1e16)};
    const Path path =
        PathFinder{graph}.find(FaceId{0}, FaceId{39}, {.algorithm = Algorithm::astar, .factor = 1e300});
    CHECK(path.cost == 39e16);
}

TEST_CASE("A search that may miss the cheapest path states no bound", "[algorithms]") {
    PathFinder finder{FaceGraph{Map::from_rows(GridKind::square4, {".9.", "..."})}};
    const auto shuns_lower_row = [](FaceId face) { return face.index() < 3 ? 0.0 : 100.0; };
    for (const PathOptions& options :
         {PathOptions{.heuristic = shuns_lower_row}, PathOptions{.heuristic = shuns_lower_row, .factor = 1.1},
          PathOptions{.algorithm = Algorithm::bfs}}) {
        const Path path = finder.find(FaceId{0}, FaceId{2}, options);
        CHECK(path.cost == 10);
        CHECK(path.bound == infinity);
    }
    CHECK(finder.find(FaceId{0}, FaceId{2}).cost == 4);
    CHECK(finder.find(FaceId{0}, FaceId{2}).bound == 1);
}

}  // namespace
}  // namespace wayfield::test
