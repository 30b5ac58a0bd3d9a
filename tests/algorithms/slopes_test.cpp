// Slopes and lengths on the globe, against steps that are worked out here from the manual's formulas.
#include <wayfield/layout.hpp>

#include "fields/field_data.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/random_edits.hpp"
#include "support/same_moves.hpp"
#include "support/threads.hpp"

#ifdef WAYFIELD_HAS_IO
#include <wayfield/io/slope_text.hpp>
#endif

namespace wayfield::test {
namespace {

struct PlainSlopes {
    std::string text;
    /// What the text means, for a build that cannot read it.
    SlopeModel meaning;
    /// Of a step that costs so much on the level.
    std::function<double(double level, double slope, double run)> cost;
    double steepest = infinity;

    [[nodiscard]] SlopeModel compiled() const {
#ifdef WAYFIELD_HAS_IO
        return parse_slope(text);
#else
        return meaning;
#endif
    }
};

std::vector<PlainSlopes> plain_slope_models() {
    const auto walking = [](double a, double b, double c, double d) {
        return [=](double level, double s, double run) {
            return level + run * (a + s * (s >= 0 ? b : s < -0.2125 ? d : c));
        };
    };
    return {
        {"", {}, [](double level, double, double) { return level; }},
        {"tobler", SlopeModel::tobler(),
         [](double level, double s, double) { return level * std::exp(3.5 * (std::abs(s + 0.05) - 0.05)); },
         4},
        {"r.walk", SlopeModel::r_walk(), walking(0.72, 6, 1.9998, -1.9998)},
        {"r.walk:1,3,0.5,-4", SlopeModel::r_walk(1, 3, 0.5, -4), walking(1, 3, 0.5, -4)},
        {"0.3 + exp(s) * s * s", SlopeModel{[](double s) { return 0.3 + std::exp(s) * s * s; }},
         [](double level, double s, double) { return level * (0.3 + std::exp(s) * s * s); }},
        {"s > 0.3 ? inf : s < -0.5 ? 0 : 1 + s", SlopeModel{[](double s) {
             return s > 0.3 ? infinity : s < -0.5 ? 0 : 1 + s;
         }},
         [](double level, double s, double) { return s > 0.3    ? infinity
                                                     : s < -0.5 ? 0
                                                                : level * (1 + s); }}};
}

/// The chord between two points of WGS 84, which for neighbouring cells is their distance on the ground.
double chord_on_wgs84(Point one, Point other) {
    const auto in_space = [](Point at) {
        const long double lon = at.x * std::numbers::pi_v<long double> / 180;
        const long double lat = at.y * std::numbers::pi_v<long double> / 180;
        const long double squared = 0.00669437999014132L;
        const long double radius = 6378137 / std::sqrt(1 - squared * std::sin(lat) * std::sin(lat));
        return std::array{radius * std::cos(lat) * std::cos(lon), radius * std::cos(lat) * std::sin(lon),
                          radius * (1 - squared) * std::sin(lat)};
    };
    const auto a = in_space(one);
    const auto b = in_space(other);
    return static_cast<double>(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
}

double metres_apart(const Map& map, FaceId from, FaceId to) {
    const Point one = map.center(from);
    const Point other = map.center(to);
    const CoordinateSystem* const system = map.coordinate_system();
    if (system == nullptr || system->kind == CoordinateSystem::Kind::projected)
        return std::hypot(one.x - other.x, one.y - other.y) * (system == nullptr ? 1 : system->metres_a_unit);
    const auto in_degrees = [&](Point at) {
        if (system->kind == CoordinateSystem::Kind::lonlat) return at;
        return 180 / std::numbers::pi * Point{at.x / 6378137, std::atan(std::sinh(at.y / 6378137))};
    };
    return chord_on_wgs84(in_degrees(one), in_degrees(other));
}

/// Faces are about 30 m wide. Seeds go through the kinds of ground.
Map seeded_ground(int seed, Random& random) {
    const auto sized = [&](GridKind kind) {
        return Map{Grid{kind,
                        random.between(17, 40),
                        random.between(17, 36),
                        {random.between(-3, 3), random.between(-3, 3)}}};
    };
    const auto squares = [&](Point corner, Point cell) {
        return sized(random.chance(0.7) ? GridKind::square8 : GridKind::square4)
            .with_layout({corner, {cell.x, 0}, {0, -cell.y}}, StepLength::world);
    };
    using enum CoordinateSystem::Kind;
    switch (seed % 8) {
        case 0:
        case 1:
            return squares({random.real(-170, 170), random.real(-70, 70)}, {0.0004, 0.0003})
                .with_coordinate_system(CoordinateSystem::wgs84());
        case 2:
            return squares({0, random.real(-1e7, 1e7)}, {40, 40})
                .with_coordinate_system({"EPSG:3857", web_mercator});
        case 3:
            return squares({}, {100, 80}).with_coordinate_system({"in feet", projected, 0.3048});
        case 4:
            return squares({}, {30, 30});
        case 5: {
            std::vector<Box> boxes = random_rectangles(random, 30);
            for (Box& box : boxes) box = {10 * box.min, 10 * box.max};
            return map_of_rectangles(boxes);
        }
        default:
            const auto kind = random.pick<GridKind>(
                {GridKind::hex_odd_r, GridKind::hex_even_q, GridKind::triangle, GridKind::staggered_odd_r});
            return sized(kind).with_layout(Layout{Eigen::Scaling(30.0) * Layout{kind}.transform()},
                                           StepLength::world);
    }
}

World sloping_world(int seed, const PlainSlopes& model) {
    Random random{seed};
    Map map = seeded_ground(seed, random);
    const bool is_continuous = random.chance(0.5);
    const auto relief = random.pick<double>({3, 25, 25, model.text == "tobler" ? 150.0 : 60.0});
    Numbers prices(map.face_count());
    Numbers heights(map.face_count());
    for (const FaceId face : map.faces()) {
        prices[face.index()] = random.chance(0.1) ? infinity
                               : is_continuous    ? random.real(0.5, 3)
                                                  : random.between(1, 3);
        heights[face.index()] = prices[face.index()] == infinity ? std::nan("") : random.real(0, relief);
    }
    map = map.with_terrain(TerrainLayer::from_prices(prices))
              .with_values(PartKind::face, height_values, heights);
    const bool is_mean = random.chance(0.6);
    Rules level = Rules{}.step_cost(is_mean ? StepCost::mean : StepCost::enter);
    if (map.is_lattice() && random.chance(0.5)) level.diagonals(Diagonals::always);
    const auto up = random.pick<double>({0, 0, 0, 2.5, infinity});
    const double down = up == 2.5 ? random.pick<double>({0, 0.7}) : 0;
    const double steepest = random.chance(0.3) ? 0.5 : model.steepest;
    Rules rules = Rules{level}.slope(model.compiled()).climb(up, down);
    if (steepest != model.steepest) rules.max_slope(steepest);

    // Which faces are neighbours is tested elsewhere.
    const FaceGraph flat{map, level};
    World world{FaceGraph{map, rules}, PlainGraph{map.face_count()}, {}, random};
    for (const FaceId face : map.faces()) {
        if (flat.is_open(face)) world.open.push_back(face);
        for (const Move move : flat.moves_from(face)) {
            const double run = metres_apart(map, face, move.to);
            const double rise = heights[move.to.index()] - heights[face.index()];
            const double price =
                is_mean ? (prices[face.index()] + prices[move.to.index()]) / 2 : prices[move.to.index()];
            const double cost =
                model.cost(run * price, rise / run, run) + (rise > 0 ? rise * up : -rise * down);
            if (cost != infinity && std::abs(rise / run) <= steepest) world.plain.add({face, move.to, cost});
        }
    }
    return world;
}

template <class Check>
void for_sloping_worlds(int seeds, const Check& check) {
    for (int first = 0; const PlainSlopes& model : plain_slope_models()) {
        for (int seed = first; seed < first + seeds; ++seed) {
            CAPTURE(model.text, seed);
            World world = sloping_world(seed, model);
            check(world);
        }
        first += seeds;
    }
}

/// Steps so dear that neither an index nor a very fine starting cost can be summed beside them.
bool has_dear_cliffs(const World& world) {
    return world.graph.compiled().summary.dearest_step >= detail::Ticks{1} << 44;
}

std::vector<double> field_costs_in(const Field& field) {
    std::vector<double> costs(field.graph().map().face_count());
    field.copy_costs(costs);
    return costs;
}

TEST_CASE("Fields and paths under every slope model, on the globe and off it, equal plain Dijkstra",
          "[algorithms]") {
    for_sloping_worlds(24, [](World& world) {
        const FaceId source = world.any_open();
        const std::vector<double> outward = world.plain.costs_from(source);
        REQUIRE(std::ranges::equal(field_costs_in(distance_field(world.graph, source)), outward, same_cost));
        REQUIRE(std::ranges::equal(field_costs_in(distance_field(world.graph, source, {Direction::toward})),
                                   world.plain.reversed().costs_from(source), same_cost));
        PathFinder finder{world.graph};
        const Reachability regions{world.graph};
        for (int trip = 0; trip < 6; ++trip) {
            const FaceId goal = world.any_open();
            const Path path = finder.find(
                source, goal, {.algorithm = trip % 2 == 0 ? Algorithm::automatic : Algorithm::astar});
            REQUIRE(same_cost(path.found() ? path.cost : infinity, outward[goal.index()]));
            REQUIRE(regions.can_reach(source, goal) == path.found());
            if (path.found()) REQUIRE(same_cost(world.plain.cost_of(path.faces), outward[goal.index()]));
        }
    });
}

TEST_CASE("Sweeps over slopes give the queue's bits on every instruction set", "[algorithms]") {
    for_sloping_worlds(8, [](World& world) {
        if (!supports(detail::Solver::sweeps, world.graph.compiled().summary.features)) return;
        const std::array sources{
            Source{world.any_open(), has_dear_cliffs(world) || world.random.chance(0.5) ? 0 : 1e-5 / 3}};
        const FieldOptions options{world.random.pick<Direction>({Direction::from, Direction::toward}),
                                   world.random.pick<double>({infinity, infinity, 0.1})};
        const std::vector<double> expected =
            field_costs_in(compute_field(world.graph, sources, options, {detail::Solver::field_queue}));
        for (const auto target : instruction_sets()) {
            use_instruction_set(target);
            const Field field = compute_field(world.graph, sources, options, {detail::Solver::sweeps});
            use_instruction_set(0);
            REQUIRE((field_costs_in(field) == expected));
        }
    });
}

TEST_CASE("An edited graph with slopes equals a fresh one, and its field and index follow", "[algorithms]") {
    for_sloping_worlds(8, [](World& world) {
        const FaceId source = world.any_open();
        Field field = distance_field(world.graph, source);
        std::optional<SearchIndex> index;
        if (!has_dear_cliffs(world)) index.emplace(world.graph);
        for (int round = 0; round < 5; ++round) {
            Edits edits = random_edits(world, {source});
            const FaceId face = world.any_open();
            edits.value(face, height_values, world.random.real(0, 40)).price(face, 0.25);
            try {
                world.graph.apply(edits);
            } catch (const Error& error) {
                REQUIRE_THAT(error.what(), says("has no height"));
            }
            const FaceGraph fresh = FaceGraph::restored(world.map(), world.graph.rules());
            require_same_moves(world.graph, fresh);
            REQUIRE(world.graph.compiled().summary.bounds.u == fresh.compiled().summary.bounds.u);
            field.update();
            if (index) index->update();
            REQUIRE((field_costs_in(field) == field_costs_in(distance_field(fresh, source))));
            PathFinder finder{world.graph};
            if (index) finder.use(*index);
            const Path path = finder.find(source, face);
            REQUIRE((path.found() ? path.cost : infinity) == field.cost(face));
        }
    });
}

TEST_CASE("The exponential is right to 2e-10, and its bits are pinned", "[algorithms]") {
    for (int step = -6000; step <= 6000; ++step)
        REQUIRE(std::abs(detail::exponential(step / 9.1) / std::exp(step / 9.1) - 1) < 2e-10);
    CHECK(detail::exponential(0) == 1);
    CHECK(detail::exponential(1) == 0x1.5bf0a8b1930fcp+1);
    CHECK(detail::exponential(800) == infinity);
    CHECK(detail::exponential(-800) == 0);
    CHECK(std::isnan(detail::exponential(std::nan(""))));
}

TEST_CASE("A row of faces may lie on a pole", "[algorithms]") {
    const Map map = Map{Grid{GridKind::square8, 360, 181}}
                        .with_layout({{-0.5, 90.5}, {1, 0}, {0, -1}}, StepLength::world)
                        .with_coordinate_system(CoordinateSystem::wgs84());
    CHECK(distance_field(FaceGraph{map}, FaceId{0}).cost(map.face(0, 180)) ==
          Approx(20'003'931).epsilon(1e-5));
}

TEST_CASE("Slopes at their limits", "[algorithms]") {
    const Map map = Map{Grid{GridKind::square4, 3, 1}}
                        .with_layout({{}, {30, 0}, {0, 30}}, StepLength::world)
                        .with_values(PartKind::face, height_values, Numbers{0, 3, 153});
    const auto cost = [&](const Rules& rules, int from, int to) {
        return FaceGraph{map, rules}.move_cost(map.face(from, 0), map.face(to, 0));
    };
    const Rules hiker = Rules{}.slope(SlopeModel::tobler());
    CHECK(cost(Rules{}.max_slope(0.1), 0, 1) == 30);
    CHECK(cost(Rules{}.max_slope(0.0999), 1, 0) == infinity);
    CHECK(cost(hiker, 1, 2) == infinity);
    CHECK(same_cost(cost(Rules{hiker}.max_slope(infinity), 1, 2), 30 * std::exp(17.5)));
    CHECK(cost(Rules{}.slope(SlopeModel{[](double slope) { return slope > 0 ? 2 : 1; }}), 0, 1) == 60);
#ifdef WAYFIELD_HAS_IO
    CHECK_THROWS_WITH(cost(Rules{}.slope(parse_slope("s")), 0, 1), says("the slope model gives -"));
    CHECK_THROWS_WITH(cost(Rules{}.slope(parse_slope("1 / (s - s)")), 0, 1), says("gives nan"));
    CHECK_THROWS_WITH(parse_slope("toblr"), says("is not tobler, r.walk or a formula"));
    CHECK_THROWS_WITH(parse_slope("r.walk:1,2"), says("four coefficients"));
#endif
    CHECK_THROWS_WITH(SlopeModel::r_walk(0.1), says("less than nothing"));
    CHECK_THROWS_WITH(FaceGraph(Map{map.grid()}, hiker), says("have no heights"));
    CHECK_THROWS_WITH(Walker{FaceGraph(map, hiker)}.walk(Point{15, 15}, Point{45, 15}),
                      says("measured from face to face"));
    const Map cliff = map.with_values(PartKind::face, height_values, Numbers{0, 3, 9000});
    CHECK_THROWS_WITH(FaceGraph(cliff, Rules{hiker}.max_slope(infinity)), says("a step costs"));
}

}  // namespace
}  // namespace wayfield::test
