// The field's own solvers improve whatever slacks they find, so a chunk goes on from where it stopped.
#include <wayfield/detail/field_chunk.hpp>

#include <wayfield/detail/parallel.hpp>

#include "fields/field_data.hpp"
#include "search/budget.hpp"

namespace wayfield::detail {
namespace {

TickScale scale_of_field(const ChunkTerms& terms) {
    return terms.places == terms.graphs_places ? TickScale{terms.places}.sparing() : TickScale{terms.places};
}

Node node_in_chunk(const FieldData& field, Position place) {
    const CompiledGraph& graph = field.moves.graph();
    if (!graph.map.grid().contains(place)) fail("the chunk does not hold ", place);
    return graph.nodes.at(place);
}

/// Calls `visit(first node, values)` for each row, in parallel.
template <class Value, class Visit>
void for_each_core_row(const FieldData& field, const Grid& core, std::span<Value> values,
                       const Visit& visit) {
    const auto columns = static_cast<std::size_t>(core.columns);
    parallel_for(static_cast<std::size_t>(core.rows), [&](std::size_t row) {
        visit(node_in_chunk(field, core.origin + Position{0, static_cast<int>(row)}),
              values.subspan(row * columns, columns));
    });
}

}  // namespace

AgreedField agree_on_field(std::span<const std::int64_t> counts, const Grid& whole,
                           std::span<const double> starting_costs, double budget) {
    const auto [graphs, places_used] = scale_for_counts(counts, whole);
    AgreedField agreed{{graphs.places(), places_used}, {}};
    ChunkTerms& terms = agreed.terms;
    for (const double cost : starting_costs) terms.places = std::max(terms.places, start_places(cost));
    const TickScale scale = scale_of_field(terms);

    Ticks lowest_start = 0;
    for (const double cost : starting_costs)
        lowest_start = std::min(lowest_start, agreed.source_slacks.emplace_back(start_ticks(scale, cost)));
    const Ticks most = max_top<Ticks> + lowest_start;
    const Ticks allowed = budget_ticks(scale, budget);
    terms.top_is_budget = allowed < std::min(most, max_distance);
    terms.top = terms.top_is_budget ? allowed + 1 : most;
    for (Ticks& slack : agreed.source_slacks) slack = std::max<Ticks>(terms.top - slack, 0);
    return agreed;
}

FieldChunk::FieldChunk(const Map& map, const Rules& rules, const Grid& core, Direction direction,
                       const ChunkTerms& terms)
    : core_(core),
      field_(std::make_shared<FieldData>(
          FaceGraph{CompiledGraph{map, rules, TickScale{terms.graphs_places}.sparing()}}, direction,
          Obstacles{})) {
    set_scale(*field_, scale_of_field(terms));
    field_->top = terms.top;
    field_->top_is_budget = terms.top_is_budget;
    field_->wide = ZeroedArray<Ticks>{field_->moves.graph().nodes.count, Use::whole};
}

void FieldChunk::require_sources(std::span<const Position> sources) const {
    const CompiledGraph& graph = field_->moves.graph();
    for (const Position source : sources)
        std::ignore = graph.open_node(graph.face(node_in_chunk(*field_, source)), "source");
}

void FieldChunk::trade_slacks(std::span<const Position> places, std::span<Ticks> slacks,
                              const Progress& progress) {
    FieldData& field = *field_;
    field.seeds.clear();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Node node = node_in_chunk(field, places[i]);
        if (slacks[i] > field.slack(node)) field.seeds.push_back({node, field.top - slacks[i]});
    }
    const FieldJob job = field.job(progress);
    const bool sweeps = choose_solver(field.moves, field_solvers) == Solver::sweeps;
    if (!(sweeps ? fill_by_sweeps(job, field.wide.data()) : fill_by_queue(job, field.wide.data())))
        field.scale.fail_overflow();
    for (std::size_t i = 0; i < places.size(); ++i) slacks[i] = field.slack(node_in_chunk(field, places[i]));
}

void FieldChunk::trade_nearest(std::span<const Position> places, std::span<const Ticks> slacks,
                               std::span<std::int64_t> nearest) {
    FieldData& field = *field_;
    if (field.nearest.empty()) field.nearest = ZeroedArray<std::uint32_t>{field.wide.size(), Use::whole};
    std::vector<Seed> offers;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (nearest[i] < 0) continue;
        offers.push_back(
            {node_in_chunk(field, places[i]), field.top - slacks[i], static_cast<std::uint32_t>(nearest[i])});
    }
    std::ranges::stable_sort(offers, {}, &Seed::source);
    retrace_sources(field, offers);
    for (std::size_t i = 0; i < places.size(); ++i)
        nearest[i] = std::int64_t{field.nearest[node_in_chunk(field, places[i]).index()]} - 1;
}

void FieldChunk::copy_costs(std::span<double> costs) const {
    for_each_core_row(*field_, core_, costs,
                      [&](Node first, std::span<double> row) { field_->copy_costs(first, row); });
}

void FieldChunk::copy_nearest(std::span<std::int64_t> nearest) const {
    if (field_->nearest.empty()) fail("the chunk has no nearest sources yet");
    for_each_core_row(*field_, core_, nearest, [&](Node first, std::span<std::int64_t> row) {
        for (std::size_t col = 0; col < row.size(); ++col)
            row[col] = std::int64_t{field_->nearest[first.index() + col]} - 1;
    });
}

}  // namespace wayfield::detail
