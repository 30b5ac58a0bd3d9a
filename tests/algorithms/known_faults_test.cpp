// Small maps on which pathfinding libraries commonly go wrong.
#include "support/catch.hpp"

namespace wayfield::test {
namespace {

std::string labels(const Map& map, const std::vector<FaceId>& faces) {
    std::string text;
    for (const FaceId face : faces) text += (text.empty() ? "" : " ") + map.label(face);
    return text;
}

TEST_CASE("A road cheaper than 1 is taken", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::square4, {"S.....G", ".......", "======="});
    const Path path =
        PathFinder{FaceGraph{map, Rules{}.cost("=", 0.25)}}.find(map.face(0, 0), map.face(6, 0));
    CHECK(path.cost == 4.75);
    CHECK(labels(map, path.faces) == "0,0 0,1 0,2 1,2 2,2 3,2 4,2 5,2 6,2 6,1 6,0");
}

TEST_CASE("Offset hexes below zero keep their parity", "[algorithms]") {
    const Map map{Grid{GridKind::hex_odd_r, 4, 4, {-2, -2}}};
    const FaceGraph graph{map};
    std::vector<FaceId> around;
    for (const Move move : graph.moves_from(map.face(0, -1))) around.push_back(move.to);
    std::ranges::sort(around);
    CHECK(labels(map, around) == "0,-2 1,-2 -1,-1 1,-1 0,0 1,0");
    CHECK(PathFinder{graph}.find(map.face(0, -1), map.face(-1, 0)).cost == 2);
}

TEST_CASE("A wall on an edge and a slope shape a range, and a field toward a goal", "[algorithms]") {
    const Map map{Grid{GridKind::hex_odd_r, 4, 3}};
    const std::vector heights{0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 0, 1};
    const FaceGraph flat{map};
    Rules rules;
    for (const FaceId face : map.faces()) {
        for (const Move move : flat.moves_from(face)) {
            const int climb = heights[move.to.index()] - heights[face.index()];
            if (climb > 0) rules.edge_cost(face, move.to, 2 * climb, 0);
        }
    }
    const FaceGraph graph{map, rules.wall(map.face(0, 1), map.face(1, 1))};

    const Field range = distance_field(graph, map.face(0, 1), {.budget = 4});
    std::vector<double> costs;
    for (const FaceId face : map.faces()) costs.push_back(range.cost(face));
    CHECK(costs == std::vector<double>{1, 1, 4, infinity, 0, 2, infinity, infinity, 1, 1, 2, infinity});
    CHECK(PathFinder{graph}.find(map.face(0, 1), map.face(3, 0)).cost == 7);
    CHECK(PathFinder{graph}.find(map.face(3, 0), map.face(0, 1)).cost == 3);
    CHECK(distance_field(graph, map.face(3, 0), {.direction = Direction::toward}).cost(map.face(0, 1)) == 7);
}

TEST_CASE("A closed face is reopened for an inconsistent heuristic", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::triangle, {"111#", "2215"});
    const auto estimate = [&](FaceId face) { return face == map.face(1, 0) ? 7.0 : 0.0; };
    const Path path =
        PathFinder{FaceGraph{map}}.find(map.face(0, 0), map.face(3, 1), {.heuristic = estimate});
    CHECK(path.cost == 8);
    CHECK(labels(map, path.faces) == "0,0 1,0 2,0 2,1 3,1");
}

}  // namespace
}  // namespace wayfield::test
