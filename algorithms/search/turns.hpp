// Labels for routes by turns: the turn, and then the points spent in it. An earlier label is never worse on a
// face where a unit can wait. It cannot wait on an occupied face, so a leg across such faces counts as one
// step.
#pragma once

#include "search/face_kind.hpp"

namespace wayfield::detail {

class Turns {
public:
    explicit Turns(Query& query) : query_(query), graph_(query.graph), marks_(query.marks) {}

    /// Throws `Error` unless the points are finite, and those of a turn more than 0.
    Ticks pose();
    /// An edit can change the ticks in which points are counted.
    bool keeps_labels();
    [[nodiscard]] Ticks usual_step() const {
        return std::max<Ticks>(1, in_labels(graph_.summary.typical_step));
    }
    [[nodiscard]] Ticks in_labels(Ticks cost) const { return grain_ == 1 ? cost : cost / grain_; }
    [[nodiscard]] Ticks at_start() const { return most_ - first_; }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) {
        for (const auto& [next, cost, steps] : legs_from(Node{state})) {
            if (const auto arrival = after(label, cost, next)) offer(next.index(), *arrival, steps);
        }
    }

    /// Adds the occupied faces to the trail of free ones, and fills in the path's turns and points.
    Ticks finish(Path& path);

private:
    struct Leg {
        Node end;
        Ticks cost = 0;
        std::uint32_t steps = 1;  // Counted only on graphs with free moves.
    };
    struct LegProblem;

    /// The label on arrival at the end of a leg; nothing if no turn can pay for it.
    [[nodiscard]] std::optional<Ticks> after(Ticks label, Ticks cost, Node end) const;
    /// The free faces that one step, or several across occupied faces, lead to.
    const std::vector<Leg>& legs_from(Node node);
    [[nodiscard]] Ticks period() const { return most_ + 2; }

    Query& query_;
    const CompiledGraph& graph_;
    Marks& marks_;
    Ticks grain_ = 1;  // The graph's ticks in one of the labels'.
    Ticks each_ = 0;
    Ticks first_ = 0;
    Ticks most_ = 0;  // Spending is counted up to this, and 1 more marks a turn that a zone has ended.
    std::pair<double, double> points_;
    std::vector<Leg> legs_;
    std::vector<Node> free_trail_;
    std::optional<BestFirst> leg_loop_;
    bool used_leg_loop_ = false;
};

using ByTurns = FaceKind<Turns>;

}  // namespace wayfield::detail
