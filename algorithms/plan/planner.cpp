#include "plan/planner.hpp"

#include <wayfield/detail/estimator.hpp>

namespace wayfield {
namespace detail {
namespace {

/// Among scattered obstacles, runs are so short that a flood beats jump point search.
bool has_scattered_obstacles(const CompiledGraph& graph) {
    constexpr std::int64_t shortest_line = 24;  // Any shorter, and the words would be mostly empty.
    if (graph.topology.open_lines->axes[0].per_v < shortest_line) return false;
    // A lone obstacle bars a move from each side, and one in a wall two fewer. The two methods break even
    // where obstacles bar one move in 32.
    const Grid& grid = graph.map.grid();
    const std::int64_t sides = tiling_of(grid.kind) == Tiling::hex ? 6 : 4;
    const auto open = static_cast<std::int64_t>(graph.summary.open_count);
    const std::int64_t blocked = static_cast<std::int64_t>(graph.map.face_count()) - open;
    const std::int64_t off_the_map = (sides - 2) * (grid.columns + grid.rows);
    const std::int64_t barred =
        sides * open - static_cast<std::int64_t>(graph.summary.move_count) - off_the_map;
    return 32 * barred >= sides * open && 2 * barred >= (2 * sides - 3) * blocked;
}

bool has_few_exceptions(const CompiledGraph& graph) {
    const std::size_t rules = graph.tariff.crossing_count() / 2 + graph.topology.portals.size();
    return graph.summary.is_nearly_plain && graph.summary.odd_faces + rules <= most_exceptions(graph.summary);
}

/// The tuned A* estimates at the cheapest price alone.
bool needs_no_road_estimate(const CompiledGraph& graph) {
    return !Estimator::has_few_roads(graph);
}

/// On plain ground, or nearly so, cells beat jump point search only where obstacles bar one move in six, and
/// never a flood.
bool has_need_of_cells(const CompiledGraph& graph) {
    const Summary& summary = graph.summary;
    if (!supports(Solver::jump_points, summary.features) && !pays(Solver::nearly_plain, graph)) return true;
    const bool has_diagonals = summary.features.has(Feature::diagonals);
    const std::size_t sides = has_diagonals ? 8 : tiling_of(graph.map.grid().kind) == Tiling::hex ? 6 : 4;
    return (has_diagonals || !has_scattered_obstacles(graph)) &&
           6 * summary.move_count <= 5 * sides * summary.open_count;
}

/// Corridors have about two moves a face.
bool is_maze(const CompiledGraph& graph) {
    return graph.summary.move_count * 4 < graph.summary.open_count * 9;
}

/// Links are relaxed one by one between sweeps.
bool has_room_to_sweep(const CompiledGraph& graph) {
    const bool has_many_links = graph.topology.links_out.size() * 16 > graph.summary.move_count;
    return !is_maze(graph) && !has_many_links;
}

bool fills_tiles(const CompiledGraph& graph) {
    constexpr int shortest_side = 16;
    const Grid& grid = graph.map.grid();
    return std::min(grid.columns, grid.rows) >= shortest_side && has_room_to_sweep(graph);
}

/// Staggered squares have none beside them in their row or column.
bool has_straight_neighbors(const CompiledGraph& graph) {
    return std::ranges::all_of(graph.topology.headings_by_parity,
                               [](unsigned offered) { return (offered & 0xFU) == 0xFU; });
}

struct Claim {
    Solver solver;
    std::optional<Method> method;
    Features features;
    Asks asks{};
    bool (*pays)(const CompiledGraph&) = nullptr;  // Null if it always does.
};

constexpr auto solver_claims = [] {
    using enum Feature;
    using enum Ask;
    // What can be read off the bits of the open faces.
    constexpr Features one_price{mean_prices, step_lengths, packed_rows};
    // Every move is in the stencil, and the stencil alone says which exist.
    constexpr Features stencil{triangles,  diagonals,  corner_cutting, prices,       uneven_steps,
                               free_moves, huge_costs, edge_rules,     no_open_lines};
    // The summary tells whether the common price is free of what the cheapest one brings.
    constexpr Features exceptions{prices,  uneven_steps, free_moves,   edge_rules,
                                  portals, links,        no_open_lines};
    constexpr Features stored_moves{wrapping, portals, links, roads};
    constexpr Features lattices =
        one_price | stencil | stored_moves | Features{continuous_prices, heights, scaled_steps};
    // Costs that were computed beforehand hold wherever a move's cost depends on its two ends alone.
    constexpr Features fixed_costs = lattices | Features{polygons, staggered_corners};
    constexpr Features estimated = Estimator::supported;
    constexpr Asks bounded{several_goals, obstacles, dead_ends, states, all_cheapest, callbacks, pauses};
    constexpr Features any_graph = Features::all();

    return std::to_array<Claim>({
        {Solver::index, Method::index, fixed_costs},
        {Solver::own_estimate, Method::astar, any_graph, bounded | Asks{many_goals}},
        {Solver::flood, Method::flood, one_price, {}, has_scattered_obstacles},
        {Solver::jump_points, Method::jps, one_price | Features{diagonals}},
        {Solver::nearly_plain,
         Method::jps,
         one_price | exceptions | Features{diagonals},
         {},
         has_few_exceptions},
        {Solver::tiles,
         Method::tiles,
         lattices & ~Features{free_moves, huge_costs},
         {several_goals, many_goals, obstacles},
         fills_tiles},
        {Solver::landmarks, Method::landmarks, fixed_costs, bounded},
        {Solver::lattice_astar,
         Method::astar,
         one_price | stencil,
         {all_cheapest, pauses},
         needs_no_road_estimate},
        {Solver::plain_astar, Method::astar, estimated, {several_goals, many_goals, all_cheapest, pauses}},
        {Solver::astar, Method::astar, estimated, bounded | Asks{many_goals}},
        {Solver::dijkstra, Method::dijkstra, any_graph, Asks::all()},
        {Solver::fewest_steps, Method::bfs, any_graph, Asks::all()},

        {Solver::sweeps,
         Method::sweeps,
         stencil | stored_moves |
             Features{mean_prices, step_lengths, continuous_prices, heights, scaled_steps},
         {},
         has_room_to_sweep},
        {Solver::field_queue, Method::dijkstra, any_graph, Asks::all()},

        {Solver::strips, {}, lattices},
        {Solver::linked_faces, {}, fixed_costs, {obstacles}},
        {Solver::single_faces, {}, any_graph, Asks::all()},

        {Solver::index_of_corners, {}, one_price | Features{diagonals}},
        {Solver::index_of_cells, {}, lattices & ~Features{free_moves}, {}, has_need_of_cells},
        {Solver::index_of_moves, {}, any_graph, Asks::all(), is_maze},

        {Solver::block_floods,
         {},
         Features{mean_prices, step_lengths, portals, links},
         {},
         has_straight_neighbors},

        {Solver::by_edges, {}, fixed_costs & ~Features{scaled_steps}},
    });
}();

static_assert(std::ranges::all_of(solver_claims,
                                  [](const Claim& claim) {
                                      return &claim ==
                                             &solver_claims.at(static_cast<std::size_t>(claim.solver));
                                  }),
              "the claims must be in the order of the solvers");

const Claim& claim_of(Solver solver) {
    return solver_claims[static_cast<std::size_t>(solver)];
}

}  // namespace

bool pays(Solver solver, const CompiledGraph& graph) {
    return supports(solver, graph.summary.features) &&
           (claim_of(solver).pays == nullptr || claim_of(solver).pays(graph));
}

bool supports(Solver solver, Features features, Asks asks) {
    return claim_of(solver).features.covers(features) && claim_of(solver).asks.covers(asks);
}

void require_support(Solver solver, Features features, const char* question) {
    if (!supports(solver, features))
        fail(question, " cannot be found under these rules",
             features.has(Feature::scaled_steps)
                 ? ": slopes, and grids on the globe, are measured from face to face"
                 : "");
}

std::optional<Solver> plan(const CompiledGraph& graph, Solvers candidates, Features features, Asks asks) {
    std::optional<Solver> chosen;
    for (const Claim& claim : solver_claims) {
        if (!candidates.has(claim.solver) || !supports(claim.solver, features, asks)) continue;
        chosen = claim.solver;
        if (claim.pays == nullptr || claim.pays(graph)) break;
    }
    return chosen;
}

Method method_of(Solver solver) {
    return claim_of(solver).method.value();
}

}  // namespace detail

std::string to_string(Method method) {
    constexpr std::array names{"dijkstra", "bfs",   "astar",  "landmarks", "jps",
                               "flood",    "index", "sweeps", "tiles",     "eikonal"};
    return names.at(static_cast<std::size_t>(method));
}

}  // namespace wayfield
