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

    const auto offer = [&](Node node, Ticks slack) {
        if (slack > slacks[node.index()]) {
            slacks[node.index()] = static_cast<Slack>(slack);
            queue.push(top - slack, node.index());
        } else if (slack <= 0 && !job.top_is_budget && slacks[node.index()] == 0) {
            overflowed.push_back(node);
        }
    };
    for (const Seed& seed : job.seeds) offer(seed.node, top - seed.distance);

    std::size_t settled = 0;
    for (BucketQueue::Entry entry; queue.pop(entry);) {
        const Ticks slack = top - entry.key;
        if (slacks[entry.item] != slack) continue;
        graph.for_each_move(Node{entry.item}, job.direction,
                            [&](Node next, Ticks cost) { offer(next, slack - cost * refinement); });
        if (++settled % faces_between_reports == 0) {
            report(job.progress, static_cast<double>(settled) / static_cast<double>(graph.open_count));
        }
    }
    return std::ranges::none_of(overflowed, [&](Node node) { return slacks[node.index()] == 0; });
}

template bool fill_by_queue(const FieldJob&, std::int32_t*);
template bool fill_by_queue(const FieldJob&, std::int64_t*);

}  // namespace wayfield::detail
