// The cheapest route: a label is a cost.
#pragma once

#include "search/budget.hpp"
#include "search/face_kind.hpp"

namespace wayfield::detail {

struct CostMoves {
    const Query& query;

    [[nodiscard]] Ticks pose() const { return budget_ticks(query.graph.metric.scale, query.options->budget); }
    [[nodiscard]] Ticks usual_step() const { return query.graph.summary.typical_step; }
    static Ticks at_start() { return 0; }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        if (query.marks.has(Node{state}, Marks::zone)) return;
        query.for_each_move(Node{state}, [&](Node next, Ticks cost) { offer(next.index(), label + cost); });
    }

    [[nodiscard]] Ticks finish(Path& /*path*/) const { return query.loop.label(query.trail.back().index()); }
};

/// Takes a tuned problem where the planner has chosen one.
class Cheapest : public FaceKind<CostMoves> {
public:
    using FaceKind::FaceKind;

    Outcome advance(Aim& aim, std::size_t expansions) override;
};

}  // namespace wayfield::detail
