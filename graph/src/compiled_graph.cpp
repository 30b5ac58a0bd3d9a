#include <wayfield/detail/compiled_graph.hpp>

#include "ledger.hpp"
#include "prices.hpp"

namespace wayfield::detail {

CompiledGraph::CompiledGraph(const CompiledGraph& other) noexcept = default;
CompiledGraph& CompiledGraph::operator=(const CompiledGraph& other) noexcept = default;
CompiledGraph::~CompiledGraph() = default;

double CompiledGraph::scaled_price(Node from, Node to, double run, std::optional<double> road) const {
    const double price = road                     ? *road
                         : metric.charges_leaving ? (step_price(from) + step_price(to)) * 0.5
                                                  : step_price(to);
    return metric.slopes.matter() ? metric.slopes.paid(price, metric.rise(from, to) / run) : price;
}

Ticks CompiledGraph::scaled_ticks(Node from, Node to, int heading, std::optional<double> road) const {
    const double run = run_length(from, to, heading);
    const double exact = scaled_price(from, to, run, road) * (run * metric.scale.per_unit());
    return static_cast<Ticks>(exact < 0x1p52 ? (exact + 0x1p52) - 0x1p52 : exact);
}

Ticks CompiledGraph::computed_cost(Node from, Node to, int heading) const {
    const auto share = [&](Node node) {
        return metric.scale.fitting_ticks(
            metric.share(static_cast<std::size_t>(heading) / 2, metric.plane[nodes.unpadded(node)]));
    };
    const Ticks climb = metric.climb_ticks(from, to);
    if (metric.is_scaled()) return climb + scaled_ticks(from, to, heading);
    if (metric.plane.empty()) return climb + tabled_cost(from, to, heading);
    return climb + share(to) + (metric.charges_leaving ? share(from) : 0);
}

void CompiledGraph::compute_costs(Node node, unsigned moves, Direction direction,
                                  std::array<Ticks, 8>& costs) const {
    const bool outward = direction == Direction::from;
    const auto fill = [&](const auto& level_cost) {
        for (; moves != 0; moves &= moves - 1) {
            const int heading = std::countr_zero(moves);
            const Node other = nodes.neighbor(node, heading);
            const Node from = outward ? node : other;
            const Node to = outward ? other : node;
            costs[static_cast<std::size_t>(heading)] =
                level_cost(from, to, heading) + metric.climb_ticks(from, to);
        }
    };
    if (metric.is_scaled())
        return fill([&](Node from, Node to, int heading) { return scaled_ticks(from, to, heading); });
    if (metric.plane.empty())
        return fill([&](Node from, Node to, int heading) { return tabled_cost(from, to, heading); });
    // The node's place in the plane takes a division, which serves all its neighbours.
    const auto own = static_cast<std::ptrdiff_t>(nodes.unpadded(node));
    fill([&](Node /*from*/, Node /*to*/, int heading) {
        const auto index = static_cast<std::size_t>(heading);
        const std::ptrdiff_t beyond =
            own + headings[index].col + headings[index].row * static_cast<std::ptrdiff_t>(nodes.columns);
        const auto share = [&](std::ptrdiff_t place) {
            return metric.scale.fitting_ticks(
                metric.share(index / 2, metric.plane[static_cast<std::size_t>(place)]));
        };
        return metric.charges_leaving ? share(own) + share(beyond) : share(outward ? beyond : own);
    });
}

Node CompiledGraph::open_node(FaceId face, const char* role) const {
    const Node found = node(face);
    if (!is_open(found)) {
        if (tariff.is_shut(face) && tariff.price(map.terrain(), map.terrain().of(face)) != infinity)
            fail("the ", role, ' ', map.label(face), " is blocked: its gate needs a permission");
        if (const double radius = rules.rule_set().unit_radius; radius > 0 && terrain_price(face) != infinity)
            fail("a unit of radius ", radius, " does not fit at the ", role, ' ', map.label(face));
        if (terrain_price(face) != infinity)
            fail("a unit of size ", rules.rule_set().unit_size, " does not fit at the ", role, ' ',
                 map.label(face));
        fail("the ", role, ' ', map.label(face), " is blocked: its terrain is '",
             deciding_name(map.terrain(), map.terrain().of(face), rules.rule_set()), '\'');
    }
    return found;
}

}  // namespace wayfield::detail
