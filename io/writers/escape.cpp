#include "writers/escape.hpp"

#include <iomanip>
#include <sstream>

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/numbers.hpp>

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

std::string double_quoted(std::string_view text) {
    return (std::ostringstream{} << std::quoted(text, '"', '"')).str();
}

std::string csv_text(std::string_view text) {
    const std::size_t start = text.find_first_not_of(' ');
    const bool may_run = start != std::string_view::npos && text.find_first_of("=+-@\t\r", start) == start &&
                         !detail::parse_number<double>(text);
    const std::string field = detail::concat(may_run ? "'" : "", text);
    return field.find_first_of(",;\"\t\r\n") == std::string::npos ? field : double_quoted(field);
}

std::string dot_text(std::string_view text) {
    return (std::ostringstream{} << std::quoted(text)).str();
}

}  // namespace wayfield::io
