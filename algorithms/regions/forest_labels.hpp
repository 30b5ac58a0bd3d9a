// Settles in constant time most questions of what leads to what in a graph without cycles.
//
// Each vertex hangs from the one before it on a longest route, so a chain stays whole, whatever shortcuts
// run beside it. The trees are numbered so that each subtree is a range, all of which its root leads to
// (Agrawal, Borgida and Jagadish, 1989). And a vertex leads to another only if the span of all the numbers
// that it reaches holds the other's span.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace wayfield::detail {

class ForestLabels {
public:
    ForestLabels() = default;
    /// Precondition: all the arcs into a vertex come before any out of it.
    ForestLabels(std::size_t vertex_count, std::span<const std::pair<std::uint32_t, std::uint32_t>> arcs);

    [[nodiscard]] bool surely_leads(std::uint32_t from, std::uint32_t to) const {
        return labels_[to].number - labels_[from].number < labels_[from].subtree_size;
    }
    [[nodiscard]] bool may_lead(std::uint32_t from, std::uint32_t to) const {
        const Label& a = labels_[from];
        const Label& b = labels_[to];
        return a.depth <= b.depth && a.lowest <= b.lowest && a.highest >= b.highest;
    }

private:
    struct Label {
        std::uint32_t depth = 0;
        std::uint32_t number = 0;
        std::uint32_t subtree_size = 1;
        std::uint32_t lowest = 0;  // Of the numbers that it reaches.
        std::uint32_t highest = 0;
    };

    std::vector<Label> labels_;
};

}  // namespace wayfield::detail
