#include <wayfield/io/formula.hpp>
#include <wayfield/io/picture.hpp>
#include <wayfield/io/sql.hpp>

#include "writers/escape.hpp"
#include "writers/xml_element.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Names that no document may hold are replaced in every format", "[io]") {
    using namespace std::string_literals;
    const Scratch scratch;
    const std::string name = "a\0b\xEF\xBF\xBF"s + "c\xFF" + "d\xC3\xA9";
    const FaceGraph graph{
        Map{Grid{GridKind::square4, 1, 1}, TerrainLayer{{{name, 1}}, std::vector<std::uint8_t>{0}}}};
    for (const char* const file : {"p.svg", "p.html", "p.png"})
        draw({.graph = graph, .title = name}, scratch / file);
    for (const char* const file : {"g.graphml", "g.dot"}) export_graph(graph, scratch / file);
    for (const char* const file : {"p.svg", "p.html", "g.graphml", "g.dot"}) {
        CAPTURE(file);
        CHECK_THAT(scratch.read(file), says("a\uFFFDb\uFFFDc\uFFFDd\u00E9"));
        CHECK(scratch.read(file).find_first_of("\0\xFF"s) == std::string::npos);
    }
}

TEST_CASE("Quotes, markup and white space come back from XML as they were", "[io]") {
    const std::string name = " <a b='c' d=\"e\">&amp;]]>\t\r\n\r ";
    const unsigned format = GENERATE(0U, pugi::format_attribute_single_quote);
    pugi::xml_document document;
    REQUIRE(document.load_string(io::XmlElement("a", {{"b", name}}, name).line(format).c_str()).status ==
            pugi::status_ok);
    CHECK(document.child("a").attribute("b").value() == name);
    CHECK(document.child_value("a") == name);
}

TEST_CASE("DOT keeps backslashes, and places nodes in points with y up", "[io]") {
    CHECK(io::dot_text(R"(a\b "c")") == R"("a\b \"c\"")");
    CHECK(io::dot_text(R"(a\\)") == R"("a\\")");
    CHECK(io::dot_text(R"(a\"b\)") == R"("a\\\"b\\")");
    const Scratch scratch;
    export_graph(FaceGraph{Map{Grid{GridKind::square4, 2, 2}}}, scratch / "g.dot");
    CHECK_THAT(scratch.read("g.dot"),
               says(R"(label="0,0", pos="36,108")") && says(R"(label="1,1", pos="108,36")"));
}

TEST_CASE("Positions pass through CSV, and sums do not", "[io]") {
    for (const std::string position : {"-1,-2", "@3.5,-1.5"}) CHECK(io::csv_text(position, ';') == position);
    for (const std::string sum : {"-1,-2+3", "@a,1"}) CHECK(io::csv_text(sum, ';') == "\"'" + sum + '"');
}

TEST_CASE("A flat sum may be as long as a formula", "[io]") {
    std::string sum = "1";
    for (int term = 1; term < 4000; ++term) sum += "+1";
    const Map map{Grid{GridKind::square4, 2, 1}};
    CHECK(formula_heuristic(FaceGraph{map}, sum)(FaceId{0}, FaceId{1}) == 4000);
}

}  // namespace
}  // namespace wayfield::test
