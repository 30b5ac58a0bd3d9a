#include "regions/forest_labels.hpp"

#include <algorithm>

namespace wayfield::detail {

ForestLabels::ForestLabels(std::size_t vertex_count,
                           std::span<const std::pair<std::uint32_t, std::uint32_t>> arcs)
    : labels_(vertex_count) {
    std::vector<std::size_t> parent_arcs(vertex_count, arcs.size());
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        const auto [from, to] = arcs[i];
        if (labels_[from].depth < labels_[to].depth) continue;
        labels_[to].depth = labels_[from].depth + 1;
        parent_arcs[to] = i;
    }
    // A vertex's number is at first counted from its parent's.
    for (std::size_t i = arcs.size(); i-- > 0;) {
        const auto [from, to] = arcs[i];
        if (parent_arcs[to] != i) continue;
        labels_[to].number = labels_[from].subtree_size;
        labels_[from].subtree_size += labels_[to].subtree_size;
    }
    std::uint32_t numbered = 0;
    for (Label& label : labels_) {
        if (label.depth == 0) label.number = std::exchange(numbered, numbered + label.subtree_size);
    }
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        const auto [from, to] = arcs[i];
        if (parent_arcs[to] == i) labels_[to].number += labels_[from].number;
    }

    for (Label& label : labels_) label.lowest = label.highest = label.number;
    for (std::size_t i = arcs.size(); i-- > 0;) {
        const auto [from, to] = arcs[i];
        labels_[from].lowest = std::min(labels_[from].lowest, labels_[to].lowest);
        labels_[from].highest = std::max(labels_[from].highest, labels_[to].highest);
    }
}

}  // namespace wayfield::detail
