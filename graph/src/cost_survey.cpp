#include <wayfield/detail/cost_survey.hpp>

#include "idle_rules.hpp"
#include "moves.hpp"
#include "summarize.hpp"

namespace wayfield::detail {

CostCounts count_costs(const Map& map, const Rules& rules, const Grid& core) {
    refuse_slips(map, rules.rule_set());
    // Costs are counted before they are rounded, and the coarsest scale has room for the most.
    CompiledGraph graph{map, rules, TickScale{0}};
    Ledger& ledger = graph.ledger.to_change();
    std::vector<Node> margin;
    const Grid& grid = map.grid();
    for (Position at = grid.origin; at.row < grid.origin.row + grid.rows; ++at.row) {
        for (at.col = grid.origin.col; at.col < grid.origin.col + grid.columns; ++at.col) {
            if (core.contains(at)) {
                at.col += core.columns - 1;
            } else if (const Node node = graph.nodes.at(at); graph.is_open(node)) {
                margin.push_back(node);
                count_price(graph.metric, graph.step_price(node), -1, ledger.costs);
            }
        }
    }
    take_out_moves(graph, margin, ledger);
    return ledger.costs.counts();
}

SurveyedScale scale_for_counts(std::span<const std::int64_t> counts, const Grid& whole) {
    const CostCensus census = CostCensus::from_counts(counts);
    const TickScale scale = census.scale(extent_of(whole));
    Summary summary;
    census.describe(scale, summary);
    return {scale, summary.places_used};
}

}  // namespace wayfield::detail
