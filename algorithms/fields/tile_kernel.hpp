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
    Slack overflow_margin;  // The job's.
    /// The graph's step tables in the field's ticks, capped at `max_top`. Each has 256 entries.
    /// Unused with a plane of prices.
    std::array<std::array<Slack, 256>, 4> tables{};
};

/// A tile's slacks, row after row with no gaps.
template <class Slack>
using TileCopy = std::array<Slack, std::size_t{tile_rows} * row_alignment>;

/// How a tile differs from an earlier copy. A face is *kept* if it is reached, and has not changed.
template <class Slack>
struct TileChange {
    Slack least_changed = 0;  // The least slack that is new, or 0.
    unsigned kept_rows = 0;   // A bit for each row with a kept face.
    bool keeps_left = false;  // Whether the outer columns have one.
    bool keeps_right = false;
};

/// The kernel for the instruction set that is chosen at run time.
template <class Slack>
struct TileKernel {
    int columns = 0;  // One vector.
    /// `corner` is the tile's top-left node. It has fewer than `tile_rows` rows at the map's bottom.
    /// Returns false if it wrote a slack of `overflow_margin` or less.
    bool (*relax)(const SweepContext<Slack>& context, std::size_t corner, int rows,
                  Offers<Slack>& offers) = nullptr;
    void (*copy)(const Slack* corner, std::ptrdiff_t stride, int rows, TileCopy<Slack>& copy) = nullptr;
    /// Takes `amount` from each slack that differs from the copy, down to 0.
    TileChange<Slack> (*take_back)(Slack* corner, std::ptrdiff_t stride, int rows,
                                   const TileCopy<Slack>& copy, Slack amount) = nullptr;
};

template <class Slack>
TileKernel<Slack> choose_tile_kernel(const CompiledGraph& graph);

/// For a continuous field, whose sources never change: it can only `relax`.
TileKernel<std::int64_t> choose_eikonal_kernel();

}  // namespace wayfield::detail
