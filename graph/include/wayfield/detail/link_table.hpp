#pragma once

#include <span>
#include <vector>

#include <wayfield/detail/subset.hpp>
#include <wayfield/detail/ticks.hpp>
#include <wayfield/ids.hpp>

namespace wayfield::detail {

/// A face's index in a compiled graph. On a lattice it counts the padding too.
using Node = Id<struct NodeTag>;

/// A move that is stored, as seen from its `near` end.
struct Link {
    Node near;
    Node far;
    Ticks cost = 0;
};

/// Compressed rows, for only the nodes that have links.
class LinkTable {
public:
    LinkTable() = default;
    LinkTable(std::vector<Link> links, std::size_t node_count);

    [[nodiscard]] bool empty() const { return links_.empty(); }
    [[nodiscard]] std::span<const Link> all() const { return links_; }

    [[nodiscard]] std::span<const Link> of(Node node) const {
        if (empty() || !linked_.contains(node.index())) return {};
        const std::uint32_t row = linked_.rank(node.index());
        return {links_.data() + starts_[row], links_.data() + starts_[row + 1]};
    }
    /// The links of the nodes from `first` up to `end`. Precondition: the table is not empty.
    [[nodiscard]] std::span<const Link> between(Node first, Node end) const {
        return {links_.data() + starts_[linked_.rank(first.index())],
                links_.data() + starts_[linked_.rank(end.index())]};
    }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    Subset linked_;
    std::vector<std::size_t> starts_;
    std::vector<Link> links_;
};

}  // namespace wayfield::detail
