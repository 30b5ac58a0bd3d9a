// Paints layers of marks in a still picture, as web/viewer does on a page.
#pragma once

#include "pictures/layer.hpp"
#include "pictures/viewport.hpp"

namespace wayfield::io {

void paint_layer(Canvas& canvas, const Layer& layer, const Viewport& view);
/// One of its marks, for the legend.
void paint_key(Canvas& canvas, const Layer& layer, Point center);

}  // namespace wayfield::io
