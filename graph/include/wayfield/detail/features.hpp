// What a compiled graph holds beyond the plainest one: squares or hexes, open or blocked, at one price.
//
// A method lists the features that it supports, and never those that it refuses. So a feature that is added
// here sends its graphs to the general methods, until a faster one learns it.
#pragma once

#include <wayfield/detail/enum_set.hpp>

namespace wayfield::detail {

enum class Feature : std::uint8_t {
    polygons,
    triangles,
    wrapping,
    diagonals,
    corner_cutting,     ///< A diagonal may pass a blocked face.
    staggered_corners,  ///< A staggered grid has diagonals, which are links.
    prices,             ///< The open faces have more than one.
    continuous_prices,  ///< More than a cell can tell apart.
    mean_prices,        ///< A step pays for the face that it leaves, too.
    step_lengths,       ///< Not all headings have the same length.
    uneven_steps,       ///< Straight steps differ, or a diagonal costs no more than one or no less than two.
    free_moves,
    huge_costs,  ///< The cost of a route over all faces might not fit.
    heights,     ///< Climbing adds to the moves of the stencil.
    edge_rules,
    portals,
    links,          ///< Some moves lie outside the stencil.
    packed_rows,    ///< A narrow map's rows are not padded to whole blocks.
    no_open_lines,  ///< The open faces are not kept as lines of bits.
    roads,          ///< A link to a neighbour may cost less than the prices of its faces say.
    scaled_steps    ///< Slopes scale or bar steps, or a lattice's lengths change from row to row.
};

using Features = EnumSet<Feature>;

}  // namespace wayfield::detail
