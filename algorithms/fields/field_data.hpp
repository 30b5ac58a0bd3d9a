// A field stores each face's *slack*: `top` minus its distance, or 0 if it is unreached. So fresh
// zero pages are an empty field, and whatever lies beyond a budget falls to 0 or less by itself.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/field.hpp>

#include "plan/planner.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

/// The greatest `top` for each width of slack. Twice this still fits.
template <class Slack>
inline constexpr Ticks max_top = (Ticks{1} << (8 * sizeof(Slack) - 2)) - 1;

struct Seed {
    Node node;
    Ticks distance = 0;
    std::uint32_t source = 0;  // Its place in the list.
};

/// What to compute, in the field's own ticks.
struct FieldJob {
    const CompiledGraph& graph;
    Direction direction;
    std::span<const Seed> seeds;
    TickConversion to_field;
    Ticks top;
    bool top_is_budget;  // Otherwise, a distance that reaches `top` has overflowed.
    const Progress& progress;
};

struct FieldData {
    FieldData(FaceGraph source_graph, Direction field_direction)
        : graph(std::move(source_graph)), direction(field_direction) {}

    [[nodiscard]] Ticks slack(Node node) const {
        return wide.empty() ? narrow[node.index()] : wide[node.index()];
    }

    /// GCC drops a call that only prefetches, unless it is inlined.
    [[gnu::always_inline]] void prefetch(Node node) const {
        wide.empty() ? __builtin_prefetch(narrow.data() + node.index())
                     : __builtin_prefetch(wide.data() + node.index());
    }

    /// In the graph's ticks; `max_distance` if unreached. Precondition: no source has a starting cost.
    [[nodiscard]] Ticks distance(Node node) const {
        return slack(node) == 0 ? max_distance : to_graph(top - slack(node));
    }
    [[nodiscard]] double cost(Node node) const {
        if (slack(node) == 0) return infinity;
        return scale.cost(top - slack(node));
    }

    FaceGraph graph;
    Direction direction;
    TickScale scale;  // The coarsest that holds the moves and the starting costs, so that slacks are narrow.
    std::uint64_t revision = graph.revision();
    std::vector<Source> sources;
    std::vector<Seed> seeds;  // By node.
    double budget = infinity;
    bool top_is_budget = false;
    bool is_damaged = false;  // By a repair that was given up.
    Method method = Method::dijkstra;
    int graphs_places = 0;  // Those that the moves used when the scale was chosen.
    TickConversion to_field;
    TickConversion to_graph;
    Ticks top = 0;
    ZeroedArray<std::int32_t> narrow;  // By node. Only one of these two is filled.
    ZeroedArray<std::int64_t> wide;
    ZeroedArray<std::uint32_t> nearest;  // By node, on request: 1 + the source's place in its list.
    ZeroedArray<std::uint32_t>
        parents;  // By node, only where free moves could lead in circles: 1 + the node.
};

/// `distance_field` by one of these solvers, for tests. The general one stands in if none supports the graph.
Field compute_field(const FaceGraph& graph, std::span<const Source> sources, const FieldOptions& options,
                    Solvers candidates);

// Each of these fills zeroed slacks, and returns false if a distance may not have fitted under `top`.
template <class Slack>
bool fill_by_queue(const FieldJob& job, Slack* slacks);
template <class Slack>
bool fill_by_sweeps(const FieldJob& job, Slack* slacks);

/// False if the field must be computed anew instead, for which it is then left unfit.
bool repair_field(FieldData& field, std::span<const Node> changed);

/// Fills `nearest`, and `parents` if it is allocated, from finished slacks. Of equally cheap sources, a face
/// gets the first if `prefers_first`, and otherwise the one that is fewest steps away.
void trace_sources(FieldData& field, std::span<const Seed> seeds, bool prefers_first);

}  // namespace wayfield::detail
