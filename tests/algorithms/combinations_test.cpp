// Tries each cell of the table in docs/limits.md.
#include <sstream>

#include "support/catch.hpp"
#include "support/plain_graph.hpp"
#include "support/scratch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

FaceGraph graph_with(const std::string& trait) {
    const Grid grid{trait == "Triangles" ? GridKind::triangle : GridKind::square8,
                    12,
                    10,
                    {},
                    trait.ends_with("rapping") ? Wrap::xy : Wrap::none};
    Map map = generate_terrain(grid, {3, trait == "Several prices" ? 5 : 1, 0.06, 4});
    Random random{1};
    if (trait == "Polygons") map = map_of_rectangles(random_rectangles(random, 8));
    Rules rules;
    if (trait.starts_with("Large units")) rules.unit_size(2);
    if (trait == "Portals") rules.portal(FaceId{1}, FaceId{100}, 1);
    for (std::uint32_t face = 5; trait == "One-way moves" && face < 100; face += 12)
        rules.one_way(FaceId{face}, FaceId{face + 1});
    if (trait == "Heights") {
        Numbers heights(map.face_count());
        for (double& height : heights) height = random.between(0, 2);
        map = map.with_values(PartKind::face, height_values, heights);
        rules.climb(1);
    }
    FaceGraph graph{map, rules};
    if (trait == "Edited faces")
        graph.apply(Edits{}.block(FaceId{40}).block(FaceId{41}).terrain(FaceId{52}, "."));
    return graph;
}

/// The earliest turn of arrival, by relaxing (turn, points spent) until nothing changes.
int plain_turns(const PlainGraph& plain, Trip trip, double points) {
    std::vector labels(plain.face_count(), std::pair{1000, 0.0});
    labels[trip.from.index()] = {1, 0};
    for (bool changed = true; std::exchange(changed, false);) {
        for (const FaceId face : IdRange<FaceId>{plain.face_count()}) {
            for (const Move& move : plain.moves_from(face)) {
                const auto [turn, spent] = labels[face.index()];
                const auto next = spent + move.cost <= points ? std::pair{turn, spent + move.cost}
                                                              : std::pair{turn + 1, move.cost};
                if (next >= labels[move.to.index()]) continue;
                labels[move.to.index()] = next;
                changed = true;
            }
        }
    }
    return labels[trip.to.index()].first;
}

bool is_right(const std::string& feature, const FaceGraph& graph, Trip trip) {
    const PlainGraph plain = PlainGraph::of(graph);
    const auto [from, to] = trip;
    const double cost = plain.costs_from(from)[to.index()];
    PathFinder finder{graph};
    if (feature == "Fields")
        return same_cost(distance_field(graph, to, {Direction::toward}).cost(from), cost);
    if (feature == "Ranges") return same_cost(finder.range(from, cost + 1e-6).cost(to), cost);
    if (feature == "Turns")
        return finder.find(from, to, {.turn_points = 9.1}).turns.back() == plain_turns(plain, trip, 9.1);
    if (feature == "Smoothing")
        return smooth_path(graph, finder.find(from, to).faces).cost <= cost * (1 + 1e-8);
    if (feature == "Walks")
        return Walker{graph}.walk(from, to).length >=
               detail::length(graph.map().center(to) - graph.map().center(from)) - 1e-9;
    if (feature == "Crowds") {
        std::vector<FaceId> route;
        for (const auto& positions : plan_crowd(graph, {&trip, 1}).ticks) route.push_back(positions[0]);
        return route.back() == to && same_cost(plain.cost_of(route), cost);
    }
    if (feature == "Index") finder.use(SearchIndex{graph});
    if (feature == "Landmarks") finder.use(Landmarks{graph, 2});
    const Path path =
        finder.find(from, to,
                    {.algorithm = feature == "Jump points" ? Algorithm::jps : Algorithm::automatic,
                     .fewest_bends = feature == "Fewest bends"});
    return same_cost(path.cost, cost) && same_cost(plain.cost_of(path.faces), cost);
}

std::vector<std::vector<std::string>> combination_table() {
    const std::string page = read_bytes(WAYFIELD_ROOT "/docs/limits.md");
    std::istringstream lines{page.substr(page.find("| With |"))};
    std::vector<std::vector<std::string>> rows;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        if (line.starts_with("|-")) continue;
        std::istringstream cells{line.substr(1)};
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '|');)
            rows.back().push_back(cell.substr(1, cell.size() - 2));
    }
    return rows;
}

TEST_CASE("Each combination of features is right or refused, as the manual says", "[algorithms]") {
    const auto table = combination_table();
    REQUIRE(table.size() > 1);
    for (const auto& row : std::span{table}.subspan(1)) {
        const FaceGraph graph = graph_with(row[0]);
        for (std::size_t column = 1; column < row.size(); ++column) {
            for (const Trip trip : random_trips(graph, 4, column)) {
                CAPTURE(row[0], table[0][column], trip.from, trip.to);
                if (row[column] == "yes")
                    CHECK(is_right(table[0][column], graph, trip));
                else
                    CHECK_THROWS_AS(is_right(table[0][column], graph, trip), Error);
            }
        }
    }
}

}  // namespace
}  // namespace wayfield::test
