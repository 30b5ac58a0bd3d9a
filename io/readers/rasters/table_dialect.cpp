#include "readers/rasters/table_dialect.hpp"

#include <cmath>

#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

constexpr std::string_view table_punctuation = " \t,;\"";

/// As in "1,5 2,5", which is no list of three numbers.
bool has_spaced_decimal_commas(std::string_view row) {
    const Fields parts = words(row);
    return parts.size() > 1 && std::ranges::all_of(parts, [](std::string_view part) {
               return !part.starts_with(',') && !part.ends_with(',') && table_number(part);
           });
}

bool may_group_thousands(std::string_view number, std::size_t mark) {
    const std::string_view before = trim(number.substr(0, mark), "+-");
    const std::string_view after = number.substr(mark + 1);
    return !before.empty() && before.size() <= 3 && before.front() != '0' && after.size() == 3 &&
           after.find_first_of("eE") == std::string_view::npos;
}

}  // namespace

bool has_no_values(const Line& line) {
    return trim(line.text, table_punctuation).empty();
}

std::optional<double> table_number(std::string_view field) {
    if (const std::optional<double> number = parse_decimal(field)) return number;
    return field == "NA" || field == "#N/A" ? std::optional{std::nan("")} : std::nullopt;
}

std::size_t count_numbers(const Fields& fields) {
    return static_cast<std::size_t>(std::ranges::count_if(
        fields, [](std::string_view field) { return table_number(field).has_value(); }));
}

TableDialect::TableDialect(std::span<const Line> lines) {
    // From the last row that ends in a number, since titles and footers may hold any punctuation.
    const auto last = std::find_if(lines.rbegin(), lines.rend() - 1, [](const Line& line) {
        const std::string_view text = trim(line.text, table_punctuation);
        return table_number(text.substr(text.find_last_of(table_punctuation) + 1)).has_value();
    });
    const std::string_view row = trim(last->text);
    for (const char separator : {';', '\t', ','}) {
        if (row.find(separator) == std::string_view::npos) continue;
        if (separator != ',' || !has_spaced_decimal_commas(row)) separator_ = separator;
        break;
    }
}

const Fields& TableDialect::fields(const Line& row) {
    splitter_.split(row.text, separator_);
    fields_.clear();
    for (const std::string_view field : splitter_.fields()) {
        if (separator_ != ' ') {
            fields_.push_back(trim(field));
        } else if (field.find('\t') != std::string_view::npos) {
            std::ranges::copy(words(field), std::back_inserter(fields_));
        } else if (!field.empty()) {
            fields_.push_back(field);
        }
    }
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    return fields_;
}

void DecimalMarks::note(const Line& row, std::string_view number) {
    const std::string_view::iterator found =
        std::ranges::find_if(number, [](char c) { return c == '.' || c == ','; });
    if (found == number.end()) return;
    Mark& mark = *found == '.' ? point_ : comma_;
    if (mark.first_line == 0) mark = {row.number, std::string{number}};
    mark.is_decimal =
        mark.is_decimal || !may_group_thousands(number, static_cast<std::size_t>(found - number.begin()));
}

void DecimalMarks::refuse_doubts(const InputFile& file, char separator) const {
    if (comma_.is_decimal && point_.first_line != 0) {
        file.fail_at(point_.first_line, "among decimal commas, the point in ", point_.first_number,
                     " may mark decimals or thousands; use one kind of mark");
    }
    const auto refuse = [&](const Mark& mark, const char* name) {
        if (mark.first_line == 0 || mark.is_decimal) return;
        file.fail_at(mark.first_line, "the ", name, " in ", mark.first_number,
                     " may mark decimals or thousands; write thousands without a mark, or show decimals by a "
                     "fourth digit, as in ",
                     mark.first_number, '0');
    };
    refuse(comma_, "comma");
    // Spreadsheets that group thousands with points separate values with these.
    if (separator == ';' || separator == '\t') refuse(point_, "point");
}

}  // namespace wayfield::io
