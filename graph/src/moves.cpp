#include "moves.hpp"

#include "gates.hpp"

#include "scaled_steps.hpp"
#include "staggered_diagonals.hpp"

namespace wayfield::detail {
namespace {

/// What a move along a heading costs without its climb, and without an edge's extra.
double cost_before_climb(const CompiledGraph& graph, const Draft& move) {
    const Metric& metric = graph.metric;
    if (metric.is_scaled()) {
        const double run = graph.run_length(move.here, move.there, move.heading);
        return run * graph.scaled_price(move.here, move.there, run, move.road);
    }
    const auto share = [&](Node node) {
        return metric.share(static_cast<std::size_t>(move.heading) / 2,
                            move.road.value_or(graph.step_price(node)));
    };
    return share(move.there) + (metric.charges_leaving ? share(move.here) : 0);
}

/// Counts the climb of a move along a heading, and returns what the move costs without an edge's extra.
double count_climb(const CompiledGraph& graph, const Draft& move, std::ptrdiff_t count, CostCensus& census) {
    const Metric& metric = graph.metric;
    const double level = cost_before_climb(graph, move);
    if (!metric.stencil_climbs) return level;
    const double climb = metric.climb.cost(metric.rise(move.here, move.there));
    if (climb != 0) census.add_part(climb, level, count);
    return level + climb;
}

void count_scaled_draft(const CompiledGraph& graph, const Draft& move, std::ptrdiff_t count, Ledger& ledger) {
    const Metric& metric = graph.metric;
    const bool has_heading = move.heading >= 0;
    double factor = 1;
    if (metric.slopes.model.kind() == Slopes::Kind::custom) {
        const double run = has_heading ? graph.run_length(move.here, move.there, move.heading) : move.run;
        factor = metric.slopes.paid(1, metric.rise(move.here, move.there) / run);
    }
    count_scaled_link(factor, has_heading ? cost_before_climb(graph, move) : move.cost, count, ledger);
}

/// Of a move along a heading, without an edge's extra. A road is rounded as a face of its price would be, so
/// that the bounds hold to the tick.
Ticks ticks_before_extra(const CompiledGraph& graph, const Draft& move) {
    const Metric& metric = graph.metric;
    if (metric.is_scaled()) metric.scale.require_step(cost_before_climb(graph, move));
    if (!move.road) return graph.stencil_cost(move.here, move.there, move.heading);
    const Ticks climb = metric.climb_ticks(move.here, move.there);
    if (metric.is_scaled()) return climb + graph.scaled_ticks(move.here, move.there, move.heading, move.road);
    const Ticks share =
        metric.scale.step_ticks(metric.share(static_cast<std::size_t>(move.heading) / 2, *move.road));
    return climb + share * (metric.charges_leaving ? 2 : 1);
}

std::variant<LatticeMoves, PolygonMoves> moves_across(const CompiledGraph& graph) {
    if (graph.is_lattice()) return LatticeMoves{graph};
    return PolygonMoves{graph};
}

}  // namespace

MoveLister::MoveLister(const CompiledGraph& graph) : graph_(graph), across_(moves_across(graph)) {}

unsigned MoveLister::list(Node node, std::vector<Draft>& drafts) const {
    if (!graph_.is_open(node)) return 0;
    const auto& portals = graph_.rules.rule_set().portals;
    if (!portals.empty() && graph_.tariff.may_have_passage(graph_.face(node))) {
        const FaceId from = graph_.face(node);
        for (auto portal = portals.lower_bound({from, FaceId{0}});
             portal != portals.end() && portal->from == from; ++portal) {
            const Node to = graph_.node(portal->to);
            const bool is_barred = portal->cost == infinity || is_shut(graph_.rules.rule_set().passage_gates,
                                                                       lower_first(from, portal->to));
            if (to != node && !is_barred && graph_.is_open(to))
                drafts.push_back({node, to, portal->cost, 0, Draft::portal});
        }
    }
    if (has_staggered_diagonals(graph_)) list_staggered_diagonals(graph_, node, drafts);
    if (graph_.is_lattice()) return std::get<LatticeMoves>(across_).list(graph_.nodes.position(node), drafts);
    std::get<PolygonMoves>(across_).list(graph_.face(node), drafts);
    return 0;
}

bool has_regular_moves(const CompiledGraph& graph) {
    if (has_staggered_diagonals(graph)) return false;
    const double usual = graph.tariff.usual_crossing();
    return graph.is_lattice() && (usual == infinity || (usual == 0 && !links_carry_climbs(graph.metric)));
}

void count_price(const Metric& metric, double price, std::ptrdiff_t count, CostCensus& census) {
    for_each_counted_axis(metric, [&](std::size_t axis) {
        census.add_part(metric.share(axis, price), 0, count);
        census.add_step(metric.lengths[axis] * price, count);
    });
}

void count_climbs(const CompiledGraph& graph, Node node, unsigned stencil, std::ptrdiff_t count,
                  CostCensus& census) {
    if (!graph.metric.stencil_climbs || stencil == 0) return;
    double dearest = 0;
    for (; stencil != 0; stencil &= stencil - 1) {
        const int heading = std::countr_zero(stencil);
        const Draft move{node, graph.nodes.neighbor(node, heading), 0, 0, heading};
        dearest = std::max(dearest, count_climb(graph, move, count, census));
    }
    census.add_step(dearest, count);
}

void count_drafts(const CompiledGraph& graph, std::span<const Draft> drafts, std::ptrdiff_t count,
                  Ledger& ledger) {
    CostCensus& census = ledger.costs;
    for (const Draft& draft : drafts) {
        if (draft.road) {
            count_price(graph.metric, *draft.road, count, census);
            ledger.road_prices[*draft.road] += count;
            if (ledger.road_prices[*draft.road] == 0) ledger.road_prices.erase(*draft.road);
        }
        if (graph.metric.is_scaled() && draft.heading != Draft::portal)
            count_scaled_draft(graph, draft, count, ledger);
        const double rest = draft.heading < 0 ? 0 : count_climb(graph, draft, count, census);
        census.add_part(draft.cost, draft.beside + rest, count);
        census.add_step(draft.cost + rest, count);
    }
}

void take_out_moves(const CompiledGraph& graph, std::span<const Node> nodes, Ledger& ledger) {
    const MoveLister lister{graph};
    std::vector<Draft> drafts;
    for (const Node node : nodes) {
        const unsigned stencil = graph.topology.stencil_moves(node);
        ledger.stencil_moves -= static_cast<std::size_t>(std::popcount(stencil));
        count_climbs(graph, node, stencil, -1, ledger.costs);
        count_scaled_steps(graph, node, -1, ledger);
        // Stored links are rounded, so their exact costs are worked out once more.
        if (!graph.topology.links_out.of(node).empty()) lister.list(node, drafts);
    }
    count_drafts(graph, drafts, -1, ledger);
}

Link rounded(const CompiledGraph& graph, const Draft& draft) {
    const Metric& metric = graph.metric;
    if (draft.heading >= 0 && metric.stencil_climbs)
        metric.scale.require_step(metric.climb.cost(metric.rise(draft.here, draft.there)));
    const Ticks cost = graph.metric.scale.step_ticks(draft.cost) +
                       (draft.heading < 0 ? 0 : ticks_before_extra(graph, draft));
    if (cost > max_step) graph.metric.scale.fail_overflow();
    return {draft.here, draft.there, cost};
}

void round_class(Metric& metric, unsigned price_class) {
    for (std::size_t axis = 0; axis < metric.tables.size(); ++axis) {
        metric.tables[axis][price_class] =
            metric.scale.step_ticks(metric.share(axis, metric.class_prices[price_class]));
    }
}

}  // namespace wayfield::detail
