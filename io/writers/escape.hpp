// Makes text from users' files stay text in each format that we write.
#pragma once

#include <string>
#include <string_view>

namespace wayfield::io {

/// For XML and HTML, in content and in attributes.
std::string escape_markup(std::string_view text);

}  // namespace wayfield::io
