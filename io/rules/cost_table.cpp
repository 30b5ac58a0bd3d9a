#include "rules/cost_table.hpp"

#include "batches/csv_rows.hpp"
#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

struct PriceColumn {
    std::size_t place = 0;
    bool is_speed = false;
};

PriceColumn find_price_column(CsvRows& rows) {
    const bool has_header = rows.next();
    for (const char separator : {';', '\t', ','}) {
        rows.use_separator(separator);
        std::vector<PriceColumn> found;
        for (std::size_t place = 1; has_header && place < rows.fields().size(); ++place) {
            const std::string title = lowercase(trim(rows.fields()[place]));
            if (title == "cost" || title == "price" || title == "km/h")
                found.push_back({place, title == "km/h"});
        }
        if (found.size() > 1) rows.fail("several columns give prices; keep one of cost, price and km/h");
        if (!found.empty()) return found.front();
    }
    rows.fail("the first row must be a header, with the class first and then a column cost, price or km/h");
}

}  // namespace

void apply_cost_table(const std::filesystem::path& path, Rules& rules) {
    CsvRows rows{path};
    const PriceColumn column = find_price_column(rows);
    const std::size_t width = rows.fields().size();
    std::set<std::string> names;
    while (rows.next()) {
        if (rows.fields().size() > width && !trim(rows.fields()[width]).empty())
            rows.fail("this row has ", rows.fields().size(), " fields, but the header has ", width);
        std::string name{trim(rows.fields().front())};
        if (name.empty()) rows.fail("the class is empty");
        // Spreadsheets may write the class 10 as 10.0.
        if (const auto number = parse_decimal(name)) name = detail::format_number(*number);
        if (!names.insert(name).second) rows.fail("the class ", in_quotes(name), " is listed twice");
        const std::string_view field =
            column.place < rows.fields().size() ? trim(rows.fields()[column.place]) : "";
        const double amount = parse_decimal(field).value_or(-1);
        const bool is_amount = amount >= 0;
        if (!is_amount)
            rows.fail(column.is_speed ? "the speed" : "the price", " of ", in_quotes(name), " is ",
                      field.empty() ? "empty" : in_quotes(field), ", not a number of 0 or more");
        rules.cost(name, column.is_speed ? 3.6 / amount : amount);
    }
}

}  // namespace wayfield::io
