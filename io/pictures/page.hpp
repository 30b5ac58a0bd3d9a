#pragma once

#include <wayfield/io/picture.hpp>

namespace wayfield::io {

/// The bytes of an interactive page.
std::string paint_page(const Picture& picture);

}  // namespace wayfield::io
