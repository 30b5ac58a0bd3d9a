#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/plain_unit.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

std::vector<double> all_costs_in(const Field& field) {
    std::vector<double> costs(field.graph().map().face_count());
    field.copy_costs(costs);
    return costs;
}

/// A field, and a plain list of its sources by number.
class ChangingSources {
public:
    ChangingSources(World& world, const FieldOptions& options)
        : world_(world),
          options_(options),
          sources_{any_source(), any_source(), any_source()},
          field_(distance_field(world.graph, present(), options)) {}

    [[nodiscard]] std::vector<FaceId> faces() const {
        std::vector<FaceId> found;
        for (const Source& source : present()) found.push_back(source.face);
        return found;
    }

    void change() {
        const auto number =
            static_cast<std::size_t>(world_.random.between(0, static_cast<int>(sources_.size()) - 1));
        const int kind = world_.random.between(0, 9);
        std::optional<Source>& chosen = sources_[number];
        if (kind < 2 || !chosen) return add();
        if (kind == 2) {
            chosen.reset();
            return field_.remove_source(number);
        }
        std::vector<FaceId> near{chosen->face};
        for (const Move move : world_.graph.moves_from(chosen->face)) near.push_back(move.to);
        chosen->face = kind == 3 ? any_source().face : world_.random.pick(near);
        if (kind != 4) return field_.move_source(number, chosen->face);
        chosen->cost = any_source().cost;
        field_.move_source(number, chosen->face, chosen->cost);
    }

    /// Against Boost's Dijkstra for costs, and a fresh field for the choices among equals.
    void check() const {
        constexpr double lift = 64;  // Above every start.
        std::vector<Source> lifted = present();
        for (Source& source : lifted) source.cost += lift;
        const PlainGraph plain = PlainGraph::of(world_.graph);
        const std::vector<double> expected =
            (options_.direction == Direction::from ? plain : plain.reversed()).costs_from(lifted);
        std::vector<std::size_t> numbers;
        for (std::size_t number = 0; number < sources_.size(); ++number) {
            if (sources_[number]) numbers.push_back(number);
        }
        const Field fresh = distance_field(world_.graph, present(), options_);
        REQUIRE((all_costs_in(field_) == all_costs_in(fresh)));
        REQUIRE(std::ranges::all_of(world_.map().faces(), [&](FaceId face) {
            if (!field_.reaches(face)) return expected[face.index()] - lift >= options_.budget - 1e-6;
            return same_cost(field_.cost(face) + lift, expected[face.index()]) &&
                   (!options_.nearest || field_.nearest(face) == numbers[fresh.nearest(face).value()]);
        }));
        const FaceId face = world_.any_face();
        REQUIRE(field_.route(face) == fresh.route(face));
    }

private:
    Source any_source() {
        FaceId face = world_.any_open();
        while (!world_.graph.is_open(face)) face = world_.any_face();
        return {face, world_.random.pick<double>({0, 0, 0, 0, 3, -2, -17, -0.5})};
    }

    [[nodiscard]] std::vector<Source> present() const {
        std::vector<Source> found;
        for (const std::optional<Source>& source : sources_) {
            if (source) found.push_back(*source);
        }
        return found;
    }

    void add() {
        const Source source = any_source();
        const std::size_t number = field_.add_source(source.face, source.cost);
        REQUIRE(number ==
                static_cast<std::size_t>(
                    std::ranges::find_if(sources_, [](const auto& one) { return !one; }) - sources_.begin()));
        sources_.resize(std::max(sources_.size(), number + 1));
        sources_[number] = source;
    }

    World& world_;
    FieldOptions options_;
    std::vector<std::optional<Source>> sources_;
    Field field_;
};

FieldOptions any_field_options(World& world) {
    return {world.random.pick<Direction>({Direction::from, Direction::toward}),
            world.random.pick<double>({infinity, infinity, 25}), world.random.chance(0.5)};
}

TEST_CASE("A field whose sources come, go and move equals a fresh one", "[algorithms]") {
    for (int seed = 0; seed < 100; ++seed) {
        World world = random_world(seed, seed % 7 == 0 ? 70 : 20);
        ChangingSources sources{world, any_field_options(world)};
        for (int round = 0; round < 10; ++round) {
            CAPTURE(seed, round);
            std::vector<FaceId> keep = sources.faces();
            keep.push_back(world.open[0]);
            if (seed % 2 == 0 && world.random.chance(0.3)) world.graph.apply(random_edits(world, keep));
            sources.change();
            sources.check();
        }
    }
}

TEST_CASE("Sources are mended over many tiles, on every instruction set", "[algorithms]") {
    int seed = 0;
    for (const auto target : instruction_sets()) {
        for (const GridKind kind : {GridKind::hex_odd_r, GridKind::square8, GridKind::triangle}) {
            CAPTURE(hwy::TargetName(target), kind);
            const FaceGraph graph{generate_terrain({kind, 75, 69})};
            Random random{++seed};
            std::vector<FaceId> faces;
            for (const Trip trip : random_trips(graph, 4)) faces.push_back(trip.from);
            use_instruction_set(target);
            Field field = distance_field(graph, faces);
            for (std::size_t source = 0; source < faces.size(); ++source) {
                std::vector<FaceId> near;
                for (const Move move : graph.moves_from(faces[source])) near.push_back(move.to);
                field.move_source(source, faces[source] = random.pick(near));
            }
            field.remove_source(3);
            faces.pop_back();
            use_instruction_set(0);
            REQUIRE((all_costs_in(field) == all_costs_in(distance_field(graph, faces))));
        }
    }
}

PlainGraph moves_of_unit(PlainUnit& unit) {
    PlainGraph moves{unit.graph.map().face_count()};
    PlainUnit::State state = unit.first_state();
    for (const FaceId face : unit.graph.map().faces()) {
        state.face = face;
        for (const auto& [next, cost] : unit.moves_from(state)) moves.add({face, next.face, cost});
    }
    return moves;
}

TEST_CASE("A unit's field follows its sources, and edits to terrain and gates", "[algorithms]") {
    for (int seed = 0; seed < 150; ++seed) {
        PlainUnit unit{random_world(seed, 8),
                       std::array<unsigned, 3>{with_overlay, with_gates, with_gates | with_overlay}.at(
                           static_cast<std::size_t>(seed % 3))};
        const bool is_toward = seed % 2 == 0;
        Field field = distance_field(
            unit.graph, unit.start,
            {is_toward ? Direction::toward : Direction::from, infinity, true, {}, unit.obstacles});
        for (int round = 0; round < 4; ++round) {
            CAPTURE(seed, round);
            const PlainGraph moves = moves_of_unit(unit);
            const auto check = [&](const std::vector<Source>& sources) {
                const std::vector<double> costs = (is_toward ? moves.reversed() : moves).costs_from(sources);
                REQUIRE(std::ranges::equal(all_costs_in(field), costs, same_cost));
                const FaceId face = unit.world.any_face();
                if (!field.reaches(face)) return;
                const std::vector<FaceId> route = field.route(face);
                REQUIRE(same_cost(moves.cost_of(route), field.cost(face)));
                REQUIRE((is_toward ? route.back() : route.front()) ==
                        sources[field.nearest(face).value()].face);
            };
            check({{unit.start}});
            if (const FaceId other = unit.world.any_face(); !moves.moves_from(other).empty()) {
                field.add_source(other);
                check({{unit.start}, {other}});
                field.move_source(1, moves.moves_from(other)[0].to);
                check({{unit.start}, {moves.moves_from(other)[0].to}});
                field.remove_source(1);
            }
            unit.edit();
            field.update();
        }
    }
}

TEST_CASE("Fields refuse keys and shut sources, and sums and flights keep to the obstacles", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 6, 1}}, Rules{}.gate(FaceId{3}, {.open_to = {"cook"}})};
    const Obstacles cook{.permissions = {"cook"}};
    Field field = distance_field(graph, FaceId{1}, {.obstacles = cook});
    CHECK(flee_field(field, 2).route(FaceId{2}).back() == FaceId{5});
    CHECK(flee_field(field, 2, Obstacles{}).route(FaceId{2}).back() == FaceId{2});
    CHECK(weighted_sum({{field, -1}}).route(FaceId{2}).back() == FaceId{5});
    CHECK_THROWS_WITH(distance_field(graph, FaceId{1}, {.obstacles = {{FaceId{1}}}}),
                      says("the source 1,0 is blocked"));
    graph.apply(Edits{}.key(FaceId{0}, {"cook"}));
    CHECK_THROWS_WITH(field.update(), says("a field cannot allow for keys"));
    CHECK(!distance_field(graph, FaceId{0}, {.obstacles = {.takes_keys = false}}).reaches(FaceId{5}));
}

TEST_CASE("A source may start below 0", "[algorithms]") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 9, 1}}};
    Field field =
        distance_field(graph, std::vector<Source>{{FaceId{0}, 0}, {FaceId{8}, -4}}, {Direction::toward});
    CHECK(all_costs_in(field) == std::vector<double>{0, 1, 2, 1, 0, -1, -2, -3, -4});
    CHECK(field.route(FaceId{3}).back() == FaceId{8});
    field.move_source(1, FaceId{7}, -3e12);
    CHECK(field.summary().min_cost == -3e12);
    CHECK(field.summary().max_cost == -3e12 + 7);
}

TEST_CASE("A refused change of sources changes nothing, and blocked ones can be removed", "[algorithms]") {
    FaceGraph graph{Map::from_rows(GridKind::square4, {".....#"})};
    Field field = distance_field(graph, std::vector{FaceId{0}, FaceId{3}, FaceId{4}});
    CHECK_THROWS_WITH(field.add_source(FaceId{5}), says("the source 5,0 is blocked"));
    CHECK_THROWS_WITH(field.move_source(3, FaceId{1}), says("no source number 3"));
    CHECK_THROWS_WITH(field.move_source(0, FaceId{1}, infinity), says("must be finite"));
    CHECK_THROWS_WITH(field.move_source(0, FaceId{1}, -1e30), says("summed exactly"));
    CHECK(all_costs_in(field) == std::vector<double>{0, 1, 1, 0, 0, infinity});

    graph.apply(Edits{}.block(FaceId{3}).block(FaceId{4}));
    CHECK_THROWS_WITH(field.update(), says("is blocked"));
    field.remove_source(1);
    CHECK_THROWS_AS(field.cost(FaceId{0}), OutOfDate);
    field.remove_source(2);
    CHECK(field.cost(FaceId{2}) == 2);
    field.remove_source(0);
    CHECK(field.summary().reached == 0);
    CHECK(field.add_source(FaceId{2}) == 0);
    CHECK(field.cost(FaceId{0}) == 2);
}

TEST_CASE("A weighted sum follows its fields, and leads down by real moves", "[algorithms]") {
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 10);
        const Field food = distance_field(world.graph, world.any_open(), {Direction::toward});
        Field wolf = distance_field(world.graph, world.any_open());
        const Field sum = weighted_sum({{food, 2}, {wolf, -0.5}});
        wolf.move_source(0, world.any_open());
        for (const FaceId face : world.open) {
            const bool is_reached = food.reaches(face) && wolf.reaches(face);
            REQUIRE(sum.cost(face) == (is_reached ? 2 * food.cost(face) - 0.5 * wolf.cost(face) : infinity));
            if (const std::optional<FaceId> next = sum.next(face)) {
                REQUIRE((world.graph.move_cost(face, *next) != infinity && sum.cost(*next) < sum.cost(face)));
            } else if (is_reached) {
                for (const Move move : world.plain.moves_from(face))
                    REQUIRE(sum.cost(move.to) >=
                            sum.cost(face) - 1e-12 * (food.cost(face) + wolf.cost(face)));
            }
        }
    }
}

TEST_CASE("A sum of one field takes its cheapest routes, and bad sums are refused", "[algorithms]") {
    FaceGraph graph{generate_terrain({GridKind::square8, 30, 30}, {.feature_size = 4})};
    const Trip trip = random_trips(graph, 1)[0];
    const Field field = distance_field(graph, trip.to, {Direction::toward});
    Field sum = weighted_sum({{field, 3}});
    CHECK(same_cost(graph.route_cost(sum.route(trip.from)), field.cost(trip.from)));
    CHECK(sum.summary().max_cost == 3 * field.summary().max_cost);
    CHECK_THROWS_WITH(sum.add_source(trip.from), says("no sources of its own"));
    CHECK_THROWS_WITH(weighted_sum({}), says("needs a field"));
    CHECK_THROWS_WITH(weighted_sum({{field, infinity}}), says("field 0 has the weight inf"));
    CHECK_THROWS_WITH(weighted_sum({{field}, {distance_field(graph.snapshot(), trip.to)}}),
                      says("different graphs"));
    graph.apply(Edits{}.block(trip.from));
    CHECK_THROWS_AS(sum.cost(trip.to), OutOfDate);
    sum.update();
    CHECK(!sum.reaches(trip.from));
}

TEST_CASE("A field for fleeing gives the best of all refuges, and follows its threat", "[algorithms]") {
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 9);
        const double budget = seed % 3 == 0 ? 6 : infinity;
        const auto daring = world.random.pick<double>({1.2, 2});
        Field threat = distance_field(world.graph, world.any_open(), {.budget = budget});
        Field flight = flee_field(threat, daring);
        threat.move_source(0, world.any_open());
        flight.update();
        const double farthest = budget == infinity ? threat.summary().max_cost : budget;
        const auto worth = [&](FaceId face) { return daring * std::min(threat.cost(face), farthest); };
        for (const FaceId face : world.open) {
            const std::vector<double> costs = world.plain.costs_from(face);
            double best = infinity;
            for (const FaceId refuge : world.open)
                best = std::min(best, costs[refuge.index()] - worth(refuge));
            const std::vector<FaceId> route = flight.route(face);
            REQUIRE(std::abs(flight.cost(face) - best) <= 1e-7 * farthest);
            REQUIRE(std::abs(world.plain.cost_of(route) - worth(route.back()) - best) <= 1e-7 * farthest);
        }
    }
}

TEST_CASE("A unit flees past its pursuer to open ground, and not into the corner", "[algorithms]") {
    const Map map = Map::from_rows(GridKind::square4, {"....." + std::string(55, '#'), std::string(60, '.'),
                                                       "....." + std::string(55, '#')});
    const Field threat = distance_field(FaceGraph{map}, map.face(2, 0));
    CHECK(weighted_sum({{threat, -1}}).route(map.face(1, 1)).back() == map.face(0, 2));
    CHECK(flee_field(threat).route(map.face(1, 1)).back() == map.face(59, 1));
    CHECK_THROWS_WITH(flee_field(threat, 1), says("the daring is 1"));
}

}  // namespace
}  // namespace wayfield::test
