// Nearest sources, read off a finished field. Each source in turn claims the unclaimed faces that it
// reaches by moves on which no slack is wasted, so the first among equals wins. Linear time.
#include <deque>

#include "fields/field_data.hpp"

namespace wayfield::detail {

void trace_sources(FieldData& field, std::span<const Seed> seeds) {
    const CompiledGraph& graph = field.graph.compiled();
    std::deque<Node> frontier;
    for (std::uint32_t source = 0; source < seeds.size(); ++source) {
        const auto claim = [&](Node node, Ticks slack, Node parent) {
            if (slack <= 0 || field.slack(node) != slack || field.nearest[node.index()] != 0) return;
            field.nearest[node.index()] = source + 1;
            if (!field.parents.empty() && parent != node) field.parents[node.index()] = parent.index() + 1;
            frontier.push_back(node);
        };
        claim(seeds[source].node, field.top - seeds[source].distance, seeds[source].node);
        for (; !frontier.empty(); frontier.pop_front()) {
            const Node node = frontier.front();
            const Ticks slack = field.slack(node);
            graph.for_each_move(node, field.direction, [&](Node next, Ticks cost) {
                claim(next, slack - cost * field.refinement, node);
            });
        }
    }
}

}  // namespace wayfield::detail
