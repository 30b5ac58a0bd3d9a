// The answer of a picture, in words.
#pragma once

#include "pictures/stage.hpp"

namespace wayfield::io {

/// Empty if the picture holds no answer.
std::string caption_of(const Stage& stage);
bool has_caption(const Picture& picture);

/// Such as "metres". Empty unless the picture names one, or it is known.
std::string cost_unit(const Picture& picture);

inline const std::vector<FaceId>& drawn_path(const Picture& picture) {
    return picture.path.empty() && picture.answer ? picture.answer->faces : picture.path;
}

}  // namespace wayfield::io
