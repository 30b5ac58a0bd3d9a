#include "files/csv_splitter.hpp"

#include <utility>

#include "files/strings.hpp"

namespace wayfield::io {

bool CsvSplitter::split(std::string_view row, char separator) {
    fields_.clear();
    unquoted_.resize(row.size());
    char* out = unquoted_.data();
    const char* start = out;
    bool is_quoted = false;
    bool has_text = false;  // After which a quote opens nothing, as in 12" pipe.
    for (std::size_t i = 0; i < row.size(); ++i) {
        const char c = row[i];
        if (c >= '0' && c <= '9') {  // The usual character, which needs no other test.
            *out++ = c;
            has_text = true;
        } else if (c == '"' && is_quoted && row.substr(i + 1).starts_with('"')) {
            *out++ = row[++i];
            has_text = true;
        } else if (c == '"' && (is_quoted || !has_text)) {
            is_quoted = !is_quoted;
        } else if (c == separator && !is_quoted) {
            fields_.emplace_back(std::exchange(start, out), out);
            has_text = false;
        } else {
            *out++ = c;
            has_text = has_text || !is_blank(c);
        }
    }
    fields_.emplace_back(start, out);
    return !is_quoted;
}

}  // namespace wayfield::io
