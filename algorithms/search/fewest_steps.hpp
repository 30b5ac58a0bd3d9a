// The route of the fewest steps, whatever they cost: a label counts steps, and so does the budget.
#pragma once

#include "search/budget.hpp"
#include "search/face_kind.hpp"

namespace wayfield::detail {

struct StepMoves {
    const Query& query;

    [[nodiscard]] Ticks pose() const { return budget_ticks(TickScale{}, query.options->budget); }
    static Ticks usual_step() { return 1; }
    static Ticks at_start() { return 0; }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        if (query.marks.has(Node{state}, Marks::zone)) return;
        query.for_each_move(Node{state}, [&](Node next, Ticks /*cost*/) { offer(next.index(), label + 1); });
    }

    [[nodiscard]] Ticks finish(Path& /*path*/) const { return query.cost_of_trail(); }
};

using FewestSteps = FaceKind<StepMoves>;

}  // namespace wayfield::detail
