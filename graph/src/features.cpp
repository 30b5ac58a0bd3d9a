#include <wayfield/detail/features.hpp>

#include "staggered_diagonals.hpp"
#include "summarize.hpp"

namespace wayfield::detail {
namespace {

bool takes_diagonals(const CompiledGraph& graph) {
    return graph.map.grid().kind == GridKind::square8 && graph.rules.rule_set().diagonals != Diagonals::never;
}

Features lattice_features(const CompiledGraph& graph) {
    using enum Feature;
    const Grid& grid = graph.map.grid();
    const Diagonals rule = graph.rules.rule_set().diagonals;
    const bool has_diagonals = takes_diagonals(graph);
    Features found;
    found.add(triangles, tiling_of(grid.kind) == Tiling::triangle);
    found.add(wrapping, grid.wrap != Wrap::none);
    found.add(diagonals, has_diagonals);
    found.add(corner_cutting, has_diagonals && rule != Diagonals::no_corner_cutting);
    found.add(staggered_corners, has_staggered_diagonals(graph));
    found.add(prices, graph.summary.has_several_prices);
    found.add(continuous_prices, !graph.metric.plane.empty());
    found.add(step_lengths, std::ranges::min(graph.metric.lengths) != std::ranges::max(graph.metric.lengths));
    found.add(uneven_steps, !has_even_steps(graph, graph.summary.bounds));
    found.add(heights, graph.metric.stencil_climbs);
    found.add(packed_rows, static_cast<int>(graph.nodes.stride) <= in_whole_blocks(grid.columns));
    if (!graph.summary.has_several_prices && graph.summary.open_count != 0) {
        // Jumps price a step by its bound, which a short diagonal lowers even where it is never taken.
        const Ticks share = graph.metric.step_table(0)[graph.ledger->prices.begin()->second.price_class];
        found.add(uneven_steps, share * (graph.metric.charges_leaving ? 2 : 1) != graph.summary.bounds.u);
    }
    return found;
}

}  // namespace

bool has_even_steps(const CompiledGraph& graph, StepBounds steps) {
    const auto& lengths = graph.metric.lengths;
    if (lengths[0] != lengths[1]) return false;
    if (tiling_of(graph.map.grid().kind) == Tiling::hex)
        return lengths[0] == lengths[2] && lengths[0] == lengths[3];
    return !takes_diagonals(graph) ||
           (lengths[2] == lengths[3] && steps.diagonal > steps.u && steps.diagonal < 2 * steps.u);
}

Features find_features(const CompiledGraph& graph) {
    using enum Feature;
    Features found =
        graph.is_lattice() ? lattice_features(graph) : Features{polygons, prices, step_lengths, uneven_steps};
    found.add(mean_prices, graph.metric.charges_leaving);
    found.add(free_moves, graph.summary.has_free_moves);
    found.add(huge_costs, std::max(graph.summary.bounds.u, graph.summary.cheapest_paid_step) >
                              max_step / static_cast<Ticks>(4 * std::max<std::size_t>(graph.nodes.count, 1)));
    found.add(edge_rules, graph.tariff.has_crossings());
    found.add(roads, graph.tariff.has_roads());
    found.add(scaled_steps, graph.metric.is_scaled() || graph.metric.slopes.matter());
    found.add(portals, !graph.topology.portals.empty());
    found.add(links, !graph.topology.links_out.empty());
    found.add(no_open_lines, graph.summary.has_several_prices || graph.topology.open_lines->axes.empty());
    return found;
}

}  // namespace wayfield::detail
