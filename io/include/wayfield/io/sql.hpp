// A graph and its map as SQL tables, which docs/sql.md lists.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <variant>

#include <wayfield/face_graph.hpp>
#include <wayfield/progress.hpp>

namespace wayfield {

/// `std::monostate` is NULL.
using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string>;

/// The answer of `Database::query`: the columns' names, and the rows.
struct SqlResult {
    std::vector<std::string> columns;
    std::vector<std::vector<SqlValue>> rows;
};

/// SQLite over virtual tables. No row is copied, and a look-up by key costs as much as its answer.
/// Queries see the graph's edits. A query cannot attach or write files. Use it from one thread at a time.
class Database {
public:
    /// It keeps the graph alive.
    explicit Database(const FaceGraph& graph);
    Database(Database&& other) noexcept;
    Database& operator=(Database&& other) noexcept;
    ~Database();

    /// Runs one or more statements, and gives the last one's rows. Throws `Error` for bad SQL.
    SqlResult query(const std::string& sql, const Progress& progress = {});
    /// The same, a row at a time.
    void stream(const std::string& sql,
                const std::function<void(const std::vector<std::string>&)>& take_columns,
                const std::function<void(const std::vector<SqlValue>&)>& take_row,
                const Progress& progress = {});
    /// The same as CSV with a header, a row at a time.
    void write_csv(const std::string& sql, std::ostream& out, const Progress& progress = {});

private:
    struct Session;
    std::unique_ptr<Session> session_;
};

/// By the extension: every table, indexed (.sqlite); the open faces and their moves (.graphml, .dot);
/// one table (.csv); or the whole graph, as `write_graph` saves it (.wayfield). The file appears whole or not
/// at all. Returns, in words, the values and places that a database or a graph's file has no room for.
std::vector<std::string> export_graph(const FaceGraph& graph, const std::filesystem::path& path,
                                      const std::string& csv_table = "moves", const Progress& progress = {});

}  // namespace wayfield
