// Chooses a field's width, and runs the solver that the planner names.
#include <cmath>

#include <wayfield/detail/parallel.hpp>
#include "fields/field_data.hpp"
#include "search/budget.hpp"

namespace wayfield {
namespace detail {
namespace {

/// In the order of their numbers.
void place_seeds(FieldData& field) {
    const CompiledGraph& graph = field.moves.graph();
    const TickScale& graphs = graph.metric.scale;
    field.graphs_places = graph.summary.places_used;
    // What obstacles add to a move, and a continuous field, may need every place of the graph's ticks.
    int places =
        field.moves.filter().is_idle() && !field.is_continuous ? field.graphs_places : graphs.places();
    double finest_start = 0;
    for (const std::optional<Source>& source : field.sources) {
        if (!source) continue;
        require_start(graph, *source);
        if (const int needed = start_places(source->cost); needed > places)
            std::tie(places, finest_start) = std::pair{needed, source->cost};
    }
    set_scale(field, places == graphs.places() ? graphs : TickScale{places, finest_start});

    field.seeds.reserve(field.sources.size());
    for (std::uint32_t number = 0; number < field.sources.size(); ++number) {
        if (const std::optional<Source>& source = field.sources[number]) {
            field.seeds.push_back({field.moves.open_node(source->face, "source"),
                                   start_ticks(field.scale, source->cost), number});
        }
    }
}

/// Whether to keep some slack above that of every source, so that sources can change without a new `top`.
enum class Headroom : bool { none, kept };

/// Fills `slacks` at one width. Leaves them empty if the distances may not fit.
template <class Slack>
bool try_fill(FieldData& field, ZeroedArray<Slack>& slacks, const Progress& progress, Solver solver,
              Headroom headroom) {
    Ticks lowest_start = 0;
    for (const Seed& seed : field.seeds) lowest_start = std::min(lowest_start, seed.distance);
    const Ticks most = max_top<Slack> + lowest_start - (headroom == Headroom::kept ? max_top<Slack> / 16 : 0);
    if (most <= 0) return false;
    const Ticks budget = budget_ticks(field.scale, field.budget);
    field.method = field.is_continuous ? Method::eikonal : method_of(solver);
    field.top_is_budget = budget < std::min(most, max_distance);
    field.top = field.top_is_budget ? budget + 1 : most;
    const FieldJob job = field.job(progress);
    slacks = ZeroedArray<Slack>{job.graph.nodes.count, budget == max_distance ? Use::whole : Use::sparse};
    if (solver == Solver::sweeps ? fill_by_sweeps(job, slacks.data()) : fill_by_queue(job, slacks.data()))
        return true;
    slacks = {};
    return false;
}

void fill_continuous(FieldData& field, const Progress& progress) {
    require_continuous_ground(field);
    if (!try_fill(field, field.wide, progress, Solver::sweeps, Headroom::none)) field.scale.fail_overflow();
    std::ranges::stable_sort(field.seeds, {}, &Seed::node);
    if (field.wants_nearest) trace_continuous(field);
}

void fill_field(FieldData& field, const Progress& progress, Solvers candidates) {
    const CompiledGraph& graph = field.moves.graph();
    require_no_keys(field.graph, "a field", field.moves.obstacles());
    place_seeds(field);
    if (field.is_continuous) return fill_continuous(field, progress);
    const Solver solver = choose_solver(field.moves, candidates);
    const bool may_be_narrow = budget_ticks(field.scale, field.budget) < max_top<std::int32_t> ||
                               field.to_field.at_least(field.moves.dearest_step()) <= (1 << 24);
    // Sweeps give up when distances come near the top; only the queue knows whether they pass it.
    const bool filled = (may_be_narrow && try_fill(field, field.narrow, progress, solver, Headroom::kept)) ||
                        try_fill(field, field.wide, progress, solver, Headroom::kept) ||
                        try_fill(field, field.wide, progress, Solver::field_queue, Headroom::none);
    if (!filled) field.scale.fail_overflow();

    if (field.wants_nearest || graph.summary.has_free_moves) {
        field.nearest = ZeroedArray<std::uint32_t>{graph.nodes.count};
        if (graph.summary.has_free_moves) field.parents = ZeroedArray<std::uint32_t>{graph.nodes.count};
        trace_sources(field, field.seeds, field.wants_nearest);
        if (!field.wants_nearest) field.nearest = {};
    }
    std::ranges::stable_sort(field.seeds, {}, &Seed::node);
}

}  // namespace

Solver choose_solver(const UnitMoves& moves, Solvers candidates) {
    Asks asks;
    asks.add(Ask::obstacles, !moves.filter().is_idle());
    return plan(moves.graph(), candidates, moves.graph().summary.features, asks)
        .value_or(Solver::field_queue);
}

void set_scale(FieldData& field, const TickScale& scale) {
    const int graphs_places = field.moves.graph().metric.scale.places();
    field.scale = scale;
    field.to_field = {graphs_places, scale.places()};
    field.to_graph = {scale.places(), graphs_places};
    if (scale.places() > graphs_places &&
        field.to_field.at_least(std::max(field.moves.dearest_step(), Ticks{1})) > max_step)
        fail("the sources' starting costs are too fine to be summed exactly with these prices");
}

Ticks start_ticks(const TickScale& scale, double cost) {
    if (!scale.fits_a_step(std::abs(cost)))
        fail("a source starts at cost ", cost,
             ", but beside the finest cost here the most that can be summed exactly is ",
             scale.cost(max_step / 2), "; lower the starting costs, or round the costs near 0");
    return cost < 0 ? -scale.fitting_ticks(-cost) : scale.fitting_ticks(cost);
}

void require_start(const CompiledGraph& graph, const Source& source) {
    if (!std::isfinite(source.cost))
        fail("the source ", graph.map.label(source.face), " starts at cost ", source.cost,
             "; it must be finite");
}

Field compute_field(const FaceGraph& graph, std::span<const Source> sources, const FieldOptions& options,
                    Solvers candidates) {
    auto field = std::make_shared<FieldData>(graph, options.direction, options.obstacles);
    field->sources.assign(sources.begin(), sources.end());
    field->budget = options.budget;
    field->wants_nearest = options.nearest;
    field->is_continuous = options.continuous;
    fill_field(*field, options.progress, candidates);
    return Field{std::move(field)};
}

void compute_anew(FieldData& field) {
    FieldData fresh{field.graph, field.direction, field.moves.obstacles()};
    fresh.changes = field.changes;
    fresh.sources = field.sources;
    fresh.flight = field.flight;
    fresh.budget = field.budget;
    fresh.wants_nearest = field.wants_nearest;
    fresh.is_continuous = field.is_continuous;
    fill_field(fresh, {}, field_solvers);
    field = std::move(fresh);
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
        FieldOptions own = options;
        own.progress = progress;
        fields[i] = distance_field(graph, source_lists[i], own);
    });
    return fields;
}

}  // namespace wayfield
