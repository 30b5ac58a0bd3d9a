// Fills a block of a field at once, where every step costs the same.
#pragma once

#include <array>

#include "fields/field_data.hpp"

namespace wayfield::detail {

inline constexpr int block_side = 64;

/// A line of faces along one side of a block, just outside it, with one more at each end.
using RimLine = std::array<std::int32_t, block_side + 2>;

/// The steps that leave a block by each of its sides.
inline constexpr std::array<Position, 4> block_sides{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

struct FloodedBlock {
    Node corner;  // At its top left.
    // Whether the blocks beside it may have slacks. Their columns are slow to read.
    bool has_left;
    bool has_right;
};

struct FloodJob {
    const CompiledGraph& graph;
    std::int32_t* slacks;
    std::int32_t step;   // Its cost.
    std::int32_t floor;  // No slack may be as low as this.
    FloodedBlock block;
    FloodedBlock next;  // It is fetched meanwhile.
};

/// Gives a whole block that has no slacks yet all that it can take from the faces around it. `offers` gets,
/// by side, the slack that it has for each of those faces which has less, or 0. False if it has done nothing,
/// since the slacks would not be few enough whole steps apart.
using BlockFlood = bool (*)(const FloodJob& job, std::array<RimLine, 4>& offers);

/// Null if the instruction set has no vectors. Precondition: the graph is of squares with four neighbours or
/// of hexes, and its stencil has every move between open neighbours.
BlockFlood choose_block_flood(const CompiledGraph& graph);

}  // namespace wayfield::detail
