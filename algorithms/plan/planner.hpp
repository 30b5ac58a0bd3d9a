// The one place that decides what solves a job. Each solver lists the features of a graph and the asks of a
// query that it supports. Of those that support all that is present, the fastest for the map is taken.
#pragma once

#include <optional>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/method.hpp>

namespace wayfield::detail {

/// What a query wants beyond the cheapest route to one goal within a budget. They are named by what they do
/// to a search, so that several options can share one.
enum class Ask : std::uint8_t {
    several_goals,
    many_goals,    ///< So many that a bound for each costs more than it saves.
    obstacles,     ///< Some moves are barred, or dearer, for this query.
    dead_ends,     ///< Some faces cannot be left.
    states,        ///< Labels are more than costs, as with turns, or states more than faces.
    capped_steps,  ///< A move may add less to a label than it costs.
    all_cheapest,  ///< Every cheapest route is needed, as for the fewest bends.
    callbacks,
    pauses,
    nearest_face  ///< The end is not known beforehand.
};

using Asks = EnumSet<Ask>;

/// By job, and within a job in the order of preference. Each job ends with a general solver.
enum class Solver : std::uint8_t {
    // Paths.
    index,
    own_estimate,
    flood,
    jump_points,
    nearly_plain,
    tiles,
    landmarks,
    lattice_astar,
    plain_astar,
    astar,
    dijkstra,
    fewest_steps,
    // Fields.
    sweeps,
    field_queue,
    // Regions.
    strips,
    linked_faces,
    single_faces,
    // What an index is built on.
    index_of_corners,
    index_of_cells,
    index_of_moves,
    // Sweeps hand it the blocks that they have not yet entered.
    block_floods,
    // Walks, smoothing and cuts, which read prices and edge rules beside the moves. No solver is general.
    by_edges
};

using Solvers = EnumSet<Solver>;

inline constexpr Solvers field_solvers{Solver::sweeps, Solver::field_queue};
inline constexpr Solvers region_solvers{Solver::strips, Solver::linked_faces, Solver::single_faces};
inline constexpr Solvers index_solvers{Solver::index_of_corners, Solver::index_of_cells,
                                       Solver::index_of_moves};

[[nodiscard]] bool supports(Solver solver, Features features, Asks asks = {});

/// Whether it supports the graph, and is worth trying there before the solvers that follow it.
[[nodiscard]] bool pays(Solver solver, const CompiledGraph& graph);

/// Throws `Error`, which names the `question`, unless the solver supports the graph.
void require_support(Solver solver, Features features, const char* question);

/// Of the candidates that support all that is present, the first that pays on this map, or else the last.
/// Nothing if there is none. `features` are the graph's.
[[nodiscard]] std::optional<Solver> plan(const CompiledGraph& graph, Solvers candidates, Features features,
                                         Asks asks = {});

/// Precondition: it solves paths or fields.
[[nodiscard]] Method method_of(Solver solver);

}  // namespace wayfield::detail
