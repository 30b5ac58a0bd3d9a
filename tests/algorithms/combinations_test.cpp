// Tries each cell of the table in docs/limits.md.
#include <fstream>
#include <sstream>

#include "support/catch.hpp"
#include "support/plain_routes.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

FaceGraph graph_with(const std::string& trait) {
    Grid grid{trait == "Triangles" ? GridKind::triangle : GridKind::square8,
              12,
              10,
              {},
              trait.ends_with("rapping") ? Wrap::xy : Wrap::none};
    if (trait == "Staggered diagonals") grid.kind = GridKind::staggered_odd_r;
    Map map = generate_terrain(grid, {3, trait == "Several prices" ? 5 : 1, 0.06, 4});
    Random random{1};
    if (trait == "Polygons") map = map_of_rectangles(random_rectangles(random, 8));
    if (trait == "Floors with stairways")
        map = Map::from_floors({map, map})
                  .with_stairways({{FaceId{13}, FaceId{133}}, {FaceId{100}, FaceId{220}}});
    Rules rules;
    for (std::uint32_t face = 36; trait == "Roads across edges" && face < 47; ++face)
        rules.road_cost("road", 0.5).edge_kind(FaceId{face}, FaceId{face + 1}, "road");
    if (trait.starts_with("Large units")) rules.unit_size(2);
    if (trait == "Staggered diagonals") rules.diagonals(Diagonals::no_corner_cutting);
    if (trait == "Portals") rules.portal(FaceId{1}, FaceId{100}, 1);
    for (std::uint32_t face = 5; trait == "One-way moves" && face < 100; face += 12)
        rules.one_way(FaceId{face}, FaceId{face + 1});
    if (trait == "Heights" || trait.starts_with("Slopes")) {
        Numbers heights(map.face_count());
        for (double& height : heights) height = random.between(0, 2);
        map = map.with_values(PartKind::face, height_values, heights);
        trait == "Heights" ? rules.climb(1) : rules.slope(SlopeModel::r_walk(0.25, 1, 0.5, 0));
    }
    FaceGraph graph{map, rules};
    if (trait == "Edited faces")
        graph.apply(Edits{}.block(FaceId{40}).block(FaceId{41}).terrain(FaceId{52}, "."));
    return graph;
}

std::vector<Move> all_moves_of(const FaceGraph& graph) {
    std::vector<Move> moves;
    for (const FaceId face : graph.map().faces())
        std::ranges::copy(graph.moves_from(face), std::back_inserter(moves));
    return moves;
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

void check_cheapest(const FaceGraph& graph, Trip trip, std::span<const FaceId> route) {
    const PlainGraph plain = PlainGraph::of(graph);
    REQUIRE(!route.empty());
    CHECK((route.front() == trip.from && route.back() == trip.to));
    CHECK(same_cost(plain.cost_of(route), plain.costs_from(trip.from)[trip.to.index()]));
}

void check_found(const FaceGraph& graph, Trip trip, const Path& path) {
    check_cheapest(graph, trip, path.faces);
    CHECK(same_cost(path.cost, PlainGraph::of(graph).cost_of(path.faces)));
}

void try_jump_points(const FaceGraph& graph, Trip trip) {
    check_found(graph, trip, PathFinder{graph}.find(trip.from, trip.to, {.algorithm = Algorithm::jps}));
}

template <class Aid>
void try_aid(const FaceGraph& graph, Trip trip) {
    PathFinder finder{graph};
    finder.use(Aid{graph});
    check_found(graph, trip, finder.find(trip.from, trip.to));
}

void try_field(const FaceGraph& graph, Trip trip) {
    const Field field = distance_field(graph, trip.to, {Direction::toward});
    const std::vector<double> costs = PlainGraph::of(graph).reversed().costs_from(trip.to);
    for (const FaceId face : graph.map().faces()) REQUIRE(same_cost(field.cost(face), costs[face.index()]));
}

void try_range(const FaceGraph& graph, Trip trip) {
    const std::vector<double> costs = PlainGraph::of(graph).costs_from(trip.from);
    const double budget = costs[trip.to.index()] + 1e-6;
    const Range range = PathFinder{graph}.range(trip.from, budget);
    for (const FaceId face : graph.map().faces())
        REQUIRE(same_cost(range.cost(face), costs[face.index()] <= budget ? costs[face.index()] : infinity));
}

void try_turns(const FaceGraph& graph, Trip trip) {
    const Path path = PathFinder{graph}.find(trip.from, trip.to, {.turn_points = 9.1});
    REQUIRE(!path.turns.empty());
    CHECK(path.turns.back() == plain_turns(PlainGraph::of(graph), trip, 9.1));
}

void try_fewest_bends(const FaceGraph& graph, Trip trip) {
    const Path path = PathFinder{graph}.find(trip.from, trip.to, {.fewest_bends = true});
    check_found(graph, trip, path);
    CHECK(plain_bends(graph.map(), path.faces) == plain_fewest_bends(graph, trip));
}

/// Each stretch has its plain cost, and none could have gone one face farther for less.
void try_smoothing(const FaceGraph& graph, Trip trip) {
    const PlainGraph plain = PlainGraph::of(graph);
    const std::vector<FaceId> route = PathFinder{graph}.find(trip.from, trip.to).faces;
    const SmoothPath smooth = smooth_path(graph, route);
    REQUIRE(!smooth.corners.empty());
    CHECK((smooth.corners.front() == trip.from && smooth.corners.back() == trip.to));
    std::span<const FaceId> rest = route;
    double cost = 0;
    for (const FaceId corner : std::span{smooth.corners}.subspan(1)) {
        const auto steps = static_cast<std::size_t>(std::ranges::find(rest, corner) - rest.begin());
        REQUIRE(steps < rest.size());
        const auto part = rest.first(steps + 1);
        cost += steps == 1 ? plain.cost_of(part) : plain_line_cost(graph, part);
        if (part.size() < rest.size()) {
            const auto longer = rest.first(steps + 2);
            CHECK(plain_line_cost(graph, longer) > plain.cost_of(longer));
        }
        rest = rest.subspan(steps);
    }
    CHECK(same_cost(smooth.cost, cost));
    CHECK(smooth.cost <= plain.cost_of(route) * (1 + 1e-8));
}

void try_walk(const FaceGraph& graph, Trip trip) {
    const Map& map = graph.map();
    const Walk walk = Walker{graph}.walk(trip.from, trip.to);
    REQUIRE(walk.found());
    REQUIRE(!walk.points.empty());
    CHECK(detail::length(walk.points.front() - map.center(trip.from)) < 1e-9);
    CHECK(detail::length(walk.points.back() - map.center(trip.to)) < 1e-9);
    double length = 0;
    for (std::size_t i = 1; i < walk.points.size(); ++i)
        length += detail::length(walk.points[i] - walk.points[i - 1]);
    CHECK(same_cost(walk.length, length));
    CHECK(walk.cost <= plain_midpoint_route_cost(graph, trip) * (1 + 1e-7));
    const double ground = plain_walk_cost(graph, walk.points);
    CHECK(walk.cost >= ground * (1 - 1e-7));
    if (map.values(PartKind::face, height_values) == nullptr) CHECK(same_cost(walk.cost, ground));
}

void try_crowd(const FaceGraph& graph, Trip trip) {
    std::vector<FaceId> route;
    for (const auto& positions : plan_crowd(graph, {&trip, 1}).ticks) route.push_back(positions.at(0));
    check_cheapest(graph, trip, route);
}

std::vector<std::vector<std::string>> combination_table() {
    std::ifstream file{WAYFIELD_ROOT "/docs/limits.md"};
    const std::string page{std::istreambuf_iterator<char>{file}, {}};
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
    const std::map<std::string, void (*)(const FaceGraph&, Trip)> features{{"Jump points", try_jump_points},
                                                                           {"Index", try_aid<SearchIndex>},
                                                                           {"Landmarks", try_aid<Landmarks>},
                                                                           {"Fields", try_field},
                                                                           {"Ranges", try_range},
                                                                           {"Turns", try_turns},
                                                                           {"Fewest bends", try_fewest_bends},
                                                                           {"Smoothing", try_smoothing},
                                                                           {"Walks", try_walk},
                                                                           {"Crowds", try_crowd}};
    const auto table = combination_table();
    REQUIRE(table.size() > 1);
    for (const auto& row : std::span{table}.subspan(1)) {
        CAPTURE(row[0]);
        REQUIRE(row.size() == features.size() + 1);
        const FaceGraph graph = graph_with(row[0]);
        // A trait that is unknown here, or that the graph ignores, would pass every trial.
        REQUIRE(all_moves_of(graph) != all_moves_of(graph_with("")));
        for (std::size_t column = 1; column < row.size(); ++column) {
            const auto try_feature = features.at(table[0][column]);
            for (const Trip trip : random_trips(graph, 8, column)) {
                CAPTURE(table[0][column], trip.from, trip.to);
                if (row[column] == "no")
                    CHECK_THROWS_AS(try_feature(graph, trip), Error);
                else
                    try_feature(graph, trip);
            }
        }
    }
}

}  // namespace
}  // namespace wayfield::test
