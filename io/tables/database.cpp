#include <ostream>

#include "tables/connection.hpp"
#include "writers/escape.hpp"

namespace wayfield {

struct Database::Session {
    explicit Session(FaceGraph source) : graph(std::move(source)), tables(io::all_tables(graph)) {
        for (const io::Table& table : tables) connection.add_virtual_table(table, "main");
        connection.forbid_files();
    }

    /// Edits may add a column, or change its type. What the user has made in the database stays.
    void follow_edits() {
        if (revision == graph.revision()) return;
        std::vector<io::Table> present = io::all_tables(graph);
        for (std::size_t place = 0; place < tables.size(); ++place) {
            io::Table& table = tables[place];
            const bool is_same = io::column_definitions(table) == io::column_definitions(present[place]);
            if (is_same) continue;
            connection.run("DROP TABLE IF EXISTS main." + table.name);
            table = std::move(present[place]);
            connection.add_virtual_table(table, "main");
        }
        revision = graph.revision();
    }

    FaceGraph graph;
    std::uint64_t revision = graph.revision();
    std::vector<io::Table> tables;
    io::Connection connection{":memory:", "SQL"};
};

Database::Database(const FaceGraph& graph) : session_(std::make_unique<Session>(graph)) {}
Database::Database(Database&& other) noexcept = default;
Database& Database::operator=(Database&& other) noexcept = default;
Database::~Database() = default;

SqlResult Database::query(const std::string& sql, const Progress& progress) {
    SqlResult result;
    stream(
        sql, [&](const auto& names) { result.columns = names; },
        [&](const auto& row) { result.rows.push_back(row); }, progress);
    return result;
}

void Database::stream(const std::string& sql,
                      const std::function<void(const std::vector<std::string>&)>& take_columns,
                      const std::function<void(const std::vector<SqlValue>&)>& take_row,
                      const Progress& progress) {
    session_->follow_edits();
    session_->connection.run(sql, take_columns, take_row, progress);
}

void Database::write_csv(const std::string& sql, std::ostream& out, const Progress& progress) {
    const auto write_row = [&](const std::vector<SqlValue>& row) {
        std::string line;
        for (const SqlValue& value : row) {
            line += std::holds_alternative<std::string>(value) ? io::csv_text(std::get<std::string>(value))
                                                               : io::to_text(value);
            line += ',';
        }
        line.back() = '\n';
        if (!(out << (line.size() == 1 ? "\"\"\n" : line))) detail::fail("the rows cannot be written");
    };
    stream(
        sql,
        [&](const auto& names) {
            write_row({names.begin(), names.end()});
        },
        write_row, progress);
}

}  // namespace wayfield
