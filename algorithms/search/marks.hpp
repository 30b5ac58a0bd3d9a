#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/range.hpp>

#include "support/zeroed_array.hpp"

namespace wayfield::detail {

/// One query's goals and obstacles, by node, and the moves that they leave.
class Marks {
public:
    enum Mark : std::uint8_t {
        goal = 1,
        blocked = 2,
        occupied = 4,
        zone = 8,
        shut_goal = 16,  ///< It would be a goal if an edit opened it.
        crossed = 32     ///< Its moves have been read, though the loop has no label for it.
    };

    explicit Marks(const CompiledGraph& graph) : graph_(graph), marks_(graph.nodes.count) {}
    /// Precondition: the other's graph has as many nodes.
    Marks(const CompiledGraph& graph, Marks&& other)
        : graph_(graph), marks_(std::move(other.marks_)), marked_(std::move(other.marked_)) {}

    /// Keeps only the goals on which a move can end.
    void assign(Node start, std::span<const FaceId> goals, const Obstacles& obstacles);
    /// Precondition: it is occupied.
    void note_crossed(Node node) { marks_[node.index()] |= crossed; }

    [[nodiscard]] bool has(Node node, unsigned any_of) const { return (marks_[node.index()] & any_of) != 0; }
    [[nodiscard]] std::span<const Node> goals() const { return goals_; }

    template <class Visit>
    void for_each_move(Node node, const Visit& visit) const {
        graph_.for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
            if (!has_blocked_) return void(visit(next, cost));
            if (const std::optional<Ticks> left = cost_among_blocked(node, next, cost)) visit(next, *left);
        });
    }

private:
    void add(std::span<const FaceId> faces, Mark mark, Node except);
    /// Nothing if the move is barred. A diagonal may have to go the dearer way round its corner.
    [[nodiscard]] std::optional<Ticks> cost_among_blocked(Node from, Node to, Ticks cost) const;

    const CompiledGraph& graph_;
    ZeroedArray<std::uint8_t> marks_;
    std::vector<Node> marked_;
    std::vector<Node> goals_;
    std::vector<FaceId> covering_;
    bool has_blocked_ = false;
};

}  // namespace wayfield::detail
