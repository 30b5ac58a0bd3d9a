// Tables of prices, separated by commas, semicolons or white space, as people and spreadsheets save them.
#include <cmath>
#include <set>

#include "readers/rasters/raster.hpp"
#include "readers/rasters/table_body.hpp"

namespace wayfield::io {
namespace {

std::vector<Line> filled_lines(const InputFile& file) {
    std::vector<Line> lines = file.rows();
    std::erase_if(lines, has_no_values);
    return lines;
}

/// Leaving such a row out would join the rows on each side of it.
void refuse_empty_rows(const InputFile& file, std::span<const Line> rows) {
    for (const Line& line : file.lines()) {
        if (line.number > rows.front().number && line.number < rows.back().number && has_no_values(line) &&
            !trim(line.text).empty())
            file.fail_at(line.number, "this row's values are all empty; remove it, or use inf to block");
    }
    refuse_gaps(file, rows);
}

/// Single digits in rows that are indented in turn are how hexes are drawn.
void refuse_shifted_rows(const InputFile& file, std::span<const Line> rows) {
    const auto indent = [](const Line& row) { return row.text.find_first_not_of(' '); };
    const auto is_digits = [](const Line& row) {
        return trim(row.text).size() + 1 == 2 * words(row.text).size();
    };
    if (rows.size() > 1 && std::ranges::all_of(rows, is_digits) &&
        std::ranges::adjacent_find(rows, {}, indent) == rows.end()) {
        file.fail_at(
            rows[1].number,
            "this row is shifted against the one above; name the grid, whether these are hexes or squares",
            detail::Setting{"grid"});
    }
}

std::vector<double> read_values(const InputFile& file, const TableBody& body, TableDialect& dialect) {
    std::vector<double> values;
    DecimalMarks marks;
    for (const Line& row : body.rows) {
        const Fields& fields = dialect.fields(row);
        if (fields.size() != body.width) {
            file.fail_at(row.number, "this row has ", fields.size(), " values, but the first (line ",
                         body.rows.front().number, ") has ", body.width);
        }
        for (std::size_t column = body.first_column; column < body.width; ++column) {
            const std::string_view field = fields[column];
            const std::optional<double> value = table_number(field);
            if (!value) {
                file.fail_at(row.number, "value ", column + 1, " is ",
                             field.empty() ? "empty" : in_quotes(field), ", not a number; use inf to block");
            }
            values.push_back(*value);
            marks.note(row, field);
        }
    }
    marks.refuse_doubts(file, dialect.separator());
    return values;
}

/// Whether the first two of three columns give each point of a grid once, as in an XYZ file.
bool lists_points(const Grid& grid, const std::vector<double>& values) {
    if (grid.columns != 3) return false;
    std::set<double> xs;
    std::set<double> ys;
    std::set<std::pair<double, double>> points;
    for (std::size_t i = 0; i < values.size(); i += 3) {
        if (!std::isfinite(values[i] + values[i + 1]) || !points.emplace(values[i], values[i + 1]).second)
            return false;
        xs.insert(values[i]);
        ys.insert(values[i + 1]);
    }
    return xs.size() > 1 && ys.size() > 1 && xs.size() * ys.size() == points.size();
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
    TableDialect dialect{lines};
    const auto is_numbers = [&](const Line& line) {
        const Fields& row = dialect.fields(line);
        return count_numbers(row) == row.size();
    };
    const auto is_several_numbers = [&](const Line& line) {
        return dialect.fields(line).size() > 1 && is_numbers(line);
    };
    // Spaces and digits also occur in drawn maps; commas between numbers hardly do.
    if (dialect.separator() != ' ') return std::ranges::any_of(lines, is_several_numbers);
    return std::ranges::all_of(lines, is_numbers) && std::ranges::any_of(lines, is_several_numbers);
}

MapFile read_number_table(const InputFile& file, const ReadOptions& options) {
    const std::vector<Line> lines = filled_lines(file);
    if (lines.empty()) file.fail("no row of numbers was found");
    TableDialect dialect{lines};
    const TableBody body = find_body(file, lines, dialect, options.header);
    const Grid grid =
        make_grid(file, options, GridKind::square4, body.width - body.first_column, body.rows.size());
    refuse_empty_rows(file, body.rows);
    if (dialect.separator() == ' ' && !options.grid) refuse_shifted_rows(file, body.rows);

    std::vector<double> values = read_values(file, body, dialect);
    if (!options.header && lists_points(grid, values)) {
        file.fail_at(body.rows.front().number,
                     "the first two columns look like x and y, which make a list of points, not a raster; "
                     "pivot it, or set the option 'header' either way to say that it is a raster",
                     detail::Setting{"header"});
    }
    return raster_map(file, options, grid, std::move(values));
}

}  // namespace wayfield::io
