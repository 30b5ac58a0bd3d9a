// The moves that one unit's blocked faces, added costs and shut gates leave of a graph's. It only bars moves
// or makes them dearer, so every bound of the graph still holds.
//
// A byte for each node says what may touch the moves into it, so the other moves cost one test.
#pragma once

#include "obstacles/gate_table.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

/// Above every step.
inline constexpr Ticks no_move = max_distance;

class MoveFilter {
public:
    /// `gated` is the graph whose gates it shuts, if any. `graph` is then the ungated one of that.
    explicit MoveFilter(const CompiledGraph& graph, std::optional<FaceGraph> gated = {})
        : graph_(&graph), gated_(std::move(gated)) {}
    /// On `moves_for` the graph and these obstacles, of which the caller keeps a copy.
    static MoveFilter of(const FaceGraph& graph, const Obstacles& obstacles);

    /// Reads the obstacles, and the gates as they are now. Nothing but a gate blocks `except`.
    /// Throws `Error` for a cost that is negative, too large or too fine.
    void assign(const Obstacles& obstacles, std::optional<Node> except = {});
    /// Takes other gates for shut than the permissions do, while the list lasts or until `assign`.
    void shut_instead(const GateTable::Shut& shut) { other_shut_ = &shut; }

    [[nodiscard]] const GateTable& gates() const { return gates_; }
    /// Whether it leaves all moves as they are.
    [[nodiscard]] bool is_idle() const { return !has_gates_ && flagged_.empty(); }
    /// No route that repeats no face pays more than this beyond the graph's costs, but for edges' extras.
    [[nodiscard]] Ticks added_in_all() const { return added_in_all_; }
    [[nodiscard]] bool is_open(Node node) const {
        return graph_->is_open(node) && (is_idle() || !shuts(node));
    }
    /// Bit i says whether moves into the i-th node from this one may be changed. Precondition: it is not
    /// idle, and the count is at most 16.
    [[nodiscard]] unsigned touched_from(Node first, int count) const;
    /// The headings from which moves of the stencil into such a node may be changed.
    [[nodiscard]] unsigned touched_headings(Node node) const {
        const bool is_only_beside = (flags_[node.index()] & ~(beside_blocked | beside_gate)) == 0;
        return graph_->topology.stencil_moves(node) & (is_only_beside ? diagonal_headings : 0xFFU);
    }

    /// What a move of the graph costs the unit, or `no_move`. Precondition: it is not idle.
    [[nodiscard]] Ticks cost(Node from, Node to, Ticks usual) const {
        return (flags_[from.index()] | flags_[to.index()]) == 0 ? usual : changed_cost(from, to, usual);
    }

    /// The same for a move that leads out of its near end (`from`) or into it, even if the filter is idle.
    [[nodiscard]] Ticks cost(const Link& move, Direction direction) const {
        if (is_idle()) return move.cost;
        return direction == Direction::from ? cost(move.here, move.there, move.cost)
                                            : cost(move.there, move.here, move.cost);
    }

    /// As `CompiledGraph::for_each_move`.
    template <class Visit>
    void for_each_move(Node node, Direction direction, const Visit& visit) const {
        const bool keeps_all = is_idle();
        graph_->for_each_move(node, direction, [&](Node other, Ticks usual) {
            if (keeps_all) return void(visit(other, usual));
            const Ticks left =
                direction == Direction::from ? cost(node, other, usual) : cost(other, node, usual);
            if (left != no_move) visit(other, left);
        });
    }

    /// `no_move` if there is none.
    [[nodiscard]] Ticks cheapest_move(Node from, Node to) const;
    /// By the cheapest move for each step. Throws `Error` if the sum does not fit.
    [[nodiscard]] Ticks cost_of(std::span<const Node> route) const;

    /// Those that may bear on the moves from one node to another.
    [[nodiscard]] std::vector<GateTable::Number> gates_between(Node from, Node to) const;

private:
    enum Flag : std::uint8_t {
        blocked = 1,
        dearer = 2,
        beside_blocked = 4,  // A diagonal or a round unit's move into it may pass a blocked face.
        gated = 8,
        passage_end = 16,
        beside_gate = 32,
        of_the_gates = gated | passage_end | beside_gate
    };

    static constexpr unsigned diagonal_headings = 0xF0;

    void follow_gates();
    void flag(Node node, Flag flag, std::vector<Node>& list);
    void flag_beside(Node node, Flag flag, std::vector<Node>& list);
    void add_costs(std::span<const AddedCost> costs);
    void narrow_doorways(std::optional<Node> except);

    [[nodiscard]] bool is_shut(const GateTable::Number* gate) const {
        return gate != nullptr && (other_shut_ != nullptr ? *other_shut_ : shut_)[*gate] != 0;
    }
    [[nodiscard]] const GateTable::Number* gate_on(Node node) const {
        return (flags_[node.index()] & gated) != 0 ? value_at(gates_.on_faces, node) : nullptr;
    }
    [[nodiscard]] const GateTable::Number* gate_between(Node a, Node b) const {
        return (flags_[a.index()] & flags_[b.index()] & passage_end) != 0
                   ? value_at(gates_.on_passages, GateTable::Pair{std::minmax(a, b)})
                   : nullptr;
    }
    [[nodiscard]] bool shuts(Node node) const {
        return (flags_[node.index()] & blocked) != 0 || is_shut(gate_on(node));
    }
    /// The two faces that a diagonal passes between. Nothing for other steps.
    [[nodiscard]] std::optional<std::array<Node, 2>> sides_of(Node from, Node to) const;
    [[nodiscard]] Ticks changed_cost(Node from, Node to, Ticks usual) const;
    /// A diagonal may have to go the dearer way round its corner.
    [[nodiscard]] Ticks cost_round_corner(Node from, Node to, std::array<Node, 2> sides, Ticks usual) const;

    /// The same between polygons that touch only at a point.
    [[nodiscard]] Ticks cost_through_corner(Node from, Node to, Ticks usual) const;

    const CompiledGraph* graph_;
    std::optional<FaceGraph> gated_;
    ZeroedArray<std::uint8_t> flags_;  // Made when the first is set.
    bool has_diagonals_ = false;
    bool has_touching_ = false;

    std::vector<Node> flagged_;
    std::vector<FaceId> covering_;
    std::vector<FaceId> narrowing_;              // The blocked faces, sorted, if the unit minds doorways.
    std::vector<std::pair<Node, Ticks>> added_;  // Sorted.
    Ticks added_in_all_ = 0;

    GateTable gates_;
    bool has_gates_ = false;
    std::optional<std::uint64_t> gate_revision_;
    std::vector<Node> flagged_by_gates_;
    GateTable::Shut shut_;
    const GateTable::Shut* other_shut_ = nullptr;
};

/// The ticks of a cost that a query adds to a step. Throws `Error`, which names it, unless they hold it.
Ticks added_ticks(const CompiledGraph& graph, double cost, const char* what);

}  // namespace wayfield::detail
