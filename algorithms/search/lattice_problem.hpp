// A* toward one goal on a lattice whose moves are all in its stencil. It offers the same states in the same
// order as the general problem, but finds a face's position once, and tests all its neighbours without
// branching. A search that counts steps needs the offers that only tie, too.
#pragma once

#include "search/best_first.hpp"

#include <wayfield/detail/estimator.hpp>

namespace wayfield::detail {

template <bool offers_ties>
class LatticeProblem {
public:
    static bool suits(const CompiledGraph& graph) {
        return graph.is_lattice() && graph.links_out.empty() && graph.heights.empty() &&
               !graph.prices_by_node && graph.map.grid().wrap == Wrap::none;
    }

    LatticeProblem(const CompiledGraph& graph, const BestFirst& loop, const Estimator& estimator, Node start,
                   Node goal)
        : graph_(graph),
          loop_(loop),
          estimator_(estimator),
          kind_(graph.map.grid().kind),
          goal_node_(goal),
          goal_(to_coordinate(kind_, graph.position(goal))),
          offered_(graph.position(start)) {
        for (std::size_t heading = 0; heading < headings.size(); ++heading)
            tables_[heading] = graph.step_table(static_cast<int>(heading));
    }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) {
        const Cell* const cells = graph_.cells.data();
        const unsigned own = cells[state];
        const Ticks leaving = graph_.charges_leaving ? -1 : 0;
        std::array<Ticks, 8> labels;
        unsigned improved = 0;
        for (std::size_t heading = 0; heading < labels.size(); ++heading) {
            const State next = state + graph_.offsets[heading];
            labels[heading] =
                label + tables_[heading][cells[next] >> 8U] + (tables_[heading][own >> 8U] & leaving);
            improved |= static_cast<unsigned>(labels[heading] - (offers_ties ? 1 : 0) < loop_.known(next))
                        << heading;
        }
        const Position at = graph_.position(Node{state});
        for (improved &= own; improved != 0; improved &= improved - 1) {
            const auto heading = static_cast<std::size_t>(std::countr_zero(improved));
            offered_ = at + headings[heading];
            offer(state + graph_.offsets[heading], labels[heading]);
        }
    }

    /// It is asked only for the face that was just offered.
    [[nodiscard]] Ticks estimate(State /*state*/) const {
        return estimator_.between(to_coordinate(kind_, offered_), goal_);
    }
    [[nodiscard]] bool is_goal(State state) const { return state == goal_node_.index(); }

private:
    const CompiledGraph& graph_;
    const BestFirst& loop_;
    const Estimator& estimator_;
    GridKind kind_;
    Node goal_node_;
    Coordinate goal_;
    Position offered_;
    std::array<const Ticks*, 8> tables_{};
};

}  // namespace wayfield::detail
