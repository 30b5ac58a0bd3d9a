// A saved map as bytes in memory.
#pragma once

#include <iosfwd>

#include "readers/map_file.hpp"

namespace wayfield::io {

inline constexpr const char* saved_extension = ".wayfield";
inline constexpr const char* note_on_saved_rules =
    "the rules that were saved with this map, such as walls and portals, are left out; read_graph keeps them";

std::string to_saved_bytes(const Map& map, const Rules& rules = {});
/// Throws `Error` unless the bytes are one whole saved map.
MapFile from_saved_bytes(std::string_view bytes);
bool starts_as_saved_map(std::string_view bytes);
/// Takes as many bytes as the header declares, or as there are.
std::string take_saved_bytes(std::istream& in);

}  // namespace wayfield::io
