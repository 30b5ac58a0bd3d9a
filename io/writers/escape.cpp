#include "writers/escape.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/numbers.hpp>

#include "files/strings.hpp"

namespace wayfield::io {
namespace {

bool is_printable(boost::locale::utf::code_point character) {
    if (character < ' ') return character == '\t' || character == '\n' || character == '\r';
    // The codes for illegal and incomplete bytes end in FFFF and FFFE too.
    return (character & 0xFFFEU) != 0xFFFEU && (character < 0xFDD0U || character > 0xFDEFU);
}

/// In any country's way of writing it.
bool is_number_field(std::string_view text) {
    std::string digits{trim(text, " ")};
    std::erase_if(digits, [](char c) { return c == '.' || c == ','; });
    return std::isfinite(detail::parse_number<double>(digits).value_or(NAN));
}

/// "-1,-2" or "@3.5,1.5". It names no function, and must come back as a position.
bool is_position(std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::size_t first = text.starts_with('@') ? 1 : 0;
    return comma != std::string_view::npos && is_number_field(text.substr(first, comma - first)) &&
           is_number_field(text.substr(comma + 1));
}

}  // namespace

std::string printable(std::string_view text) {
    std::string clean;
    for (const char *at = text.data(), *end = at + text.size(); at != end;) {
        const char* const start = at;
        const auto character = boost::locale::utf::utf_traits<char>::decode(at, end);
        if (character >= boost::locale::utf::incomplete) at = start + 1;
        clean += is_printable(character) ? std::string_view{start, at} : "\xEF\xBF\xBD";
    }
    return clean;
}

std::string double_quoted(std::string_view text) {
    return '"' + boost::replace_all_copy(std::string{text}, "\"", "\"\"") + '"';
}

void append_csv_text(std::string& line, std::string_view text, char separator) {
    // Most fields of a large table are plain numbers.
    if (std::ranges::all_of(text, [](char c) { return (c >= '0' && c <= '9') || c == '.'; })) {
        line += text;
        return;
    }
    const std::string_view start = trim(text, " \n").substr(0, 1);
    const auto is_numeric = [&] { return is_number_field(text) || is_position(text); };
    const bool may_run = start.find_first_of("=+-@\t\r") == 0 && !is_numeric();
    const std::string field = detail::concat(may_run ? "'" : "", text);
    // A spreadsheet may split at another separator than ours, but must keep a decimal comma's number.
    const auto splits = [](char c) { return c == ',' || c == ';' || c == '"' || (c != ' ' && is_blank(c)); };
    const bool is_plain = std::ranges::none_of(field, splits) || (separator != ',' && is_numeric());
    line += is_plain ? field : double_quoted(field);
}

std::string csv_text(std::string_view text, char separator) {
    std::string field;
    append_csv_text(field, text, separator);
    return field;
}

std::string dot_text(std::string_view text) {
    // Graphviz keeps backslashes as they are, but reads them in pairs. An odd one would take a quote or a
    // line end with it, and there is no way to write it but as two.
    std::string quoted = "\"";
    bool is_odd = false;
    for (const char c : printable(text)) {
        if (is_odd && (c == '"' || c == '\n')) quoted += '\\';
        if (c == '"') quoted += '\\';
        quoted += c;
        is_odd = c == '\\' && !is_odd;
    }
    return quoted += is_odd ? "\\\"" : "\"";
}

std::string latex_text(std::string_view text) {
    constexpr auto commands = std::to_array<std::pair<char, std::string_view>>({{'\\', "textbackslash"},
                                                                                {'^', "textasciicircum"},
                                                                                {'~', "textasciitilde"},
                                                                                {'<', "textless"},
                                                                                {'>', "textgreater"},
                                                                                {'|', "textbar"},
                                                                                {'`', "textasciigrave"},
                                                                                {'\'', "textquotesingle"},
                                                                                {'"', "texttt{\\char34}"}});
    std::string cell;
    for (const char c : printable(text)) {
        const auto* const command = std::ranges::find(commands, c, &std::pair<char, std::string_view>::first);
        // A row's end would take a first [ or * as its own, and -- or ,, would become one sign.
        const bool would_join =
            cell.empty() ? c == '[' || c == '*' : (c == '-' || c == ',') && cell.back() == c;
        if (would_join) cell += "{}";
        if (command != commands.end()) {
            cell += detail::concat('\\', command->second, "{}");
        } else if (std::string_view{"#$%&_{}"}.find(c) != std::string_view::npos) {
            cell += {'\\', c};
        } else if (!is_blank(c) && c != '\x7F') {
            cell += c;
        } else if (!cell.empty()) {
            cell += ' ';
        }
    }
    return cell;
}

}  // namespace wayfield::io
