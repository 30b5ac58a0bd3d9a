#include <wayfield/detail/compiled_graph.hpp>

#include "ledger.hpp"
#include "prices.hpp"

namespace wayfield::detail {
namespace {

Ticks climb_ticks(const Metric& metric, Node from, Node to) {
    if (metric.heights.empty()) return 0;
    return metric.scale.step_ticks(
        metric.climb.cost(metric.heights[to.index()] - metric.heights[from.index()]));
}

}  // namespace

CompiledGraph::CompiledGraph(const CompiledGraph& other) noexcept = default;
CompiledGraph& CompiledGraph::operator=(const CompiledGraph& other) noexcept = default;
CompiledGraph::~CompiledGraph() = default;

Ticks CompiledGraph::computed_cost(Node from, Node to, int heading) const {
    const auto share = [&](Node node) {
        return metric.scale.step_ticks(
            metric.share(static_cast<std::size_t>(heading) / 2, metric.plane[nodes.unpadded(node)]));
    };
    const Ticks climb = climb_ticks(metric, from, to);
    if (metric.plane.empty()) return climb + tabled_cost(from, to, heading);
    return climb + share(to) + (metric.charges_leaving ? share(from) : 0);
}

void CompiledGraph::compute_costs(Node node, Direction direction, std::array<Ticks, 8>& costs) const {
    unsigned moves = topology.stencil_moves(node);
    if (moves == 0) return;
    const bool outward = direction == Direction::from;
    // The node's place in the plane takes a division, which serves all its neighbours.
    const double* const price = metric.plane.empty() ? nullptr : &metric.plane[nodes.unpadded(node)];
    for (; moves != 0; moves &= moves - 1) {
        const int heading = std::countr_zero(moves);
        const auto index = static_cast<std::size_t>(heading);
        const Node other = nodes.neighbor(node, heading);
        const Node from = outward ? node : other;
        const Node to = outward ? other : node;
        Ticks cost = 0;
        if (price == nullptr) {
            cost = tabled_cost(from, to, heading);
        } else {
            const double beyond =
                price[headings[index].col + headings[index].row * std::ptrdiff_t{nodes.columns}];
            const auto share = [&](double paid) {
                return metric.scale.step_ticks(metric.share(index / 2, paid));
            };
            cost = metric.charges_leaving ? share(*price) + share(beyond) : share(outward ? beyond : *price);
        }
        costs[index] = cost + climb_ticks(metric, from, to);
    }
}

Node CompiledGraph::open_node(FaceId face, const char* role) const {
    const Node found = node(face);
    if (!is_open(found)) {
        if (terrain_price(face) != infinity)
            fail("a unit of size ", rules.rule_set().unit_size, " does not fit at the ", role, ' ',
                 map.label(face));
        fail("the ", role, ' ', map.label(face), " is blocked: its terrain is '",
             deciding_name(map.terrain(), map.terrain().of(face), rules.rule_set()), '\'');
    }
    return found;
}

}  // namespace wayfield::detail
