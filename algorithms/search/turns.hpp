// Labels for routes by turns: the turn, and then the points spent in it. An earlier label is never worse on a
// face where a unit can wait. It cannot wait on an occupied face, so a leg across such faces counts as one
// step.
#pragma once

#include "search/face_kind.hpp"
#include "search/state_kind.hpp"
#include "search/turn_clock.hpp"

namespace wayfield::detail {

/// `Space` is `FaceSpace`, or a reference to a `StateSpace`.
template <class Space>
class Turns {
public:
    Turns(Query& query, Space states) : space(states), query_(query), marks_(query.marks) {}

    Ticks pose() {
        clock_ = TurnClock{query_};
        return max_distance;
    }
    /// An edit can change the ticks in which points are counted.
    bool keeps_labels() {
        const TurnClock before = std::exchange(clock_, TurnClock{query_});
        return before == clock_;
    }
    [[nodiscard]] Ticks usual_step() const {
        return std::max<Ticks>(1, in_labels(query_.graph.summary.typical_step));
    }
    [[nodiscard]] Ticks in_labels(Ticks cost) const { return clock_.in_labels(cost); }
    [[nodiscard]] Ticks at_start() const { return clock_.at_start(); }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) {
        list_legs(state);
        space.fit(query_.loop);
        for (const Leg& leg : legs_) {
            if (const auto arrival = after(state, label, leg)) offer(leg.end, *arrival, leg.steps);
        }
    }

    /// Adds the occupied faces to the trail of free ones, and fills in the path's turns and points.
    Ticks finish(std::vector<State>& trail, Path& path);

    Space space;

private:
    struct Leg {
        State end = 0;
        Ticks cost = 0;
        std::uint32_t steps = 1;  // Counted only on graphs with free moves.
        bool is_one_move = true;
    };
    struct LegProblem;

    /// The label on arrival at the end of a leg; nothing if no turn can pay for it.
    [[nodiscard]] std::optional<Ticks> after(State from, Ticks label, const Leg& leg) const;
    /// The free faces that one step, or several across occupied faces, lead to.
    void list_legs(State from);

    Query& query_;
    Marks& marks_;
    TurnClock clock_;
    std::vector<Leg> legs_;
    std::vector<State> free_trail_;
    std::optional<BestFirst> leg_loop_;
};

class FaceTurns : public Turns<FaceSpace> {
public:
    explicit FaceTurns(Query& query) : Turns(query, FaceSpace{query}) {}

    Ticks finish(Path& path);

private:
    std::vector<State> trail_;
};

using ByTurns = FaceKind<FaceTurns>;
using StatesByTurns = StateKind<Turns<StateSpace&>>;

}  // namespace wayfield::detail
