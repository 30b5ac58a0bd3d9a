#pragma once

#include "pictures/face_colours.hpp"
#include "pictures/stage.hpp"

namespace wayfield::io {

/// Gives each pixel in a row of a storey's panel the colour of the face at its middle, if there is one.
void paint_face_pixels(const Stage& stage, const FaceColours& colours, int storey, int row,
                       std::span<Colour> pixels);

}  // namespace wayfield::io
