#include <wayfield/detail/features.hpp>

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {
namespace {

bool has_even_steps(const CompiledGraph& graph, bool has_diagonals) {
    const auto& tables = graph.table_starts;
    if (tables[0] != tables[1]) return false;
    if (tiling_of(graph.map.grid().kind) == Tiling::hex)
        return tables[0] == tables[2] && tables[0] == tables[3];
    const StepBounds& least = graph.bounds;
    return !has_diagonals ||
           (tables[2] == tables[3] && least.diagonal > least.u && least.diagonal < 2 * least.u);
}

Features lattice_features(const CompiledGraph& graph) {
    using enum Feature;
    const Grid& grid = graph.map.grid();
    const Diagonals rule = graph.rules.rule_set().diagonals;
    const bool has_diagonals = grid.kind == GridKind::square8 && rule != Diagonals::never;
    Features found;
    found.add(triangles, tiling_of(grid.kind) == Tiling::triangle);
    found.add(wrapping, grid.wrap != Wrap::none);
    found.add(diagonals, has_diagonals);
    found.add(corner_cutting, has_diagonals && rule != Diagonals::no_corner_cutting);
    found.add(prices, graph.prices_by_node || graph.class_prices.size() > 2);
    found.add(continuous_prices, graph.prices_by_node);
    found.add(step_lengths, graph.step_ticks.size() != graph.table_size);
    found.add(uneven_steps, !has_even_steps(graph, has_diagonals));
    found.add(heights, !graph.heights.empty());
    found.add(packed_rows, static_cast<int>(graph.stride) <= in_whole_blocks(grid.columns));
    if (!graph.open_lines.axes.empty()) {
        // Jumps price a step by its bound, which a short diagonal lowers even where it is never taken.
        const Ticks share = graph.step_table(0)[graph.blocked_class == 0 ? 1 : 0];
        found.add(uneven_steps, share * (graph.charges_leaving ? 2 : 1) != graph.bounds.u);
    }
    return found;
}

}  // namespace

Features features_of(const CompiledGraph& graph) {
    using enum Feature;
    Features found =
        graph.is_lattice() ? lattice_features(graph) : Features{polygons, prices, step_lengths, uneven_steps};
    found.add(mean_prices, graph.charges_leaving);
    found.add(free_moves, graph.has_free_moves);
    found.add(huge_costs,
              std::max(graph.bounds.u, graph.cheapest_paid_step) >
                  max_step / static_cast<Ticks>(4 * std::max<std::size_t>(graph.node_count(), 1)));
    found.add(edge_rules, graph.has_edge_rules);
    found.add(portals, !graph.portals.empty());
    found.add(links, !graph.links_out.empty());
    found.add(no_open_lines, graph.open_lines.axes.empty());
    return found;
}

}  // namespace wayfield::detail
