// Chooses a field's width, and runs the solver that the planner names.
#include <cmath>

#include <wayfield/detail/parallel.hpp>
#include "fields/field_data.hpp"
#include "search/budget.hpp"

namespace wayfield {
namespace detail {
namespace {

std::vector<Seed> place_seeds(FieldData& field, std::span<const Source> sources) {
    const CompiledGraph& graph = field.graph.compiled();
    int places = field.graphs_places = graph.summary.places_used;
    double finest_start = 0;
    for (const Source& source : sources) {
        const bool is_cost = source.cost >= 0 && source.cost < infinity;
        if (!is_cost) {
            fail("the source ", graph.map.label(source.face), " starts at cost ", source.cost,
                 "; it must be finite and 0 or more");
        }
        if (const int needed = CostPlaces::of(source.cost).needed; needed > places)
            std::tie(places, finest_start) = std::pair{needed, source.cost};
    }
    const TickScale& graphs = graph.metric.scale;
    field.scale = places == graphs.places() ? graphs : TickScale{places, finest_start};
    field.to_field = {graphs.places(), places};
    field.to_graph = {places, graphs.places()};
    if (field.to_field.at_least(std::max(graph.summary.dearest_step, Ticks{1})) > max_step)
        fail("the sources' starting costs are too fine to be summed exactly with these prices");

    std::vector<Seed> seeds;
    seeds.reserve(sources.size());
    for (const Source& source : sources)
        seeds.push_back({graph.open_node(source.face, "source"), field.scale.step_ticks(source.cost),
                         static_cast<std::uint32_t>(seeds.size())});
    return seeds;
}

/// Fills `slacks` at one width. Leaves them empty if the distances may not fit.
template <class Slack>
bool try_fill(FieldData& field, ZeroedArray<Slack>& slacks, FieldJob job, Ticks budget, Solver solver) {
    field.method = method_of(solver);
    job.top_is_budget = field.top_is_budget = budget < std::min(max_top<Slack>, max_distance);
    job.top = field.top = job.top_is_budget ? budget + 1 : max_top<Slack>;
    slacks = ZeroedArray<Slack>{job.graph.nodes.count, budget == max_distance ? Use::whole : Use::sparse};
    if (solver == Solver::sweeps ? fill_by_sweeps(job, slacks.data()) : fill_by_queue(job, slacks.data()))
        return true;
    slacks = {};
    return false;
}

}  // namespace

Field compute_field(const FaceGraph& graph, std::span<const Source> sources, const FieldOptions& options,
                    Solvers candidates) {
    const CompiledGraph& compiled = graph.compiled();
    auto field = std::make_shared<FieldData>(graph, options.direction);
    const std::vector<Seed> seeds = place_seeds(*field, sources);
    const Ticks budget = budget_ticks(field->scale, options.budget);
    const FieldJob job{compiled, options.direction, seeds, field->to_field, 0, false, options.progress};

    const Solver solver = plan(compiled, candidates, compiled.summary.features).value_or(Solver::field_queue);
    const bool may_be_narrow = budget < max_top<std::int32_t> ||
                               field->to_field.at_least(compiled.summary.dearest_step) <= (1 << 24);
    // Sweeps give up when distances come near the top; only the queue knows whether they pass it.
    const bool filled = (may_be_narrow && try_fill(*field, field->narrow, job, budget, solver)) ||
                        (solver == Solver::sweeps && try_fill(*field, field->wide, job, budget, solver)) ||
                        try_fill(*field, field->wide, job, budget, Solver::field_queue);
    if (!filled) field->scale.fail_overflow();

    if (options.nearest || compiled.summary.has_free_moves) {
        field->nearest = ZeroedArray<std::uint32_t>{compiled.nodes.count};
        if (compiled.summary.has_free_moves)
            field->parents = ZeroedArray<std::uint32_t>{compiled.nodes.count};
        trace_sources(*field, seeds, options.nearest);
        if (!options.nearest) field->nearest = {};
    }
    field->sources.assign(sources.begin(), sources.end());
    field->budget = options.budget;
    field->seeds = seeds;
    std::ranges::sort(field->seeds, {}, &Seed::node);
    return Field{std::move(field)};
}

}  // namespace detail

Field distance_field(const FaceGraph& graph, std::span<const Source> sources, const FieldOptions& options) {
    return detail::compute_field(graph, sources, options, detail::field_solvers);
}

Field distance_field(const FaceGraph& graph, std::span<const FaceId> sources, const FieldOptions& options) {
    std::vector<Source> at_no_cost;
    at_no_cost.reserve(sources.size());
    for (const FaceId face : sources) at_no_cost.push_back({face});
    return distance_field(graph, at_no_cost, options);
}

Field distance_field(const FaceGraph& graph, FaceId source, const FieldOptions& options) {
    return distance_field(graph, std::span<const FaceId>{&source, 1}, options);
}

std::vector<Field> distance_fields(const FaceGraph& graph, std::span<const std::vector<Source>> source_lists,
                                   const FieldOptions& options) {
    std::vector<Field> fields(source_lists.size(), Field{nullptr});
    detail::run_jobs(source_lists.size(), options.progress, [&](std::size_t i, const Progress& progress) {
        fields[i] = distance_field(graph, source_lists[i],
                                   {options.direction, options.budget, options.nearest, progress});
    });
    return fields;
}

}  // namespace wayfield
