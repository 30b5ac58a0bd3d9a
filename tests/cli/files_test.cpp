// Nothing of the user's is lost.
#include <sys/stat.h>
#include <unistd.h>

#include <regex>

#include "files/output_file.hpp"
#include "tables/connection.hpp"

#include "geo/load_geo.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

namespace fs = std::filesystem;

struct ProjectFolder : Scratch {
    ProjectFolder() {
        write("m.tmx", R"(<map orientation="orthogonal" width="2" height="2" tilewidth="1" tileheight="1">
            <tileset firstgid="1" source="t.tsx"/><layer name="a"><data encoding="csv">1,1,1,1</data></layer>
            <group><imagelayer><image source="sky.png"/></imagelayer></group>
            <objectgroup><object template="o.tx" x="0.5" y="0.5"/></objectgroup></map>)");
        write("t.tsx", R"(<tileset name="t"><image source="tiles.png"/></tileset>)");
        write("o.tx", R"(<template><object name="home"/></template>)");
        write("tiles.png", "art");
        write("sky.png", "art");
        write("h.csv", "2,3\n4,5\n");
        write("r.toml", "climb = 1\n");
        write("ros.yaml",
              "image: ros.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: "
              "0.65\nfree_thresh: 0.2\n");
        write("ros.pgm", "P2 2 2 255 255 255 255 255\n");
        write("q.scen", "version 1\n0\tm.tmx\t2\t2\t0\t0\t1\t0\t1\n");
        write("pairs.csv", "0,0,1,1\n");
        write("s.csv", "0,0\n");
        write("t.csv", "1,1\n");
        REQUIRE(run("prepare m.tmx --heights-from h.csv --rules r.toml -o m.index").status == 0);
    }

    [[nodiscard]] std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> all;
        for (const std::string& name : names()) all[name] = read(name);
        return all;
    }
};

struct Use {
    std::string arguments;
    std::vector<std::string> inputs;
};

std::vector<Use> uses_of(const std::string& command) {
    static const std::map<std::string, std::string> needs{
        {"path", "--from 0,0 --to 1,1"}, {"field", "--from 0,0"}, {"check", "--require 'one region'"},
        {"audit", "--heuristic zero"},   {"sql", "'SELECT 1'"},   {"reach", "--pairs pairs.csv --costs"},
        {"sight", "--from 0,0"}};
    const std::string own = needs.contains(command) ? ' ' + needs.at(command) : "";
    const bool takes_scenario = command == "agents" || command == "scenario";
    const std::string rules = " --heights-from h.csv --rules r.toml";
    std::vector<Use> uses{
        {(takes_scenario ? "q.scen" : "m.tmx") + own + rules,
         {"m.tmx", "t.tsx", "o.tx", "tiles.png", "sky.png", "h.csv", "r.toml"}},
        {(takes_scenario ? "q.scen --map ros.yaml" : "ros.yaml") + own, {"ros.yaml", "ros.pgm"}}};
    if (takes_scenario || command == "compare") uses.push_back({"q.scen", {"q.scen", "m.tmx"}});
    if (command == "check") uses.push_back({"h.csv m.tmx" + own, {"m.tmx", "tiles.png"}});
    if (command == "reach") uses.push_back({"m.tmx --sources s.csv --targets t.csv", {"s.csv", "t.csv"}});
    if (command == "reach") uses.front().inputs.emplace_back("pairs.csv");
    if (command == "path" || command == "reach" || command == "scenario")
        uses.push_back({uses.front().arguments + " --index m.index", {"m.index"}});
    return uses;
}

std::vector<std::string> all_matches(const std::string& text, const char* pattern) {
    const std::regex expression{pattern};
    return {std::sregex_token_iterator{text.begin(), text.end(), expression, 1}, {}};
}

std::string output_for(const std::string& command, const std::string& flag) {
    if (flag == "--draw" || flag.starts_with("--plot-")) return "out.svg";
    return command == "trips" ? "out.scen" : "out.csv";
}

void check_inputs_survive(const ProjectFolder& scratch, const std::string& command, const std::string& flag) {
    const bool writes_lines = flag == "--routes" || (command == "path" && flag == "--output");
    if (writes_lines && !io::has_geo()) return;
    const std::string output = writes_lines ? "out.geojson" : output_for(command, flag);
    const bool needs_output =
        flag != "--output" && (command == "prepare" || command == "export" || command == "trips");
    const std::string other = command == "trips" ? "other.scen" : "other.csv";
    for (const auto& [arguments, inputs] :
         flag == "--routes" ? std::vector<Use>{{"m.tmx --sources s.csv --targets t.csv --nearest",
                                                {"m.tmx", "s.csv", "t.csv"}}}
                            : uses_of(command)) {
        const std::string line =
            detail::concat(command, ' ', arguments, needs_output ? " -o " + other + ' ' : " ", flag, ' ');
        CAPTURE(line);
        // The command works, so that what follows is refused for the right reason.
        REQUIRE(scratch.run(line + output).status < 2);
        REQUIRE(fs::remove(scratch / output));
        fs::remove(scratch / other);
        const auto before = scratch.contents();
        for (const std::string& input : inputs) {
            CAPTURE(input);
            // A link gives any input an extension that the flag takes.
            fs::create_symlink(input, scratch / output);
            const Outcome outcome = scratch.run(line + output);
            fs::remove(scratch / output);
            CHECK(outcome.status == 2);
            CHECK_THAT(outcome.err, says("this is the input"));
            REQUIRE((scratch.contents() == before));
        }
    }
}

TEST_CASE("No output flag of any command replaces any kind of input", "[cli]") {
    const ProjectFolder scratch;
    int tried = 0;
    for (const std::string& command : all_matches(scratch.run("--help").out, "\n  ([a-z]+)  ")) {
        if (command == "generate") continue;  // It has no inputs.
        for (const std::string& flag :
             all_matches(scratch.run(command + " --help").out, "(--[a-z-]+) OUTPUT")) {
            check_inputs_survive(scratch, command, flag);
            ++tried;
        }
    }
    CHECK(tried == 29);
}

TEST_CASE("Outputs are checked against each other and for room before any is written", "[cli]") {
    const ProjectFolder scratch;
    fs::create_hard_link(scratch / "h.csv", scratch / "twin.csv");
    scratch.write("w.db-wal", "..\n");
    const auto before = scratch.contents();
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"compare h.csv -o h.csv", "the input"},
             {"compare h.csv -o twin.csv", "the input"},
             {"info h.csv >> h.csv", "standard output: this is the input"},
             {"export w.db-wal -o w.db", "the input"},
             {"field h.csv --from 0,0 -o x.csv --nearest ./x.csv", "the same file"},
             {"field h.csv --from 0,0 -o s.csv >> s.csv", "the same file"},
             {"compare h.csv -o x.svg --draw x.svg", "the same file"},
             {"generate -o x.svg --draw x.svg", "the same file"},
             {"field h.csv --from 0,0 -o x.csv --draw missing/x.svg", "missing/x.svg: cannot be written"},
             {"compare h.csv -o x.csv -o x.txt", "must end in"},
             {"compare h.csv -o x.csv --draw x.html", "side by side"},
             {"generate -o .", "directory"}}) {
        CAPTURE(arguments);
        const Outcome outcome = scratch.run(arguments);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says(message));
        CHECK((scratch.contents() == before));
    }
}

TEST_CASE("An output follows links, and standard output appends", "[cli]") {
    const Scratch scratch;
    fs::create_symlink("new.txt", scratch / "link");
    CHECK(scratch.run("generate maze --size 3x1 -o link").status == 0);
    CHECK(fs::is_symlink(scratch / "link"));
    CHECK(scratch.read("new.txt") == "...\n");
    scratch.write("log", "earlier\n");
    CHECK(scratch.run("generate maze --size 3x1 -o /dev/stdout >> log").status == 0);
    CHECK(scratch.read("log").starts_with("earlier\n...\ngrid:"));
}

TEST_CASE("A draft has the mode and owner of the old file from the start", "[cli]") {
    const Scratch scratch;
    const fs::path file = scratch.write("f", "old");
    const uid_t owner = geteuid() == 0 ? 12345 : geteuid();
    REQUIRE(chown(file.c_str(), owner, static_cast<gid_t>(-1)) == 0);
    REQUIRE(chmod(file.c_str(), 0640) == 0);
    const auto access_to = [](const fs::path& path) {
        struct stat status {};
        stat(path.c_str(), &status);
        return std::pair{status.st_mode & 0777U, status.st_uid};
    };
    io::OutputFile output{file};
    CHECK(access_to(output.draft()) == std::pair{0640U, owner});
    output.commit();
    CHECK(access_to(file) == std::pair{0640U, owner});
}

TEST_CASE("A file that the user may not write is not replaced", "[cli]") {
    const Scratch scratch;
    fs::permissions(scratch / "", fs::perms::all);
    const fs::path file = scratch.write("f", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::others_read);
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? 12345 : user) == 0);  // Root may write anything.
    CHECK_THROWS_WITH(io::OutputFile{file}, says("Permission denied"));
    REQUIRE(seteuid(user) == 0);
    CHECK(scratch.names() == std::vector<std::string>{"f"});
}

TEST_CASE("An export replaces a database whose program died, but not one in use", "[cli]") {
    const std::string mode = GENERATE("wal", "journal");
    const Scratch scratch;
    scratch.write("m.txt", "...\n");
    {
        io::Connection live{(scratch / "live.sqlite").string(), "live"};
        live.run(mode == "wal" ? "PRAGMA journal_mode = WAL" : "PRAGMA cache_size = 1");
        live.run(
            "CREATE TABLE faces(id); INSERT INTO faces VALUES(7); BEGIN; INSERT INTO faces "
            "VALUES(zeroblob(900000))");
        CHECK_THAT(scratch.run("export m.txt -o live.sqlite").err, says("another program"));
        for (const std::string& ending : {std::string{}, '-' + mode})
            fs::copy_file(scratch / ("live.sqlite" + ending), scratch / ("w.sqlite" + ending));
    }
    if (GENERATE(false, true)) fs::remove(scratch / "w.sqlite");
    CHECK(scratch.run("export m.txt -o w.sqlite").status == 0);
    CHECK(scratch.names() == std::vector<std::string>{"live.sqlite", "m.txt", "w.sqlite"});
    std::vector<SqlValue> row;
    io::Connection{(scratch / "w.sqlite").string(), "export"}.run(
        "SELECT (SELECT count(*) FROM faces), * FROM pragma_integrity_check", [](const auto&) {},
        [&](const auto& values) { row = values; });
    CHECK((row == std::vector<SqlValue>{3, "ok"}));
}

TEST_CASE("Queries touch no files, and pictures name no folders", "[cli]") {
    const Scratch scratch;
    const fs::path map = scratch.write("m.txt", ".#.\n");
    for (const std::string query :
         {"ATTACH 'x.db' AS x", "VACUUM INTO 'x.db'", "PRAGMA Temp_Store_Directory = '.'"})
        CHECK_THAT(scratch.run("sql m.txt \"" + query + '"').err, says("cannot attach or write files"));
    CHECK(scratch.names().size() == 1);
    CHECK(scratch.run("check '" + map.string() + "' --require 'one region' --draw p.svg").status == 1);
    CHECK_THAT(scratch.read("p.svg"), says(">m.txt: "));
}

}  // namespace
}  // namespace wayfield::test
