#include <wayfield/detail/compiled_graph.hpp>

#include "edge_extras.hpp"
#include "lattice_compiler.hpp"
#include "polygon_compiler.hpp"
#include "prices.hpp"

namespace wayfield::detail {
namespace {

void add_portals(CompiledGraph& graph, std::vector<Link>& links) {
    for (const Portal& portal : graph.rules.rule_set().portals) {
        const Node from = graph.node(portal.from);
        const Node to = graph.node(portal.to);
        if (from == to || portal.cost == infinity || !graph.is_open(from) || !graph.is_open(to)) continue;
        graph.portals.push_back({from, to, graph.scale.step_ticks(portal.cost)});
        links.push_back(graph.portals.back());
    }
}

/// Records the counts and step sizes that algorithms plan with.
void measure(CompiledGraph& graph) {
    const TerrainLayer& layer = graph.map.terrain();
    for (const TerrainId terrain : layer.terrains()) {
        if (graph.prices[terrain.index()] != infinity) graph.open_count += layer.count(terrain);
    }
    graph.move_count = graph.links_out.all().size();
    for (const Cell cell : graph.cells) {
        // Written out because the baseline instruction set has no popcount, and this vectorises.
        auto bits = static_cast<std::uint8_t>(cell);
        bits = static_cast<std::uint8_t>(bits - ((bits >> 1U) & 0x55U));
        bits = static_cast<std::uint8_t>((bits & 0x33U) + ((bits >> 2U) & 0x33U));
        graph.move_count += (bits + (bits >> 4U)) & 0x0FU;
    }

    Ticks cheapest_paid = max_step;
    const auto note_step = [&](Ticks cost) {
        graph.has_free_moves |= cost == 0;
        if (cost > 0) cheapest_paid = std::min(cheapest_paid, cost);
        graph.dearest_step = std::max(graph.dearest_step, cost);
    };
    if (graph.is_lattice()) {
        for (const Ticks share : graph.step_ticks) note_step(graph.charges_leaving ? 2 * share : share);
    }
    for (const Link& link : graph.links_out.all()) note_step(link.cost);
    graph.cheapest_paid_step = cheapest_paid == max_step ? 1 : cheapest_paid;

    for (std::uint32_t node = 0; node < graph.heights.size(); ++node) {
        graph.for_each_move(Node{node}, Direction::from, [&](Node, Ticks cost) { note_step(cost); });
    }
    if (graph.dearest_step > max_step) graph.scale.fail_overflow();

    // The median of a sample, since a few very dear faces would ruin a mean.
    std::vector<Ticks> sample{graph.cheapest_paid_step};
    for (std::size_t node = 0; node < graph.node_count(); node += graph.node_count() / 251 + 1) {
        graph.for_each_move(Node{static_cast<std::uint32_t>(node)}, Direction::from, [&](Node, Ticks cost) {
            if (cost > 0) sample.push_back(cost);
        });
    }
    const auto middle = sample.begin() + std::ssize(sample) / 2;
    std::nth_element(sample.begin(), middle, sample.end());
    graph.typical_step = *middle;
}

}  // namespace

CompiledGraph::CompiledGraph(Map source, Rules source_rules)
    : map(std::move(source)),
      rules(std::move(source_rules)),
      prices(resolve_prices(map, rules.rule_set())),
      charges_leaving(rules.rule_set().step_cost.value_or(map.step_cost()) == StepCost::mean) {
    for (const Portal& portal : rules.rule_set().portals) scale.accommodate(portal.cost);

    std::vector<Link> links = map.is_lattice() ? compile_lattice(*this) : compile_polygons(*this);
    add_portals(*this, links);
    links_out = LinkTable{links, node_count()};
    for (Link& link : links) std::swap(link.near, link.far);
    links_in = LinkTable{std::move(links), node_count()};
    measure(*this);
}

Ticks CompiledGraph::climb_ticks(Node from, Node to) const {
    return scale.step_ticks(climb_cost(rules.rule_set(), heights[to.index()] - heights[from.index()]));
}

Node CompiledGraph::open_node(FaceId face, const char* role) const {
    const Node found = node(face);
    if (!is_open(found)) {
        fail("the ", role, ' ', map.label(face), " is blocked: its terrain is '",
             map.terrain().name(map.terrain().of(face)), '\'');
    }
    return found;
}

}  // namespace wayfield::detail
