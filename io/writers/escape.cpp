#include "writers/escape.hpp"

#include <wayfield/detail/message.hpp>

namespace wayfield::io {

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (std::string_view{"<>&\"'\t\n\r"}.find(c) != std::string_view::npos) {
            escaped += detail::concat("&#", static_cast<int>(c), ';');
        } else if (c >= 0 && c < ' ') {
            escaped += "\xEF\xBF\xBD";  // XML 1.0 has no way to write other control characters.
        } else {
            escaped += c;
        }
    }
    return escaped;
}

}  // namespace wayfield::io
