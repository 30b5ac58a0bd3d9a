// Where no goal can be reached: takes the faces in order of cost, and remembers the first that lies nearest
// to a goal.
#pragma once

#include "search/aim.hpp"
#include "search/nearest_target.hpp"

namespace wayfield::detail {

class NearestAim final : public Aim {
public:
    explicit NearestAim(const Query& query) : Aim(query), targets_(query.graph) {}

    /// Precondition: there is a target. They may be blocked.
    void head_for(std::span<const FaceId> targets) {
        targets_.assign(targets);
        nearest_ = query_.start;
        gap_ = infinity;
    }

    /// On a lattice, no face can be nearer than a neighbour.
    bool is_goal(Node node) override {
        if (query_.marks.has(node, Marks::occupied)) return false;
        if (const double gap = targets_.gap(node, gap_); gap < gap_) {
            nearest_ = node;
            gap_ = gap;
        }
        return query_.graph.is_lattice() && gap_ <= 1;
    }

    [[nodiscard]] Node nearest() const { return nearest_; }

private:
    NearestTarget targets_;
    Node nearest_;
    double gap_ = infinity;
};

}  // namespace wayfield::detail
