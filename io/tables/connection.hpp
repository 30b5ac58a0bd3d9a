#pragma once

#include <sqlite3.h>

#include "tables/table.hpp"

namespace wayfield::io {

/// An open SQLite database. Every failure throws `Error`.
class Connection {
public:
    /// `role` starts each message.
    Connection(const std::string& file, std::string role);

    /// For queries that users write.
    void forbid_files();
    /// SQLite's code for the latest result.
    [[nodiscard]] int status() const { return sqlite3_errcode(handle_.get()); }

    /// Shows the table under its name in a schema. It must outlive the connection.
    void add_virtual_table(const Table& table, const std::string& schema);

    /// Runs each statement, and reports the columns and rows of the last.
    void run(const std::string& sql,
             const std::function<void(const std::vector<std::string>&)>& take_columns = {},
             const std::function<void(const std::vector<SqlValue>&)>& take_row = {},
             const Progress& progress = {});

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    void run_each(const std::string& sql,
                  const std::function<void(const std::vector<std::string>&)>& take_columns,
                  const std::function<void(const std::vector<SqlValue>&)>& take_row);
    /// Null if only blanks and comments are left.
    Statement prepare_next(const char*& rest);
    bool step(const Statement& statement);
    [[noreturn]] void fail() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, sqlite3_close};
    std::string role_;
};

/// The module whose client data is a `Table`.
const sqlite3_module& table_module();

/// "name TYPE, name TYPE".
std::string column_definitions(const Table& table);

}  // namespace wayfield::io
