// Nearest sources and routes, read off a finished field in linear time. Sources claim the unclaimed faces
// that they reach by moves on which no slack is wasted, breadth first, so a route has the fewest steps.
#include <deque>

#include "fields/field_data.hpp"

namespace wayfield::detail {
namespace {

/// Whether a source takes a face from one with a higher number.
enum class Claims : bool { stand, yield_to_lower };

template <Claims claims = Claims::stand>
void claim_together(FieldData& field, std::span<const Seed> seeds, std::deque<Node>& frontier) {
    const auto claim = [&](Node node, Ticks slack, Node parent, std::uint32_t owner) {
        if (slack <= 0 || field.slack(node) != slack) return;
        const std::uint32_t holder = field.nearest[node.index()];
        if (holder != 0 && (claims == Claims::stand || holder <= owner)) return;
        field.nearest[node.index()] = owner;
        if (!field.parents.empty() && parent != node) field.parents[node.index()] = parent.index() + 1;
        frontier.push_back(node);
    };
    for (const Seed& seed : seeds) claim(seed.node, field.top - seed.distance, seed.node, seed.source + 1);
    for (; !frontier.empty(); frontier.pop_front()) {
        const Node node = frontier.front();
        const Ticks slack = field.slack(node);
        const std::uint32_t owner = field.nearest[node.index()];
        field.for_each_move(node, field.direction,
                            [&](Node next, Ticks cost) { claim(next, slack - cost, node, owner); });
    }
}

}  // namespace

void trace_sources(FieldData& field, std::span<const Seed> seeds, bool prefers_first) {
    std::deque<Node> frontier;
    if (!prefers_first) return claim_together(field, seeds, frontier);
    for (const Seed& seed : seeds) claim_together(field, {&seed, 1}, frontier);
}

void retrace_sources(FieldData& field, std::span<const Seed> seeds) {
    std::deque<Node> frontier;
    for (const Seed& seed : seeds) claim_together<Claims::yield_to_lower>(field, {&seed, 1}, frontier);
}

void trace_region(FieldData& field, std::span<const Node> region) {
    if (region.empty()) return;
    for (const Node node : region) field.nearest[node.index()] = 0;
    const auto [first, last] = std::ranges::minmax(region);
    const std::span<const Seed> inside = seeds_between(field.seeds, first, last);
    // A source from outside claims the region from where its routes enter it.
    std::vector<Seed> entries{inside.begin(), inside.end()};
    for (const Node node : region) {
        const Ticks slack = field.slack(node);
        field.for_each_move(node, opposite(field.direction), [&](Node other, Ticks cost) {
            const std::uint32_t owner = field.nearest[other.index()];
            if (owner != 0 && field.slack(other) - cost == slack)
                entries.push_back({node, field.top - slack, owner - 1});
        });
    }
    std::ranges::stable_sort(entries, {}, &Seed::source);
    trace_sources(field, entries, true);
}

}  // namespace wayfield::detail
