#include "search/marks.hpp"

#include <wayfield/clearance.hpp>

namespace wayfield::detail {

void Marks::add(std::span<const FaceId> faces, Mark mark, Node except) {
    covering_.assign(faces.begin(), faces.end());
    add_covering_positions(graph_, covering_);
    for (const FaceId face : covering_) {
        if (graph_.node(face) != except) marks_[marked_.emplace_back(graph_.node(face)).index()] |= mark;
    }
}

void Marks::assign(Node start, std::span<const FaceId> goals, const Obstacles& obstacles,
                   const MoveFilter& filter) {
    for (const Node node : marked_) marks_[node.index()] = 0;
    marked_.clear();
    goals_.clear();
    if (!obstacles.occupied.empty()) add(obstacles.occupied, occupied, start);
    if (!obstacles.zones.empty()) add(obstacles.zones, zone, start);
    for (const FaceId face : goals) {
        const Node node = graph_.node(face);
        if (has(node, occupied | goal)) continue;
        marks_[marked_.emplace_back(node).index()] |= filter.is_open(node) ? goal : shut_goal;
        if (filter.is_open(node)) goals_.push_back(node);
    }
}

}  // namespace wayfield::detail
