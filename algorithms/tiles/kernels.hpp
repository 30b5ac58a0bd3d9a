// The vector work of the searches on tiles. Each kernel gives the same result on every instruction set.
#pragma once

#include "obstacles/move_filter.hpp"
#include "tiles/tile_grid.hpp"

namespace wayfield::detail {

/// The rows of a tile whose labels have been lowered from outside, and the best of them to begin with.
struct FreshRows {
    void add(Place place) { bits |= 1U << (place / tile_side); }

    unsigned bits = 0;
    int first = 0;
};

/// Some lanes of a line, and the least of their keys or of the others'.
struct KeyedLanes {
    unsigned lanes = 0;
    Ticks key = 0;
};

/// A row of a cell's matrix, and the label to add to it.
struct MatrixRow {
    const Line* costs;
    Ticks label;
};

/// A share by which costs count as dearer than they are: one in 2 to this power.
using Leeway = int;
inline constexpr Leeway no_leeway = 63;

/// A bound on the rest of the way from a line of potentials: `offset` minus them, or plus them, less the
/// leeway.
struct PotentialBound {
    std::size_t table;
    Ticks offset;
    Leeway leeway;
};

struct TileKernels {
    /// Those of the instruction set that is chosen at run time.
    static TileKernels choose();

    /// Lowers the labels along the tile's moves (`from`) or against them (`toward`), until none can fall.
    /// Returns the rows that have changed, with the fresh ones. The filter is null, or not idle.
    unsigned (*sweep)(const CompiledGraph&, const MoveFilter*, const Tile&, Direction, TileLabels&,
                      FreshRows);
    /// The least sum of two labels of one face.
    Ticks (*least_sum)(const TileLabels&, const TileLabels&);

    /// The costs within the tile between its `ports`, of which there are whole lines. Row i of the matrix has
    /// those from port i. A port outside the tile's faces has none.
    void (*connect)(const CompiledGraph&, const Tile&, std::span<const Place> ports, Line* matrix);
    /// The least of the rows plus their labels.
    void (*spread)(std::span<const MatrixRow>, Leeway, std::span<Line> offers);
    /// For each row of a matrix, the least of its costs plus the labels of their ends.
    void (*gather)(const Line* matrix, Leeway, std::span<const Line> labels, std::span<Line> offers);

    /// Of the lanes, those whose label plus rest is at most the threshold, and the least key of the others.
    KeyedLanes (*due_lanes)(const Line& labels, const Line& rests, unsigned lanes, Ticks threshold);
    /// Takes the offers that are lower, and returns their lanes and their least label plus rest.
    KeyedLanes (*take_offers)(Line& labels, const Line& rests, const Line& offers);
    /// The greatest of 0 and the bounds. Even tables are subtracted, and odd ones added.
    void (*bound_rests)(const Line* potentials, std::span<const PotentialBound>, Line& rests);
};

}  // namespace wayfield::detail
