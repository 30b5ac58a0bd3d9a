#include <wayfield/io/scenario.hpp>

#include <pugixml.hpp>

#include "experiments/plots.hpp"
#include "pictures/axis_scale.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"
#include "writers/escape.hpp"

namespace wayfield::test {
namespace {

std::vector<Series> two_series(const std::string& name) {
    const auto run = [](std::size_t query, double optimum, std::size_t expanded, double cost) {
        return Run{query,   {}, "0,0",    "1,2", cost,
                   optimum, {}, expanded, 0,     static_cast<double>(expanded) / 1024};
    };
    return {{.map = name,
             .grid = "triangle",
             .seed = 3,
             .contender = name,
             .runs = {run(0, 1, 2, 1), run(1, 96, 30, 96), run(2, 100, 10, 100)}},
            {.map = name,
             .grid = "triangle",
             .contender = "b",
             .runs = {run(0, 1, 0, 1), run(1, 96, 8, infinity), run(2, 100, 4, 150)}}};
}

std::vector<std::pair<double, double>> plotted_points(const Plot& plot, std::size_t curve) {
    const io::Chart chart = io::chart_of(two_series("a"), plot);
    std::vector<std::pair<double, double>> points;
    for (const auto [x, y] : chart.curves.at(curve).points) points.emplace_back(x, y);
    return points;
}

TEST_CASE("Plots show the runs", "[io]") {
    using Points = std::vector<std::pair<double, double>>;
    CHECK(plotted_points({Plot::Kind::length}, 0) == Points{{1, 2}, {98, 20}});
    CHECK(plotted_points({Plot::Kind::versus, {}, {"b", "a"}}, 0) == Points{{0, 2}, {8, 30}, {4, 10}});
    CHECK(plotted_points({Plot::Kind::solved}, 1) == Points{{0, 100.0 / 3}, {4000.0 / 1024, 200.0 / 3}});
    CHECK_THROWS_WITH(plotted_points({Plot::Kind::versus, {}, {"a"}}, 0), says("needs two"));
    CHECK_THROWS_WITH(plotted_points({Plot::Kind::length, {}, {"c"}}, 0), says("no contender 'c'"));
}

TEST_CASE("An axis runs between round numbers", "[io]") {
    const auto labels = [](const io::AxisScale& scale) {
        std::string all;
        for (const auto& tick : scale.ticks()) all += tick.label.empty() ? "" : tick.label + ' ';
        return all;
    };
    const io::AxisScale even{{"x"}, std::array{3.0, 87.0}};
    CHECK(labels(even) == "0 20 40 60 80 100 ");
    CHECK(even.share(25) == 0.25);
    const io::AxisScale decades{{"x", true}, std::array{0.0, 1.0, 70.0}};
    CHECK(labels(decades) == "10⁻¹ 10⁰ 10¹ 10² ");
    CHECK(same_cost(decades.share(10), 2.0 / 3));
    CHECK(decades.share(0) == 0);
    CHECK(labels({{"x", true}, {}}) == "10⁰ 10¹ ");
}

TEST_CASE("Names stay text in an experiment's files", "[io]") {
    const Scratch scratch;
    const std::vector<Series> results = two_series("=a_1 % <b>&");
    write_rows(results, scratch / "r.csv");
    CHECK_THAT(
        scratch.read("r.csv"),
        says("\n'=a_1 % <b>&,,triangle,3,0,,\"0,0\",\"1,2\",'=a_1 % <b>&,astar,,1,1,1,,2,0,0.001953125\n"));
    write_summary(summarize(results), scratch / "t.tex");
    CHECK_THAT(scratch.read("t.tex"),
               says(R"(=a\_1 \% \textless{}b\textgreater{}\& & 14.0 $\pm$ 14.4 & 0.0 &)"));
    CHECK_THAT(scratch.read("t.tex"), says(R"(& 33.3 & $\infty$ &)"));
    for (const Plot::Kind kind : {Plot::Kind::length, Plot::Kind::versus, Plot::Kind::solved}) {
        draw_plot(results, {kind}, scratch / "p.svg");
        pugi::xml_document document;
        REQUIRE(document.load_string(scratch.read("p.svg").c_str()));
        CHECK(document.find_node(
            [](pugi::xml_node node) { return std::string_view{node.value()}.starts_with("=a_1 % <b>&"); }));
    }
    CHECK(io::latex_text(" [x--y]\n\\input{$#}^~") ==
          R"({}[x-{}-y] \textbackslash{}input\{\$\#\}\textasciicircum{}\textasciitilde{})");
}

TEST_CASE("A scenario of any shape reads back with its true lengths", "[io]") {
    const int seed = GENERATE(range(0, 20));
    CAPTURE(seed);
    const World world = random_world(seed, 8);
    const Scratch scratch;
    Testbed written = random_testbed(world.graph, 3);
    written.buckets = {0, 4, 9};
    write_scenario(written, scratch / "a.scen", scratch / "maps/a b.txt");
    const Scenario scenario = read_scenario(scratch / "a.scen");
    const Testbed read = scenario_testbed(scenario, world.graph);
    CHECK(read.map == "maps/a b.txt");
    REQUIRE(read.buckets == written.buckets);
    for (std::size_t i = 0; i < 3; ++i) {
        const auto [from, to] = written.trips[i];
        CHECK((read.trips[i].from == from && read.trips[i].to == to));
        CHECK(scenario.queries[i].matches(world.plain.costs_from(from)[to.index()]));
    }
}

TEST_CASE("Wrong lengths suggest the grid that they were measured on", "[io]") {
    const Scratch scratch;
    const Map squares = generate_terrain({GridKind::square4, 12, 12}, {.max_price = 1, .blocked = 0.2});
    const auto fault_with = [&](GridKind kind, const Rules& rules) {
        write_scenario(random_testbed(FaceGraph{Map{{kind, 12, 12}, squares.terrain()}, rules}, 20),
                       scratch / "a.scen", "m");
        scenario_testbed(read_scenario(scratch / "a.scen"), FaceGraph{squares});
    };
    CHECK_THROWS_WITH(fault_with(GridKind::hex_even_q, {}),
                      says("all would be right on the grid hex-even-q"));
    CHECK_THROWS_WITH(fault_with(GridKind::triangle, {}), says("all would be right on the grid triangle"));
    CHECK_THROWS_WITH(fault_with(GridKind::square8, Rules{}.diagonals(Diagonals::always)),
                      says("square8 with the diagonals always"));
    CHECK_THROWS_WITH(fault_with(GridKind::square8, Rules{}.diagonal_length(1.1)), says("no other grid"));
}

TEST_CASE("A trip without a route has no length but 0", "[io]") {
    const Scratch scratch;
    const FaceGraph graph{Map::from_rows(GridKind::square4, {".#."})};
    CHECK(scenario_testbed(read_scenario(scratch.write("a.scen", "0 m 0 0 2 0 0\n")), graph).trips.size() ==
          1);
    CHECK_THROWS_WITH(scenario_testbed(read_scenario(scratch.write("a.scen", "0 m 0 0 2 0 2\n")), graph),
                      says("there is no route"));
    CHECK_THROWS_WITH(write_scenario({graph, {{FaceId{0}, FaceId{2}}}}, scratch / "b.scen", "m"),
                      says("no route from 0,0 to 2,0"));
    CHECK(scratch.names() == std::vector<std::string>{"a.scen"});
}

}  // namespace
}  // namespace wayfield::test
