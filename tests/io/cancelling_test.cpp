#include <wayfield/io/sql.hpp>
#include <wayfield/wayfield.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

bool refuse_to_go_on(double /*share*/) {
    return false;
}

TEST_CASE("analysis, landmarks and attacks can be cancelled") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 80, 80}}};
    const std::array starts{graph.map().face(0, 0)};
    const std::array goals{graph.map().face(79, 79)};
    CHECK_THROWS_AS(chokepoints(graph, refuse_to_go_on), Cancelled);
    CHECK_THROWS_AS(minimum_cut(graph, starts, goals, refuse_to_go_on), Cancelled);
    CHECK_THROWS_AS(Landmarks(graph, 2, refuse_to_go_on), Cancelled);
    CHECK_THROWS_AS(Sight{graph}.attacks(PathFinder{graph}.range(starts[0], 3), 4, 0, refuse_to_go_on),
                    Cancelled);
}

TEST_CASE("a walker goes on after a cancelled walk") {
    const Grid grid{GridKind::hex_odd_r, 90, 90};
    for (const int max_price : {1, 9}) {
        const FaceGraph graph{generate_terrain(grid, {.max_price = max_price, .blocked = 0.15})};
        const auto [from, to] = diameter(graph, {.samples = 2}).ends;
        Walker walker{graph};
        const Walk expected = walker.walk(from, to);
        CHECK_THROWS_AS(walker.walk(from, to, refuse_to_go_on), Cancelled);
        CHECK(walker.walk(from, to).points == expected.points);
    }
}

TEST_CASE("a cancelled query leaves the database usable, and a cancelled export no file") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 40, 40}}};
    Database database{graph};
    CHECK_THROWS_AS(
        database.query("SELECT count(*) FROM faces a, faces b, faces c, faces d", refuse_to_go_on),
        Cancelled);
    CHECK(std::get<std::int64_t>(database.query("SELECT count(*) FROM moves").rows.at(0).at(0)) ==
          std::int64_t{4} * 40 * 39);
    const Scratch scratch;
    for (const char* const name : {"graph.sqlite", "graph.graphml", "graph.dot", "moves.csv"}) {
        CHECK_THROWS_AS(export_graph(graph, scratch / name, "moves", refuse_to_go_on), Cancelled);
        CHECK(!std::filesystem::exists(scratch / name));
    }
}

}  // namespace
}  // namespace wayfield::test
