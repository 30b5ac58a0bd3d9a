// Stored moves, in tiles of consecutive nodes, so that a change moves only the links of one tile.
#pragma once

#include <ranges>

#include <wayfield/detail/copy_on_write.hpp>
#include <wayfield/detail/nodes.hpp>
#include <wayfield/detail/ticks.hpp>

namespace wayfield::detail {

/// A move that is stored, as seen from `here`.
struct Link {
    Node here;
    Node there;
    Ticks cost = 0;

    friend auto operator<=>(const Link&, const Link&) = default;
};

class LinkTable {
public:
    LinkTable() = default;
    LinkTable(std::span<const Link> links, std::size_t node_count);

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// In an order that depends on the edits.
    [[nodiscard]] auto all() const {
        return tiles_.items() | std::views::transform(&Tile::links) | std::views::join;
    }
    /// Sorted, whatever the edits that led here, so that ties break alike.
    [[nodiscard]] std::span<const Link> of(Node node) const {
        if (empty()) return {};
        const std::uint32_t place = node.index() % tile_nodes;
        return tile_of(node.index()).between(place, place + 1);
    }
    /// Calls `visit(link)` for the nodes from `first` up to `end`.
    template <class Visit>
    void for_each_between(Node first, Node end, const Visit& visit) const {
        for (std::uint32_t node = first.index(); node < end.index() && !empty();) {
            const std::uint32_t place = node % tile_nodes;
            const std::uint32_t count = (std::min)(tile_nodes - place, end.index() - node);
            for (const Link& link : tile_of(node).between(place, place + count)) visit(link);
            node += count;
        }
    }

    /// GCC drops a call that only prefetches, unless it is inlined.
    [[gnu::always_inline]] void prefetch(Node node) const {
        if (!empty()) __builtin_prefetch(&directory_[node.index() / tile_nodes]);
    }
    void insert(const Link& link);
    /// Precondition: the table has it.
    void erase(const Link& link);

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    static constexpr std::uint32_t tile_nodes = 16;

    struct Tile {
        [[nodiscard]] std::span<const Link> between(std::uint32_t first, std::uint32_t end) const {
            return {links.data() + starts[first], links.data() + starts[end]};
        }

        std::vector<Link> links;
        std::array<std::uint32_t, tile_nodes + 1> starts{};
    };

    [[nodiscard]] const Tile& tile_of(std::uint32_t node) const {
        return tiles_[directory_[node / tile_nodes]];
    }
    Tile& tile_to_change(Node node);

    std::size_t size_ = 0;
    std::size_t node_count_ = 0;
    SharedArray<std::uint32_t> directory_;  // Places in `tiles_`, whose first stays empty.
    SharedArray<Tile> tiles_;
};

}  // namespace wayfield::detail
