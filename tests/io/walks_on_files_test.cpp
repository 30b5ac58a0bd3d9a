#include <wayfield/io/read_map.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("A walk goes around the holes and bays of a face", "[io]") {
    const Scratch scratch;
    const Map map = read_map(
        scratch.write(
            "a.geojson",
            R"({"type": "Polygon", "coordinates": [[[0,0],[12,0],[12,9],[7,9],[7,5],[5,5],[5,9],[0,9],[0,0]],
        [[2,1],[4,1],[4,4],[2,4],[2,1]], [[8,1],[10,1],[10,4],[8,4],[8,1]]]})"),
        {.geographic = false});
    Walker walker{FaceGraph{map}};
    CHECK(walker.walk(Point{2, 9}, Point{10, 9}).length == Approx(12));
    CHECK(walker.walk(Point{1, 2}, Point{11, 2}).length == Approx(8 + 2 * std::sqrt(2)));
}

TEST_CASE("A hole may touch its face's outline", "[io]") {
    const std::string hole =
        GENERATE("[0,3],[2,2],[2,4],[0,3]", "[0,0],[2,1],[1,2],[0,0]", "[6,3],[4,2],[4,4],[6,3]");
    const Scratch scratch;
    const Map map =
        read_map(scratch.write("a.geojson",
                               R"({"type": "Polygon", "coordinates": [[[0,0],[6,0],[6,6],[0,6],[0,0]], [)" +
                                   hole + "]]}"),
                 {.geographic = false});
    const Walk walk = Walker{FaceGraph{map}}.walk(Point{3, 0.5}, Point{3, 5.5});
    CHECK(walk.is_shortest);
    CHECK(walk.length == 5);
}

TEST_CASE("Published any-angle lengths are reproduced", "[maps]") {
    const auto [map_name, answers, margin] = GENERATE(table<std::string, std::string, double>(
        {{"mesh/polyanya/arena.mesh", "mesh/polyanya/arena.anyangle.tsv", 1e-4},
         {"mesh/polyanya/arena-merged.mesh", "mesh/polyanya/arena.anyangle.tsv", 1e-4},
         {"mesh/polyanya/scene_mp_2p_01.mesh", "mesh/polyanya/scene_mp_2p_01.mesh.scen", 1e-6},
         {"movingai/AcrosstheCape.map", "movingai/AcrosstheCape.anyangle.scen", 1e-6}}));
    Walker walker{FaceGraph{read_map(outside_map(map_name))}};
    for (const auto& row : read_table(outside_map(answers))) {
        CAPTURE(row);
        const auto from_end = [&](std::size_t place) { return std::stod(row[row.size() - place]); };
        CHECK(walker.walk(Point{from_end(5), from_end(4)}, Point{from_end(3), from_end(2)}).length ==
              Approx(from_end(1)).epsilon(0).margin(margin));
    }
}

}  // namespace
}  // namespace wayfield::test
