#include "search/marks.hpp"

#include <wayfield/clearance.hpp>

namespace wayfield::detail {

void Marks::add(std::span<const FaceId> faces, Mark mark, Node except) {
    covering_.assign(faces.begin(), faces.end());
    add_covering_positions(graph_.map, graph_.rules.rule_set().unit_size, covering_);
    for (const FaceId face : covering_) {
        if (graph_.node(face) != except) marks_[marked_.emplace_back(graph_.node(face)).index()] |= mark;
    }
}

void Marks::sort_portals() {
    portals_.clear();
    for (const Link& portal : graph_.portals) portals_.emplace_back(portal.near, portal.far, portal.cost);
    std::ranges::sort(portals_);
    portals_revision_ = graph_.log.revision;
}

void Marks::assign(Node start, std::span<const FaceId> goals, const Obstacles& obstacles) {
    for (const Node node : marked_) marks_[node.index()] = 0;
    marked_.clear();
    goals_.clear();
    has_blocked_ = !obstacles.blocked.empty();
    if (has_blocked_ && portals_revision_ != graph_.log.revision) sort_portals();
    if (!obstacles.empty()) {
        add(obstacles.blocked, blocked, start);
        add(obstacles.occupied, occupied, start);
        add(obstacles.zones, zone, start);
    }
    for (const FaceId face : goals) {
        const Node node = graph_.node(face);
        if (!graph_.is_open(node) || has(node, blocked | occupied | goal)) continue;
        marks_[marked_.emplace_back(node).index()] |= goal;
        goals_.push_back(node);
    }
}

bool Marks::cuts_corner(Node from, Node to, Ticks cost) const {
    if (!graph_.is_lattice() || graph_.map.grid().kind != GridKind::square8) return false;
    const Position a = graph_.position(from);
    const Position b = graph_.position(to);
    if (a.col == b.col || a.row == b.row) return false;
    if (!graph_.links_out.of(from).empty() &&
        std::ranges::binary_search(portals_, std::tuple{from, to, cost}))
        return false;
    const auto is_free = [&](Position side) {
        return graph_.is_open(graph_.node_at(side)) && !has(graph_.node_at(side), blocked);
    };
    return !passes_corner(graph_.rules.rule_set().diagonals, is_free({a.col, b.row}),
                          is_free({b.col, a.row}));
}

}  // namespace wayfield::detail
