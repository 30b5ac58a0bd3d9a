#include "summarize.hpp"

#include "plain_ground.hpp"
#include "scaled_steps.hpp"
#include "staggered_diagonals.hpp"

namespace wayfield::detail {
namespace {

std::size_t runs_in_a_row(const Grid& grid) {
    return (static_cast<std::size_t>(grid.columns) + faces_in_a_run - 1) / faces_in_a_run;
}

double cheapest_price(const CompiledGraph& graph) {
    if (!graph.metric.plane.empty()) return graph.ledger->cheapest.least();
    if (graph.ledger->prices.empty()) return infinity;
    return graph.ledger->prices.begin()->first;
}

double cheapest_road(const Ledger& ledger) {
    if (ledger.road_prices.empty()) return infinity;
    return ledger.road_prices.begin()->first;
}

double least_ticks_per_length(const Ledger& ledger) {
    const double cap = static_cast<double>(max_step) / 2 / std::max(ledger.extent.diameter, 1.0);
    // The margin absorbs the rounding in estimates.
    return std::min(cap, ledger.cheapest.least()) * (1 - 1e-8);
}

}  // namespace

StepBounds step_bounds(const CompiledGraph& graph, double price) {
    if (price == infinity) return {};
    const Metric& metric = graph.metric;
    const Grid& grid = graph.map.grid();
    // Capped so that an estimate across the whole map and a seam cannot overflow.
    const Ticks cap = max_step / (16 * (Ticks{grid.columns} + grid.rows));
    std::array<Ticks, 4> least{};
    for (std::size_t axis = 0; axis < least.size(); ++axis) {
        least[axis] = std::min(
            cap, metric.scale.step_ticks(metric.share(axis, price)) * (metric.charges_leaving ? 2 : 1));
    }
    if (tiling_of(grid.kind) != Tiling::square) return {std::ranges::min(least)};
    const Ticks u = is_staggered(grid.kind) ? std::ranges::min(least) : least[0];
    const Ticks v = is_staggered(grid.kind) ? u : least[1];
    Ticks diagonal = grid.kind == GridKind::square8 ? std::min({u + v, least[2], least[3]}) : u + v;
    if (has_staggered_diagonals(graph)) diagonal = std::min(diagonal, least_staggered_diagonal(graph, price));
    // Where diagonals are the cheaper, a zigzag of them beats a straight line.
    return {std::min(u, diagonal), std::min(v, diagonal), diagonal};
}

StepExtent extent_of(const Grid& grid) {
    const double sides = 1.0 * grid.columns + grid.rows;
    return {std::max(static_cast<double>(Nodes::of(grid).count), 4 * sides), sides};
}

TickScale fitting_scale(const CompiledGraph& graph) {
    if (graph.is_lattice()) return graph.ledger->costs.scale(extent_of(graph.map.grid()));
    const auto faces = static_cast<double>(graph.nodes.count);
    return graph.ledger->costs.scale({faces, 2 * square_root(faces)});
}

bool has_steps_near_the_limit(const CompiledGraph& graph) {
    return graph.metric.scale.clamped_ticks(graph.ledger->costs.dearest_step()) > max_step / 2;
}

void summarize(CompiledGraph& graph) {
    const Ledger& ledger = *graph.ledger;
    Summary& summary = graph.summary;
    summary.move_count = ledger.stencil_moves + graph.topology.links_out.size();
    summary.has_several_prices = ledger.prices.size() > 1 || !graph.map.terrain().plane().empty();
    ledger.costs.describe(graph.metric.scale, summary);
    if (graph.is_lattice()) {
        summary.bounds =
            step_bounds(graph, least_paid(graph, std::min(cheapest_price(graph), cheapest_road(ledger))));
        survey_plain_ground(graph);
    } else {
        summary.ticks_per_length = least_ticks_per_length(ledger);
    }
    summary.features = find_features(graph);
}

Ticks sample_typical_step(const CompiledGraph& graph) {
    std::vector<Ticks> sample{graph.summary.cheapest_paid_step};
    for (std::size_t node = 0; node < graph.nodes.count; node += graph.nodes.count / 251 + 1) {
        graph.for_each_move(Node{static_cast<std::uint32_t>(node)}, Direction::from, [&](Node, Ticks cost) {
            if (cost > 0) sample.push_back(cost);
        });
    }
    const auto middle = sample.begin() + std::ssize(sample) / 2;
    std::nth_element(sample.begin(), middle, sample.end());
    return *middle;
}

std::size_t run_at(const Grid& grid, Position at) {
    return static_cast<std::size_t>(at.row - grid.origin.row) * runs_in_a_row(grid) +
           static_cast<std::size_t>(at.col - grid.origin.col) / faces_in_a_run;
}

double least_price_in_run(const CompiledGraph& graph, std::size_t run) {
    const Nodes& nodes = graph.nodes;
    const std::size_t row = run / runs_in_a_row(graph.map.grid());
    const std::size_t first = run % runs_in_a_row(graph.map.grid()) * faces_in_a_run;
    double least = infinity;
    for (std::size_t col = first; col < std::min<std::size_t>(first + faces_in_a_run, nodes.columns); ++col) {
        if (graph.is_open(Node{static_cast<std::uint32_t>(nodes.first + row * nodes.stride + col)}))
            least = std::min(least, graph.metric.plane[row * nodes.columns + col]);
    }
    return least;
}

}  // namespace wayfield::detail
