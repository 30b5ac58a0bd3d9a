#include "lattice_moves.hpp"

namespace wayfield::detail {

bool LatticeMoves::is_open(Position at) const {
    at = grid_.wrapped(at);
    return grid_.contains(at) && graph_.is_open(graph_.node_at(at));
}

double LatticeMoves::step_extra(Position from, Position to, bool diagonal) const {
    const bool carries_climb = extras_.heights() != nullptr && graph_.heights.empty();
    const double climb = carries_climb ? extras_.climb(face_near(from), face_near(to)) : 0;
    if (!diagonal)
        return climb + (extras_.has_crossings() ? extras_.crossing(face_near(from), face_near(to)) : 0);
    const auto way = [&](Position side) {
        return WayRound{is_open(side), graph_.extra_by_way_of(from, side, to)};
    };
    return climb +
           corner_extra(graph_.rules.rule_set().diagonals, way({to.col, from.row}), way({from.col, to.row}));
}

void LatticeMoves::redo(Position at, std::vector<Link>& links) const {
    const Node node = graph_.node_at(at);
    Cell& cell = graph_.cells[node.index()];
    cell &= 0xFF00U;
    if (!graph_.is_open(node)) return;
    const bool is_plain = !extras_.has_crossings() && extras_.heights() == nullptr;
    for (unsigned offered = graph_.offered_headings(at); offered != 0; offered &= offered - 1) {
        const int heading = std::countr_zero(offered);
        const Position to = at + headings[static_cast<std::size_t>(heading)];
        if (!is_open(to)) continue;
        const bool diagonal = heading >= 4 && grid_.kind == GridKind::square8;
        const Node next = graph_.node_at(grid_.wrapped(to));
        const double extra = is_plain && !diagonal ? 0 : step_extra(at, to, diagonal);
        if (extra == infinity || next == node) continue;
        if (extra == 0 && (is_plain || step_extra(to, at, diagonal) == 0) && grid_.contains(to)) {
            cell |= static_cast<Cell>(1U << heading);
        } else {
            const Ticks cost = graph_.stencil_cost(node, next, heading) + graph_.scale.step_ticks(extra);
            if (cost > max_step) graph_.scale.fail_overflow();
            links.push_back({node, next, cost});
        }
    }
}

}  // namespace wayfield::detail
