// Relaxes one tile of a lattice to its fixed point with vector instructions.
#pragma once

#include <array>

#include "fields/field_data.hpp"

namespace wayfield::detail {

inline constexpr int tile_rows = 16;

/// For a tile and the eight around it, by row and then column: the greatest slack that the tile
/// offers to a face there that has less, or 0.
template <class Slack>
using Offers = std::array<std::array<Slack, 3>, 3>;

template <class Slack>
struct SweepContext {
    const FieldJob& job;
    Slack* slacks;
    /// One more step from a slack this low might be lost. 0 when that is what a budget asks for.
    Slack overflow_margin;
    /// The graph's step tables in the field's ticks, capped at `max_top`. Each has 256 entries.
    /// Unused with a plane of prices.
    std::array<std::array<Slack, 256>, 4> tables{};
};

/// The kernel for the instruction set that is chosen at run time.
template <class Slack>
struct TileKernel {
    int columns = 0;  // One vector.
    /// `corner` is the tile's top-left node. It has fewer than `tile_rows` rows at the map's bottom.
    /// Returns false if it wrote a slack of `overflow_margin` or less.
    bool (*relax)(const SweepContext<Slack>& context, std::size_t corner, int rows,
                  Offers<Slack>& offers) = nullptr;
};

template <class Slack>
TileKernel<Slack> choose_tile_kernel(const CompiledGraph& graph);

}  // namespace wayfield::detail
