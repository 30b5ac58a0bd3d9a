#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("relate lists parts, one a line", "[cli]") {
    const Scratch scratch;
    CHECK(scratch.run("relate --grid hex joins -1,-2,n").out == "-1,-1\n-1,-2\n");
    CHECK(scratch.run("relate --grid hex continues 0,0,N").out.empty());
    CHECK_THAT(scratch.run("relate --grid triangle corners 0,0").err,
               says("0,0 is no triangle face; write U,V,L or U,V,R"));
}

TEST_CASE("Commands take polygons by number, point and name", "[cli]") {
    const Scratch scratch;
    const std::string map = " " WAYFIELD_ROOT "/data/courtyard.geojson ";
    const nlohmann::json route =
        scratch.run("path" + map + "--from @1,1 --to Goal --json --draw p.png").json();
    CHECK(route.at("path") == nlohmann::json{0, 3, 4, 5, 1});
    CHECK(route.at("cost").get<double>() == Approx(10.6569).margin(1e-4));
    CHECK(scratch.run("field" + map + "--from 0 --budget 3 -o f.csv").status == 0);
    CHECK(scratch.read("f.csv") == "0\ninf\ninf\n2.5\ninf\ninf\n");
    CHECK(scratch
              .run("sql" + map +
                   "'SELECT name FROM faces JOIN face_face ON other = id WHERE face = 0 ORDER BY 1'")
              .out == "name\nField\nLeft\n");
    CHECK(scratch.run("export" + map + "-o m.csv").status == 0);
    CHECK(scratch.read("m.csv").starts_with("from_face,to_face,cost\n0,2,11.1803398"));
    CHECK(scratch.run("export" + map + "-o m.csv --table nothing").status == 2);
    CHECK(scratch.read("m.csv").starts_with("from_face"));
}

}  // namespace
}  // namespace wayfield::test
