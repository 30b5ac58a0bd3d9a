// A relational view of a graph, from which SQL and every export are made.
#pragma once

#include <functional>

#include <wayfield/io/sql.hpp>

namespace wayfield::io {

/// A part, or a pair of parts. No two rows of a table have the same ids.
struct Row {
    std::uint32_t left = 0;
    std::uint32_t right = 0;
    double cost = 0;
};

enum class ColumnType : std::uint8_t { integer, real, text };

struct Column {
    std::string name;
    ColumnType type = ColumnType::integer;
    std::function<SqlValue(const Row&)> value;
    bool is_from_user = false;
};

/// A look-up by one or two columns of whole numbers.
struct Key {
    std::vector<int> columns;
    std::function<void(std::array<int, 2> values, std::vector<Row>& found)> find;
};

struct Table {
    std::string name;
    std::vector<Column> columns;
    /// The first is by the left id, and trying it from 0 up to `left_count` gives every row.
    std::vector<Key> keys;
    std::size_t left_count = 0;
    bool is_pairs = false;

    template <class Visit>
    void for_each_row(const Visit& visit, const Progress& progress = {}) const {
        constexpr std::size_t lefts_a_report = 256;
        std::vector<Row> rows;
        for (std::size_t left = 0; left < left_count; ++left) {
            if (left % lefts_a_report == 0) detail::report(progress, 0);
            rows.clear();
            keys.front().find({static_cast<int>(left), 0}, rows);
            for (const Row& row : rows) visit(row);
        }
    }
};

// Each table is valid while the graph object lives.
Table face_table(const FaceGraph& graph);
Table move_table(const FaceGraph& graph);
std::vector<Table> all_tables(const FaceGraph& graph);

/// Empty for NULL.
std::string to_text(const SqlValue& value);

}  // namespace wayfield::io
