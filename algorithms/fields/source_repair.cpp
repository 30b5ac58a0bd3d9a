// Mends a field after a change of one source, by spreading costs as a new field does, and with its kernels.
//
// Spreading can only lower costs, but a source that leaves also raises some. So the source first spreads from
// its new face with a boost, which beats whatever it offered from the old one. The faces that it takes then
// give the boost back, and have their true costs from it. Only a thin rim is left for other sources to
// retake.
#include <cmath>

#include "fields/field_data.hpp"
#include "search/bucket_queue.hpp"

namespace wayfield::detail {
namespace {

/// `change_by_sweeps` for any graph.
template <class Slack>
class QueueChange {
public:
    QueueChange(const FieldData& field, Slack* slacks)
        : field_(field), slacks_(slacks), margin_(field.job({}).overflow_margin()) {}

    bool run(const SourceChange& change, std::vector<Node>& region) {
        begin();
        offer(change.seed.node, field_.top - change.seed.distance + change.boost);
        spread([&](Node node) { region.push_back(node); });
        if (change.boost == 0 || region.empty()) return fits_;

        for (const Node node : region) {
            Slack& slack = slacks_[node.index()];
            slack = static_cast<Slack>(change.removes ? 0 : std::max<Ticks>(0, slack - change.boost));
            fits_ = fits_ && (change.removes || field_.top_is_budget || slack > margin_);
        }
        begin();
        const auto [first, last] = std::ranges::minmax(region);
        for (const Seed& seed : seeds_between(field_.seeds, first, last))
            offer(seed.node, field_.top - seed.distance);
        for (const Node node : region) {
            Ticks best = 0;
            field_.for_each_move(node, opposite(field_.direction), [&](Node other, Ticks cost) {
                best = std::max(best, slacks_[other.index()] - cost);
            });
            offer(node, best);
        }
        spread([](Node /*node*/) {});
        return fits_;
    }

private:
    void begin() { queue_.reset(field_.to_field.at_least(field_.moves.graph().summary.typical_step)); }

    void offer(Node node, Ticks slack) {
        if (slack <= slacks_[node.index()]) return;
        slacks_[node.index()] = static_cast<Slack>(slack);
        queue_.push(max_top<Slack> - slack, node.index());
    }

    template <class Settle>
    void spread(const Settle& settle) {
        for (BucketQueue::Entry entry; queue_.pop(entry);) {
            const Ticks slack = max_top<Slack> - entry.key;
            if (slacks_[entry.item] != slack) continue;
            fits_ = fits_ && slack > margin_;
            settle(Node{entry.item});
            field_.for_each_move(Node{entry.item}, field_.direction,
                                 [&](Node next, Ticks cost) { offer(next, slack - cost); });
        }
    }

    const FieldData& field_;
    Slack* slacks_;
    Ticks margin_;
    BucketQueue queue_;
    bool fits_ = true;
};

template <class Slack>
bool apply_change(FieldData& field, Slack* slacks, const SourceChange& change) {
    const Progress silent;
    const FieldJob job = field.job(silent);
    const Ticks slack = field.top - change.seed.distance;
    if (slack > max_top<Slack> - change.boost || (!field.top_is_budget && slack <= job.overflow_margin()))
        return false;
    std::vector<Node> region;
    const bool fits = choose_solver(field.moves, field_solvers) == Solver::sweeps
                          ? change_by_sweeps(job, slacks, change, field.wants_nearest ? &region : nullptr)
                          : QueueChange{field, slacks}.run(change, region);
    if (fits && field.wants_nearest) trace_region(field, region);
    return fits;
}

bool apply_change(FieldData& field, const SourceChange& change) {
    return field.wide.empty() ? apply_change(field, field.narrow.data(), change)
                              : apply_change(field, field.wide.data(), change);
}

/// The boost with which a new seed beats the old one on every face; nothing unless one move joins them.
std::optional<Ticks> boost_to_beat(const FieldData& field, const Seed& fresh, const Seed& old) {
    Ticks between = fresh.node == old.node ? 0 : max_distance;
    field.for_each_move(fresh.node, field.direction, [&](Node next, Ticks cost) {
        if (next == old.node) between = std::min(between, cost);
    });
    if (between == max_distance) return std::nullopt;
    return std::max<Ticks>(0, fresh.distance + between - old.distance) + 1;
}

}  // namespace

bool repair_source(FieldData& field, std::uint32_t number, const std::optional<Source>& before) {
    const CompiledGraph& graph = field.moves.graph();
    const std::optional<Source>& after = field.sources[number];
    // Routes over free ground count their steps, which no repair does. And a lone source serves every face.
    if (!field.parents.empty() || (before && field.seeds.size() == 1)) return false;
    if (after && start_places(after->cost) > field.scale.places()) return false;

    const auto seed_of = [&](const Source& source) {
        return Seed{graph.node(source.face), start_ticks(field.scale, source.cost), number};
    };
    const auto place_of = [&](Node node) {
        return std::ranges::lower_bound(field.seeds, node, {}, &Seed::node);
    };
    if (before)
        field.seeds.erase(
            std::ranges::find(place_of(graph.node(before->face)), field.seeds.end(), number, &Seed::source));
    if (after) field.seeds.insert(place_of(graph.node(after->face)), seed_of(*after));

    if (before && after) {
        if (const std::optional<Ticks> boost = boost_to_beat(field, seed_of(*after), seed_of(*before)))
            return apply_change(field, {seed_of(*after), *boost});
    }
    // A boost of one tick takes the faces on which the source ties with another.
    return (!after || apply_change(field, {seed_of(*after), field.wants_nearest ? 1 : 0})) &&
           (!before || apply_change(field, {seed_of(*before), 1, true}));
}

}  // namespace wayfield::detail
