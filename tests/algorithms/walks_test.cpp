#include <wayfield/detail/geometry.hpp>

#include "support/catch.hpp"
#include "support/straight_way.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using detail::cross;

using detail::length;

/// Whether the segment and the edge meet, even at a point.
bool meet(Point a, Point b, Segment edge) {
    const auto near = [](Point point, Segment segment) {
        return detail::distance_to_segment(point, segment) < 1e-9;
    };
    if (near(a, edge) || near(b, edge) || near(edge.from, {a, b}) || near(edge.to, {a, b})) return true;
    return cross(b - a, edge.from - a) * cross(b - a, edge.to - a) < -1e-12 &&
           cross(edge.to - edge.from, a - edge.from) * cross(edge.to - edge.from, b - edge.from) < -1e-12;
}

TEST_CASE("A straight way is stopped by every barred edge that the line meets, and smoothing keeps to it",
          "[algorithms]") {
    for (int seed = 0; seed < 220; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 9);  // A dual has no edges along its rim.
        const Map& map = world.map();
        if (!map.is_lattice() || map.grid().wrap != Wrap::none ||
            !world.graph.rules().rule_set().portals.empty())
            continue;
        for (int i = 0; i < 10; ++i) {
            const FaceId from = world.any_open();
            const FaceId to = world.any_open();
            const bool is_stopped = std::ranges::any_of(map.edges(), [&](EdgeId edge) {
                const IdList<FaceId> sides = map.joins(edge);
                const bool is_barred = sides.size() == 1 || world.plain.cost_of(std::array{
                                                                sides[0], sides[1], sides[0]}) == infinity;
                return is_barred && meet(map.center(from), map.center(to), map.segment(edge));
            });
            REQUIRE(has_straight_way(world.graph, from, to) == !is_stopped);
            const Path path = PathFinder{world.graph}.find(from, to);
            if (!path.found()) continue;
            const SmoothPath smooth = smooth_path(world.graph, path.faces);
            REQUIRE(smooth.cost <= path.cost + 1e-9);
            for (std::size_t k = 1; k < smooth.corners.size(); ++k) {
                REQUIRE((has_straight_way(world.graph, smooth.corners[k - 1], smooth.corners[k]) ||
                         world.plain.cost_of(std::span{smooth.corners}.subspan(k - 1, 2)) != infinity));
            }
        }
    }
    const FaceGraph open{Map{Grid{GridKind::square4, 5, 4}}};
    CHECK(smooth_path(open, PathFinder{open}.find(FaceId{0}, FaceId{19}).faces).cost == 5);
}

/// Over places (a point, and a face that it lies on). A step follows a straight line from face to
/// neighbouring face.
class VisibilityGraph {
public:
    VisibilityGraph(const FaceGraph& graph, Point start, Point goal) : graph_(graph) {
        std::vector<Point> points{start, goal};
        for (const VertexId vertex : graph.map().vertices()) points.push_back(graph.map().center(vertex));
        for (const Point point : points) {
            for (const FaceId face : graph.map().faces()) {
                if (graph.is_open(face) && (detail::ring_covers(graph.map().outline(face)[0], point, true) ||
                                            is_on_rim(face, point)))
                    places_.emplace_back(point, face);
            }
        }
    }

    [[nodiscard]] double shortest(Point start, Point goal) const {
        PlainGraph plain{places_.size()};
        std::vector<Source> sources;
        for (std::uint32_t i = 0; i < places_.size(); ++i) {
            if (places_[i].first == start) sources.push_back({FaceId{i}});
            for (std::uint32_t k = 0; k < places_.size(); ++k) {
                if (sees(places_[i], places_[k]))
                    plain.add({FaceId{i}, FaceId{k}, length(places_[i].first - places_[k].first)});
            }
        }
        const std::vector<double> lengths = plain.costs_from(sources);
        double least = infinity;
        for (std::size_t i = 0; i < places_.size(); ++i)
            least = std::min(least, places_[i].first == goal ? lengths[i] : infinity);
        return least;
    }

private:
    using Place = std::pair<Point, FaceId>;

    [[nodiscard]] bool is_on_rim(FaceId face, Point point) const {
        return std::ranges::any_of(graph_.map().borders(face), [&](EdgeId edge) {
            return detail::distance_to_segment(point, graph_.map().segment(edge)) < 1e-9;
        });
    }

    [[nodiscard]] bool sees(Place from, Place to) const {
        std::vector<FaceId> reached{from.second};
        for (std::size_t next = 0; next < reached.size() && reached[next] != to.second; ++next) {
            for (const EdgeId edge : graph_.map().borders(reached[next])) {
                for (const FaceId side : graph_.map().joins(edge)) {
                    if (std::ranges::count(reached, side) == 0 &&
                        graph_.move_cost(reached[next], side) != infinity &&
                        meet(from.first, to.first, graph_.map().segment(edge)))
                        reached.push_back(side);
                }
            }
        }
        return std::ranges::count(reached, to.second) != 0;
    }

    const FaceGraph& graph_;
    std::vector<Place> places_;
};

FaceGraph with_one_way_edges(const FaceGraph& graph, Random& random) {
    Rules rules = graph.rules();
    for (const EdgeId edge : graph.map().edges()) {
        const IdList<FaceId> sides = graph.map().joins(edge);
        if (sides.size() != 2 || !random.chance(0.25)) continue;
        const std::size_t first = random.chance(0.5) ? 1 : 0;
        rules.one_way(sides[first], sides[1 - first]);
    }
    return FaceGraph{graph.map(), rules};
}

TEST_CASE("Walks agree with a visibility graph, from corners and edges too", "[algorithms]") {
    const std::vector kinds{GridKind::square4, GridKind::square4, GridKind::hex_odd_r, GridKind::triangle};
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Map map = seed % 5 == 4
                            ? map_of_rectangles(random_rectangles(random, 6))
                            : Map{Grid{kinds[static_cast<std::size_t>(seed % 5)], seed % 5 == 2 ? 4 : 6, 4}};
        FaceGraph graph{map};
        const auto any = [&](std::size_t count) {
            return static_cast<std::uint32_t>(random.between(0, static_cast<int>(count) - 1));
        };
        for (std::size_t i = 0; i < map.face_count() / 5; ++i)
            graph.apply(Edits{}.block(FaceId{any(map.face_count())}));
        for (int i = 0; i < seed % 3 * 2; ++i) {
            if (const IdList<FaceId> sides = map.joins(EdgeId{any(map.edge_count())}); sides.size() == 2)
                graph.apply(Edits{}.wall(sides[0], sides[1]));
        }
        if (seed >= 100) graph = with_one_way_edges(graph, random);
        const Trip trip = random_trips(graph, 1, static_cast<std::uint64_t>(seed))[0];
        const auto point_on = [&](FaceId face) {
            return random.pick<Point>(
                {map.center(face), map.center(map.corners(face)[0]), map.center(map.borders(face)[1])});
        };
        const Point start = point_on(trip.from);
        const Point goal = point_on(seed % 4 == 0 ? FaceId{any(map.face_count())} : trip.to);
        const double expected = VisibilityGraph{graph, start, goal}.shortest(start, goal);
        const Walk walk = Walker{graph}.walk(start, goal);
        REQUIRE((walk.length == expected || std::abs(walk.length - expected) < 1e-9));
    }
}

TEST_CASE("A walk crosses the huge face on the short side", "[algorithms]") {
    const Map map = map_of_rectangles({{{0, 0}, {2, 2}},
                                       {{4, 0}, {6, 2}},
                                       {{0, -20}, {6, 0}},
                                       {{0, 2}, {2, 5}},
                                       {{0, 5}, {6, 6}},
                                       {{4, 2}, {6, 5}}});
    FaceGraph graph{map};
    CHECK(PathFinder{graph}.find(FaceId{0}, FaceId{1}).cost == Approx(10.6569).margin(1e-4));
    const Walk walk = Walker{graph}.walk(Point{1, 1}, Point{5, 1});
    CHECK(walk.points == std::vector<Point>{{1, 1}, {2, 0}, {4, 0}, {5, 1}});
    CHECK(walk.is_shortest);
    CHECK_THROWS_WITH(Walker{graph}.walk(Point{1, 1}, Point{3, 3}), says("the goal @3,3 is off the map"));

    graph.apply(Edits{}.price(FaceId{2}, 2));
    CHECK(Walker{graph}.walk(FaceId{0}, FaceId{1}).cost == Approx(4 + 2 * std::sqrt(2)));

    graph.apply(Edits{}.price(FaceId{2}, 5));
    const Walk tight = Walker{graph}.walk(FaceId{0}, FaceId{1});
    CHECK(tight.length == Approx(10.2462).margin(1e-4));
    CHECK_FALSE(tight.is_shortest);
}

TEST_CASE("A tightened walk keeps off dear corners, and is found where the route squeezes", "[algorithms]") {
    const FaceGraph barrier{Map::from_rows(GridKind::square8, {".9.", ".9.", "..."})};
    CHECK(Walker{barrier}.walk(FaceId{0}, FaceId{2}).points[1] == Point{1, 2});
    const FaceGraph squeeze{Map::from_rows(GridKind::square8, {"....", ".#..", "..#.", "...2"}),
                            Rules{}.diagonals(Diagonals::always)};
    CHECK(Walker{squeeze}.walk(FaceId{9}, FaceId{6}).length == Approx(2 + std::sqrt(2)));
}

}  // namespace
}  // namespace wayfield::test
