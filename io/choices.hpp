// The words by which flags, rules files, saved maps and Python choose the values of enumerations.
#pragma once

#include <wayfield/io/read_map.hpp>
#include <wayfield/path_finder.hpp>

#include "files/strings.hpp"

namespace wayfield::io {

/// In the order of the enumeration.
using Words = std::vector<std::string>;

inline Words words_for(Algorithm /*any*/) {
    return {"auto", "astar", "dijkstra", "bfs", "jps"};
}
inline Words words_for(Diagonals /*any*/) {
    return {"no-corner-cutting", "one-open", "always", "never"};
}
inline Words words_for(Direction /*any*/) {
    return {"from", "toward"};
}
inline Words words_for(Facing /*any*/) {
    Words words;
    for (int number = 0; number <= static_cast<int>(Facing::north_east); ++number)
        words.push_back(to_string(static_cast<Facing>(number)));
    return words;
}
inline Words words_for(HeightUnit /*any*/) {
    return {"metres", "feet"};
}
inline Words words_for(CoordinateSystem::Kind /*any*/) {
    return {"projected", "lonlat", "web-mercator"};
}
inline Words words_for(PartKind /*any*/) {
    return {to_string(PartKind::face), to_string(PartKind::edge), to_string(PartKind::vertex)};
}
inline Words words_for(Piece::Role /*any*/) {
    return {"ground", "hidden", "object"};
}
inline Words words_for(Pixels /*any*/) {
    return {"dark", "grey", "colours"};
}
inline Words words_for(Polygons::Role /*any*/) {
    return {"face", "part", "hole"};
}
inline Words words_for(Relationship /*any*/) {
    return {detail::relationship_names.begin(), detail::relationship_names.end()};
}
inline Words words_for(Resampling /*any*/) {
    return {"nearest", "bilinear", "cubic", "average"};
}
inline Words words_for(StepCost /*any*/) {
    return {"enter", "mean"};
}
inline Words words_for(StepLength /*any*/) {
    return {"unit", "world"};
}
inline Words words_for(Tiling /*any*/) {
    return {to_string(Tiling::square), to_string(Tiling::hex), to_string(Tiling::triangle)};
}
inline Words words_for(Voids /*any*/) {
    return {"block", "fill"};
}
inline Words words_for(Wrap /*any*/) {
    return {"none", "x", "y", "xy"};
}

template <class Enum>
std::string word_for(Enum value) {
    return words_for(value).at(static_cast<std::size_t>(value));
}

/// Throws `Error`, calling the choice by `what`, for another word.
template <class Enum>
Enum parse_choice(std::string_view what, std::string_view word) {
    const Words words = words_for(Enum{});
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) detail::fail("unknown ", what, " '", word, "'; choose from ", listed(words));
    return static_cast<Enum>(found - words.begin());
}

}  // namespace wayfield::io
