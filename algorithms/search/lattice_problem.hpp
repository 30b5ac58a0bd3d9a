// A* toward one goal on a lattice whose moves are all in its stencil. It offers the same states in the same
// order as the general problem, but finds a face's position once, and tests all its neighbours without
// branching. A search that counts steps needs the offers that only tie, too.
#pragma once

#include "search/query.hpp"

namespace wayfield::detail {

template <bool offers_ties>
class LatticeProblem {
public:
    explicit LatticeProblem(const Query& query)
        : graph_(query.graph),
          loop_(query.loop),
          estimator_(query.estimator),
          kind_(graph_.map.grid().kind),
          goal_node_(query.marks.goals().front()),
          goal_(to_coordinate(kind_, graph_.nodes.position(goal_node_))) {
        for (std::size_t heading = 0; heading < headings.size(); ++heading)
            tables_[heading] = graph_.metric.step_table(static_cast<int>(heading));
    }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        const Cell* const cells = graph_.topology.cells.data();
        const unsigned own = cells[state];
        std::array<Ticks, 8> labels;
        unsigned improved = 0;
        const Ticks leaving = graph_.metric.charges_leaving ? -1 : 0;
        const auto try_four_from = [&](std::size_t first) {
            for (std::size_t heading = first; heading < first + 4; ++heading) {
                const State next = state + graph_.nodes.offsets[heading];
                labels[heading] =
                    label + tables_[heading][cells[next] >> 8U] + (tables_[heading][own >> 8U] & leaving);
                improved |= static_cast<unsigned>(labels[heading] - (offers_ties ? 1 : 0) < loop_.known(next))
                            << heading;
            }
        };
        try_four_from(0);
        if ((own & 0xF0U) != 0) try_four_from(4);  // Squares of four neighbours have no others.
        const Position at = graph_.nodes.position(Node{state});
        for (improved &= own; improved != 0; improved &= improved - 1) {
            const auto heading = static_cast<std::size_t>(std::countr_zero(improved));
            offer.with_estimate(state + graph_.nodes.offsets[heading], labels[heading],
                                [&] { return estimate_at(at + headings[heading]); });
        }
    }

    [[nodiscard]] Ticks estimate(State state) const {
        return estimate_at(graph_.nodes.position(Node{state}));
    }
    [[nodiscard]] bool is_goal(State state) const { return state == goal_node_.index(); }

private:
    [[nodiscard]] Ticks estimate_at(Position at) const {
        return estimator_.between(to_coordinate(kind_, at), goal_);
    }

    const CompiledGraph& graph_;
    const BestFirst& loop_;
    const Estimator& estimator_;
    GridKind kind_;
    Node goal_node_;
    Coordinate goal_;
    std::array<const Ticks*, 8> tables_{};
};

}  // namespace wayfield::detail
