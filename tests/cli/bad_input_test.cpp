#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

struct Refusal {
    std::string file;
    std::string arguments;
    std::string message;
};

TEST_CASE("Bad input gives status 2, the cause and the place, and no output", "[cli]") {
    const std::string header = "type octile\nheight 3\nwidth 2\nmap\n";
    const std::vector<Refusal> refusals{
        {"...\n..\n", "info m", "m:2: this row has 2 faces, but the first (line 1) has 3"},
        {"", "info m", "m: the file is empty"},
        {"", "info absent", "absent: cannot be opened"},
        {"..\n.\xFF\n", "info m", "m:2: this is not UTF-8"},
        {header + "..\n..\n.", "info m", "m:7: this row has 1 faces, but the header's width is 2"},
        {header + "..\n", "info m", "m:5: the file ends after 1 rows"},
        {"type octile\nheight 2000000000\nwidth 2\nmap\n..\n", "info m", "the header's height is 2000000000"},
        {"type octile\nheight 2\n", "info m", "m:2: the file ends before"},
        {"1,2\n3,-4\n", "path m --from 0,0 --to 1,0", "no price for terrain '-4' (first at 1,1)"},
        {std::string{"GIF89a\0\0", 8}, "info m", "m: this is neither UTF-8 text nor in a known format"},
        {"..\n", "prepare m -o m", "this is the input m"},
        {"..\n", "path m --from 0,0 --to 1,0 --index m", "m: this is no Wayfield index"},
        {"..\n", "path m --walk --from @0,0 --to @5,0", "the goal @5,0 is off the map"},
        {"..\n", "audit m --heuristic zero --tolerance 0.1", "no option 'tolerance'; see --tolerance"},
        {"..\n", "reach m --sources m --nearest -o m.asc", "reach writes CSV"},
        {"..\n", "info m --layer top", "no option 'layers'; see --layer"},
        {".~\n", "field m --from 0,0 --json", "no price for terrain '~' (first at 1,0)"},
        {".~\n", "info m --cost '~=-1'", "the price of terrain '~' is -1"},
        {"..\n", "info m --grid hex-odd-r --wrap y", "even number of rows"},
        {"..\n", "info m --grid octagon", "unknown grid 'octagon'"},
        {"..\n", "path m --from 0,0 --to -1,0", "--to: position -1,0 is off the map"},
        {"#.\n", "path m --from 0,0 --to 1,0 --draw p.svg", "the start 0,0 is blocked"},
        {"#.\n", "field m --from 0,0 -o f.npy", "the source 0,0 is blocked"},
        {"..\n", "field m --from 0,0 -o f.xls", "f.xls: the name must end in"},
        {"..\n", "field m --from 0,0 -o absent/f.csv", "absent/f.csv: cannot be written"},
        {"..\n", "path m --from 0,0", "--to is required"},
    };
    for (const Refusal& refusal : refusals) {
        CAPTURE(refusal.file, refusal.arguments);
        const Scratch scratch;
        scratch.write("m", refusal.file);
        const Outcome outcome = scratch.run(refusal.arguments);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, says(refusal.message));
        CHECK(outcome.out.empty());
        CHECK(scratch.names() == std::vector<std::string>{"m"});
    }
}

}  // namespace
}  // namespace wayfield::test
