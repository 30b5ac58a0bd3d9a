// The sanitizers cannot run under a memory cap, so their build leaves this tag out.
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

std::string repeated(const std::string& text, int count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

void check_refused(const std::string& name, const std::string& bytes, const std::string& arguments,
                   const std::string& message) {
    CAPTURE(name, bytes.substr(0, 120), arguments.substr(0, 120));
    const Scratch scratch;
    scratch.write(name, bytes);
    const Outcome outcome = scratch.shell("ulimit -v 300000 && " + program() + ' ' + arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(message));
    CHECK(scratch.read(name) == bytes);
    CHECK(scratch.names().size() == 1);
}

TEST_CASE("Files past a limit are refused within 300 MB", "[limits]") {
    using namespace std::string_literals;
    constexpr int deep = 200'000;
    const std::string tiled = R"(<map orientation="orthogonal" tilewidth="1" tileheight="1" )";
    const std::string chunk = R"(" width="1" height="1">1</chunk>)";
    const std::vector<std::array<std::string, 3>> files{
        {"m.map", "type octile\nheight 100000\nwidth 100000\nmap\n..\n", "header"},
        {"m.asc", "ncols 100000\nnrows 100000\nxllcorner 0\nyllcorner 0\ncellsize 1\n1\n", "too large"},
        {"m.asc", "ncols 1\nnrows 1\nxllcorner 1e200\nyllcorner 0\ncellsize 1\n2\n", "coordinate"},
        {"m.txt", repeated(".\n", max_grid_side + 1), "too many rows"},
        {"m.pgm", "P5 100000 100000 255\n.", "too large"},
        {"m.npy",
         "\x93NUMPY\x01\0\x44\0{'descr': '<f8', 'fortran_order': False, 'shape': (100000, 100000)}\n"s,
         "too large"},
        {"m.mesh", "mesh\n2\n4000000000 4000000000\n0 0\n", "ends"},
        {"m.obj", "v 0 0 0\nv 1e200 0 0\nv 0 0 1\nf 1 2 3\n", "coordinate"},
        {"m.tmx",
         tiled + R"(width="100000" height="100000"><layer><data encoding="csv">1</data></layer></map>)",
         "too large"},
        {"m.tmx",
         tiled + R"(infinite="1"><layer><data encoding="csv"><chunk x="0" y="0)" + chunk +
             R"(<chunk x="99999" y="99999)" + chunk + "</data></layer></map>",
         "empty cells"},
        {"m.tmx",
         tiled + R"(width="1" height="1">)" + repeated("<group>", deep) + repeated("</group>", deep) +
             "</map>",
         "deep"},
        {"m.tmj", R"({"layers":)" + repeated("[", deep) + repeated("]", deep) + "}", "1000 deep"},
        {"m.geojson", R"({"features":)" + repeated("[", deep) + repeated("]", deep) + "}", "1000 deep"},
        {"m.yaml", "image: " + repeated("[", deep), "m.yaml"},
        {"m.csv", "1,1e300\n", "summed exactly"},
    };
    for (const auto& [name, bytes, message] : files) check_refused(name, bytes, "info " + name, message);
    for (const std::string& rules : {"climb = " + repeated("[", deep), repeated("a.", deep) + "a = 1",
                                     '[' + repeated("a.", deep) + "a]"})
        check_refused("r.toml", rules, "info r.toml --rules r.toml", "r.toml:1");
}

TEST_CASE("Arguments past a limit, and a machine that gives out, end in a message", "[limits]") {
    const std::vector<std::pair<std::string, std::string>> commands{
        {"generate --size 100000x100000 -o m", "too large"},
        {"info m --origin 2000000000,0", "limit"},
        {"audit --grid square4 --window -2000000000,0,2000000000,0 --heuristic zero --exact",
         "within 134217728"},
        {"audit m --formula '" + repeated("(", 5'000) + "'", "deep"},
        {"audit m --formula '" + repeated("1+", 6'000) + "1'", "longer than"},
        {"audit --grid square4 --window 0,0,20000,20000 --heuristic zero", "hours"},
        {"--help > /dev/full", "standard output"},
        {"generate maze --size 32000x32000 -o m", "out of memory"},
        {"info m > /dev/full", "standard output"},
    };
    for (const auto& [arguments, message] : commands) check_refused("m", "..\n", arguments, message);

    const Scratch scratch;
    scratch.write("m", "..\n");
    CHECK_THAT(scratch.shell("ulimit -f 8 && " + program() + " generate --size 500x500 -o m").err,
               says("m: cannot be written"));
    CHECK(scratch.read("m") == "..\n");
    CHECK_THAT(scratch.run("generate --size 2000x2000 | head -c 1").err, says("standard output"));
    CHECK(scratch.names().size() == 1);
}

TEST_CASE("Under any cap on memory the program answers, or ends with status 2 and leaves nothing",
          "[limits]") {
    const Scratch scratch;
    REQUIRE(scratch.run("generate maze --size 1001x1001 -o m").status == 0);
    std::set<int> statuses;
    for (int cap = 40'000; cap < 2'000'000; cap += cap < 170'000 ? 2'500 : cap) {
        CAPTURE(cap);
        const Outcome outcome = scratch.shell(
            detail::concat("ulimit -v ", cap, " && ", program(),
                           " path m --from 0,0 --to 1000,1000 --json --threads 4 --draw p.png"));
        statuses.insert(outcome.status);
        REQUIRE((outcome.status == 0 || outcome.status == 2));
        REQUIRE(std::filesystem::remove(scratch / "p.png") == (outcome.status == 0));
        REQUIRE(scratch.names().size() == 1);
    }
    CHECK(statuses.size() == 2);
}

TEST_CASE("Rows of SQL stream, as JSON too", "[limits]") {
    const Scratch scratch;
    scratch.write("m", repeated(".", 1500) + '\n');
    CHECK(scratch
              .shell("ulimit -v 150000 && " + program() +
                     " sql m 'SELECT a.id, b.id FROM faces a, faces b' --json | tail -c 14")
              .out == "[1499,1499]]}\n");
}

}  // namespace
}  // namespace wayfield::test
