#include "obstacles/move_filter.hpp"

#include <cstring>

#include <wayfield/clearance.hpp>
#include <wayfield/detail/corner_extras.hpp>
#include <wayfield/detail/diagonal_moves.hpp>
#include <wayfield/detail/doorways.hpp>
#include <wayfield/detail/stencil.hpp>

namespace wayfield::detail {

Ticks added_ticks(const CompiledGraph& graph, double cost, const char* what) {
    const TickScale& scale = graph.metric.scale;
    const bool is_cost = cost >= 0 && cost < infinity;
    if (!is_cost) fail(what, " is ", cost, "; it must be finite, and 0 or more");
    scale.require_step(cost);
    const Ticks ticks = scale.clamped_ticks(cost);
    if (cost - scale.cost(ticks) > 1e-8 * (cost + scale.cost(graph.summary.cheapest_paid_step)))
        fail(what, " is ", cost, ", but the costs of this graph are so large that it counts in ",
             scale.cost(1));
    return ticks;
}

MoveFilter MoveFilter::of(const FaceGraph& graph, const Obstacles& obstacles) {
    MoveFilter filter{moves_for(graph, obstacles).compiled(),
                      needs_gates(graph, obstacles) ? std::optional{graph} : std::nullopt};
    filter.assign(obstacles);
    return filter;
}

void MoveFilter::flag(Node node, Flag flag, std::vector<Node>& list) {
    // Tiles read 16 at a time.
    if (flags_.empty()) flags_ = ZeroedArray<std::uint8_t>{graph_->nodes.count + 16};
    flags_[list.emplace_back(node).index()] |= flag;
}

void MoveFilter::flag_beside(Node node, Flag flag, std::vector<Node>& list) {
    if (has_touching_) {
        for (const FaceId beside :
             graph_->map.related<Relationship::neighbors_with_diagonals>(graph_->face(node)))
            this->flag(graph_->node(beside), flag, list);
    }
    if (!has_diagonals_) return;
    const Grid& grid = graph_->map.grid();
    const Position at = graph_->nodes.position(node);
    for_each_neighbor(grid.kind, at, [&](Position next) {
        if (const Position beside = grid.wrapped(next); grid.contains(beside))
            this->flag(graph_->nodes.at(beside), flag, list);
    });
}

void MoveFilter::follow_gates() {
    if (!gated_ || gate_revision_ == gated_->gate_revision()) return;
    gate_revision_.reset();
    for (const Node node : flagged_by_gates_) flags_[node.index()] = 0;
    flagged_by_gates_.clear();
    gates_ = GateTable{*gated_};
    const auto flag_gate = [&](Node node, Flag kind) {
        flag(node, kind, flagged_by_gates_);
        flag_beside(node, beside_gate, flagged_by_gates_);
    };
    for (const auto& entry : gates_.on_faces) flag_gate(entry.first, gated);
    for (const auto& entry : gates_.on_passages) {
        for (const Node end : {entry.first.first, entry.first.second}) flag_gate(end, passage_end);
    }
    has_gates_ = !flagged_by_gates_.empty();
    gate_revision_ = gated_->gate_revision();
}

void MoveFilter::add_costs(std::span<const AddedCost> costs) {
    for (const auto [face, cost] : costs) {
        const Node node = graph_->node(face);
        if (cost == infinity) {
            covering_.push_back(face);
        } else if (const Ticks ticks = added_ticks(*graph_, cost, "an added cost"); ticks != 0) {
            added_.emplace_back(node, ticks);
            flag(node, dearer, flagged_);
            added_in_all_ = std::min(added_in_all_ + ticks, max_distance);
        }
    }
    std::ranges::sort(added_);
    // The first entry of a node is the one that is found.
    for (std::size_t i = added_.size(); i-- > 1;) {
        if (added_[i - 1].first != added_[i].first) continue;
        added_[i - 1].second += added_[i].second;
        if (added_[i - 1].second > max_step / 2) graph_->metric.scale.fail_overflow();
    }
}

void MoveFilter::narrow_doorways(std::optional<Node> except) {
    std::ranges::copy_if(covering_, std::back_inserter(narrowing_),
                         [&](FaceId face) { return graph_->node(face) != except; });
    std::ranges::sort(narrowing_);
    for (const FaceId face : faces_with_doorways_near(*graph_, narrowing_))
        flag(graph_->node(face), beside_blocked, flagged_);
}

void MoveFilter::assign(const Obstacles& obstacles, std::optional<Node> except) {
    for (const Node node : flagged_) flags_[node.index()] &= of_the_gates;
    flagged_.clear();
    added_.clear();
    narrowing_.clear();
    added_in_all_ = 0;
    other_shut_ = nullptr;
    has_diagonals_ = may_have_diagonals(*graph_);
    has_touching_ = !graph_->is_lattice() && graph_->rules.rule_set().touching;
    follow_gates();
    gates_.judge(obstacles.permissions, shut_);
    if (obstacles.blocked.empty() && obstacles.costs.empty()) return;

    covering_ = obstacles.blocked;
    add_costs(obstacles.costs);
    if (minds_doorways(*graph_)) narrow_doorways(except);
    add_covering_positions(*graph_, covering_);
    for (const FaceId face : covering_) {
        const Node node = graph_->node(face);
        if (node == except) continue;
        flag(node, blocked, flagged_);
        flag_beside(node, beside_blocked, flagged_);
    }
}

unsigned MoveFilter::touched_from(Node first, int count) const {
    const auto of_eight = [&](std::size_t offset) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, &flags_[first.index() + offset], sizeof bytes);
        // No flag is the top bit, so the sum sets that in each byte that is not 0. The product collects them.
        const std::uint64_t tops = (bytes + 0x7F7F7F7F7F7F7F7F) & 0x8080808080808080;
        return static_cast<unsigned>((tops >> 7U) * 0x0102040810204080 >> 56U);
    };
    static_assert(std::endian::native == std::endian::little);
    return (of_eight(0) | of_eight(8) << 8U) & ((1U << count) - 1);
}

std::optional<std::array<Node, 2>> MoveFilter::sides_of(Node from, Node to) const {
    if (!has_diagonals_) return std::nullopt;
    const Nodes& nodes = graph_->nodes;
    const std::uint32_t offset = to.index() - from.index();
    if (const Grid& grid = graph_->map.grid();
        grid.kind == GridKind::square8 && grid.wrap == Wrap::none && grid.columns > 2) {
        for (int heading = 4; heading < 8; ++heading) {
            if (offset != nodes.offsets[static_cast<std::size_t>(heading)]) continue;
            const int across = headings[static_cast<std::size_t>(heading)].col > 0 ? 0 : 1;
            return std::array{nodes.neighbor(to, across ^ 1), nodes.neighbor(from, across)};
        }
        return std::nullopt;
    }
    const auto sides = sides_of_diagonal(graph_->map, nodes.position(from), nodes.position(to));
    if (!sides) return std::nullopt;
    return std::array{nodes.at((*sides)[0]), nodes.at((*sides)[1])};
}

Ticks MoveFilter::changed_cost(Node from, Node to, Ticks usual) const {
    if (shuts(to) || shuts(from)) return no_move;
    const unsigned flags = flags_[to.index()];
    const Ticks added = (flags & dearer) != 0 ? *value_at(added_, to) : 0;
    if ((flags & (beside_blocked | beside_gate | passage_end)) == 0) return usual + added;
    const auto is_portal = [&] {
        return std::ranges::binary_search(graph_->topology.portals.of(from), Link{from, to, usual});
    };
    if (!narrowing_.empty() && !is_portal() &&
        !fits_doorway(*graph_, graph_->face(from), graph_->face(to), narrowing_))
        return no_move;
    const auto sides = sides_of(from, to);
    const bool passes_corner =
        sides || (has_touching_ && !graph_->map.edge_between(graph_->face(from), graph_->face(to)));
    if (!passes_corner || is_portal()) return is_shut(gate_between(from, to)) ? no_move : usual + added;
    const Ticks left =
        sides ? cost_round_corner(from, to, *sides, usual) : cost_through_corner(from, to, usual);
    return left == no_move ? no_move : left + added;
}

Ticks MoveFilter::cost_round_corner(Node from, Node to, std::array<Node, 2> sides, Ticks usual) const {
    for (const Node side : sides) {
        if (is_shut(gate_between(from, side)) || is_shut(gate_between(side, to))) return no_move;
    }
    if (!shuts(sides[0]) && !shuts(sides[1])) return usual;
    const Diagonals rule = graph_->rules.rule_set().diagonals;
    if (!passes_corner(rule, is_open(sides[0]), is_open(sides[1]))) return no_move;
    const Nodes& nodes = graph_->nodes;
    const auto extra = [&](bool heeds_flags) {
        const auto way = [&](Node side) {
            return WayRound{
                heeds_flags ? is_open(side) : graph_->is_open(side),
                extra_by_way_of(*graph_, nodes.position(from), nodes.position(side), nodes.position(to))};
        };
        return graph_->metric.scale.step_ticks(corner_extra(rule, way(sides[0]), way(sides[1])));
    };
    return usual + extra(true) - extra(false);
}

Ticks MoveFilter::cost_through_corner(Node from, Node to, Ticks usual) const {
    const auto extra = [&](bool heeds_flags) {
        const auto crossing = [&](FaceId a, FaceId b) {
            const bool is_wall = heeds_flags && is_shut(gate_between(graph_->node(a), graph_->node(b)));
            return is_wall ? infinity : graph_->tariff.crossing(a, b);
        };
        const auto can_enter = [&](FaceId face) {
            return heeds_flags ? is_open(graph_->node(face)) : graph_->is_open(graph_->node(face));
        };
        double least = infinity;
        for (const VertexId corner : graph_->map.corners(graph_->face(from))) {
            const auto extras = extras_round(graph_->map, corner, graph_->face(from), crossing, can_enter);
            if (const auto found = extras.find(graph_->face(to)); found != extras.end())
                least = std::min(least, found->second);
        }
        return least;
    };
    const double now = extra(true);
    const TickScale& scale = graph_->metric.scale;
    return now == infinity ? no_move : usual + scale.step_ticks(now) - scale.step_ticks(extra(false));
}

Ticks MoveFilter::cheapest_move(Node from, Node to) const {
    Ticks cheapest = no_move;
    for_each_move(from, Direction::from, [&](Node next, Ticks step) {
        if (next == to) cheapest = std::min(cheapest, step);
    });
    return cheapest;
}

Ticks MoveFilter::cost_of(std::span<const Node> route) const {
    Ticks total = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        total += cheapest_move(route[i - 1], route[i]);
        if (total > max_distance) graph_->metric.scale.fail_overflow();
    }
    return total;
}

std::vector<GateTable::Number> MoveFilter::gates_between(Node from, Node to) const {
    std::vector<GateTable::Number> found;
    if (!has_gates_) return found;
    const auto note = [&](const GateTable::Number* gate) {
        if (gate != nullptr) found.push_back(*gate);
    };
    std::vector<Node> around{from, to};
    if (const auto sides = sides_of(from, to)) around.insert(around.end(), sides->begin(), sides->end());
    if (has_touching_) {
        for (const FaceId face :
             graph_->map.related<Relationship::neighbors_with_diagonals>(graph_->face(from)))
            around.push_back(graph_->node(face));
    }
    for (const Node a : around) {
        note(gate_on(a));
        for (const Node b : around) note(a < b ? gate_between(a, b) : nullptr);
    }
    return found;
}

}  // namespace wayfield::detail
