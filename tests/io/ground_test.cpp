// Maps on the ground: the antimeridian, saved coordinate systems, and the outlines of rasters.
#include <sstream>

#include <wayfield/io/saved_map.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/same_moves.hpp"
#include "support/scratch.hpp"
#include "writers/raster_outlines.hpp"

namespace wayfield::test {
namespace {

std::string degree_box(double west, double east) {
    return detail::concat("[[[", west, ",0],[", east, ",0],[", east, ",1],[", west, ",1],[", west, ",0]]]");
}

TEST_CASE("Polygons meet across the antimeridian, whether they are cut there or not", "[io]") {
    const Scratch scratch;
    const auto feature = [](const std::string& parts) {
        return R"({"type":"Feature","geometry":{"type":"MultiPolygon","coordinates":[)" + parts + "]}}";
    };
    for (const std::string& middle :
         {degree_box(179, 180) + ',' + degree_box(-180, -179), degree_box(179, -179)}) {
        const Map map = read_map(scratch.write(
            "m.geojson", R"({"type":"FeatureCollection","features":[)" + feature(degree_box(178, 179)) + ',' +
                             feature(middle) + ',' + feature(degree_box(-179, -178)) + "]}"));
        const FaceGraph graph{map};
        CHECK(graph.move_cost(FaceId{0}, FaceId{1}) == Approx(166'786).epsilon(1e-5));
        CHECK(graph.move_cost(FaceId{1}, FaceId{2}) == Approx(166'786).epsilon(1e-5));
        CHECK(parse_position(map, "@-178.5,0.5") == FaceId{2});
    }
    const Map usual =
        read_map(scratch.write("m.geojson", feature(degree_box(-60, -50) + ',' + degree_box(50, 60))));
    CHECK(usual.bounds().min.x == -60);
    CHECK(read_map(scratch.write("m.geojson", feature(degree_box(-100, 100)))).bounds().min.x == -100);
}

TEST_CASE("A saved graph of version 3 keeps its coordinate system and slopes", "[io][saved]") {
    const char* const file = WAYFIELD_ROOT "/tests/stored/v3/hills.wayfield";
    const FaceGraph graph = read_graph(file);
    REQUIRE(graph.map().coordinate_system() != nullptr);
    CHECK(*graph.map().coordinate_system() == CoordinateSystem::wgs84());
    CHECK(graph.move_cost(FaceId{0}, FaceId{1}) == Approx(557.747 * 0.72 + 6 * 100).epsilon(1e-3));
    CHECK(graph.move_cost(FaceId{1}, FaceId{2}) == infinity);
    std::stringstream bytes;
    write_graph(graph, bytes);
    CHECK((bytes.str() == read_bytes(file)));  // Until the version is raised.
    require_same_moves(read_graph(bytes), graph);
    const Rules by_function = Rules{}.slope(SlopeModel{[](double) { return 1; }});
    CHECK_THROWS_WITH(write_graph(FaceGraph{graph.map(), by_function}, bytes), says("cannot be saved"));
}

TEST_CASE("The outlines of a raster hold just its marked cells, in rings that do not touch themselves",
          "[io]") {
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Map map{Grid{GridKind::square4, random.between(1, 14), random.between(1, 14)}};
        std::vector<bool> marks(map.face_count());
        std::vector<FaceId> marked;
        for (const FaceId face : map.faces()) {
            marks[face.index()] = random.chance(0.65);
            if (marks[face.index()]) marked.push_back(face);
        }
        const std::vector<io::VectorPart> parts = io::raster_outlines(marks, map.grid().columns);
        const std::vector<Outline> expected = outlines(map, marked);
        REQUIRE(parts.size() == expected.size());
        for (std::size_t piece = 0; piece < parts.size(); ++piece) {
            REQUIRE(parts[piece].paths.size() == 1 + expected[piece].holes.size());
            for (const std::vector<Point>& ring : parts[piece].paths) {
                REQUIRE(std::ranges::all_of(
                    ring, [&](Point at) { return std::ranges::count(ring, at) == (at == ring[0] ? 2 : 1); }));
            }
        }
        for (const FaceId face : map.faces()) {
            const auto covers = [&](const std::vector<Point>& ring) {
                return detail::ring_covers(ring, map.center(face), false);
            };
            const auto holds = [&](const io::VectorPart& part) {
                return covers(part.paths[0]) && std::ranges::count_if(part.paths, covers) == 1;
            };
            REQUIRE(std::ranges::count_if(parts, holds) == (marks[face.index()] ? 1 : 0));
        }
    }
}

}  // namespace
}  // namespace wayfield::test
