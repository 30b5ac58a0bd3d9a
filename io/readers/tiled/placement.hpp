// Where a Tiled map's cells and objects lie, in the editor's pixels.
#pragma once

#include <wayfield/io/read_map.hpp>
#include <wayfield/layout.hpp>

#include "readers/tiled/layers.hpp"

namespace wayfield::io::tiled {

GridKind grid_kind(const Element& map);
Layout pixel_layout(const Element& map);

/// Adds the face under the middle of each object as a place, under the object's name and its class.
/// The result's map must have the pixel layout. Its tiles are drawn `tile_offset` away from that.
void place_objects(const Element& map, const std::vector<Layer>& layers, Point tile_offset, MapFile& result);

}  // namespace wayfield::io::tiled
