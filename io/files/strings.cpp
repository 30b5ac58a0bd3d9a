#include "files/strings.hpp"

#include <algorithm>

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/range/iterator_range.hpp>

#include <wayfield/detail/letter_case.hpp>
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
    found.reserve(4);
    // boost::split would add a tenth to the time of reading a mesh.
    for (std::string_view::iterator end = text.begin(); end != text.end();) {
        const std::string_view::iterator start =
            std::find_if(end, text.end(), [](char c) { return !is_blank(c); });
        end = std::find_if(start, text.end(), [](char c) { return is_blank(c); });
        if (start != end) found.emplace_back(start, end);
    }
    return found;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    boost::split(pieces, text, [separator](char c) { return c == separator; });
    return pieces;
}

std::string lowercase(std::string_view text) {
    return detail::in_lower_case(std::string{text});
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
    std::string list =
        boost::join(boost::make_iterator_range_n(names.begin(), std::min(names.size(), most)), ", ");
    if (names.size() > most) list += " and " + std::to_string(names.size() - most) + " more";
    return names.empty() ? "none" : list;
}

std::optional<double> parse_price(std::string_view text) {
    const auto price = detail::parse_number<double>(trim(text));
    return price >= 0 ? price : std::nullopt;
}

}  // namespace wayfield::io
