// For every pair of features and asks, each solver that claims both is made to run, whether or not the
// planner would choose it, and must agree with plain Dijkstra.
#include "fields/field_data.hpp"
#include "index/index_data.hpp"
#include "regions/region_data.hpp"
#include "search/nearly_plain.hpp"
#include "search/search.hpp"
#include "support/catch.hpp"
#include "support/feature_world.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using detail::Ask;
using detail::Asks;
using detail::Feature;
using detail::Features;
using detail::Solver;

template <auto last>
std::vector<decltype(last)> values_up_to() {
    std::vector<decltype(last)> values;
    for (int i = 0; i <= static_cast<int>(last); ++i) values.push_back(static_cast<decltype(last)>(i));
    return values;
}

const auto every_feature = values_up_to<Feature::scaled_steps>();
const auto every_ask = values_up_to<Ask::nearest_face>();
const auto every_solver = values_up_to<Solver::index_of_moves>();

bool has_turns(Asks asks) {
    return asks.has(Ask::states) || asks.has(Ask::capped_steps);
}

class SolverTrial {
public:
    SolverTrial(FaceGraph graph, int seed)
        : graph_(std::move(graph)), plain_(PlainGraph::of(graph_)), random_(seed) {
        std::ranges::copy_if(graph_.map().faces(), std::back_inserter(open_),
                             [&](FaceId face) { return graph_.is_open(face); });
    }

    void check(Solver solver, Asks asks) {
        CAPTURE(solver);
        if (detail::field_solvers.has(solver)) return check_field(solver);
        if (detail::region_solvers.has(solver)) return check_regions(solver);
        if (solver == Solver::nearly_plain) return check_unless_it_gives_up();
        PathFinder finder{graph_};
        detail::Search& search = detail::Search::of(finder);
        if (solver == Solver::landmarks) finder.use(Landmarks{graph_, 2});
        if (solver == Solver::index || detail::index_solvers.has(solver)) {
            // Without candidates, an index has only landmarks.
            const detail::Solvers kinds =
                solver == Solver::index ? detail::Solvers{} : detail::Solvers{solver};
            const auto prepare = [&] {
                return std::make_shared<detail::IndexData>(graph_, kinds, Progress{});
            };
            if (graph_.compiled().summary.features.has(Feature::huge_costs)) {
                CHECK_THROWS_WITH(prepare(), says("too large"));
                return;
            }
            search.index = make_index_router(prepare());
            solver = Solver::index;
        }
        search.allowed = {solver};
        for (int trip = 0; trip < 3; ++trip) check_path(finder, solver, asks);
    }

private:
    void check_field(Solver solver) {
        const FaceId source = random_.pick(open_);
        for (const Direction direction : {Direction::from, Direction::toward}) {
            const Field field =
                compute_field(graph_, std::array{Source{source}}, {direction}, detail::Solvers{solver});
            REQUIRE(field.method() == method_of(solver));
            const auto costs = (direction == Direction::from ? plain_ : plain_.reversed()).costs_from(source);
            REQUIRE(std::ranges::all_of(
                open_, [&](FaceId face) { return same_cost(field.cost(face), costs[face.index()]); }));
        }
    }

    void check_unless_it_gives_up() {
        const detail::CompiledGraph& graph = graph_.compiled();
        detail::JumpFrontier frontier;
        const auto router = make_nearly_plain_router(graph, frontier);
        const FaceId from = random_.pick(open_);
        const std::vector<double> costs = plain_.costs_from(from);
        for (int trip = 0; trip < 12; ++trip) {
            const FaceId to = random_.pick(open_);
            std::vector<FaceId> faces;
            const auto answer = router->route(graph.node(from), graph.node(to), detail::max_distance, &faces);
            if (answer.has_given_up) continue;
            REQUIRE(
                same_cost(answer.cost ? graph.metric.scale.cost(*answer.cost) : infinity, costs[to.index()]));
            if (answer.cost) REQUIRE(same_cost(plain_.cost_of(faces), costs[to.index()]));
        }
    }

    void check_regions(Solver solver) {
        const detail::RegionData regions{graph_, {solver}};
        for (int trip = 0; trip < 3; ++trip) {
            const FaceId from = random_.pick(open_);
            const std::vector<double> costs = plain_.costs_from(from);
            REQUIRE(std::ranges::all_of(graph_.map().faces(), [&](FaceId face) {
                return regions.can_reach(from, face) == (costs[face.index()] != infinity);
            }));
        }
    }

    /// Faces that are blocked for the query are blocked in the terrain of the plain graph.
    PlainGraph plain_for(Asks asks, FaceId from, PathOptions& options) {
        if (asks.has(Ask::dead_ends)) {
            for (int i = 0; i < 10; ++i) options.obstacles.zones.push_back(random_.pick(open_));
        }
        if (!asks.has(Ask::obstacles)) return without_dead_ends(plain_, from, options.obstacles.zones);
        Edits edits;
        while (options.obstacles.blocked.size() < 20) {
            if (const FaceId face = random_.pick(open_); face != from)
                edits.block(options.obstacles.blocked.emplace_back(face));
        }
        FaceGraph blocked{graph_.map(), graph_.rules()};
        blocked.apply(edits);
        return without_dead_ends(PlainGraph::of(blocked), from, options.obstacles.zones);
    }

    static PlainGraph without_dead_ends(const PlainGraph& whole, FaceId from,
                                        const std::vector<FaceId>& zones) {
        PlainGraph left{whole.face_count()};
        for (const FaceId face : IdRange<FaceId>{whole.face_count()}) {
            if (face != from && std::ranges::count(zones, face) != 0) continue;
            for (const Move& move : whole.moves_from(face)) left.add(move);
        }
        return left;
    }

    static Path run(PathFinder& finder, FaceId from, std::span<const FaceId> goals,
                    const PathOptions& options, bool pauses) {
        if (!pauses) return finder.find(from, goals, options);
        finder.start(from, goals, options);
        for (;;) {
            if (const std::optional<Path> path = finder.resume(7)) return *path;
        }
    }

    void check_path(PathFinder& finder, Solver solver, Asks asks) {
        const FaceId from = random_.pick(open_);
        std::vector<FaceId> goals(asks.has(Ask::several_goals) ? 3 : 1);
        if (asks.has(Ask::many_goals)) goals.resize(12);
        for (FaceId& goal : goals) goal = random_.pick(open_);
        PathOptions options{.fewest_bends = asks.has(Ask::all_cheapest)};
        const PlainGraph priced = plain_for(asks, from, options);
        const PlainGraph plain = solver == Solver::fewest_steps ? priced.in_steps() : priced;
        const std::vector<double> costs = plain.costs_from(from);
        double least = infinity;
        for (const FaceId goal : goals) least = std::min(least, costs[goal.index()]);

        if (solver == Solver::fewest_steps) options.algorithm = Algorithm::bfs;
        if (solver == Solver::own_estimate) options.heuristic = ExactHeuristic{graph_, goals};
        // Within one turn, the most points left are the least cost.
        options.always_one_step = asks.has(Ask::capped_steps);
        if (has_turns(asks)) options.turn_points = least == infinity ? 1 : std::ceil(least * 1.001) + 1;
        if (asks.has(Ask::callbacks)) options.on_expand = [](FaceId) {};
        // No goal can be reached once all are occupied.
        options.or_nearest = asks.has(Ask::nearest_face) && std::ranges::count(goals, from) == 0;
        if (options.or_nearest) options.obstacles.occupied = goals;
        if (options.or_nearest && options.turn_points) options.turn_points = dearest_of(costs) + 1;

        const Path path = run(finder, from, goals, options, asks.has(Ask::pauses));
        CAPTURE(from, goals);
        REQUIRE(path.method == method_of(solver));
        REQUIRE(path.found() == (least != infinity && !options.or_nearest));
        if (!path.found() && !options.or_nearest) return;
        REQUIRE(path.faces.at(0) == from);
        REQUIRE((options.or_nearest || std::ranges::count(goals, path.faces.back()) != 0));
        REQUIRE(same_cost(plain.cost_of(path.faces),
                          options.or_nearest ? costs[path.faces.back().index()] : least));
        REQUIRE(same_cost(path.cost, priced.cost_of(path.faces)));
    }

    static double dearest_of(const std::vector<double>& costs) {
        double dearest = 0;
        for (const double cost : costs)
            dearest = std::max(dearest, cost == infinity ? 0 : std::ceil(cost * 1.001));
        return dearest;
    }

    FaceGraph graph_;
    PlainGraph plain_;
    Random random_;
    std::vector<FaceId> open_;
};

/// Tries every solver that claims the graph and the asks, and returns the graph's features.
Features try_claimants(Features wanted, Asks asks, GridKind kind, int seed) {
    CAPTURE(kind, seed);
    const FaceGraph graph = graph_with_features(wanted, kind, seed);
    const Features features = graph.compiled().summary.features;
    SolverTrial trial{graph, seed};
    for (const Solver solver : every_solver) {
        const bool takes_asks =
            solver <= Solver::fewest_steps && (solver != Solver::fewest_steps || !has_turns(asks));
        if ((takes_asks || asks == Asks{}) && supports(solver, features, asks)) trial.check(solver, asks);
    }
    return features;
}

bool exclude_each_other(Feature a, Feature b) {
    using enum Feature;
    const Features pair{a, b};
    const auto is_with_any = [&](Feature one, Features others) {
        return pair.has(one) && (pair & others) != Features{};
    };
    return is_with_any(polygons, {triangles, wrapping, diagonals, corner_cutting, continuous_prices, heights,
                                  packed_rows}) ||
           is_with_any(triangles, {diagonals, corner_cutting}) ||
           is_with_any(staggered_corners,
                       {polygons, triangles, diagonals, corner_cutting, step_lengths, uneven_steps});
}

constexpr std::array paired_kinds{GridKind::square4, GridKind::square8, GridKind::hex_odd_r};

TEST_CASE("Every solver that claims two features agrees with plain Dijkstra where both are present",
          "[algorithms]") {
    int seed = 0;
    for (const Feature a : every_feature) {
        for (const Feature b : every_feature) {
            if (b < a || exclude_each_other(a, b)) continue;
            CAPTURE(a, b);
            bool had_both = false;
            for (const GridKind kind : paired_kinds)
                had_both = try_claimants({a, b}, {}, kind, ++seed).covers({a, b}) || had_both;
            CHECK(had_both);
        }
    }
}

TEST_CASE("Every solver that claims a feature and an ask agrees with plain Dijkstra", "[algorithms]") {
    int seed = 0;
    for (const Feature feature : every_feature) {
        for (const Ask ask : every_ask) {
            CAPTURE(feature, ask);
            for (const GridKind kind : paired_kinds) try_claimants({feature}, {ask}, kind, ++seed);
        }
    }
}

TEST_CASE("Every solver that claims two asks agrees with plain Dijkstra", "[algorithms]") {
    int seed = 0;
    for (const Ask a : every_ask) {
        for (const Ask b : every_ask) {
            // Turns and the fewest bends are refused together.
            // By turns a zone is no dead end, which unit_rules_test.cpp covers.
            const Asks pair{a, b};
            if (b <= a || (has_turns(pair) && (pair.has(Ask::all_cheapest) || pair.has(Ask::dead_ends))))
                continue;
            CAPTURE(a, b);
            for (const GridKind kind : paired_kinds) try_claimants({Feature::prices}, {a, b}, kind, ++seed);
        }
    }
}

TEST_CASE("No solver claims a feature or an ask that the pairs leave out", "[algorithms]") {
    const auto next_feature = static_cast<Feature>(every_feature.size());
    const auto next_ask = static_cast<Ask>(every_ask.size());
    for (const Solver solver : every_solver) {
        CAPTURE(solver);
        CHECK(supports(solver, {next_feature}) == supports(solver, Features::all()));
        CHECK(supports(solver, {}, {next_ask}) == supports(solver, {}, Asks::all()));
    }
}

}  // namespace
}  // namespace wayfield::test
