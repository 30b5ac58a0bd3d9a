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

std::vector<Line> filled_lines(const InputFile& file) {
    std::vector<Line> lines = file.lines();
    std::erase_if(lines, [](const Line& line) { return trim(line.text, " \t,;\"").empty(); });
    return lines;
}

bool counts_up_from_zero(const Fields& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (row[i] != std::to_string(i)) return false;
    }
    return row.size() > 2;
}

/// "1,234" is a little over 1 in one country and over a thousand in another.
bool may_group_thousands(std::string_view field) {
    const std::size_t comma = field.find(',');
    return comma >= 1 && comma <= 3 && field.size() == comma + 4 && field.front() != '0';
}

struct Body {
    std::size_t first_line = 0;
    bool has_index_column = false;
};

/// Skips titles and a header. A row that mixes numbers and words is kept, so that a typing error shows.
Body find_body(const InputFile& file, const std::vector<Line>& lines, const Dialect& dialect,
               std::optional<bool> has_header) {
    Body body;
    if (has_header == false) return body;
    for (Fields header; body.first_line < lines.size(); ++body.first_line) {
        const Line& line = lines[body.first_line];
        const Fields row = dialect.fields(line.text);
        const bool has_empty_corner = !row.empty() && row.front().empty() && !body.has_index_column;
        const bool is_declared = has_header == true && body.first_line == 0;
        if (dialect.count_numbers(row) == 0 || has_empty_corner || is_declared) {
            body.has_index_column = has_empty_corner;
            header = row;
            continue;
        }
        // R leaves the index column out of its header.
        body.has_index_column |=
            header.size() > 1 && header.size() + 1 == row.size() && trim(line.text).starts_with('"');
        if (!has_header && body.first_line == 0 && !dialect.is_spaced() && counts_up_from_zero(row)) {
            file.fail_at(
                line.number,
                "0, 1, 2... may be prices or a header row; say which with --header yes or --header no");
        }
        return body;
    }
    file.fail("no row of numbers was found");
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
    const Body body = find_body(file, lines, dialect, options.header);
    const std::span<const Line> rows = std::span{lines}.subspan(body.first_line);
    const std::size_t first_column = body.has_index_column ? 1 : 0;
    const std::size_t width = dialect.fields(rows.front().text).size();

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
    if (ambiguous_row != nullptr && !has_decimal_comma) {
        file.fail_at(ambiguous_row->number,
                     "a comma before three digits may mark decimals or thousands; write 1.234 or 1234");
    }
    return raster_map(file, options,
                      make_grid(file, options, GridKind::square4, width - first_column, rows.size()),
                      std::move(prices));
}

}  // namespace wayfield::io
