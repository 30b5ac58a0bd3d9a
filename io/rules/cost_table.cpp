#include "rules/cost_table.hpp"

#include "batches/csv_rows.hpp"
#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

struct TableColumns {
    std::size_t name = 0;
    std::size_t price = 0;
    bool is_speed = false;
};

/// Nothing unless this row is the header.
std::optional<TableColumns> columns_in(const CsvRows& rows) {
    TableColumns columns;
    int prices = 0;
    for (std::size_t place = 0; place < rows.fields().size(); ++place) {
        const std::string title = lowercase(trim(rows.fields()[place]));
        if (title == "class") columns.name = place;
        if (title != "cost" && title != "price" && title != "km/h") continue;
        columns = {columns.name, place, title == "km/h"};
        ++prices;
    }
    if (prices > 1) rows.fail("several columns give prices; keep one of cost, price and km/h");
    return prices == 1 && columns.name != columns.price ? std::optional{columns} : std::nullopt;
}

TableColumns find_table_header(CsvRows& rows) {
    constexpr int most_titles = 20;
    for (int row = 0; row <= most_titles && rows.next(); ++row) {
        for (const char separator : {';', '\t', ','}) {
            rows.use_separator(separator);
            if (const std::optional<TableColumns> columns = columns_in(rows)) return *columns;
        }
    }
    rows.fail("no line up to this one is a header with a column class, and one of cost, price and km/h");
}

}  // namespace

bool apply_cost_table(const std::filesystem::path& path, const Map& map, Rules& rules) {
    CsvRows rows{path};
    const TableColumns columns = find_table_header(rows);
    const auto field_at = [&](std::size_t place) {
        return place < rows.fields().size() ? trim(rows.fields()[place]) : "";
    };
    const std::size_t width = rows.fields().size();
    std::set<std::string> names;
    while (rows.next()) {
        if (!field_at(width).empty())
            rows.fail("this row has ", rows.fields().size(), " fields, but the header has ", width);
        std::string name{field_at(columns.name)};
        if (name.empty()) rows.fail("the class is empty");
        // Spreadsheets may write the class 10 as 10.0.
        const std::optional<double> number = parse_decimal(name);
        if (number) name = detail::format_number(*number);
        // Each class that the table left out would then cost its own code.
        if (number && map.terrain().asks_for_rules())
            rows.fail("this row prices the class ", name, ", but the map's numbers were read as prices",
                      detail::Setting{"classes"});
        if (!names.insert(name).second) rows.fail("the class ", in_quotes(name), " is listed twice");
        const std::string_view field = field_at(columns.price);
        const double amount = parse_decimal(field).value_or(-1);
        const bool is_amount = amount >= 0 && (amount != infinity || !columns.is_speed);
        if (!is_amount)
            rows.fail(columns.is_speed ? "the speed" : "the price", " of ", in_quotes(name), " is ",
                      field.empty() ? "empty" : in_quotes(field), ", not a number of 0 or more");
        rules.cost(name, columns.is_speed ? 3.6 / amount : amount);
    }
    if (names.empty()) detail::fail(path.string(), ": the table lists no class");
    return columns.is_speed;
}

}  // namespace wayfield::io
