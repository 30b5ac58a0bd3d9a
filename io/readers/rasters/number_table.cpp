// Tables of prices, separated by commas, semicolons or white space, as people and spreadsheets save them.
#include <cmath>

#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

using Fields = std::vector<std::string_view>;

class Dialect {
public:
    /// From the last row that ends like a number, since titles and footers may hold any punctuation.
    explicit Dialect(const std::vector<Line>& lines) {
        const auto last = std::find_if(lines.rbegin(), lines.rend() - 1, [](const Line& line) {
            return std::string_view{"0123456789.f"}.find(trim(line.text, " \t,;\"").back()) !=
                   std::string_view::npos;
        });
        const std::string_view row = last->text;
        for (const char separator : {';', '\t', ','}) {
            if (trim(row).find(separator) == std::string_view::npos) continue;
            separator_ = separator;
            break;
        }
    }

    [[nodiscard]] bool is_spaced() const { return separator_ == ' '; }

    [[nodiscard]] Fields fields(std::string_view row) const {
        Fields found = is_spaced() ? words(row) : split(row, separator_);
        for (std::string_view& field : found) field = trim(field, " \t\"");
        while (!found.empty() && found.back().empty()) found.pop_back();
        return found;
    }

    /// Where commas do not separate, they are decimal points.
    [[nodiscard]] std::optional<double> number(std::string_view field) const {
        if (separator_ == ',' || field.find(',') == std::string_view::npos)
            return detail::parse_number<double>(field);
        std::string with_point{field};
        std::ranges::replace(with_point, ',', '.');
        return detail::parse_number<double>(with_point);
    }

    [[nodiscard]] std::size_t count_numbers(const Fields& row) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(row, [&](std::string_view field) { return number(field).has_value(); }));
    }

private:
    char separator_ = ' ';
};

bool has_no_values(const Line& line) {
    return trim(line.text, " \t,;\"").empty();
}

std::vector<Line> filled_lines(const InputFile& file) {
    std::vector<Line> lines = file.rows();
    std::erase_if(lines, has_no_values);
    return lines;
}

/// "1,234" is a little over 1 in one country and over a thousand in another.
bool may_group_thousands(std::string_view field) {
    const std::size_t comma = field.find(',');
    return comma >= 1 && comma <= 3 && field.size() == comma + 4 && field.front() != '0';
}

bool counts_up(const Fields& labels) {
    const int first = labels.empty() || labels.front() != "1" ? 0 : 1;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (detail::parse_number<std::size_t>(labels[i]) != i + static_cast<std::size_t>(first)) return false;
    }
    return true;
}

struct Body {
    std::size_t first_line = 0;
    bool has_index_column = false;
};

/// Whether the row is a title or a header. One that mixes numbers and words, or repeats one word, is not, so
/// that a typing error or a row of walls shows.
bool is_heading(const InputFile& file, const Line& line, const Fields& row, const Dialect& dialect) {
    if (dialect.count_numbers(row) == 0)
        return row.size() < 2 || std::ranges::count(row, row.front()) != std::ssize(row);
    if (!row.front().empty()) return false;
    if (counts_up({row.begin() + 1, row.end()})) return true;
    file.fail_at(line.number,
                 "value 1 is empty; if this row is a header over an index column, say --header yes");
}

bool heads_index_column(const Fields& header, const Line& first_row, std::size_t width) {
    if (header.size() < 2) return false;
    // R leaves the index column out of its header.
    if (header.size() + 1 == width) return trim(first_row.text).starts_with('"');
    constexpr std::array<std::string_view, 7> index_titles{"", "row", "index", "id", "y", "unnamed: 0", "#"};
    return header.size() == width && std::ranges::count(index_titles, lowercase(header.front())) != 0;
}

Body find_body(const InputFile& file, const std::vector<Line>& lines, const Dialect& dialect,
               std::optional<bool> has_header) {
    if (has_header == false) return {};
    Fields header;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Fields row = dialect.fields(lines[index].text);
        const bool may_be_heading = header.empty() || !header.front().empty();
        if ((has_header == true && index == 0) ||
            (may_be_heading && is_heading(file, lines[index], row, dialect))) {
            header = row;
            continue;
        }
        if (!has_header && index == 0 && !dialect.is_spaced() && row.size() > 2 && row.front() == "0" &&
            counts_up(row)) {
            file.fail_at(
                lines[index].number,
                "0, 1, 2... may be prices or a header row; say which with --header yes or --header no");
        }
        return {index, heads_index_column(header, lines[index], row.size())};
    }
    file.fail("no row of numbers was found");
}

/// Unlike a blank line, it has separators.
bool is_empty_row(const Line& line) {
    return !trim(line.text).empty() && has_no_values(line);
}

bool has_empty_row_above(const InputFile& file, const Line& row) {
    return std::ranges::any_of(
        file.lines(), [&](const Line& line) { return line.number < row.number && is_empty_row(line); });
}

/// Leaving such a row out would join the rows on each side of it.
void refuse_empty_rows(const InputFile& file, std::span<const Line> rows) {
    for (const Line& line : file.lines()) {
        if (line.number > rows.front().number && line.number < rows.back().number && is_empty_row(line))
            file.fail_at(line.number, "this row's values are all empty; remove it, or use inf to block");
    }
}

double read_value(const InputFile& file, const Line& row, std::size_t column, std::string_view field,
                  const Dialect& dialect, bool is_height) {
    const double value = dialect.number(field).value_or(std::nan(""));
    if (std::isnan(value))
        file.fail_at(row.number, "value ", column + 1, " is ", field.empty() ? "empty" : in_quotes(field),
                     ", not a number; use inf to block");
    if (value < 0 && !is_height)
        file.fail_at(row.number, "value ", column + 1, " is a negative price, ", field, "; use inf to block");
    return value;
}

}  // namespace

bool looks_like_number_table(const InputFile& file) {
    // Without a separator there is no table, and a large drawn map need not be split into lines twice.
    const auto is_held = [&](char separator) {
        return file.bytes().find(separator) != std::string_view::npos;
    };
    if (std::ranges::none_of(std::string_view{",; \t"}, is_held)) return false;
    const std::vector<Line> lines = filled_lines(file);
    if (lines.empty()) return false;
    const Dialect dialect{lines};
    const auto is_numbers = [&](const Line& line) {
        const Fields row = dialect.fields(line.text);
        return dialect.count_numbers(row) == row.size();
    };
    const auto is_several_numbers = [&](const Line& line) {
        return dialect.fields(line.text).size() > 1 && is_numbers(line);
    };
    // Spaces and digits also occur in drawn maps; commas between numbers hardly do.
    if (!dialect.is_spaced()) return std::ranges::any_of(lines, is_several_numbers);
    return std::ranges::all_of(lines, is_numbers) && std::ranges::any_of(lines, is_several_numbers);
}

MapFile read_number_table(const InputFile& file, const ReadOptions& options) {
    const std::vector<Line> lines = filled_lines(file);
    if (lines.empty()) file.fail("no row of numbers was found");
    const Dialect dialect{lines};
    // Leaving an empty first row out would shift the map, so only the user can call it a header.
    const bool starts_empty = has_empty_row_above(file, lines.front());
    const Body body = find_body(file, lines, dialect,
                                starts_empty && options.header == true ? std::nullopt : options.header);
    if (starts_empty && body.first_line == 0 && options.header != true)
        file.fail_at(lines.front().number,
                     "the row above this one is empty; if that is a header, say --header yes, and otherwise "
                     "use inf to block");
    const std::span<const Line> rows = std::span{lines}.subspan(body.first_line);
    const std::size_t first_column = body.has_index_column ? 1 : 0;
    const std::size_t width = dialect.fields(rows.front().text).size();

    const Grid grid = make_grid(file, options, GridKind::square4, width - first_column, rows.size());
    refuse_empty_rows(file, rows);
    std::vector<double> prices;
    const Line* ambiguous_row = nullptr;
    bool has_decimal_comma = false;
    for (const Line& row : rows) {
        const Fields fields = dialect.fields(row.text);
        if (fields.size() != width) {
            file.fail_at(row.number, "this row has ", fields.size(), " values, but the first (line ",
                         rows.front().number, ") has ", width);
        }
        for (std::size_t column = first_column; column < width; ++column) {
            const std::string_view field = fields[column];
            prices.push_back(read_value(file, row, column, field, dialect, options.heights));
            if (may_group_thousands(field)) {
                ambiguous_row = ambiguous_row != nullptr ? ambiguous_row : &row;
            } else {
                has_decimal_comma = has_decimal_comma || field.find(',') != std::string_view::npos;
            }
        }
    }
    const auto pointed = std::ranges::find_if(
        rows, [](const Line& row) { return row.text.find('.') != std::string_view::npos; });
    if (has_decimal_comma && pointed != rows.end())
        file.fail_at(pointed->number,
                     "among decimal commas, a point may mark decimals or thousands; use one kind of mark");
    if (ambiguous_row != nullptr && !has_decimal_comma) {
        file.fail_at(ambiguous_row->number,
                     "a comma before three digits may mark decimals or thousands; write 1.234 or 1234");
    }
    return raster_map(file, options, grid, std::move(prices));
}

}  // namespace wayfield::io
