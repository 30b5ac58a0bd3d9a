#include <wayfield/detail/link_table.hpp>

#include <algorithm>
#include <numeric>

namespace wayfield::detail {

LinkTable::LinkTable(std::span<const Link> links, std::size_t node_count)
    : size_(links.size()), node_count_(node_count) {
    if (links.empty()) return;
    std::vector<std::uint32_t> directory(node_count / tile_nodes + 1);
    for (const Link& link : links) directory[link.here.index() / tile_nodes] = 1;
    std::uint32_t tile_count = 1;
    for (std::uint32_t& entry : directory) entry = entry == 0 ? 0 : tile_count++;

    // A counting sort. Filling each row from its end leaves `starts` at the rows' starts.
    std::vector<Tile> tiles(tile_count);
    const auto tile_for = [&](Node node) -> Tile& { return tiles[directory[node.index() / tile_nodes]]; };
    for (const Link& link : links) ++tile_for(link.here).starts[link.here.index() % tile_nodes];
    for (Tile& tile : tiles) {
        std::partial_sum(tile.starts.begin(), tile.starts.end(), tile.starts.begin());
        tile.links.resize(tile.starts.back());
    }
    for (const Link& link : links | std::views::reverse) {
        Tile& tile = tile_for(link.here);
        tile.links[--tile.starts[link.here.index() % tile_nodes]] = link;
    }
    for (Tile& tile : tiles) {
        for (std::size_t row = 0; row < tile_nodes; ++row)
            std::sort(tile.links.begin() + tile.starts[row], tile.links.begin() + tile.starts[row + 1]);
    }
    directory_ = SharedArray{std::move(directory)};
    tiles_ = SharedArray{std::move(tiles)};
}

LinkTable::Tile& LinkTable::tile_to_change(Node node) {
    directory_.grow_to(node_count_ / tile_nodes + 1);
    const std::size_t entry = node.index() / tile_nodes;
    if (directory_[entry] == 0) {
        tiles_.grow_to(std::max<std::size_t>(tiles_.size(), 1) + 1);
        directory_.to_change()[entry] = static_cast<std::uint32_t>(tiles_.size() - 1);
    }
    return tiles_.to_change()[directory_[entry]];
}

void LinkTable::insert(const Link& link) {
    Tile& tile = tile_to_change(link.here);
    tile.links.insert(std::ranges::upper_bound(tile.links, link), link);
    for (std::uint32_t& start : std::span{tile.starts}.subspan(link.here.index() % tile_nodes + 1)) ++start;
    ++size_;
}

void LinkTable::erase(const Link& link) {
    Tile& tile = tile_to_change(link.here);
    tile.links.erase(std::ranges::lower_bound(tile.links, link));
    for (std::uint32_t& start : std::span{tile.starts}.subspan(link.here.index() % tile_nodes + 1)) --start;
    --size_;
}

std::size_t LinkTable::memory_bytes() const {
    std::size_t total = directory_.memory_bytes() + tiles_.memory_bytes();
    for (const Tile& tile : tiles_.items()) total += tile.links.capacity() * sizeof(Link);
    return total;
}

}  // namespace wayfield::detail
