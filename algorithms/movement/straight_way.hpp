#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

struct StraightWay {
    double dearest_price = 0;  // Of the faces entered.
    bool costs_extra = false;
};

/// Nothing if a traveller cannot go straight between two centres of a lattice: if the line touches a blocked
/// face, a wall, a one-way edge or the rim, even at a point. `to` may lie beyond a seam, but no line goes all
/// the way round the map.
std::optional<StraightWay> straight_way(const FaceGraph& graph, Position from, Position to);

}  // namespace wayfield::detail
