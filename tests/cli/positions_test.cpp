#include <numbers>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

/// The mesh of `yard_and_gallery`, with its heights on the second axis or the third.
std::string gallery_obj(bool is_z_up) {
    const std::vector<std::array<int, 3>> vertices{{0, 0, 0}, {10, 0, 0}, {12, 0, 0}, {12, 2, 0}, {10, 2, 0},
                                                   {0, 2, 0}, {12, 6, 3}, {10, 6, 3}, {12, 8, 3}, {0, 8, 3},
                                                   {0, 6, 3}, {2, 6, 3},  {2, 0, 3},  {0, 0, 3}};
    std::string text;
    for (const auto& [x, y, height] : vertices)
        text += detail::concat("v ", x, ' ', is_z_up ? y : height, ' ', is_z_up ? height : y, '\n');
    return text + "f 1 2 5 6\nf 2 3 4 5\nf 5 4 7 8\nf 11 12 8 7 9 10\nf 14 13 12 11\n";
}

TEST_CASE("Three coordinates pick a floor, in the order of the mesh's file", "[cli]") {
    const Scratch scratch;
    const bool is_z_up = GENERATE(false, true);
    scratch.write("m.obj", gallery_obj(is_z_up));
    const std::string path = std::string{"path m.obj --json --from @5,1 "} + (is_z_up ? "--up z " : "");
    const std::string upstairs = is_z_up ? "--to @1,1,3" : "--to @1,3,1";
    const nlohmann::json points = scratch.run(path + upstairs + " --walk").json()["points"];
    double from_above = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        from_above += std::hypot(points[i][0].get<double>() - points[i - 1][0].get<double>(),
                                 points[i][1].get<double>() - points[i - 1][1].get<double>());
    }
    CHECK(from_above == Approx(22.198).margin(5e-4));
    CHECK(scratch.run(path + upstairs).json()["path"].dump() == "[0,1,2,3,4]");
    CHECK(scratch.run(path + "--walk --to " + (is_z_up ? "@1,1,0" : "@1,0,1")).json()["length"] == 4);
    CHECK_THAT(scratch.run(path + "--to @5,4,4").err, says("--to: the point @5,4,4 is off the map"));
    scratch.write("m.txt", "..\n");
    CHECK_THAT(scratch.run("path m.txt --from 0,0 --to @1,0,0").err, says("only on a mesh"));
}

TEST_CASE("--snap brings the end of a walk on to the mesh", "[cli]") {
    const Scratch scratch;
    scratch.write("m.obj", "v 0 0 0\nv 8 0 0\nv 8 0 4\nv 0 0 4\nf 1 2 3\nf 1 3 4\n");
    const std::string walk = "path m.obj --json --walk --from @1,2 --to @8.5,2";
    const nlohmann::json result = scratch.run(walk + " --snap 1").json();
    CHECK(result["length"] == 7);
    CHECK(result["points"].back().dump() == "[8.0,2.0]");
    CHECK(result["start_moved"] == 0);
    CHECK(result["goal_moved"] == 0.5);
    CHECK_THAT(scratch.run(walk).err, says("off the map"));
    CHECK_THAT(scratch.run(walk + " --snap 0.4").err, says("no open ground lies within 0.4"));
    CHECK_THAT(scratch.run(walk + " --snap -1").err, says("--snap: the distance is -1"));
}

TEST_CASE("--snap means the same to path, field and reach", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "##...\n");
    const nlohmann::json path = scratch.run("path m.txt --json --snap 2 --from 0,0 --to @6,0.5").json();
    CHECK(path["path"].dump() == "[[2,0],[3,0],[4,0]]");
    CHECK(path["start_moved"] == 1.5);
    CHECK(path["goal_moved"] == 1);
    CHECK(scratch.run("path m.txt --json --snap 2 --from 0,0 --to 4,0 --walk").json()["length"] == 2.5);
    CHECK(scratch.run("path m.txt --json --snap 1 --from 3,0 --to terrain:#").json()["goal_moved"] == 0.5);
    CHECK(scratch.run("path m.txt --json --snap 2 --from 2,0 --to @7,0 1,0").json()["goal_moved"] == 0.5);
    CHECK(scratch.run("path m.txt --snap 1 --from 3,0 --to 0,0").status == 1);
    CHECK_THAT(scratch.run("path m.txt --snap 1 --from 0,0 --to 3,0").err, says("is blocked"));
    CHECK_THAT(scratch.run("path m.txt --snap 1 --from 0,0 --to 3,0 --along edges").err, says("along edges"));

    const nlohmann::json field = scratch.run("field m.txt --json --snap 2 --from 0,0=10").json();
    CHECK(field["max_cost"] == 12);
    CHECK(field["snapped"] == 1);
    CHECK(field["farthest_moved"] == 1.5);

    scratch.write("pairs.csv", "from,to\n\"0,0\",\"@6,0.5\"\n");
    CHECK(scratch.run("reach m.txt --snap 2 --pairs pairs.csv --costs").out ==
          "from,to,from_moved,to_moved,reachable,cost\n\"0,0\",\"@6,0.5\",1.5,1,true,2\n");
    scratch.write("wells.csv", "x,y\n0,0\n4,0\n");
    const std::string wells = "reach m.txt --snap 2 --sources wells.csv ";
    CHECK(scratch.run(wells + "--within 1").out == "x,y,moved,faces_within_1\n0,0,1.5,2\n4,0,0,2\n");
    CHECK(scratch.run(wells + "--within 0 --world").out == "x,y,moved,faces_within_0\n0,0,2,1\n4,0,0,1\n");
    CHECK(scratch.run(wells + "--nearest --json").json()["snapped"] == 1);
    CHECK_THAT(scratch.run(wells + "--targets wells.csv").err, says("moved 2 of the positions"));
}

TEST_CASE("--unit-radius is in world units, and is saved", "[cli]") {
    const Scratch scratch;
    scratch.write("floor.pgm", "P5 7 7 255\n" + std::string(49, '\xFE'));
    scratch.write("m.yaml",
                  "image: floor.pgm\nresolution: 0.1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\n"
                  "free_thresh: 0.196\n");
    CHECK(scratch.run("info m.yaml --json --unit-radius 0.22").json()["open_faces"] == 9);
    CHECK(scratch.run("path m.yaml --unit-radius 0.22 --from 2,2 --to 4,4").status == 0);
    scratch.write("r.toml", "unit_radius = 0.22\n");
    REQUIRE(scratch.run("export m.yaml --rules r.toml -o m.wayfield").status == 0);
    CHECK(scratch.run("info m.wayfield --json").json()["open_faces"] == 9);
    CHECK(scratch.run("info m.wayfield --json --unit-radius 0").json()["open_faces"] == 49);
    scratch.write("r.toml", "unit_radius = inf\n");
    CHECK_THAT(scratch.run("info m.yaml --rules r.toml").err, says("r.toml:1: the unit's radius is inf"));
}

TEST_CASE("--diagonals gives a staggered map diagonal moves, which are saved", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "....\n....\n....\n....\n");
    const std::string trip = " --json --from 0,0 --to 3,0";
    for (const auto& [flag, cost] :
         {std::pair{"", 6.0}, {"--diagonals no-corner-cutting", 3 * std::numbers::sqrt2}}) {
        const std::string map = std::string{"m.txt --grid staggered-odd-r "} + flag;
        CHECK(scratch.run(detail::concat("path ", map, trip)).json()["cost"].get<double>() == Approx(cost));
        REQUIRE(scratch.run("export " + map + " --cost .=2 -o m.wayfield").status == 0);
        CHECK(scratch.run("path m.wayfield" + trip).json()["cost"].get<double>() == Approx(2 * cost));
    }
    CHECK_THAT(scratch.run("path m.txt --grid staggered-odd-r --diagonal-length 1" + trip).err,
               says("until --diagonals"));
}

}  // namespace
}  // namespace wayfield::test
