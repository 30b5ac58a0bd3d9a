// Each landmark is the face that lies farthest from those before it. One field serves a landmark in every
// region, since routes within a region never leave it.

#include "index/landmark_table.hpp"

#include <atomic>

#include <wayfield/reachability.hpp>

#include "fields/field_data.hpp"
#include "regions/region_data.hpp"
#include "search/bucket_queue.hpp"

namespace wayfield::detail {
namespace {

/// Calls `visit(node, distance)` for so many nodes, in the field's own ticks, or with -1 if it is unreached.
template <class Visit>
void for_each_distance(const FieldData& field, std::uint32_t first, std::size_t count, const Visit& visit) {
    const auto read = [&, top = field.top](const auto* slacks) {
        for (std::uint32_t node = first; node < first + count; ++node)
            visit(node, slacks[node] == 0 ? -1 : top - slacks[node]);
    };
    field.wide.empty() ? read(field.narrow.data()) : read(field.wide.data());
}

/// Finds the face of each region that lies farthest from its landmarks.
class LandmarkPicker {
public:
    explicit LandmarkPicker(const FaceGraph& source)
        : graph_(source.compiled()), places_(graph_.nodes.count), gaps_(graph_.nodes.count, max_distance) {
        constexpr std::size_t smallest_region = 16;  // Any search ends soon in a smaller one.
        const Reachability reachability{source, {.takes_keys = false}};
        const RegionData& regions = reachability.data();
        const auto name_of = [&](std::uint32_t label) {
            return regions.condensation ? regions.condensation->region_of(label) : label;
        };
        std::vector<std::uint32_t> by_name(regions.patches.all.size() + 1);
        for (const Region& region : reachability.regions()) {
            if (region.size < smallest_region && !picks_.empty()) break;
            picks_.push_back(region.first);
            by_name[name_of(regions.label(region.first))] = static_cast<std::uint32_t>(picks_.size());
        }
        parallel_for(graph_.map.face_count(), [&](std::size_t face) {
            if (const std::uint32_t label = regions.patches.labels[face]; label != 0)
                places_[graph_.node(FaceId{static_cast<std::uint32_t>(face)}).index()] =
                    by_name[name_of(label)];
        });
    }

    /// By region, the largest first.
    [[nodiscard]] const std::vector<FaceId>& picks() const { return picks_; }

    void pick_far_from(const FieldData& field) {
        std::vector<std::pair<Ticks, Node>> farthest(picks_.size() + 1, {-1, Node{}});
        for_each_distance(field, 0, gaps_.size(), [&](std::uint32_t node, Ticks distance) {
            const Ticks gap = gaps_[node] = std::min(gaps_[node], distance);
            if (auto& best = farthest[places_[node]]; gap > best.first) best = {gap, Node{node}};
        });
        for (std::size_t i = 0; i < picks_.size(); ++i) picks_[i] = graph_.face(farthest[i + 1].second);
    }

    void forget_gaps() { std::ranges::fill(gaps_, max_distance); }

private:
    const CompiledGraph& graph_;
    std::vector<FaceId> picks_;
    std::vector<std::uint32_t> places_;  // By node: 1 + its region's place in `picks_`, or 0.
    std::vector<Ticks> gaps_;
};

/// Whether each move has one back, at the same cost once both pay the `toll` of the face that they leave.
template <class Toll>
bool is_mirrored(const CompiledGraph& graph, const Toll& toll) {
    std::atomic<bool> holds = true;
    run_ranges(graph.nodes.count, [&](std::size_t begin, std::size_t end) {
        std::vector<std::pair<Node, Ticks>> out;
        for (auto index = static_cast<std::uint32_t>(begin); index < end && holds; ++index) {
            const Node node{index};
            out.clear();
            graph.for_each_move(node, Direction::from,
                                [&](Node next, Ticks cost) { out.emplace_back(next, cost + toll(node)); });
            // Both directions list their moves in the same order.
            std::size_t count = 0;
            graph.for_each_move(node, Direction::toward, [&](Node next, Ticks cost) {
                if (count >= out.size() || out[count] != std::pair{next, cost + toll(next)}) holds = false;
                ++count;
            });
            if (count != out.size()) holds = false;
        }
    });
    return holds;
}

/// What entering a face costs, where that is the same from all sides.
Ticks entry_price(const CompiledGraph& graph, Node node) {
    return graph.is_open(node) ? graph.stencil_cost(node, node, 0) : 0;
}

/// The columns are the fields. If the width is greater, each field is repeated as the costs toward its
/// landmarks, which differ by the price of the face, and by a constant that no bound sees.
template <class Value>
PagedRows<Value> rows_of(const CompiledGraph& graph, std::span<const Field> fields, std::size_t width,
                         Ticks unit) {
    constexpr Ticks unreached = std::min(max_top<Value>, max_distance);
    const Ticks dearest = graph.summary.dearest_step / unit;
    const auto fill = [&](std::uint32_t first, std::size_t count, Value* rows) {
        for (std::size_t column = 0; column < fields.size(); ++column) {
            for_each_distance(fields[column].data(), first, count, [=](std::uint32_t node, Ticks distance) {
                rows[(node - first) * width + column] =
                    static_cast<Value>(distance < 0 ? unreached : distance);
            });
        }
        for (std::uint32_t i = 0; i < count && width > fields.size(); ++i) {
            Value* const row = rows + i * width;
            const Ticks rise = dearest - entry_price(graph, Node{first + i}) / unit;
            for (std::size_t column = 0; column < fields.size(); ++column)
                row[fields.size() + column] =
                    static_cast<Value>(std::clamp<Ticks>(row[column] + rise, 0, unreached));
        }
    };
    return {graph.nodes.count, width, fill};
}

}  // namespace

LandmarkTable::LandmarkTable(const FaceGraph& graph, std::size_t count, const Progress& progress)
    : wanted_(count), revision_(graph.revision()) {
    const CompiledGraph& compiled = graph.compiled();
    const bool is_symmetric = is_mirrored(compiled, [](Node /*node*/) { return 0; });
    const bool has_mirror = is_symmetric || (compiled.is_lattice() && is_mirrored(compiled, [&](Node node) {
                                                 return entry_price(compiled, node);
                                             }));

    LandmarkPicker picker{graph};
    const auto field_of_picks = [&](Direction direction) {
        return distance_field(graph, picker.picks(),
                              {.direction = direction, .obstacles = {.takes_keys = false}});
    };
    // The first field only finds the rim.
    picker.pick_far_from(field_of_picks(Direction::from).data());
    picker.forget_gaps();
    std::vector<Field> fields;
    std::vector<Field> toward;
    while (fields.size() < count && !picker.picks().empty()) {
        report(progress, static_cast<double>(fields.size()) / static_cast<double>(count));
        faces_.push_back(picker.picks().front());
        if (!has_mirror) toward.push_back(field_of_picks(Direction::toward));
        picker.pick_far_from(fields.emplace_back(field_of_picks(Direction::from)).data());
    }
    fields.insert(fields.end(), toward.begin(), toward.end());

    places_ = compiled.summary.places_used;
    unit_ = TickConversion{places_, compiled.metric.scale.places()}.at_least(1);
    most_units_ = max_step / unit_;
    width_ = (is_symmetric ? 1 : 2) * faces_.size();
    if (std::ranges::all_of(fields, [](const Field& field) { return field.data().wide.empty(); })) {
        narrow_ = rows_of<std::int32_t>(compiled, fields, width_, unit_);
    } else {
        wide_ = rows_of<Ticks>(compiled, fields, width_, unit_);
    }
}

template <class Value>
bool LandmarkTable::lower(const CompiledGraph& graph, std::span<const Node> changed,
                          PagedRows<Value>& rows) const {
    // Beyond this, fresh fields take less time.
    std::size_t work_left = width_ * (graph.summary.open_count / (graph.is_lattice() ? 32 : 1) + 256);
    const std::size_t count = faces_.size();
    const TickConversion to_units{graph.metric.scale.places(), places_};
    BucketQueue queue;
    for (std::size_t column = 0; column < width_; ++column) {
        const auto relax = [&](Node node) {
            const Ticks value = rows.row(node)[column];
            const auto offer = [&](Node next, Ticks cost) {
                const Ticks lowered = value + to_units(cost);
                if (lowered >= rows.row(next)[column]) return;
                rows.row_to_change(next)[column] = static_cast<Value>(lowered);
                queue.push(lowered, next.index());
            };
            // A column that serves both directions must suit both, even once their costs differ.
            if (column < count) graph.for_each_move(node, Direction::from, offer);
            if (column >= width_ - count) graph.for_each_move(node, Direction::toward, offer);
        };
        queue.reset(to_units.at_least(graph.summary.typical_step));
        for (const Node node : changed) relax(node);
        for (BucketQueue::Entry entry; queue.pop(entry);) {
            if (work_left-- == 0) return false;
            if (const Node node{entry.item}; rows.row(node)[column] == entry.key) relax(node);
        }
    }
    return true;
}

void LandmarkTable::update(const FaceGraph& graph) {
    const CompiledGraph& compiled = graph.compiled();
    if (revision_ == graph.revision()) return;
    const auto changed = compiled.log->since(revision_);
    // What has become dearer is never taken in, so the bounds grow blunt.
    const bool is_worth_mending = changed && !faces_.empty() && compiled.summary.places_used <= places_ &&
                                  changes_ + changed->size() <= compiled.summary.open_count / 2 + 256;
    if (std::exchange(is_damaged_, true) || !is_worth_mending ||
        !(wide_.empty() ? lower(compiled, *changed, narrow_) : lower(compiled, *changed, wide_))) {
        *this = LandmarkTable{graph, wanted_};
        return;
    }
    changes_ += changed->size();
    revision_ = graph.revision();
    is_damaged_ = false;
}

}  // namespace wayfield::detail
