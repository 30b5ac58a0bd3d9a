#pragma once

#include "pictures/stage.hpp"

namespace wayfield::io {

struct WalkPiece {
    Segment line;  // In pixels.
    int storey = 0;
};

/// The picture's walk, from its start on. There is at least one piece, unless there is no walk.
std::vector<WalkPiece> pieces_of_walk(const Stage& stage);

}  // namespace wayfield::io
