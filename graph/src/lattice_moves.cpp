#include "lattice_moves.hpp"

namespace wayfield::detail {

const Numbers* needed_heights(const CompiledGraph& graph) {
    if (!graph.rules.rule_set().needs_heights()) return nullptr;
    const Numbers* const heights = face_heights(graph.map);
    if (heights == nullptr) fail("the rules price climbing or slopes, but the map's faces have no heights");
    return heights;
}

double extra_by_way_of(const CompiledGraph& graph, Position from, Position side, Position to) {
    if (!graph.tariff.has_crossings()) return 0;
    const auto face_near = [&](Position at) {
        return graph.map.find_face(graph.map.grid().wrapped(at)).value_or(FaceId{});
    };
    const FaceId between = face_near(side);
    if (!graph.tariff.may_have_passage(between)) return 0;
    return graph.tariff.crossing(face_near(from), between) + graph.tariff.crossing(between, face_near(to));
}

LatticeMoves::LatticeMoves(const CompiledGraph& graph)
    : graph_(graph),
      grid_(graph.map.grid()),
      linked_heights_(links_carry_climbs(graph.metric) ? needed_heights(graph) : nullptr) {}

bool LatticeMoves::is_open(Position at) const {
    at = grid_.wrapped(at);
    return grid_.contains(at) && graph_.is_open(graph_.nodes.at(at));
}

bool LatticeMoves::is_barred_slope(Node from, Node to, int heading) const {
    const Metric& metric = graph_.metric;
    return metric.slopes.matter() &&
           metric.slopes.bars(metric.rise(from, to) / graph_.run_length(from, to, heading));
}

double LatticeMoves::step_extra(Position from, Position to, bool diagonal, bool may_cross) const {
    const auto height = [&](Position at) { return (*linked_heights_)[face_near(at).index()]; };
    const double climb = linked_heights_ != nullptr ? graph_.metric.climb.cost(height(to) - height(from)) : 0;
    const double by_ends = climb + (may_cross ? graph_.tariff.transition(face_near(from), face_near(to)) : 0);
    if (!diagonal) return by_ends + (may_cross ? graph_.tariff.crossing(face_near(from), face_near(to)) : 0);
    const auto way = [&](Position side) {
        return WayRound{is_open(side), may_cross ? extra_by_way_of(graph_, from, side, to) : 0};
    };
    return by_ends +
           corner_extra(graph_.rules.rule_set().diagonals, way({to.col, from.row}), way({from.col, to.row}));
}

unsigned LatticeMoves::list(Position at, std::vector<Draft>& drafts) const {
    const Node node = graph_.nodes.at(at);
    const auto has_passage = [&](Position end) {
        return graph_.tariff.has_crossings() && graph_.tariff.may_have_passage(face_near(end));
    };
    const bool has_own_passage = has_passage(at);
    unsigned stencil = 0;
    for (unsigned offered = graph_.topology.offered_headings(at); offered != 0; offered &= offered - 1) {
        const int heading = std::countr_zero(offered);
        const Position to = at + headings[static_cast<std::size_t>(heading)];
        if (!is_open(to)) continue;
        const bool diagonal = heading >= 4 && grid_.kind == GridKind::square8;
        const Node next = graph_.nodes.at(grid_.wrapped(to));
        // Each edge that a move crosses, or passes at a corner, belongs to one of its ends.
        const bool may_cross = has_own_passage || (diagonal && has_passage(to));
        const bool is_plain = !may_cross && linked_heights_ == nullptr;
        const double extra = is_plain && !diagonal ? 0 : step_extra(at, to, diagonal, may_cross);
        if (extra == infinity || next == node || is_barred_slope(node, next, heading)) continue;
        const auto road =
            has_own_passage && !diagonal ? graph_.tariff.road(face_near(at), face_near(to)) : std::nullopt;
        if (extra == 0 && !road && (is_plain || step_extra(to, at, diagonal, may_cross) == 0) &&
            grid_.contains(to) && !is_barred_slope(next, node, heading)) {
            stencil |= 1U << heading;
        } else {
            drafts.push_back({node, next, extra, 0, heading, road});
        }
    }
    return stencil;
}

}  // namespace wayfield::detail
