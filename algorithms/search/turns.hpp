// Labels for routes by turns: the turn, and then the points spent in it. An earlier label is never worse on a
// face where a unit can wait. It cannot wait on an occupied face, so a leg across such faces counts as one
// step.
#pragma once

#include <wayfield/path_finder.hpp>

#include "search/best_first.hpp"
#include "search/marks.hpp"

namespace wayfield::detail {

class Turns {
public:
    struct Leg {
        Node end;
        Ticks cost = 0;
        std::uint32_t steps = 1;  // Counted only on graphs with free moves.
    };

    Turns(const CompiledGraph& graph, const Marks& marks) : graph_(graph), marks_(marks) {}

    /// Throws `Error` unless the points are finite, and those of a turn more than 0.
    void reset(double turn_points, double points_left);

    [[nodiscard]] Ticks at_start() const { return most_ - first_; }
    /// The label on arrival at the end of a leg; nothing if no turn can pay for it.
    [[nodiscard]] std::optional<Ticks> after(Ticks label, Ticks cost, Node end) const;
    /// The free faces that one step, or several across occupied faces, lead to.
    const std::vector<Leg>& legs_from(Node node);

    /// Adds the occupied faces to a trail of free ones, and fills in the path's turns and points.
    void spell_out(const BestFirst& loop, std::vector<Node>& trail, Path& path);

private:
    struct LegProblem;

    [[nodiscard]] Ticks period() const { return most_ + 2; }

    const CompiledGraph& graph_;
    const Marks& marks_;
    Ticks each_ = 0;
    Ticks first_ = 0;
    Ticks most_ = 0;  // Spending is counted up to this, and 1 more marks a turn that a zone has ended.
    std::pair<double, double> points_;
    std::vector<Leg> legs_;
    std::optional<BestFirst> leg_loop_;
    bool used_leg_loop_ = false;
};

}  // namespace wayfield::detail
