// Lattices whose steps no table holds: their lengths change from row to row, or slopes scale them.
//
// Counting each such step would take longer than a field does. So a face puts two bounds into the census, for
// all the moves of its stencil in both directions.
#pragma once

#include "ledger.hpp"

namespace wayfield::detail {

/// Fills `Metric::row_lengths` if the graph needs them, and lowers its `lengths` to their least.
void lay_out_rows(CompiledGraph& graph);

/// The faces with a move in their stencil that a custom model bars, one way or both.
std::vector<Node> nodes_at_custom_bars(const CompiledGraph& graph);

/// Takes the moves that are too steep out of all stencils, and counts the rest.
void survey_scaled_steps(CompiledGraph& graph);
/// Counts one face's. A negative `count` takes them out.
void count_scaled_steps(const CompiledGraph& graph, Node node, std::ptrdiff_t count, Ledger& ledger);
/// The same for a link, which costs so much without its extras. The factor matters under a custom model.
void count_scaled_link(double factor, double cost, std::ptrdiff_t count, Ledger& ledger);

/// No unit of length costs less on ground of this price.
double least_paid(const CompiledGraph& graph, double price);

}  // namespace wayfield::detail
