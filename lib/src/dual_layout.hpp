// Where the dual of a lattice lies in the world.
#pragma once

#include <wayfield/layout.hpp>

namespace wayfield::detail {

// Hexes and triangles share their (u, v) space. A dual's squares lie half a face back.
Layout dual_layout(const Layout& original, Tiling tiling);
Layout original_layout(const Layout& dual, Tiling tiling);

/// Whether all steps that change the column and the row alike are equally long, as a graph needs of a
/// lattice. A shear may break that.
bool has_one_length_an_axis(GridKind kind, const Layout& layout);

}  // namespace wayfield::detail
