// What the readers share for maps of several floors.
#pragma once

#include "readers/map_file.hpp"

namespace wayfield::io {

/// One map of these floors, from 0 up, with all their layers and notes.
MapFile stack_floors(std::vector<MapFile> floors);

/// Reads "COL,ROW,FLOOR" on any grid, and "@X,Y,FLOOR" on one of several floors. Nothing for other text.
/// Throws `Error` for a place off the map, and for a point without a floor where there are several.
std::optional<FaceId> parse_on_floor(const Map& map, std::string_view text);

/// Joins the faces that the map marks in a usual way: `<` under `>`, and what is called stairs, ramp or lift.
void add_usual_stairways(MapFile& file);
/// Throws `Error` for marks that join nothing.
void add_stairways(MapFile& file, const StairMarks& marks);

}  // namespace wayfield::io
