// A field stores each face's *slack*: `top` minus its distance, or 0 if it is unreached. So fresh
// zero pages are an empty field, and whatever lies beyond a budget falls to 0 or less by itself.
// A distance below 0 has a slack above `top`.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/field.hpp>

#include "obstacles/unit_moves.hpp"
#include "plan/planner.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

/// The greatest slack of each width. Twice this still fits.
template <class Slack>
inline constexpr Ticks max_top = (Ticks{1} << (8 * sizeof(Slack) - 2)) - 1;

struct Seed {
    Node node;
    Ticks distance = 0;
    std::uint32_t source = 0;  // Its number.
};

/// What to compute, in the field's own ticks.
struct FieldJob {
    const CompiledGraph& graph;
    const UnitMoves& moves;
    Direction direction;
    std::span<const Seed> seeds;
    TickConversion to_field;
    Ticks top;
    bool top_is_budget;  // Otherwise, a distance that reaches `top` has overflowed.
    const Progress& progress;
    bool is_continuous;

    /// One more step from a slack this low might be lost. 0 when that is what a budget asks for.
    [[nodiscard]] Ticks overflow_margin() const {
        return top_is_budget ? 0 : to_field.at_least(moves.dearest_step());
    }
};

/// What a field for fleeing was made from.
struct Flight {
    Field threat;
    double daring;
    std::uint64_t threats_changes;
};

struct FieldData {
    FieldData(FaceGraph source_graph, Direction field_direction, Obstacles obstacles)
        : graph(std::move(source_graph)), moves(graph, std::move(obstacles)), direction(field_direction) {}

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
    [[nodiscard]] double cost(Node node) const { return is_sum() ? summed_cost(node) : cost_at(slack(node)); }
    [[nodiscard]] double cost_at(Ticks left) const {
        if (left == 0) return infinity;
        return left > top ? -scale.cost(left - top) : scale.cost(top - left);
    }

    /// Those of the nodes from this one on.
    void copy_costs(Node first, std::span<double> costs) const;

    /// The moves that the field may use, with their costs in its own ticks.
    template <class Visit>
    void for_each_move(Node node, Direction way, const Visit& visit) const {
        moves.for_each_move(node, way, [&](Node other, Ticks cost) { visit(other, to_field(cost)); });
    }
    [[nodiscard]] FieldJob job(const Progress& progress) const {
        return {moves.graph(), moves,         direction, seeds,        to_field,
                top,           top_is_budget, progress,  is_continuous};
    }

    [[nodiscard]] bool is_sum() const { return !terms.empty(); }
    [[nodiscard]] double summed_cost(Node node) const;
    /// Its own, or in a sum those of the first term.
    [[nodiscard]] const UnitMoves& leading_moves() const;
    /// It grows whenever the sources change, or those of a field that this one is read or made from.
    [[nodiscard]] std::uint64_t change_count() const;

    FaceGraph graph;
    UnitMoves moves;
    Direction direction;
    TickScale scale;  // The coarsest that holds the moves and the starting costs, so that slacks are narrow.
    std::uint64_t revision = graph.revision();
    std::uint64_t moves_revision = moves.graph().log->revision;
    std::uint64_t changes = 0;
    std::vector<std::optional<Source>> sources;  // By number.
    std::vector<Seed> seeds;                     // By node.
    std::vector<WeightedField> terms;            // Only in a sum, which stores no slacks.
    std::optional<Flight> flight;
    double budget = infinity;
    bool wants_nearest = false;
    bool is_continuous = false;
    bool top_is_budget = false;
    bool is_damaged = false;  // By a repair that was given up.
    Method method = Method::dijkstra;
    int graphs_places = 0;  // Those that the moves used when the scale was chosen.
    TickConversion to_field;
    TickConversion to_graph;
    Ticks top = 0;
    ZeroedArray<std::int32_t> narrow;  // By node. Only one of these two is filled.
    ZeroedArray<std::int64_t> wide;
    ZeroedArray<std::uint32_t> nearest;  // By node, on request: 1 + the source's number.
    ZeroedArray<std::uint32_t>
        parents;  // By node, only where free moves could lead in circles: 1 + the node.
};

/// `distance_field` by one of these solvers, for tests. The general one stands in if none supports the graph.
Field compute_field(const FaceGraph& graph, std::span<const Source> sources, const FieldOptions& options,
                    Solvers candidates);

/// Of these, the one that suits its moves.
Solver choose_solver(const UnitMoves& moves, Solvers candidates);

/// Computes it whole, for its present sources and graph. If that throws, the field is as it was.
void compute_anew(FieldData& field);

/// Throws `Error` for a starting cost that is not finite.
void require_start(const CompiledGraph& graph, const Source& source);
/// The decimal places that a field needs for this starting cost.
inline int start_places(double cost) {
    return CostPlaces::of(std::abs(cost)).needed;
}
/// Throws `Error` if a move would have too many ticks.
void set_scale(FieldData& field, const TickScale& scale);
/// Rounds toward 0. Throws `Error` if it is too large.
Ticks start_ticks(const TickScale& scale, double cost);

// Each of these fills zeroed slacks, and returns false if a distance may not have fitted under `top`.
template <class Slack>
bool fill_by_queue(const FieldJob& job, Slack* slacks);
template <class Slack>
bool fill_by_sweeps(const FieldJob& job, Slack* slacks);

/// One change of a source. The seed spreads as if it had `boost` more slack, and so takes a region: all the
/// faces that the change can affect. These give the boost back, or with `removes` all their slack, and then
/// take what the other sources offer.
struct SourceChange {
    Seed seed;
    Ticks boost = 0;
    bool removes = false;
};

/// The job's seeds are those after the change, by node. Lists the region if there is a list. False as above.
template <class Slack>
bool change_by_sweeps(const FieldJob& job, Slack* slacks, const SourceChange& change,
                      std::vector<Node>* region);

/// Mends a current field, and its seeds, after one source has come, gone or moved. False as below.
bool repair_source(FieldData& field, std::uint32_t number, const std::optional<Source>& before);

/// Mends it after the graph's edits. False if it must be computed anew instead, and is left damaged.
bool catch_up(FieldData& field);

/// Fills `nearest`, and `parents` if it is allocated, from finished slacks. Of equally cheap sources, a face
/// gets the first if `prefers_first`, and otherwise the one that is fewest steps away.
void trace_sources(FieldData& field, std::span<const Seed> seeds, bool prefers_first);
/// Gives these seeds the faces that they reach as cheaply as a source with a higher number, or as none.
/// Precondition: they are sorted by their sources.
void retrace_sources(FieldData& field, std::span<const Seed> seeds);
/// Fills `nearest` in a region, outside which it is right. Precondition: no move is free.
void trace_region(FieldData& field, std::span<const Node> region);

/// The seeds from one node to another, both included. Precondition: they are sorted by node.
inline std::span<const Seed> seeds_between(std::span<const Seed> seeds, Node first, Node last) {
    return {std::ranges::lower_bound(seeds, first, {}, &Seed::node),
            std::ranges::upper_bound(seeds, last, {}, &Seed::node)};
}

/// Throws `Error` unless the field's graph and obstacles can have a continuous field.
void require_continuous_ground(const FieldData& field);
/// The headings in which a continuous field leaves a face. A grid without diagonals gets those that have both
/// ways round open.
unsigned continuous_moves(const CompiledGraph& graph, Node node);
/// `Field::next` for a continuous field.
std::optional<Node> continuous_step(const FieldData& field, Node node);
/// Fills its `nearest`.
void trace_continuous(FieldData& field);

/// `Field::next` for a sum.
std::optional<Node> steepest_step(const FieldData& sum, Node node);
/// `Field::update` for a field for fleeing.
void update_flight(FieldData& field, Flight flight);

}  // namespace wayfield::detail
