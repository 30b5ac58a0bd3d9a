// Mends patches around changed nodes. Every piece of a patch that has split holds one of those, so searches
// from them run in step until all but one have met or run out. The work is that of the smaller pieces.
#pragma once

#include "regions/patches.hpp"

namespace wayfield::detail {

class PatchRepair {
public:
    /// False, with the patches spoilt, if labelling anew would be quicker.
    [[nodiscard]] bool run(const CompiledGraph& graph, const MoveFilter& filter,
                           std::span<const Node> changed, Patches& patches);

private:
    /// The search from one changed node.
    struct Front {
        std::vector<Node> found;
        std::size_t expanded = 0;
        std::uint32_t leader = 0;   // The front that stands for all that have met.
        std::uint32_t working = 0;  // In a leader: how many of those have not run out.
    };

    [[nodiscard]] std::uint32_t& label(Node node) const {
        return patches_->labels[graph_->face(node).index()];
    }
    std::uint32_t new_label();
    void move_to(Node node, std::uint32_t to);
    std::uint32_t leader_of(std::uint32_t front);
    void advance(std::uint32_t front, std::uint32_t patch);
    bool split(std::uint32_t patch, std::span<const Node> seeds);
    void merge(Node a, Node b);

    const CompiledGraph* graph_ = nullptr;
    const MoveFilter* filter_ = nullptr;
    Patches* patches_ = nullptr;
    ZeroedArray<std::uint32_t> finders_;  // By node, during a split: 1 + the front that found it.
    std::vector<Front> fronts_;
    std::size_t working_groups_ = 0;
    std::vector<std::pair<std::uint32_t, Node>> by_patch_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> shrunk_;
    std::vector<std::uint32_t> spare_labels_;
};

}  // namespace wayfield::detail
