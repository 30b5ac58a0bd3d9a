// A field by Dijkstra's algorithm on a bucket queue, on one thread. It touches each face about once, so it
// wins where sweeps would turn many corners, and it works on any graph.

#include "fields/field_data.hpp"
#include "search/bucket_queue.hpp"

namespace wayfield::detail {
namespace {

template <class Slack>
class QueueFill {
public:
    QueueFill(const FieldJob& job, Slack* slacks)
        : job_(job), graph_(job.graph), links_(graph_.topology.links(job.direction)), slacks_(slacks) {}

    bool run() {
        constexpr std::size_t faces_between_reports = 1 << 16;
        queue_.reset(job_.to_field.at_least(graph_.summary.typical_step));
        for (const Seed& seed : job_.seeds) offer(seed.node, job_.top - seed.distance);
        std::size_t settled = 0;
        for (BucketQueue::Entry entry; queue_.pop(entry);) {
            const Ticks slack = max_top<Slack> - entry.key;
            if (slacks_[entry.item] != slack) continue;
            expand(Node{entry.item}, slack);
            if (++settled % faces_between_reports == 0)
                report(job_.progress,
                       static_cast<double>(settled) / static_cast<double>(graph_.summary.open_count));
        }
        return std::ranges::none_of(overflowed_, [&](Node node) { return slacks_[node.index()] == 0; });
    }

private:
    void expand(Node node, Ticks slack) {
        if (has_obstacles_) {
            return job_.moves.for_each_move(node, job_.direction, [&](Node next, Ticks cost) {
                offer(next, slack - job_.to_field(cost));
            });
        }
        for (unsigned moves = graph_.topology.stencil_moves(node); moves != 0; moves &= moves - 1)
            run_along(node, std::countr_zero(moves), slack);
        for (const Link& link : links_.of(node)) offer(link.there, slack - job_.to_field(link.cost));
    }

    bool improves(Node node, Ticks slack) {
        if (slack <= 0 && !job_.top_is_budget && slacks_[node.index()] == 0) overflowed_.push_back(node);
        if (slack <= slacks_[node.index()]) return false;
        slacks_[node.index()] = static_cast<Slack>(slack);
        return true;
    }

    void offer(Node node, Ticks slack) {
        if (improves(node, slack)) queue_.push(max_top<Slack> - slack, node.index());
    }

    /// A corridor needs no queue: it is run through at most once from each end.
    void run_along(Node node, int heading, Ticks slack) {
        for (;;) {
            const Node next = graph_.nodes.neighbor(node, heading);
            const bool is_outward = job_.direction == Direction::from;
            slack -= job_.to_field(
                graph_.stencil_cost(is_outward ? node : next, is_outward ? next : node, heading));
            if (!improves(next, slack)) return;
            const unsigned onward = graph_.topology.stencil_moves(next) & ~(1U << (heading ^ 1));
            if ((onward & (onward - 1)) != 0 || !links_.of(next).empty())
                return queue_.push(max_top<Slack> - slack, next.index());
            if (onward == 0) return;
            node = next;
            heading = std::countr_zero(onward);
        }
    }

    const FieldJob& job_;
    const CompiledGraph& graph_;
    const LinkTable& links_;
    bool has_obstacles_ = !job_.moves.filter().is_idle();
    Slack* slacks_;
    BucketQueue queue_;
    std::vector<Node> overflowed_;  // Harmless if a cheaper route gets there later.
};

}  // namespace

template <class Slack>
bool fill_by_queue(const FieldJob& job, Slack* slacks) {
    return QueueFill<Slack>{job, slacks}.run();
}

template bool fill_by_queue(const FieldJob&, std::int32_t*);
template bool fill_by_queue(const FieldJob&, std::int64_t*);

}  // namespace wayfield::detail
