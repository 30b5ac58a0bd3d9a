#include "analysis/skeleton.hpp"

#include <wayfield/detail/diagonal_moves.hpp>

#include "plan/planner.hpp"

namespace wayfield::detail {
namespace {

bool blocking_bars_diagonals(const FaceGraph& graph) {
    const Diagonals rule = graph.rules().rule_set().diagonals;
    return may_have_diagonals(graph.compiled()) && rule != Diagonals::always && rule != Diagonals::never;
}

/// Precondition: the move is a diagonal of the graph.
std::optional<Leap> as_leap(const FaceGraph& bare, Diagonals rule, const Move& move) {
    const Map& map = bare.map();
    const auto sides = sides_of_diagonal(map, map.position(move.from), map.position(move.to));
    if (!sides) return std::nullopt;
    Leap leap{move.from, move.to, {}};
    std::size_t ways_round = 0;
    for (const Position at : std::set{(*sides)[0], (*sides)[1]}) {
        const std::optional<FaceId> side = map.find_face(at);
        if (!side || !bare.is_open(*side)) continue;
        leap.sides.push_back(*side);
        ways_round += bare.move_cost(move.from, *side) + bare.move_cost(*side, move.to) != infinity ? 1 : 0;
    }
    // Where one open side is enough for the diagonal, any of them may be the last.
    const std::size_t needed = rule == Diagonals::one_open ? leap.sides.size() : 1;
    return ways_round < needed ? std::optional{std::move(leap)} : std::nullopt;
}

}  // namespace

Skeleton::Skeleton(const FaceGraph& graph) : bare(graph) {
    if (!blocking_bars_diagonals(graph)) return;
    require_support(Solver::by_edges, graph.compiled().summary.features & ~Features{Feature::scaled_steps},
                    "cuts among diagonals");
    bare = FaceGraph{graph.map(), Rules{graph.rules()}.diagonals(Diagonals::never)};
    const RuleSet& rules = graph.rules().rule_set();
    if (rules.climb_up != infinity && rules.climb_down != infinity && !rules.transitions.bars_any() &&
        !rules.has_slopes())
        return;
    for (const FaceId face : graph.map().faces()) {
        for (const Move move : graph.moves_from(face)) {
            if (bare.move_cost(move.from, move.to) != infinity) continue;
            if (auto leap = as_leap(bare, rules.diagonals, move)) leaps.push_back(*std::move(leap));
        }
    }
}

FaceGraph Skeleton::with_leaps() const {
    if (leaps.empty()) return bare;
    Rules rules = bare.rules();
    for (const Leap& leap : leaps) rules.portal(leap.from, leap.to, 1);
    return FaceGraph{bare.map(), std::move(rules)};
}

void Skeleton::refuse(const char* question) const {
    fail(question, " cannot be found exactly: the diagonal from ", bare.map().label(leaps.front().from),
         " to ", bare.map().label(leaps.front().to),
         " needs open faces beside it, but slopes or transitions bar the way over them; set diagonals to "
         "'never' or 'always', or give those a finite cost");
}

}  // namespace wayfield::detail
