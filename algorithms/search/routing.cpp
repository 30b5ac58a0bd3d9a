// Hands a query to a router, which answers it in one go or leaves it to the next solver.

#include "search/budget.hpp"
#include "search/detour_flood.hpp"
#include "search/jump_points.hpp"
#include "search/nearly_plain.hpp"
#include "search/search.hpp"
#include "search/tile_search.hpp"
#include "search/within_factor.hpp"
#include "tiles/tile_grid.hpp"

namespace wayfield::detail {
namespace {

/// The first thing about a graph that rules out jumps.
std::string_view hindrance_to_jumps(Features features) {
    using enum Feature;
    constexpr auto hindrances = std::to_array<std::pair<Feature, std::string_view>>({
        {polygons, "faces that are polygons"},
        {triangles, "faces that are triangles"},
        {wrapping, "a grid that wraps"},
        {corner_cutting, "diagonals that cut corners"},
        {staggered_corners, "diagonals on a staggered grid"},
        {prices, "several prices"},
        {continuous_prices, "several prices"},
        {scaled_steps, "slopes, or a grid on the globe"},
        {heights, "a price for climbing"},
        {roads, "roads"},
        {portals, "portals or stairways"},
        {edge_rules, "walls, tolls or other rules on edges"},
        {links, "moves that have costs of their own"},
        {free_moves, "moves that cost nothing"},
        {huge_costs, "costs that are this large"},
        {uneven_steps,
         "straight steps of different lengths, or a diagonal length that is not strictly between one such "
         "step "
         "and two"},
    });
    for (const auto& [feature, words] : hindrances) {
        if (features.has(feature) && !supports(Solver::jump_points, {feature})) return words;
    }
    return "a map of this shape";
}

Solver insist_on_jumps(Features features, Asks asks) {
    if (!supports(Solver::jump_points, {}, asks))
        fail("jump point search needs one goal, and no obstacles, keys, facing, turns, bends or callbacks");
    if (!supports(Solver::jump_points, features)) {
        fail("jump point search needs plain squares or hexes at one price, and cannot take ",
             hindrance_to_jumps(features));
    }
    return Solver::jump_points;
}

void list_open(const CompiledGraph& graph, std::span<const FaceId> faces, std::vector<Node>& open) {
    open.clear();
    for (const FaceId face : faces) {
        if (const Node node = graph.node(face); graph.is_open(node)) open.push_back(node);
    }
}

void fill_in(Path& path, const Router::Answer& answer, const TickScale& scale, double factor) {
    path.method = answer.method.value_or(path.method);
    path.expanded = answer.expanded;
    if (answer.is_over_limit) path.status = Status::out_of_budget;
    if (!answer.cost) return;
    path.status = Status::found;
    path.cost = scale.cost(*answer.cost);
    if (answer.least) path.bound = proved_bound(*answer.cost, *answer.least, factor);
}

}  // namespace

void Search::brief(Solver solver, Node start, std::span<const FaceId> goals, const Obstacles& obstacles) {
    if (!supports(solver, {}, {Ask::obstacles})) return list_open(graph(), goals, open_goals_);
    query_.start = start;
    query_.lay_out(goals, obstacles);
    open_goals_.assign(query_.marks.goals().begin(), query_.marks.goals().end());
}

Router* Search::router_for(Solver solver) {
    switch (solver) {
        case Solver::index:
            return index.get();
        case Solver::flood:
            if (!flood_) flood_ = make_detour_flood(graph());
            return flood_.get();
        case Solver::jump_points:
            if (!jumps_) jumps_ = make_jump_router(graph(), query_.jumps);
            return jumps_.get();
        case Solver::nearly_plain:
            if (!nearly_plain_) nearly_plain_ = make_nearly_plain_router(graph(), query_.jumps);
            return nearly_plain_.get();
        case Solver::tiles:
            if (!tiles_) tiles_ = make_tile_router(graph(), query_.filter);
            return tiles_.get();
        default:
            return nullptr;
    }
}

std::optional<Path> Search::route_directly(FaceId from, std::span<const FaceId> goals,
                                           const PathOptions& options, Solvers spent) {
    aim_ = nullptr;
    const Asks asks = asks_of(query_, options, goals.size());
    Solver solver = options.algorithm == Algorithm::jps ? insist_on_jumps(graph().summary.features, asks)
                                                        : choose(options, asks, spent);
    Solver unaided = solver;
    if (solver == Solver::index && index->has_cells() && allowed == Solvers::all()) {
        unaided = choose(options, asks, spent | Solvers{Solver::index});
        if (beats_cells(unaided, from, goals.front())) solver = unaided;
    }
    Router* const router = router_for(solver);
    if (router == nullptr) return std::nullopt;
    // Whether stale landmarks are an error must not depend on the trip.
    if (guide && solver != Solver::index && options.algorithm == Algorithm::automatic)
        guide->require_current();

    const Node start = graph().open_node(from, "start");
    const Ticks limit = budget_ticks(graph().metric.scale, options.budget);
    brief(solver, start, goals, options.obstacles);
    if (unaided == Solver::tiles && allowed == Solvers::all()) {
        if (std::optional<Path> path = search_briefly(from, goals, options)) return path;
    }
    Path path;
    path.method = method_of(solver);
    if (!open_goals_.empty() && !is_cut_off(from, goals)) {
        // A router knows costs and not steps, so over free ground it only guides the search for the path.
        const Guide* const exact =
            graph().summary.has_free_moves ? router->guide_to(open_goals_[0]) : nullptr;
        const Router::Answer answer = router->route_within(start, open_goals_, limit, options.factor,
                                                           exact == nullptr ? &path.faces : nullptr);
        if (answer.has_given_up) return route_directly(from, goals, options, spent | Solvers{solver});
        if (answer.cost && exact != nullptr) {
            take(from, goals, options);
            is_hopeless_ = false;
            pose();
            query_.guide = exact;
            begin(solver, guided_);
            return ending_on_failure([&] { return resume(~std::size_t{0}); });
        }
        if (answer.is_over_limit && limit == max_distance) graph().metric.scale.fail_overflow();
        fill_in(path, answer, graph().metric.scale, options.factor);
    }
    return path.found() || !options.or_nearest ? std::optional{std::move(path)} : std::nullopt;
}

bool Search::beats_cells(Solver solver, FaceId from, FaceId to) const {
    constexpr int short_trip = 96;
    if (!Solvers{Solver::flood, Solver::jump_points, Solver::nearly_plain}.has(solver)) return false;
    return !pays(Solver::index_of_cells, graph()) ||
           steps_across(graph().nodes, graph().node(from), graph().node(to)) < short_trip;
}

std::optional<Path> Search::search_briefly(FaceId from, std::span<const FaceId> goals,
                                           const PathOptions& options) {
    const std::size_t expansions = head_start(graph(), graph().node(from), open_goals_, options.factor);
    if (expansions == 0) return std::nullopt;
    start(from, goals, options);
    std::optional<Path> path = ending_on_failure([&] { return resume(expansions); });
    aim_ = nullptr;
    return path;
}

}  // namespace wayfield::detail
