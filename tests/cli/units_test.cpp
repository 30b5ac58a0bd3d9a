#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("path fetches keys, and check says which one is out of reach", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".......\n");
    const auto lock = [](int key, int door) {
        return detail::concat("[[lock]]\nkey = [", key, ", 0]\ndoor = [", door, ", 0]\n");
    };
    scratch.write("fair.toml", lock(0, 4));
    scratch.write("behind.toml", lock(5, 4));
    scratch.write("chain.toml", lock(0, 4) + lock(6, 1));
    const std::string trip = "path m.txt --json --from 2,0 --to 6,0 --rules ";
    CHECK(scratch.run(trip + "fair.toml").json()["cost"] == 8);
    CHECK(scratch.run(trip + "fair.toml --no-keys").status == 1);
    CHECK(scratch.run(trip + "behind.toml").status == 1);

    CHECK(scratch.run("path m.txt --json --from 2,0 --to 4,0 --snap 1 --rules fair.toml").json()["cost"] ==
          6);
    CHECK_THAT(scratch.run("export m.txt -o m.wayfield --rules fair.toml --no-keys").err,
               says("keeps its gates"));

    const std::string check = "check m.txt --require '2,0 reaches 6,0' --rules ";
    CHECK(scratch.run(check + "fair.toml").status == 0);
    CHECK_THAT(scratch.run(check + "fair.toml --require '2,0 reaches every 6,0 within 7'").out,
               says("6,0 costs 8 from 2,0"));
    const Outcome behind = scratch.run(check + "behind.toml");
    CHECK(behind.status == 1);
    CHECK_THAT(behind.out, says("the door at 4,0 needs the key at 5,0, which lies behind its own door"));
    CHECK_THAT(scratch.run(check + "chain.toml").out, says("the key at 0,0, which cannot be reached"));
    for (const char* const command :
         {"field m.txt --from 2,0", "reach m.txt", "analyze m.txt", "check m.txt --require 'no traps'"})
        CHECK_THAT(scratch.run(command + std::string{" --rules fair.toml"}).err, says("--no-keys"));
}

TEST_CASE("A permission opens gates in every command", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".....\n");
    scratch.write("r.toml", "[[gate]]\nat = [2, 0]\nopen_to = [\"red\"]\nclosed_to = [\"outlaw\"]\n");
    const auto run = [&](const std::string& command) {
        return scratch.run(command + " --json --rules r.toml");
    };
    CHECK(run("path m.txt --from 0,0 --to 4,0").status == 1);
    CHECK(run("path m.txt --from 0,0 --to 4,0 --permission red").json()["cost"] == 4);
    CHECK(run("path m.txt --from 0,0 --to 4,0 --permission red --permission outlaw").status == 1);
    CHECK(run("reach m.txt").json()["regions"] == 2);
    CHECK(run("reach m.txt --permission red").json()["regions"] == 1);
    CHECK(run("field m.txt --from 0,0 --permission red").json()["reached"] == 5);
    CHECK_THAT(run("reach m.txt --permission rde").err, says("no gate names it"));
    CHECK_THAT(run("check m.txt --require '0,0 reaches 4,0'").out,
               says("needs the permission 'red', which no key grants"));
}

TEST_CASE("A rules file gates whole terrains, and refuses a gate on nothing", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", ".D.D.\n");
    const auto run = [&](const std::string& gate, const std::string& command) {
        scratch.write("r.toml", "[cost]\nD = 1\n[[gate]]\n" + gate);
        return scratch.run(command + " --rules r.toml");
    };
    CHECK(run("at = 'terrain:D'\nneeds = 'a'", "reach m.txt --json").json()["regions"] == 3);
    CHECK_THAT(run("from = [0, 0]\nto = [2, 0]\nneeds = 'a'", "reach m.txt").err,
               says("r.toml:3: no edge, portal or stairway joins"));
    CHECK_THAT(run("at = [1, 0]\nopen_to = []", "reach m.txt").err, says("has none of"));
    CHECK_THAT(
        run("at = [1, 0]\nclosed_to = 'x'", "check m.txt --permission x --require '0,0 reaches 2,0'").out,
        says("the door at 1,0 is closed to 'x'"));
}

TEST_CASE("A picture keeps a terrain's colour where a gate or a large unit shuts its last face", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "...\n...\n");
    scratch.write(
        "r.toml",
        "[[gate]]\nat = [2, 1]\nneeds = 'a'\n[[edge_kind]]\nkind = 'river'\nfrom = [0, 0]\nto = [1, 0]\n");
    for (const std::string flags : {"--unit-size 2", "--rules r.toml --edge-values kind"}) {
        REQUIRE(scratch.run("info m.txt --draw m.svg " + flags).status == 0);
        CHECK_THAT(scratch.read("m.svg"), says(">. : 1<"));
    }
    CHECK_THAT(scratch.read("m.svg"), says(">gate<") && says(">river<"));
}

TEST_CASE("path pays for turning and for added costs", "[cli]") {
    const Scratch scratch;
    scratch.write("m.txt", "..9\n...\n");
    const std::string path = "path m.txt --json --from 0,0 ";
    const nlohmann::json turned =
        scratch.run(path + "--to 1,1 --rotation-cost 2 --start-facing north").json();
    CHECK(turned["cost"] == 6);
    CHECK(turned["facings"].dump() == R"(["north","east","south"])");
    CHECK(scratch.run(path + "--to 1,0 --rotation-cost 2 --end-facing west").json()["cost"] == 5);
    CHECK(scratch.run(path + "--to 1,0 --added-cost 1,0=0.5").json()["cost"] == 1.5);
    CHECK(scratch.run(path + "--to 2,0 --turn-points 3").status == 1);
    CHECK(scratch.run(path + "--to 2,0 --turn-points 3 --always-one-step").json()["turns"].dump() ==
          "[1,1,2]");
    CHECK_THAT(scratch.run(path + "--to 1,0 --added-cost 1,0").err, says("needs P=COST"));
}

}  // namespace
}  // namespace wayfield::test
