// The moves that one unit has over many turns: a graph's, under obstacles that last.
#pragma once

#include "obstacles/move_filter.hpp"

namespace wayfield::detail {

class UnitMoves {
public:
    UnitMoves(FaceGraph graph, Obstacles obstacles)
        : owner_(std::move(graph)),
          obstacles_(std::move(obstacles)),
          moves_(moves_for(owner_, obstacles_)),
          filter_(MoveFilter::of(owner_, obstacles_)) {
        // These end a turn, and hold up nobody for good.
        obstacles_.occupied.clear();
        obstacles_.zones.clear();
    }

    [[nodiscard]] const Obstacles& obstacles() const { return obstacles_; }
    /// The one whose ticks, summary and change log hold for these moves.
    [[nodiscard]] const CompiledGraph& graph() const { return moves_.compiled(); }
    [[nodiscard]] const MoveFilter& filter() const { return filter_; }

    /// False if edits have done more than the change log shows, so that it must be made anew.
    [[nodiscard]] bool follows_log() const {
        // The graph's own moves show what its gates do to a unit without permissions.
        return (obstacles_.permissions.empty() || gate_revision_ == owner_.gate_revision()) &&
               &moves_for(owner_, obstacles_).compiled() == &graph() &&
               places_ == graph().metric.scale.places();
    }

    [[nodiscard]] bool is_open(Node node) const { return filter_.is_open(node); }
    /// Throws `Error`, calling the face by `role`, if it is blocked.
    [[nodiscard]] Node open_node(FaceId face, const char* role) const {
        const Node node = graph().open_node(face, role);
        if (!is_open(node))
            fail("the ", role, ' ', graph().map.label(face), " is blocked by an obstacle or a gate");
        return node;
    }

    template <class Visit>
    void for_each_move(Node node, Direction direction, const Visit& visit) const {
        filter_.for_each_move(node, direction, visit);
    }
    /// `no_move` if there is none.
    [[nodiscard]] Ticks cheapest_move(Node from, Node to) const { return filter_.cheapest_move(from, to); }

    /// An upper bound, which stops at `max_distance`.
    [[nodiscard]] Ticks dearest_step() const {
        const Ticks usual = graph().summary.dearest_step;
        if (filter_.is_idle()) return usual;
        // A diagonal may have to go round its corner by two dear edges.
        return std::min(3 * std::min(usual, max_distance / 3) + filter_.added_in_all(), max_distance);
    }

private:
    FaceGraph owner_;
    Obstacles obstacles_;
    FaceGraph moves_;
    MoveFilter filter_;
    std::uint64_t gate_revision_ = owner_.gate_revision();
    int places_ = graph().metric.scale.places();
};

}  // namespace wayfield::detail
