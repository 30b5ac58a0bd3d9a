// All that a picture shows, whatever it is drawn on.
#pragma once

#include "pictures/colouring.hpp"
#include "pictures/layer.hpp"
#include "pictures/stage.hpp"

namespace wayfield::io {

struct Scene {
    Colouring colouring;  // `of` takes the stage's filled faces.
    Layers layers;        // None is empty.
};

/// Valid while the stage lives.
Scene compose(const Stage& stage);

}  // namespace wayfield::io
