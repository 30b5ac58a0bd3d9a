// A field by Dijkstra's algorithm on a bucket queue, on one thread. It touches each face once, so it
// wins where sweeps would turn many corners, and it works on any graph.
#include "fields/field_data.hpp"
#include "search/bucket_queue.hpp"

namespace wayfield::detail {

template <class Slack>
bool fill_by_queue(const FieldJob& job, Slack* slacks) {
    constexpr std::size_t faces_between_reports = 1 << 16;
    const CompiledGraph& graph = job.graph;
    const Ticks top = job.top;
    const Ticks refinement = job.refinement;
    BucketQueue queue;
    queue.reset(graph.typical_step * refinement);
    std::vector<Node> overflowed;  // Harmless if a cheaper route gets there later.

    const auto improves = [&](Node node, Ticks slack) {
        if (slack <= 0 && !job.top_is_budget && slacks[node.index()] == 0) overflowed.push_back(node);
        if (slack <= slacks[node.index()]) return false;
        slacks[node.index()] = static_cast<Slack>(slack);
        return true;
    };
    const auto offer = [&](Node node, Ticks slack) {
        if (improves(node, slack)) queue.push(top - slack, node.index());
    };
    // A corridor needs no queue: it is run through at most once from each end.
    const LinkTable& links = graph.links(job.direction);
    const auto run_along = [&](Node node, int heading, Ticks slack) {
        for (;;) {
            const Node next = graph.neighbor(node, heading);
            slack -= (job.direction == Direction::from ? graph.stencil_cost(node, next, heading)
                                                       : graph.stencil_cost(next, node, heading)) *
                     refinement;
            if (!improves(next, slack)) return;
            const unsigned onward = graph.stencil_moves(next) & ~(1U << (heading ^ 1));
            if ((onward & (onward - 1)) != 0 || !links.of(next).empty())
                return queue.push(top - slack, next.index());
            if (onward == 0) return;
            node = next;
            heading = std::countr_zero(onward);
        }
    };
    for (const Seed& seed : job.seeds) offer(seed.node, top - seed.distance);

    std::size_t settled = 0;
    for (BucketQueue::Entry entry; queue.pop(entry);) {
        const Ticks slack = top - entry.key;
        if (slacks[entry.item] != slack) continue;
        const Node node{entry.item};
        for (unsigned moves = graph.stencil_moves(node); moves != 0; moves &= moves - 1)
            run_along(node, std::countr_zero(moves), slack);
        for (const Link& link : links.of(node)) offer(link.far, slack - link.cost * refinement);
        if (++settled % faces_between_reports == 0) {
            report(job.progress, static_cast<double>(settled) / static_cast<double>(graph.open_count));
        }
    }
    return std::ranges::none_of(overflowed, [&](Node node) { return slacks[node.index()] == 0; });
}

template bool fill_by_queue(const FieldJob&, std::int32_t*);
template bool fill_by_queue(const FieldJob&, std::int64_t*);

}  // namespace wayfield::detail
