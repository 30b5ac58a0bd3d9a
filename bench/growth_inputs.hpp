// The text of generated files, for jobs that must grow about linearly.
#pragma once

#include <functional>
#include <string>

#include <wayfield/grid.hpp>

namespace wayfield::bench {

/// `piece(0)`, `piece(1)` and so on, one after the other.
std::string repeated(int count, const std::function<std::string(int)>& piece);
/// The side of a square with about so many cells.
int side_for(int cells);

std::string text_map(int columns, int rows, const std::function<char(Position)>& terrain);
std::string open_map(int columns, int rows);
/// CSV with so many seeded positions in each row.
std::string random_rows(int rows, int positions, Position size, unsigned seed);

/// GeoJSON: a square of 3 `side` + 1 units, with `side` by `side` holes that keep a unit from its rim.
std::string polygon_with_holes(int side);
/// GeoJSON: a strip, `corners` / 2 units long and about 10 wide, whose long sides are saws.
std::string jagged_polygon(int corners);
/// OBJ: equal ramps, each exactly over the one before.
std::string stacked_ramps(int count);
/// OBJ: a disc of triangles round one vertex.
std::string triangle_fan(int count);
/// TMX: a square with an object on each tile, all of one class and each with its own name.
std::string tiled_objects(int side);
/// TMX: a row of tiles, each of a terrain of its own: t0, t1 and so on.
std::string tiled_terrains(int count);

}  // namespace wayfield::bench
