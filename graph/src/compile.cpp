// Compiles a whole graph: prices, then moves, then the scale that their costs need, and the rounding.

#include <wayfield/detail/huge_pages.hpp>
#include <wayfield/detail/stencil.hpp>

#include "face_prices.hpp"
#include "lattice_stencils.hpp"
#include "lattice_steps.hpp"
#include "moves.hpp"
#include "scaled_steps.hpp"
#include "staggered_diagonals.hpp"
#include "stairways.hpp"
#include "strips.hpp"
#include "summarize.hpp"

namespace wayfield::detail {
namespace {

void lay_out_lattice(CompiledGraph& graph) {
    if (has_staggered_diagonals(graph)) require_room_for_diagonals(graph.map.grid());
    const LatticeSteps steps{graph.map, graph.rules.rule_set()};
    graph.nodes = Nodes::of(graph.map.grid());
    graph.topology.headings_by_parity = steps.headings;
    graph.metric.lengths = steps.lengths;
    lay_out_rows(graph);
    const double climbing = graph.metric.climb.up + graph.metric.climb.down;
    graph.metric.stencil_climbs = climbing > 0 && climbing != infinity;
    if (!graph.metric.stencil_climbs && !graph.metric.slopes.matter()) return;
    const Numbers* const heights = needed_heights(graph);
    std::vector<double> by_node;
    reserve_prepared(by_node, graph.nodes.count).resize(graph.nodes.count);
    for_each_face(graph, [&](FaceId face, Node node) { by_node[node.index()] = (*heights)[face.index()]; });
    graph.metric.heights = SharedArray{std::move(by_node)};
}

LinkTable portals_by_exit(const CompiledGraph& graph) {
    std::vector<Link> backward;
    for (const Portal& portal : graph.rules.rule_set().portals) {
        const Link link{graph.node(portal.to), graph.node(portal.from)};
        if (portal.cost != infinity) backward.push_back(link);
    }
    return {backward, graph.nodes.count};
}

/// The faces that may have a move which is no regular one of a lattice, in order.
std::vector<Node> irregular_nodes(const CompiledGraph& graph) {
    std::vector<Node> found;
    if (!has_regular_moves(graph)) {
        for_each_face(graph, [&](FaceId /*face*/, Node node) { found.push_back(node); });
        return found;
    }
    found = nodes_at_custom_bars(graph);
    const Grid& grid = graph.map.grid();
    const auto add = [&](Position at) {
        if (grid.contains(at)) found.push_back(graph.nodes.at(at));
    };
    if (grid.wrap != Wrap::none) for_each_rim_position(grid, 1, add);
    std::vector<FaceId> exceptional = graph.tariff.exceptional_faces();
    keep_each_once(exceptional);
    for (const FaceId face : exceptional) {
        const Position at = graph.map.position(face);
        add(at);
        for (const Position offset : headings) add(grid.wrapped(at + offset));
    }
    for (const Portal& portal : graph.rules.rule_set().portals) found.push_back(graph.node(portal.from));
    keep_each_once(found);
    return found;
}

std::size_t count_stencil_moves(std::span<const Cell> cells) {
    std::size_t count = 0;
    for (const Cell cell : cells) {
        // Written out because the baseline instruction set has no popcount, and this vectorises.
        auto bits = static_cast<std::uint8_t>(cell);
        bits = static_cast<std::uint8_t>(bits - ((bits >> 1U) & 0x55U));
        bits = static_cast<std::uint8_t>((bits & 0x33U) + ((bits >> 2U) & 0x33U));
        count += (bits + (bits >> 4U)) & 0x0FU;
    }
    return count;
}

void count_all_climbs(const CompiledGraph& graph, CostCensus& census) {
    const auto count = [&](RowStrip rows, CostCensus& own) {
        const Nodes& nodes = graph.nodes;
        const Node end = nodes.at(nodes.origin + Position{0, rows.end});
        for (Node node = nodes.at(nodes.origin + Position{0, rows.first}); node != end;
             node = Node{node.index() + 1})
            count_climbs(graph, node, graph.topology.stencil_moves(node), 1, own);
    };
    for (const CostCensus& strip : gather_by_strips<CostCensus>(graph.map.grid(), count)) census.add(strip);
}

std::vector<Draft> list_and_count_moves(CompiledGraph& graph) {
    if (has_regular_moves(graph) && graph.tariff.usual_crossing() == 0) set_regular_moves(graph);
    const std::span<Cell> cells = graph.topology.cells.to_change();
    const MoveLister lister{graph};
    std::vector<Draft> drafts;
    if (!graph.is_lattice()) reserve_huge(drafts, 2 * graph.map.edge_count());
    for (const Node node : irregular_nodes(graph))
        cells[node.index()] = static_cast<Cell>((cells[node.index()] & 0xFF00U) | lister.list(node, drafts));

    survey_scaled_steps(graph);
    Ledger& ledger = graph.ledger.to_change();
    ledger.stencil_moves = count_stencil_moves(cells);
    count_drafts(graph, drafts, 1, ledger);
    if (graph.metric.stencil_climbs) count_all_climbs(graph, ledger.costs);
    return drafts;
}

void store_links(CompiledGraph& graph, std::vector<Draft> drafts) {
    std::vector<Link> links;
    std::vector<Link> portals;
    std::vector<double> rates(graph.metric.points.size(), infinity);
    reserve_huge(links, drafts.size());
    for (const Draft& draft : drafts) {
        const Link& link = links.emplace_back(rounded(graph, draft));
        if (draft.heading == Draft::portal) portals.push_back(link);
        if (graph.is_lattice()) continue;
        double& rate = rates[link.here.index()];
        rate = std::min(rate, ticks_per_length(graph, draft, link.cost));
    }
    drafts = std::vector<Draft>{};
    if (!graph.is_lattice()) graph.ledger.to_change().cheapest = LeastTree{std::move(rates)};
    graph.topology.portals = LinkTable{portals, graph.nodes.count};
    graph.topology.links_out = LinkTable{links, graph.nodes.count};
    for (Link& link : links) std::swap(link.here, link.there);
    graph.topology.links_in = LinkTable{links, graph.nodes.count};
}

/// Costs that no table holds are rounded as they are read, without a check.
void require_summable_steps(const CompiledGraph& graph) {
    const Metric& metric = graph.metric;
    if (metric.is_tabled() || !has_steps_near_the_limit(graph)) return;
    for_each_face(graph, [&](FaceId face, Node node) {
        for (std::size_t axis = 0; axis < metric.lengths.size() && graph.is_open(node); ++axis)
            metric.scale.require_step(metric.share(axis, graph.price(face)));
    });
    for (const Node node :
         IdRange<Node>{metric.stencil_climbs || metric.is_scaled() ? graph.nodes.count : 0}) {
        for (unsigned moves = graph.topology.stencil_moves(node); moves != 0; moves &= moves - 1)
            std::ignore = rounded(graph, {node, graph.nodes.neighbor(node, std::countr_zero(moves)), 0, 0,
                                          std::countr_zero(moves)});
    }
}

}  // namespace

CompiledGraph::CompiledGraph(Map source, Rules source_rules, std::optional<TickScale> forced)
    : map(std::move(source)),
      rules(with_stairway_portals(std::move(source_rules), map)),
      tariff(map, rules.rule_set()) {
    const RuleSet& asked = rules.rule_set();
    metric.charges_leaving = asked.step_cost.value_or(map.step_cost()) == StepCost::mean;
    metric.climb = {asked.climb_up, asked.climb_down};
    metric.slopes = {asked.slope, asked.max_slope};
    map.is_lattice() ? lay_out_lattice(*this) : lay_out_polygons(*this);
    ledger.to_change().portals_backward = portals_by_exit(*this);
    place_prices(*this);
    std::vector<Draft> drafts = list_and_count_moves(*this);

    metric.scale = forced ? *forced : fitting_scale(*this);
    for (unsigned price_class = 0; price_class < metric.classes_used; ++price_class)
        round_class(metric, price_class);
    require_summable_steps(*this);
    store_links(*this, std::move(drafts));
    summarize(*this);
    summary.typical_step = sample_typical_step(*this);
}

}  // namespace wayfield::detail
