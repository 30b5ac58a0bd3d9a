#pragma once

#include <string>

#include "pictures/bitmap.hpp"

namespace wayfield::io {

/// The bytes of a PNG file, which are the same on any number of threads.
std::string encode_png(const Bitmap& image);

}  // namespace wayfield::io
