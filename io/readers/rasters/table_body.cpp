#include "readers/rasters/table_body.hpp"

#include <array>
#include <ranges>
#include <set>

namespace wayfield::io {
namespace {

/// In lower case.
using Labels = std::vector<std::string>;

Labels labels_of(const Fields& fields) {
    Labels labels(fields.size());
    std::ranges::transform(fields, labels.begin(), [](std::string_view field) { return lowercase(field); });
    return labels;
}

/// From 0 or 1, after one prefix or none: V1, V2, V3.
bool counts_up(std::span<const std::string> labels) {
    if (labels.empty()) return false;
    const std::size_t prefix = labels[0].find_last_not_of("0123456789") + 1;
    if (prefix != 0 && table_number(labels[0])) return false;
    const std::size_t first = labels[0].ends_with('1') ? 1 : 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const std::string_view label = labels[i];
        if (!label.starts_with(std::string_view{labels[0]}.substr(0, prefix)) ||
            detail::parse_number<std::size_t>(label.substr(prefix)) != first + i)
            return false;
    }
    return true;
}

/// As a spreadsheet's columns: A, B, ... Z, AA.
bool is_lettered(std::span<const std::string> labels) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
        std::string letters;
        for (std::size_t rest = i + 1; rest > 0; rest = (rest - 1) / 26)
            letters.insert(letters.begin(), static_cast<char>('a' + (rest - 1) % 26));
        if (labels[i] != letters) return false;
    }
    return labels.size() > 1;
}

bool is_series(std::span<const std::string> labels) {
    return counts_up(labels) || is_lettered(labels);
}

bool is_series_of_words(std::span<const std::string> labels) {
    return is_series(labels) && !table_number(labels[0]);
}

/// Three letters in a row, unlike a wall drawn as XXX.
bool has_word(const Line& line) {
    const auto is_letter = [](char c) {
        return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
    };
    const std::string text = lowercase(line.text);
    for (std::size_t i = 2; i < text.size(); ++i) {
        const std::string_view three = std::string_view{text}.substr(i - 2, 3);
        if (std::ranges::all_of(three, is_letter) && text[i] != text[i - 1] && !table_number(three))
            return true;
    }
    return false;
}

/// Whether the line is a comment, or prose with the shape of neither a row nor a header of this width.
bool is_title(const Line& line, TableDialect& dialect, std::size_t width) {
    const Fields& fields = dialect.fields(line);
    if (fields.empty() || table_number(fields[0]) || !has_word(line)) return false;
    if (line.text.starts_with("# ")) return true;
    const bool has_shape = fields.size() == width || (fields.size() > 1 && fields.size() + 1 == width);
    return !has_shape && 2 * count_numbers(fields) <= fields.size() && !is_series(labels_of(fields));
}

/// Whether the first values of the rows count up, or are words that all differ.
bool starts_with_labels(std::span<const Line> rows, TableDialect& dialect) {
    Labels column;
    for (const Line& row : rows) {
        const Fields& fields = dialect.fields(row);
        column.push_back(fields.empty() ? "" : lowercase(fields[0]));
    }
    const auto is_word = [](const std::string& label) { return !label.empty() && !table_number(label); };
    return counts_up(column) || (std::ranges::all_of(column, is_word) &&
                                 std::set<std::string>{column.begin(), column.end()}.size() == column.size());
}

bool is_index_title(const std::string& label) {
    constexpr std::array<std::string_view, 6> titles{"", "row", "index", "id", "y", "unnamed: 0"};
    return std::ranges::count(titles, label) != 0;
}

void refuse_list_of_points(const InputFile& file, const Line& line, const Labels& header) {
    constexpr std::array<std::array<std::string_view, 2>, 7> axes{{{"x", "y"},
                                                                   {"col", "row"},
                                                                   {"column", "row"},
                                                                   {"lon", "lat"},
                                                                   {"long", "lat"},
                                                                   {"longitude", "latitude"},
                                                                   {"easting", "northing"}}};
    if (header.empty() || is_lettered(header) || is_lettered(std::span{header}.subspan(1))) return;
    for (const auto& [across, down] : axes) {
        if (std::ranges::count(header, across) == 0 || std::ranges::count(header, down) == 0) continue;
        file.fail_at(line.number, "the columns ", across, " and ", down,
                     " make this a list of points, not a raster; pivot it to a row for each ", down,
                     " and a column for each ", across);
    }
}

/// Whether nothing but a header looks like this.
bool is_sure_header(const Labels& header, std::span<const Line> rows, TableDialect& dialect) {
    const std::size_t width = dialect.fields(rows[0]).size();
    if (header.size() + 1 == width) return is_series(header) && starts_with_labels(rows, dialect);
    if (header.size() != width || header.empty()) return false;
    if (is_series_of_words(header)) return true;
    const std::span<const std::string> rest = std::span{header}.subspan(1);
    if (is_series_of_words(rest))
        return is_index_title(header[0]) || (rest.size() > 1 && starts_with_labels(rows, dialect));
    return is_index_title(header[0]) && is_series(rest) && starts_with_labels(rows, dialect);
}

bool heads_index_column(const Labels& header, std::span<const Line> rows, TableDialect& dialect) {
    const std::size_t width = dialect.fields(rows[0]).size();
    if (width < 2 || header.empty()) return false;
    // R leaves the index column out of its header.
    if (header.size() + 1 == width) return starts_with_labels(rows, dialect);
    if (header.size() != width || is_series(header)) return false;
    if (is_index_title(header[0])) return true;
    const bool starts_with_number = table_number(dialect.fields(rows[0])[0]).has_value();
    return starts_with_labels(rows, dialect) &&
           (!starts_with_number || is_series(std::span{header}.subspan(1)));
}

/// The number of the first line above this row that has separators and no values, or 0.
std::size_t empty_row_above(const InputFile& file, const Line& row) {
    for (const Line& line : file.lines()) {
        if (line.number < row.number && line.text.find_first_of(",;\t") != std::string_view::npos &&
            has_no_values(line))
            return line.number;
    }
    return 0;
}

/// For a first row that is not surely a header, where the user has not said.
void refuse_doubtful_header(const InputFile& file, const Line& line, TableDialect& dialect) {
    const Fields& fields = dialect.fields(line);
    const auto word =
        std::ranges::find_if(fields, [](std::string_view field) { return !table_number(field); });
    if (word != fields.end()) {
        file.fail_at(line.number, "value ", word - fields.begin() + 1, " is ",
                     word->empty() ? "empty" : in_quotes(*word),
                     ", not a number; if this row is a header, say so with the option 'header', and "
                     "otherwise use inf to block",
                     detail::Setting{"header"});
    }
    if (dialect.separator() != ' ' && fields.size() > 2 && fields[0] == "0" && counts_up(labels_of(fields)))
        file.fail_at(line.number,
                     "0, 1, 2... may be prices or a header row; say which with the option 'header'",
                     detail::Setting{"header"});
}

/// The width of the last row that is mostly numbers.
std::size_t usual_width(const InputFile& file, std::span<const Line> lines, TableDialect& dialect) {
    for (const Line& line : lines | std::views::reverse) {
        const Fields& fields = dialect.fields(line);
        if (!fields.empty() && 2 * count_numbers(fields) >= fields.size()) return fields.size();
    }
    file.fail("no row of numbers was found");
}

}  // namespace

TableBody find_body(const InputFile& file, std::span<const Line> lines, TableDialect& dialect,
                    std::optional<bool> has_header) {
    const std::size_t width = usual_width(file, lines, dialect);
    const auto titles_end =
        std::ranges::find_if(lines, [&](const Line& line) { return !is_title(line, dialect, width); });
    if (titles_end == lines.end()) file.fail("no row of numbers was found");
    const bool has_title = titles_end != lines.begin();
    const std::span<const Line> rows{titles_end, lines.end()};
    const Labels top = labels_of(dialect.fields(rows[0]));
    const bool is_numbers = count_numbers(dialect.fields(rows[0])) == top.size();
    refuse_list_of_points(file, rows[0], top);

    bool is_headed = has_header.value_or(false);
    if (!has_header && rows.size() > 1) is_headed = is_sure_header(top, rows.subspan(1), dialect);
    if (!has_header && !is_headed) refuse_doubtful_header(file, rows[0], dialect);

    // A spreadsheet may put an empty row under a title. Leaving any other out would shift the map.
    const std::size_t empty_row = has_title ? 0 : empty_row_above(file, rows[0]);
    if (empty_row != 0 && !is_headed) {
        file.fail_at(rows[0].number,
                     "the row above this one is empty; if that is a header, say so with the option 'header', "
                     "and otherwise use inf to block",
                     detail::Setting{"header"});
    }
    // The header that the user means may be that empty row or the title.
    if (has_header == true && is_numbers && (empty_row != 0 || has_title) &&
        !(is_series(top) && top[0] == "0"))
        is_headed = false;
    if (!is_headed) return {rows, 0, top.size()};
    if (rows.size() == 1) file.fail("no row of numbers was found under the header");
    const std::span<const Line> body = rows.subspan(1);
    return {body, heads_index_column(top, body, dialect) ? 1U : 0U, dialect.fields(body[0]).size()};
}

}  // namespace wayfield::io
