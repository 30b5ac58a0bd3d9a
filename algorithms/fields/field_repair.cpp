// Mends a field after edits (Ramalingam and Reps, 1996). In order of distance, faces that have lost every
// cheapest way in are cleared. Then Dijkstra's algorithm fills them in, and spreads what has become cheaper.

#include "fields/field_data.hpp"
#include "search/bucket_queue.hpp"

namespace wayfield::detail {
namespace {

template <class Slack>
class FieldRepair {
public:
    FieldRepair(FieldData& field, Slack* slacks)
        : field_(field),
          graph_(field.moves.graph()),
          slacks_(slacks),
          work_left_(graph_.summary.open_count / 16 + 256) {}

    /// False if the field is better computed anew.
    bool run(std::span<const Node> changed) {
        touched_.assign(changed.begin(), changed.end());
        return clear_unsupported() && fill() && (field_.nearest.empty() || trace_anew());
    }

private:
    /// The best slack that a source or a neighbour offers, and 1 + the first source that offers it.
    [[nodiscard]] std::pair<Ticks, std::uint32_t> best_offer(Node node) const {
        std::pair<Ticks, std::uint32_t> best{0, 0};
        const auto consider = [&](Ticks slack, std::uint32_t source) {
            if (slack > best.first || (slack == best.first && source < best.second)) best = {slack, source};
        };
        if (!field_.moves.is_open(node)) return best;
        for (const Seed& seed : std::ranges::equal_range(field_.seeds, node, {}, &Seed::node))
            consider(field_.top - seed.distance, seed.source + 1);
        field_.for_each_move(node, opposite(field_.direction), [&](Node other, Ticks cost) {
            consider(slacks_[other.index()] - cost,
                     field_.nearest.empty() ? 0 : field_.nearest[other.index()]);
        });
        return best;
    }

    void enqueue(Node node) {
        if (slacks_[node.index()] != 0) queue_.push(max_top<Slack> - slacks_[node.index()], node.index());
    }

    /// Calls `settle(node)` for each node whose entry is current, nearest first.
    template <class Settle>
    bool drain(const Settle& settle) {
        queue_.reset(field_.to_field.at_least(graph_.summary.typical_step));
        for (const Node node : touched_) enqueue(node);
        for (BucketQueue::Entry entry; queue_.pop(entry);) {
            if (work_left_-- == 0) return false;
            if (slacks_[entry.item] == max_top<Slack> - entry.key) settle(Node{entry.item});
        }
        return true;
    }

    bool clear_unsupported() {
        return drain([&](Node node) {
            const Ticks slack = slacks_[node.index()];
            if (best_offer(node).first >= slack) return;
            slacks_[node.index()] = 0;
            touched_.push_back(node);
            field_.for_each_move(node, field_.direction, [&](Node next, Ticks cost) {
                if (slack - cost >= slacks_[next.index()]) enqueue(next);
            });
        });
    }

    bool fill() {
        const Ticks margin = field_.job({}).overflow_margin();
        for (const Node node : touched_)
            slacks_[node.index()] =
                static_cast<Slack>(std::max<Ticks>(slacks_[node.index()], best_offer(node).first));
        bool fits = true;
        return drain([&](Node node) {
                   const Ticks slack = slacks_[node.index()];
                   fits = fits && slack > margin;
                   field_.for_each_move(node, field_.direction, [&](Node next, Ticks cost) {
                       const Ticks offer = slack - cost;
                       if (offer == slacks_[next.index()] && !field_.nearest.empty()) tied_.push_back(next);
                       if (offer <= slacks_[next.index()]) return;
                       slacks_[next.index()] = static_cast<Slack>(offer);
                       touched_.push_back(next);
                       enqueue(next);
                   });
               }) &&
               fits;
    }

    bool trace_anew() {
        for (const Node node : touched_) {
            field_.nearest[node.index()] = 0;
            field_.for_each_move(node, field_.direction,
                                 [&](Node next, Ticks /*cost*/) { tied_.push_back(next); });
        }
        touched_.insert(touched_.end(), tied_.begin(), tied_.end());
        std::ranges::sort(touched_);
        touched_.erase(std::unique(touched_.begin(), touched_.end()), touched_.end());
        return drain([&](Node node) {
            const std::uint32_t source = best_offer(node).second;
            if (std::exchange(field_.nearest[node.index()], source) == source) return;
            field_.for_each_move(node, field_.direction, [&](Node next, Ticks cost) {
                if (slacks_[node.index()] - cost == slacks_[next.index()]) enqueue(next);
            });
        });
    }

    FieldData& field_;
    const CompiledGraph& graph_;
    Slack* slacks_;
    std::size_t work_left_;
    BucketQueue queue_;
    std::vector<Node> touched_;
    std::vector<Node> tied_;
};

bool repair_field(FieldData& field, std::span<const Node> changed) {
    const CompiledGraph& graph = field.moves.graph();
    // Faces with free moves between them could support each other in a circle.
    if (field.is_continuous || graph.summary.has_free_moves || !field.parents.empty() ||
        field.to_field.at_least(field.moves.dearest_step()) > max_step)
        return false;
    // A fresh field would have another scale. A coarser one matters only to how starting costs are rounded.
    const int places = graph.summary.places_used;
    const auto has_start = [](const Seed& seed) { return seed.distance != 0; };
    if (places > field.graphs_places ||
        (places < field.graphs_places && std::ranges::any_of(field.seeds, has_start)))
        return false;
    const auto is_blocked_source = [&](Node node) {
        return !field.moves.is_open(node) && std::ranges::binary_search(field.seeds, node, {}, &Seed::node);
    };
    if (std::ranges::any_of(changed, is_blocked_source)) return false;
    return field.wide.empty() ? FieldRepair{field, field.narrow.data()}.run(changed)
                              : FieldRepair{field, field.wide.data()}.run(changed);
}

}  // namespace

bool catch_up(FieldData& field) {
    if (field.is_damaged) return false;
    if (field.revision == field.graph.revision()) return true;
    require_no_keys(field.graph, "a field", field.moves.obstacles());
    const auto changed = field.moves.graph().log->since(field.moves_revision);
    field.is_damaged = true;
    if (!changed || !field.moves.follows_log() || !repair_field(field, *changed)) return false;
    field.is_damaged = false;
    field.revision = field.graph.revision();
    field.moves_revision = field.moves.graph().log->revision;
    return true;
}

}  // namespace wayfield::detail
