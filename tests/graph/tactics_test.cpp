// Transitions, closed sides and roads, against moves that are worked out plainly from the map.
#include <sstream>

#include "support/same_moves.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using TacticsEdge = std::pair<FaceId, FaceId>;

/// A map of any shape, with the terrains a, b, c and #, under all three kinds of rule.
class Battlefield {
public:
    explicit Battlefield(int seed) : random(seed), map_(shape(seed)) {
        std::vector<std::uint8_t> ids(map_.face_count());
        for (std::uint8_t& id : ids) id = random.pick<std::uint8_t>({0, 0, 0, 0, 1, 1, 2, 3});
        const std::vector<Terrain> terrains{{"a", 1}, {"b", 3}, {"c", 0.7}, {"#", infinity}};
        map_ = map_.with_terrain({terrains, ids});
        rules_.step_cost(mean_ ? StepCost::mean : StepCost::enter).edge_kind_cost("river", 2);
        rules_.transition_cost("a", "b", onto_b_)
            .transition_cost("c", "*", 0.5)
            .transition_cost("*", "a", 0.25);
        rules_.road_cost("ro*", road_).closed_sides("c", {closed_});
        for (const FaceId face : map_.faces()) {
            for (const FaceId other : map_.neighbors(face)) {
                if (random.chance(0.1))
                    rules_.edge_kind(face, other, kinds_[std::minmax(face, other)] = any_kind());
            }
        }
    }

    [[nodiscard]] FaceGraph graph() const { return FaceGraph{map_, rules_}; }
    FaceId any_face() {
        return FaceId{static_cast<std::uint32_t>(random.between(0, static_cast<int>(map_.face_count()) - 1))};
    }

    void edit(FaceGraph& graph) {
        const FaceId face = any_face();
        Edits edits;
        edits.terrain(any_face(), random.pick<std::string>({"a", "b", "c", "#"}));
        for (const FaceId other : map_.neighbors(face)) {
            if (random.chance(0.3))
                edits.value(*map_.edge_between(face, other), "kind",
                            kinds_[std::minmax(face, other)] = any_kind());
        }
        graph.apply(edits);
        map_ = graph.map();
    }

    [[nodiscard]] PlainGraph plain() const {
        PlainGraph moves{map_.face_count()};
        const auto add = [&](FaceId from, FaceId to, double cost) {
            if (price(from) + price(to) + cost != infinity) moves.add({from, to, cost});
        };
        for (const FaceId from : map_.faces()) {
            for (const FaceId to : map_.neighbors(from)) {
                const double length =
                    map_.is_lattice() ? 1 : detail::length(map_.center(to) - map_.center(from));
                add(from, to,
                    toll(from, to) +
                        (kind(from, to) == "road" ? length * road_ : over_ground(from, to, length)));
            }
            if (!map_.is_lattice() || map_.grid().kind != GridKind::square8) continue;
            for (const Position step : {Position{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
                if (const auto to = map_.find_face(map_.position(from) + step))
                    add(from, *to, over_ground(from, *to, std::sqrt(2.0)) + toll_round_corner(from, *to));
            }
        }
        return moves;
    }

    Random random;

private:
    Map shape(int seed) {
        if (seed % 5 == 4) return map_of_rectangles(random_rectangles(random, 12));
        const std::array kinds{GridKind::square4, GridKind::square8, GridKind::hex_odd_r, GridKind::triangle};
        const int side = seed % 4 == 0 ? 18 : 7;
        return Map{Grid{kinds.at(static_cast<std::size_t>(seed % 5)), side, side}};
    }

    std::string any_kind() { return random.pick<std::string>({"road", "road", "river", ""}); }
    [[nodiscard]] std::string name(FaceId face) const { return map_.terrain().name(map_.terrain().of(face)); }
    [[nodiscard]] double price(FaceId face) const { return *map_.terrain().price(map_.terrain().of(face)); }
    [[nodiscard]] std::string kind(FaceId a, FaceId b) const {
        const auto found = kinds_.find(std::minmax(a, b));
        return found == kinds_.end() ? "" : found->second;
    }

    [[nodiscard]] double over_ground(FaceId from, FaceId to, double length) const {
        const double paid = length * (mean_ ? (price(from) + price(to)) / 2 : price(to));
        if (name(from) == name(to)) return paid;
        if (name(from) == "a" && name(to) == "b") return paid + onto_b_;
        return paid + (name(from) == "c" ? 0.5 : 0) + (name(to) == "a" ? 0.25 : 0);
    }

    /// On these shapes, the sides that look east or west are those that end nowhere less far that way than
    /// the centre, but for a hex's slanting ones.
    [[nodiscard]] bool closes(FaceId face, FaceId other) const {
        const Segment edge = map_.segment(*map_.edge_between(face, other));
        const double beyond = (edge.from.x + edge.to.x) / 2 - map_.center(face).x;
        const bool is_steep = std::abs(edge.to.y - edge.from.y) > std::abs(edge.to.x - edge.from.x);
        return name(face) == "c" && is_steep && (beyond > 0) == (closed_ == Facing::east);
    }

    [[nodiscard]] double toll(FaceId a, FaceId b) const {
        if (closes(a, b) || closes(b, a)) return infinity;
        return kind(a, b) == "river" ? 2 : 0;
    }

    [[nodiscard]] double toll_round_corner(FaceId from, FaceId to) const {
        const FaceId one = map_.face(map_.position(from).col, map_.position(to).row);
        const FaceId other = map_.face(map_.position(to).col, map_.position(from).row);
        const double by_one = toll(from, one) + toll(one, to);
        const double by_other = toll(from, other) + toll(other, to);
        if (price(one) + price(other) + by_one + by_other == infinity) return infinity;
        return std::min(by_one, by_other);
    }

    Map map_;
    Rules rules_;
    std::map<TacticsEdge, std::string> kinds_;
    bool mean_ = random.chance(0.3);
    double onto_b_ = random.pick<double>({4, 0, infinity});
    double road_ = random.pick<double>({0.5, 1.0 / 3, 0, 2});
    Facing closed_ = random.pick<Facing>({Facing::east, Facing::west});
};

void require_plain_moves(const FaceGraph& graph, const PlainGraph& plain) {
    std::size_t count = 0;
    for (const FaceId face : graph.map().faces()) {
        for (const Move& move : plain.moves_from(face)) {
            if (!same_cost(graph.move_cost(move.from, move.to), move.cost))
                FAIL(move << " should cost " << move.cost);
            ++count;
        }
    }
    REQUIRE(graph.move_count() == count);
}

/// The positions of the neighbours to which there is no move.
std::string walled_off(const FaceGraph& graph, FaceId face) {
    std::set<std::string> labels;
    for (const FaceId other : graph.map().neighbors(face)) {
        if (graph.move_cost(face, other) == infinity) labels.insert(graph.map().label(other));
    }
    std::string text;
    for (const std::string& label : labels) text += (text.empty() ? "" : " ") + label;
    return text;
}

}  // namespace

TEST_CASE("Transitions, closed sides and roads give the plain moves and routes, through edits", "[graph]") {
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Battlefield field{seed};
        FaceGraph graph = field.graph();
        PathFinder finder{graph};
        for (int round = 0; round < 3; ++round) {
            const PlainGraph plain = field.plain();
            require_plain_moves(graph, plain);
            const FaceId from = field.any_face();
            const std::vector<double> costs = plain.costs_from(from);
            const Reachability regions{graph};
            for (int trip = 0; trip < 6 && graph.is_open(from); ++trip) {
                const FaceId to = field.any_face();
                if (!graph.is_open(to)) continue;
                const Path path = finder.find(from, to);
                REQUIRE(same_cost(path.found() ? path.cost : infinity, costs[to.index()]));
                REQUIRE(regions.can_reach(from, to) == path.found());
                REQUIRE(ExactHeuristic{graph, std::array{to}}(from) <= costs[to.index()] + 1e-9);
            }
            for (int edit = 0; edit < 4; ++edit) field.edit(graph);
        }
        const FaceGraph fresh{graph.map(), graph.rules()};
        require_same_moves(graph, fresh);
        CHECK(graph.compiled().summary.features == fresh.compiled().summary.features);
        CHECK(graph.compiled().summary.bounds.u == fresh.compiled().summary.bounds.u);
    }
}

TEST_CASE("Transitions add to every move of wrapped, masked and dual maps", "[graph]") {
    for (int seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 6);
        const TerrainLayer& layer = world.map().terrain();
        const std::string name = layer.name(layer.of(world.any_open()));
        if (!world.graph.rules().rule_set().portals.empty()) continue;
        const FaceGraph graph{world.map(), Rules{world.graph.rules()}.transition_cost("*", name, 8)};
        for (const Move& move : sorted_moves(world.graph)) {
            const bool enters =
                layer.name(layer.of(move.to)) == name && layer.name(layer.of(move.from)) != name;
            REQUIRE(same_cost(graph.move_cost(move.from, move.to),
                              world.graph.move_cost(move.from, move.to) + (enters ? 8 : 0)));
        }
    }
}

TEST_CASE("A transition that names both terrains beats those for leaving and entering", "[graph]") {
    const std::vector<Terrain> terrains{{"road1", 0}, {"road2", 0}, {"sea", 0}, {"grass", 0}};
    const Map map{Grid{GridKind::square4, 5, 1}, {terrains, std::vector<std::uint8_t>{0, 1, 2, 0, 3}}};
    const auto steps = [&](const Rules& rules) {
        const FaceGraph graph{map, rules};
        std::vector<double> costs;
        for (int col = 1; col < 5; ++col)
            costs.push_back(graph.move_cost(map.face(col - 1, 0), map.face(col, 0)));
        return costs;
    };
    Rules rules = Rules{}.transition_cost("road*", "*", 1).transition_cost("*", "sea", 4);
    CHECK(steps(rules) == std::vector<double>{0, 5, 0, 1});
    CHECK(steps(rules.transition_cost("road2", "sea", 2).transition_cost("r*", "sea", 9)) ==
          std::vector<double>{0, 2, 0, 1});
    CHECK(Rules{}.transition_cost("lava", "sea", 1).unused_terrains(map) == std::vector<std::string>{"lava"});
    CHECK_THROWS_WITH(steps(Rules{}.transition_cost("*", "Grass", 1)), says("did you mean 'grass'"));
    CHECK_THROWS_WITH(steps(Rules{}.closed_sides("gras", {Facing::east})), says("did you mean 'grass'"));
    CHECK_THROWS_AS(Rules{}.transition_cost("*", "*", 1), Error);
}

TEST_CASE("A direction that no side has closes the nearest sides", "[graph]") {
    const auto closed = [](GridKind kind, Facing side) {
        const Map map = Map::from_rows(kind, {"...", ".2.", "..."});
        return walled_off(FaceGraph{map, Rules{}.closed_sides("2", {side})}, map.face(1, 1));
    };
    CHECK(closed(GridKind::square4, Facing::north) == "1,0");
    CHECK(closed(GridKind::square4, Facing::south_west) == "0,1 1,2");
    CHECK(closed(GridKind::hex_odd_r, Facing::north) == "1,0 2,0");
    CHECK(closed(GridKind::hex_odd_r, Facing::north_east) == "2,0");
    CHECK(closed(GridKind::hex_odd_q, Facing::north) == "1,0");
    CHECK(closed(GridKind::hex_odd_q, Facing::south_east) == "2,2");

    const Map stack = map_of_rectangles({{{0, 0}, {1, 1}}, {{0, 1}, {1, 2}}, {{0, 2}, {1, 3}}});
    FaceGraph graph{stack, Rules{}.cost("ledge", 1).closed_sides("ledge", {Facing::north})};
    graph.apply(Edits{}.terrain(FaceId{1}, "ledge"));
    CHECK(walled_off(graph, FaceId{1}) == "2");
}

TEST_CASE("Walks and indexes heed the rules of tactics", "[graph]") {
    const Map map = Map::from_rows(GridKind::square4, {"..1..", "..1..", "....."});
    const auto walked = [&](const Rules& rules) {
        return Walker{FaceGraph{map, rules}}.walk(Point{0.5, 0.5}, Point{4.5, 0.5}).cost;
    };
    const double round_the_wall = walked(Rules{}.closed_sides("1", {Facing::west}));
    CHECK(same_cost(round_the_wall, std::hypot(1.5, 1.5) + std::hypot(2.5, 1.5)));
    CHECK(same_cost(walked(Rules{}.transition_cost(".", "1", 0.25)), 4.25));
    const Rules road = Rules{}.edge_kind(map.face(0, 0), map.face(1, 0), "road").road_cost("road", 0.5);
    CHECK_THROWS_WITH(walked(road), says("roads"));
    CHECK_THROWS_WITH(Rules{}.road_cost("road", infinity), says("must be finite"));
    CHECK_THROWS_WITH(FaceGraph(map, Rules{}.edge_kind(map.face(0, 0), map.face(2, 0), "road")),
                      says("share none"));

    std::ostringstream stored;
    SearchIndex{FaceGraph{map}}.write(stored);
    for (const Rules& rules : {road, Rules{}.closed_sides("1", {Facing::west}),
                               Rules{}.transition_cost(".", "1", 1), Rules{}.lock(FaceId{0}, FaceId{1})}) {
        std::istringstream in{stored.str()};
        CHECK_THROWS_WITH(SearchIndex::read(in, FaceGraph(map, rules)), says("rules"));
    }
}

}  // namespace wayfield::test
