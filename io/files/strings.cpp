#include "files/strings.hpp"

#include <algorithm>

#include <wayfield/detail/numbers.hpp>

namespace wayfield::io {

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(unwanted)));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = start;
        while (end < text.size() && !is_blank(text[end])) ++end;
        if (end > start) found.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return found;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
        pieces.push_back(text.substr(start, text.find(separator, start) - start));
    }
    return pieces;
}

std::string lowercase(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string extension_of(const std::filesystem::path& path) {
    return lowercase(path.extension().string());
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    return '\'' + std::string{text.substr(0, longest)} + (text.size() > longest ? "...'" : "'");
}

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 30;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) list += (i == 0 ? "" : ", ") + names[i];
    if (names.size() > most) list += " and " + std::to_string(names.size() - most) + " more";
    return names.empty() ? "none" : list;
}

std::optional<double> parse_price(std::string_view text) {
    const auto price = detail::parse_number<double>(trim(text));
    return price >= 0 ? price : std::nullopt;
}

}  // namespace wayfield::io
