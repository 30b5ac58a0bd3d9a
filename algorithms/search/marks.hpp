#pragma once

#include "obstacles/move_filter.hpp"

namespace wayfield::detail {

/// One query's goals, and the faces on which its moves must or must not end, by node.
class Marks {
public:
    enum Mark : std::uint8_t {
        goal = 1,
        occupied = 2,
        zone = 4,
        shut_goal = 8,  ///< It would be a goal if an edit opened it.
        crossed = 16    ///< Its moves have been read, though the loop has no label for it.
    };

    explicit Marks(const CompiledGraph& graph) : graph_(graph), marks_(graph.nodes.count) {}
    /// Precondition: the other's graph has as many nodes.
    Marks(const CompiledGraph& graph, Marks&& other)
        : graph_(graph), marks_(std::move(other.marks_)), marked_(std::move(other.marked_)) {}

    /// Keeps only the goals on which a move can end, by the filter as it is now.
    void assign(Node start, std::span<const FaceId> goals, const Obstacles& obstacles,
                const MoveFilter& filter);
    /// Precondition: it is occupied.
    void note_crossed(Node node) { marks_[node.index()] |= crossed; }

    [[nodiscard]] bool has(Node node, unsigned any_of) const { return (marks_[node.index()] & any_of) != 0; }
    [[nodiscard]] std::span<const Node> goals() const { return goals_; }

private:
    void add(std::span<const FaceId> faces, Mark mark, Node except);

    const CompiledGraph& graph_;
    ZeroedArray<std::uint8_t> marks_;
    std::vector<Node> marked_;
    std::vector<Node> goals_;
    std::vector<FaceId> covering_;
};

}  // namespace wayfield::detail
