#include <wayfield/io/read_map.hpp>
#include <wayfield/io/saved_map.hpp>

#include <nlohmann/json.hpp>

#include "readers/world_point.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"
#include "terminal.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Along edges, a position is a vertex by its coordinates or its point", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..\n#.\n");
    const nlohmann::json route = scratch.run("path m.txt --along edges --from 0,2 --to @1.9,2 --json").json();
    CHECK(route.at("path") == nlohmann::json::parse("[[0,2],[1,2],[2,2]]"));
    CHECK(route.at("cost") == 2);

    const std::string hexes = "path m.txt --grid hex-odd-r --along edges ";
    CHECK_THAT(scratch.run(hexes + "--from 0,0,L --to 0,0,r").out, says("cost: 3\npath: 0,0,L "));
    CHECK_THAT(scratch.run(hexes + "--from 0,0 --to 0,0,R").err, says("write U,V,L or U,V,R"));
    CHECK_THAT(scratch.run(hexes + "--from 7,0,L --to 0,0,R").err, says("no vertex 7,0,L"));
    CHECK_THAT(scratch.run(hexes + "--from terrain:# --to 0,0,R").err, says("names 6 vertices"));
    CHECK(scratch.run(hexes + "--from 1,0,R --to terrain:# --json").json().at("cost") == 2);

    const std::string polygons = "path " WAYFIELD_ROOT "/data/courtyard.geojson --along edges --json ";
    CHECK(scratch.run(polygons + "--from 0 --to 1").json().at("path") == nlohmann::json{0, 1});
}

TEST_CASE("Along edges, kinds and single edges have prices, and terrains have none", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..\n..\n");
    scratch.write("r.toml", "[cost]\n'.' = 5\n[[wall]]\nfrom = [0, 0]\nto = [1, 0]\n");
    const std::string path = "path m.txt --along edges --from 0,0 --to 2,0 --json ";
    CHECK(scratch.run(path + "--edge-kind-cost '*=2'").json().at("cost") == 6);
    CHECK(scratch.run(path + "--edge-kind-cost '*=inf'").status == 1);
    const Outcome ruled = scratch.run(path + "--rules r.toml");
    CHECK(ruled.json().at("cost") == 4);
    CHECK_THAT(ruled.err, says("do not count along edges"));
    CHECK_THAT(scratch.run(path + "--cost road=1").err, says("--edge-kind-cost"));
    CHECK(scratch.run(path + "--walk").status == 2);

    CHECK(scratch.run("prepare m.txt --along edges -o m.index").status == 0);
    CHECK(scratch.run(path + "--index m.index").json().at("cost") == 2);
}

TEST_CASE("Along edges, a point is the nearest vertex under any layout and beside a seam", "[cli]") {
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        World world = random_original_world(seed, 6);
        const Map map = world.map().is_lattice() ? world.map().with_layout(Layout{{0, 0}, {64, 0}, {20, 16}})
                                                 : world.map();
        const Map corners = map.dual();
        for (int i = 0; i < 20; ++i) {
            const Box box = map.bounds();
            const std::string text = detail::concat('@', world.random.real(box.min.x, box.max.x), ',',
                                                    world.random.real(box.min.y, box.max.y));
            if (const auto vertex = map.pick<VertexId>(io::parse_world_point(map, text).value().at))
                REQUIRE(parse_position(corners, text) == dual(*vertex));
        }
    }
}

TEST_CASE("A saved dual takes its board's grid, and goes along faces too", "[cli]") {
    const Scratch scratch;
    write_graph(FaceGraph{Map{Grid{GridKind::hex_odd_r, 3, 2}}.dual(), Rules{}.edge_kind_cost("*", 1)},
                scratch / "m");
    CHECK(scratch.run("info m --grid hex-odd-r --json").json().at("dual") == true);
    const Outcome along = scratch.run("path m --from 0,0,L --to 0,0,R --json");
    CHECK(along.json().at("cost") == 6);
    CHECK(along.err.empty());
    CHECK(scratch.run("path m --along faces --from 0,0 --to 2,0 --json").json().at("cost") == 2);
}

TEST_CASE("A field along edges has a cost for each vertex, and is drawn on the map's own faces", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".\n");
    REQUIRE(scratch.run("field m.txt --along edges --from 0,0 -o f.csv").status == 0);
    CHECK("steps\n" + scratch.read("f.csv") ==
          scratch.run("sql m.txt 'SELECT u + v AS steps FROM vertices ORDER BY id'").out);

    scratch.write("m.txt", "T\n");
    REQUIRE(scratch
                .run("path m.txt --grid hex-odd-r --along edges --from 0,0,L --to 0,0,R --draw p.svg "
                     "--labels faces")
                .status == 0);
    CHECK_THAT(scratch.read("p.svg"), says(">T<") && says(">0,0<"));
}

}  // namespace
}  // namespace wayfield::test
