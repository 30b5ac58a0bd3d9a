#include "search/marks.hpp"

#include <wayfield/clearance.hpp>
#include <wayfield/detail/diagonal_moves.hpp>

namespace wayfield::detail {

void Marks::add(std::span<const FaceId> faces, Mark mark, Node except) {
    covering_.assign(faces.begin(), faces.end());
    add_covering_positions(graph_, covering_);
    for (const FaceId face : covering_) {
        if (graph_.node(face) != except) marks_[marked_.emplace_back(graph_.node(face)).index()] |= mark;
    }
}

void Marks::assign(Node start, std::span<const FaceId> goals, const Obstacles& obstacles) {
    for (const Node node : marked_) marks_[node.index()] = 0;
    marked_.clear();
    goals_.clear();
    has_blocked_ = !obstacles.blocked.empty();
    if (!obstacles.empty()) {
        add(obstacles.blocked, blocked, start);
        add(obstacles.occupied, occupied, start);
        add(obstacles.zones, zone, start);
    }
    for (const FaceId face : goals) {
        const Node node = graph_.node(face);
        if (has(node, blocked | occupied | goal)) continue;
        marks_[marked_.emplace_back(node).index()] |= graph_.is_open(node) ? goal : shut_goal;
        if (graph_.is_open(node)) goals_.push_back(node);
    }
}

std::optional<Ticks> Marks::cost_among_blocked(Node from, Node to, Ticks cost) const {
    if (has(to, blocked)) return std::nullopt;
    if (!may_have_diagonals(graph_)) return cost;
    const Position a = graph_.nodes.position(from);
    const Position b = graph_.nodes.position(to);
    const auto beside = sides_of_diagonal(graph_.map, a, b);
    if (!beside) return cost;
    const std::array sides = *beside;
    const auto is_marked = [&](Position side) { return has(graph_.nodes.at(side), blocked); };
    // No blocked corner bars a portal.
    if (std::ranges::none_of(sides, is_marked) ||
        std::ranges::binary_search(graph_.topology.portals.of(from), Link{from, to, cost}))
        return cost;
    const auto extra = [&](bool heeds_marks) {
        const auto way = [&](Position side) {
            return WayRound{graph_.is_open(graph_.nodes.at(side)) && !(heeds_marks && is_marked(side)),
                            extra_by_way_of(graph_, a, side, b)};
        };
        return corner_extra(graph_.rules.rule_set().diagonals, way(sides[0]), way(sides[1]));
    };
    const double now = extra(true);
    if (now == infinity) return std::nullopt;
    return cost + graph_.metric.scale.step_ticks(now) - graph_.metric.scale.step_ticks(extra(false));
}

}  // namespace wayfield::detail
