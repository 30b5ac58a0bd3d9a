// What the reader, the writer and the checker of scenarios share. A map without columns and rows has its
// faces in one row, by their numbers.
#pragma once

#include <wayfield/io/scenario.hpp>

namespace wayfield::io {

inline Position scenario_size(const Map& map) {
    return map.has_rows() ? Position{map.grid().columns, map.grid().rows}
                          : Position{static_cast<int>(map.face_count()), 1};
}

inline Position scenario_position(const Map& map, FaceId face) {
    return map.has_rows() ? map.position(face) : Position{static_cast<int>(face.index()), 0};
}

inline FaceId scenario_face(const Map& map, Position at) {
    if (map.has_rows()) return map.face(at.col, at.row);
    if (at.row != 0)
        detail::fail("this map has no rows, so x must be a face's number and y must be 0, not ", at.row);
    return FaceId{map.checked_index(PartKind::face, at.col)};
}

template <class Item>
std::vector<Item> evenly_spaced(const std::vector<Item>& all, std::optional<std::size_t> most) {
    std::vector<Item> chosen(std::min(most.value_or(all.size()), all.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i)
        chosen[i] = all[(2 * i + 1) * all.size() / (2 * chosen.size())];
    return chosen;
}

/// Nothing if each listed length is the true optimum. Otherwise the first line that is wrong, and the grid
/// that suits the lengths better, if any does.
std::optional<std::string> explain_wrong_lengths(const Scenario& scenario, const FaceGraph& graph,
                                                 const Progress& progress);

/// As `Scenario::find_map`, but nothing if the map is not there.
std::optional<std::filesystem::path> map_beside(const Scenario& scenario);

}  // namespace wayfield::io
