#include <fstream>
#include <set>
#include <sstream>

#include <wayfield/io/read_map.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("OBJ: every form of corner, materials, and X-Z as the ground", "[io]") {
    const Scratch scratch;
    const Map map = read_map(
        scratch.write("a.obj",
                      "v 0 5 0\nv 2 5 0\nv 2 5 4 1\nv 0 5 4\nvt 0 0\nl 1 2\nf 1/1 2//1 3/1/1 4 # floor\n"
                      "usemtl deep mud\nv 2 5 0\nv 2 5 4\nv 5 8 2\nf -3 -2 -1\n"));
    CHECK(map.center(FaceId{0}) == Point{1, 2});
    CHECK(FaceGraph{map, Rules{}.cost("deep mud", 3).climb(10)}.move_cost(FaceId{0}, FaceId{1}) ==
          Approx(3 * std::hypot(2, 1) + 10));
    for (const auto& [text, message] :
         {std::pair{"f 1 2\n", "a.obj:4: face 0 has fewer than three corners"},
          {"f 1 2 3\nf 1 2 9\n", "a.obj:5: face 1 has vertex 9"},
          {"v nan 0 0\nf 1 2 4\n", "a.obj: face 0 has a corner with the coordinate nan"},
          {"v 0 1 0\nf 1 2 4\n", "it has no floor; the option 'z_up'"},
          {"v 1,5 0 0\n", "a.obj:4: '1,5' is not a number"}}) {
        CHECK_THROWS_WITH(read_map(scratch.write("a.obj", std::string{"v 0 0 0\nv 1 0 0\nv 0 0 1\n"} + text)),
                          says(message));
    }
}

TEST_CASE("Polyanya: version 3 has obstacles and walls", "[io]") {
    const Scratch scratch;
    const std::string start = "mesh 3 5 3  0 0  2 0  2 2  0 2  1 1\n1 3 1 2 5 0 0 -2\n1 3 2 3 5 -1 0 -3\n";
    const FaceGraph graph{read_map(scratch.write("a", start + "0 3 3 4 5 -2 0 0\n"))};
    CHECK(graph.open_face_count() == 2);
    CHECK(graph.map().neighbors(FaceId{1}).size() == 2);
    CHECK(graph.move_count() == 0);
    CHECK_THROWS_WITH(read_map(scratch.write("a", start + "0 3 3 4")),
                      says("a:4: the file ends before a corner of face 2"));
    CHECK_THROWS_WITH(read_map(scratch.write("a", start + "0 3 3 4 6")), says("face 2 has vertex 6"));
}

TEST_CASE("GeoJSON: properties, names, and metres for degrees", "[io]") {
    const Scratch scratch;
    const auto path = scratch.write("a.json", R"({"type": "FeatureCollection", "features": [
        {"properties": {"name": "West", "cost": 2, "code": 7}, "geometry": {"type": "Polygon", "coordinates": [[[0,-1],[1,-1],[1,1],[0,1],[0,-1]]]}},
        {"properties": {"name": "well"}, "geometry": {"type": "Point", "coordinates": [1.5, 0]}},
        {"properties": {"code": "x", "cost": 1}, "geometry": {"type": "MultiPolygon", "coordinates": [[[[1,-3],[1,3],[2,3],[2,-3],[1,-3]]]]}}]})");
    const Map map = read_map(path);
    CHECK(FaceGraph{map}.move_cost(parse_position(map, "well"), parse_position(map, "West")) ==
          Approx(2 * 111195.08));
    CHECK(std::get<Texts>(*map.values(PartKind::face, "code")) == Texts{"7", "x"});
    CHECK(FaceGraph{read_map(path, {.geographic = false})}.move_cost(FaceId{0}, FaceId{1}) == 1);
    CHECK_THROWS_WITH(read_map(path, {.terrain = "soil"}), says("they have code, cost, name"));
    CHECK_THROWS_WITH(read_map(scratch.write("b.geojson", "{\n\"type\": \"Poly")),
                      says("b.geojson:2: bad JSON"));
}

TEST_CASE("GeoJSON: no number of other properties pushes out the cost", "[io]") {
    std::string others;
    for (int i = 0; i < 600; ++i) others += detail::concat("\"p", i, "\": 1, ");
    const Map map = read_map(Scratch{}.write(
        "a.geojson",
        R"({"type": "Feature", "properties": {)" + others +
            R"("cost": 7}, "geometry": {"type": "Polygon", "coordinates": [[[0,0],[1,0],[1,1],[0,0]]]}})"));
    CHECK(FaceGraph{map}.price(FaceId{0}) == 7);
}

std::size_t count_islands(const FaceGraph& graph) {
    std::vector<bool> seen(graph.map().face_count());
    std::size_t islands = 0;
    for (const FaceId start : graph.map().faces()) {
        if (seen[start.index()] || !graph.is_open(start)) continue;
        ++islands;
        const Field field = distance_field(graph, start);
        for (const FaceId face : graph.map().faces())
            seen[face.index()] = seen[face.index()] || field.reaches(face);
    }
    return islands;
}

TEST_CASE("Real meshes have their known faces and islands", "[.][maps]") {
    for (const auto& [name, faces, open, islands] :
         std::vector<std::tuple<std::string, std::size_t, std::size_t, std::size_t>>{
             {"polyanya/arena.mesh", 120, 120, 1},
             {"polyanya/arena-merged.mesh", 55, 55, 1},
             {"polyanya/cube.mesh", 4, 3, 1},
             {"polyanya/scene_mp_2p_01.mesh", 8294, 3860, 24},
             {"obj/level.nav.obj", 552, 552, 24},
             {"obj/nav_test.obj", 792, 792, 42},
             {"obj/cornell_box.obj", 18, 18, 4}}) {
        CAPTURE(name);
        // The known counts join faces only where both ends of an edge are equal, and take in the walls.
        const FaceGraph graph{read_map(outside_map("mesh/" + name), {.tolerance = 0, .split_edges = false}),
                              Rules{}.cost("upright", 1)};
        CHECK(graph.map().face_count() == faces);
        CHECK(graph.open_face_count() == open);
        CHECK(count_islands(graph) == islands);
    }
    const Map election =
        read_map(outside_map("mesh/geojson/election.geojson"), {.tolerance = 0, .split_edges = false});
    CHECK(election.face_count() == 58);
    CHECK(FaceGraph{election}.move_count() == 2UL * 123);
    CHECK(FaceGraph{election, Rules{}.touching()}.move_count() == 2UL * 125);
}

TEST_CASE("Virginia has its published rook and queen neighbours", "[.][maps]") {
    const Map map = read_map(outside_map("mesh/geojson/virginia.json"));
    for (const bool queen : {false, true}) {
        const auto key = [&](FaceId face) {
            return queen ? std::stoi(std::get<Texts>(*map.values(PartKind::face, "FIPS"))[face.index()])
                         : static_cast<int>(
                               std::get<Numbers>(*map.values(PartKind::face, "POLY_ID"))[face.index()]);
        };
        std::set<std::pair<int, int>> found;
        const FaceGraph graph{map, Rules{}.touching(queen)};
        for (const FaceId face : map.faces()) {
            for (const Move move : graph.moves_from(face)) found.emplace(key(face), key(move.to));
        }
        std::set<std::pair<int, int>> published;
        std::ifstream in{
            outside_map(queen ? "mesh/geojson/virginia_queen.gal" : "mesh/geojson/virginia_rook.gal")};
        in.ignore(100, '\n');
        for (int id = 0, degree = 0; in >> id >> degree;) {
            for (int other = 0; degree-- > 0 && in >> other;) published.emplace(id, other);
        }
        CHECK(published.size() == (queen ? 2 * 293 : 2 * 287));
        CHECK((found == published));
    }
}

TEST_CASE("JSON numbers with extreme exponents are read rightly, or refused", "[io]") {
    const Scratch scratch;
    const auto left_side = [&](const std::string& x) {
        return read_map(scratch.write("m.geojson", R"({"type":"Polygon","coordinates":[[[1,0],[500,0],[)" +
                                                       x + ",500],[1,0]]]}"))
            .bounds()
            .min.x;
    };
    CHECK(left_side("0.0e40") == 0);
    CHECK(left_side("0E87") == 0);
    CHECK(left_side("-0.1") == -0.1);
    CHECK_THROWS_WITH(left_side("9e308"), says("m.geojson:1: a number is out of range"));
}

}  // namespace
}  // namespace wayfield::test
