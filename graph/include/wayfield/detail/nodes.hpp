// How a graph numbers its faces. On a lattice the rows are padded with blocked cells, and the neighbours of
// a square, hex or triangle all lie among the eight cells around it. On other maps a node is a face.
#pragma once

#include <array>

#include <wayfield/grid.hpp>
#include <wayfield/ids.hpp>

namespace wayfield::detail {

using Node = Id<struct NodeTag>;

/// Heading h is opposite to h ^ 1, and h / 2 is its axis.
inline constexpr std::array<Position, 8> headings{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

/// Rows are padded to blocks of this, but for thin maps, so that vector kernels need no bounds tests.
inline constexpr int row_alignment = 16;

constexpr int in_whole_blocks(int columns) {
    return (columns + row_alignment - 1) / row_alignment * row_alignment;
}

/// All but `count` is for lattices alone.
struct Nodes {
    static Nodes of(const Grid& grid);

    [[nodiscard]] Node at(Position place) const {
        return Node{first + static_cast<std::uint32_t>(place.row - origin.row) * stride +
                    static_cast<std::uint32_t>(place.col - origin.col)};
    }
    [[nodiscard]] Position position(Node node) const {
        const std::uint32_t index = node.index() - first;
        return {origin.col + static_cast<int>(index % stride), origin.row + static_cast<int>(index / stride)};
    }
    [[nodiscard]] Node neighbor(Node node, int heading) const {
        return Node{node.index() + offsets[static_cast<std::size_t>(heading)]};
    }
    /// Its number if the rows had no padding.
    [[nodiscard]] std::size_t unpadded(Node node) const {
        const std::uint32_t index = node.index() - first;
        return index - index / stride * (stride - columns);
    }

    std::size_t count = 0;
    Position origin{};
    std::uint32_t columns = 0;
    std::uint32_t stride = 0;
    std::uint32_t first = 0;
    std::array<std::uint32_t, 8> offsets{};  // By heading, modulo 2^32.
};

}  // namespace wayfield::detail
