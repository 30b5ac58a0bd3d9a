#include <wayfield/detail/nodes.hpp>

#include <algorithm>

namespace wayfield::detail {
namespace {

int padded_columns(const Grid& grid) {
    const int whole = in_whole_blocks(grid.columns);
    // A tall, thin map would be mostly padding. It gets one spare cell a row, and whole blocks only
    // where they add little.
    if (grid.columns <= 64 && grid.rows > 16 * grid.columns)
        return (2 * whole <= 3 * grid.columns ? whole : grid.columns) + 1;
    // One spare block a row keeps halos clear of the next row. An odd number of blocks keeps a
    // column's cells from all falling into the same cache sets.
    return ((whole / row_alignment + 1) | 1) * row_alignment;
}

}  // namespace

Nodes Nodes::of(const Grid& grid) {
    Nodes nodes;
    nodes.origin = grid.origin;
    nodes.columns = static_cast<std::uint32_t>(grid.columns);
    nodes.stride = static_cast<std::uint32_t>(padded_columns(grid));
    nodes.first = nodes.stride + row_alignment;
    for (std::size_t heading = 0; heading < headings.size(); ++heading) {
        nodes.offsets[heading] = static_cast<std::uint32_t>(headings[heading].row) * nodes.stride +
                                 static_cast<std::uint32_t>(headings[heading].col);
    }
    // Regions are labelled 64 cells at a time, also from the last row.
    nodes.count = nodes.first + std::size_t{nodes.stride} * static_cast<std::size_t>(grid.rows) +
                  std::max(nodes.stride, 64U);
    return nodes;
}

}  // namespace wayfield::detail
