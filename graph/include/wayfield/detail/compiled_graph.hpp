// Rules compiled for a map: the one source of moves for every algorithm.
//
// A copy shares all that is large, and stays as it is when the original is edited. An edit may move any
// array, even if it is refused, so only references to the graph and its members outlast one.
#pragma once

#include <bit>

#include <wayfield/detail/change_log.hpp>
#include <wayfield/detail/metric.hpp>
#include <wayfield/detail/summary.hpp>
#include <wayfield/detail/tariff.hpp>

namespace wayfield::detail {

struct Ledger;

struct CompiledGraph {
    /// A scale is `forced` on a part of a larger map, and to check an older index file.
    CompiledGraph(Map source, Rules source_rules, std::optional<TickScale> forced = {});
    CompiledGraph(const CompiledGraph& other) noexcept;
    CompiledGraph& operator=(const CompiledGraph& other) noexcept;
    ~CompiledGraph();

    [[nodiscard]] bool is_lattice() const { return nodes.stride != 0; }

    /// Throws `Error` if the map has no such face.
    [[nodiscard]] Node node(FaceId face) const {
        return is_lattice() ? nodes.at(map.position(face)) : Node{map.checked(face).index()};
    }
    [[nodiscard]] FaceId face(Node node) const {
        return is_lattice() ? map.lattice().faces().face_at(nodes.position(node)) : FaceId{node.index()};
    }
    /// Throws `Error`, calling the face by `role`, if it is blocked.
    [[nodiscard]] Node open_node(FaceId face, const char* role) const;
    [[nodiscard]] bool is_open(Node node) const { return topology.is_open(node); }

    /// Whether or not a large unit fits there. A shut gate blocks it.
    [[nodiscard]] double terrain_price(FaceId face) const {
        return tariff.is_shut(face) ? infinity : tariff.price(map.terrain(), map.terrain().of(face));
    }
    [[nodiscard]] double price(FaceId face) const {
        return rules.rule_set().has_large_unit() && !is_open(node(face)) ? infinity : terrain_price(face);
    }

    /// Precondition: both ends are open. The heading may be that of the way back.
    [[nodiscard]] Ticks stencil_cost(Node from, Node to, int heading) const {
        return metric.is_tabled() ? tabled_cost(from, to, heading) : computed_cost(from, to, heading);
    }

    /// Precondition of these: steps are scaled.
    [[nodiscard]] double run_length(Node from, int heading) const {
        const auto index = static_cast<std::size_t>(heading);
        return metric.row_lengths[(from.index() - nodes.first) / nodes.stride +
                                  (headings[index].row < 0 ? 0 : 1)][index / 2];
    }
    /// The same between two faces, by the heading of either way.
    [[nodiscard]] double run_length(Node from, Node to, int heading) const {
        const int own = nodes.position(from).row - nodes.origin.row;
        const int other = nodes.position(to).row - nodes.origin.row;
        // Across a seam, the last row has the lengths.
        const int row = magnitude(own - other) > 1 ? (std::max)(own, other) : (std::min)(own, other);
        return metric.row_lengths[static_cast<std::size_t>(row) + 1][static_cast<std::size_t>(heading) / 2];
    }
    /// What each unit of the step's length costs. A `road` has the price that stands for those of both faces.
    [[nodiscard]] double scaled_price(Node from, Node to, double run, std::optional<double> road = {}) const;
    /// Without the climb.
    [[nodiscard]] Ticks scaled_ticks(Node from, Node to, int heading, std::optional<double> road = {}) const;

    /// The price by which an open face of a lattice counts in its steps.
    [[nodiscard]] double step_price(Node node) const {
        return metric.plane.empty() ? metric.class_prices[topology.price_class(node)]
                                    : metric.plane[nodes.unpadded(node)];
    }

    /// Calls `visit(other, cost)` for each move out of the node (`from`) or into it (`toward`). It leaves out
    /// the moves of the stencil whose headings' bits are `skipped`.
    template <class Visit>
    void for_each_move(Node node, Direction direction, Visit&& visit, unsigned skipped = 0) const {
        unsigned moves = topology.stencil_moves(node) & ~skipped;
        const bool is_tabled = metric.is_tabled();
        std::array<Ticks, 8> computed;
        if (!is_tabled) compute_costs(node, moves, direction, computed);
        for (; moves != 0; moves &= moves - 1) {
            const int heading = std::countr_zero(moves);
            const Node other = nodes.neighbor(node, heading);
            const bool outward = direction == Direction::from;
            visit(other, is_tabled ? tabled_cost(outward ? node : other, outward ? other : node, heading)
                                   : computed[static_cast<std::size_t>(heading)]);
        }
        for (const Link& link : topology.links(direction).of(node)) visit(link.there, link.cost);
    }

    /// Every edit writes to it, and a copy lets go of it last: so it tells whether a copy is still alive.
    CopyOnWrite<ChangeLog> log;
    Map map;
    Rules rules;
    Tariff tariff;
    Nodes nodes;
    Topology topology;
    Summary summary;
    Metric metric;
    CopyOnWrite<Ledger> ledger;

private:
    [[nodiscard]] Ticks tabled_cost(Node from, Node to, int heading) const {
        const Ticks* const table = metric.step_table(heading);
        return table[topology.price_class(to)] +
               (metric.charges_leaving ? table[topology.price_class(from)] : 0);
    }
    [[nodiscard]] Ticks computed_cost(Node from, Node to, int heading) const;
    /// By heading, for these moves of the node's stencil.
    void compute_costs(Node node, unsigned moves, Direction direction, std::array<Ticks, 8>& costs) const;
};

/// The extras of the two edges by which `side` leads round a diagonal. Positions may lie beyond a seam.
double extra_by_way_of(const CompiledGraph& graph, Position from, Position side, Position to);

}  // namespace wayfield::detail
