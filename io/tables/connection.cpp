#include "tables/connection.hpp"

namespace wayfield::io {
namespace {

SqlValue column_value(sqlite3_stmt* statement, int column) {
    switch (sqlite3_column_type(statement, column)) {
        case SQLITE_NULL:
            return {};
        case SQLITE_INTEGER:
            return std::int64_t{sqlite3_column_int64(statement, column)};
        case SQLITE_FLOAT:
            return sqlite3_column_double(statement, column);
        default:
            const auto* const bytes = sqlite3_column_text(statement, column);
            if (bytes == nullptr && sqlite3_errcode(sqlite3_db_handle(statement)) == SQLITE_NOMEM)
                throw std::bad_alloc{};
            return std::string{bytes, bytes + sqlite3_column_bytes(statement, column)};
    }
}

std::string column_name(sqlite3_stmt* statement, int column) {
    const char* const name = sqlite3_column_name(statement, column);
    if (name == nullptr) throw std::bad_alloc{};
    return name;
}

/// VACUUM INTO attaches its file too.
int deny_files(void* /*data*/, int action, const char* name, const char* /*argument*/, const char* /*schema*/,
               const char* /*trigger*/) {
    const bool picks_folder = action == SQLITE_PRAGMA && sqlite3_strlike("%_store_directory", name, 0) == 0;
    return action == SQLITE_ATTACH || picks_folder ? SQLITE_DENY : SQLITE_OK;
}

/// While it lives, SQLite reports to the progress. An exception must not pass through SQLite, so it is kept.
class ProgressHook {
public:
    ProgressHook(sqlite3* handle, const Progress& progress) : handle_(handle), progress_(progress) {
        constexpr int instructions_a_report = 1 << 12;
        if (progress) sqlite3_progress_handler(handle, instructions_a_report, stops, this);
    }
    ProgressHook(const ProgressHook&) = delete;
    ProgressHook& operator=(const ProgressHook&) = delete;
    ~ProgressHook() { sqlite3_progress_handler(handle_, 0, nullptr, nullptr); }

    std::exception_ptr interruption;

private:
    static int stops(void* self) {
        ProgressHook& hook = *static_cast<ProgressHook*>(self);
        try {
            detail::report(hook.progress_, 0);
            return 0;
        } catch (...) {
            hook.interruption = std::current_exception();
            return 1;
        }
    }

    sqlite3* handle_;
    const Progress& progress_;
};

}  // namespace

Connection::Connection(const std::string& file, std::string role) : role_(std::move(role)) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(file.c_str(), &opened);
    handle_.reset(opened);
    if (status != SQLITE_OK) fail();
    // Otherwise a misspelt "column" would silently be text.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
}

void Connection::forbid_files() {
    sqlite3_set_authorizer(handle_.get(), deny_files, nullptr);
    for (const int option : {SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER})
        sqlite3_db_config(handle_.get(), option, 0, nullptr);
}

void Connection::add_virtual_table(const Table& table, const std::string& schema) {
    const std::string module = "wayfield_" + table.name;
    if (sqlite3_create_module(handle_.get(), module.c_str(), &table_module(), const_cast<Table*>(&table)) !=
        SQLITE_OK)
        fail();
    run(detail::concat("CREATE VIRTUAL TABLE ", schema, '.', table.name, " USING ", module));
}

Connection::Statement Connection::prepare_next(const char*& rest) {
    sqlite3_stmt* prepared = nullptr;
    while (prepared == nullptr && *rest != '\0') {
        if (sqlite3_prepare_v2(handle_.get(), rest, -1, &prepared, &rest) != SQLITE_OK) fail();
    }
    return {prepared, sqlite3_finalize};
}

bool Connection::step(const Statement& statement) {
    const int status = sqlite3_step(statement.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) fail();
    return status == SQLITE_ROW;
}

void Connection::run(const std::string& sql,
                     const std::function<void(const std::vector<std::string>&)>& take_columns,
                     const std::function<void(const std::vector<SqlValue>&)>& take_row,
                     const Progress& progress) {
    if (const std::size_t end = sql.find('\0'); end != std::string::npos)
        detail::fail(role_, ": byte ", end + 1, " is a null character");
    ProgressHook hook{handle_.get(), progress};
    try {
        run_each(sql, take_columns, take_row);
    } catch (const Error&) {
        if (!hook.interruption) throw;
    }
    if (hook.interruption) std::rethrow_exception(hook.interruption);
}

void Connection::run_each(const std::string& sql,
                          const std::function<void(const std::vector<std::string>&)>& take_columns,
                          const std::function<void(const std::vector<SqlValue>&)>& take_row) {
    const char* rest = sql.c_str();
    while (const Statement statement = prepare_next(rest)) {
        const int count = sqlite3_column_count(statement.get());
        const bool reports = count > 0 && take_columns;
        if (reports && prepare_next(rest)) detail::fail(role_, ": only the last statement may give rows");
        bool has_row = step(statement);
        if (!reports) {
            while (has_row) has_row = step(statement);
            continue;
        }
        std::vector<std::string> names(static_cast<std::size_t>(count));
        for (int column = 0; std::string & name : names) name = column_name(statement.get(), column++);
        take_columns(names);
        for (std::vector<SqlValue> row(names.size()); has_row; has_row = step(statement)) {
            for (int column = 0; SqlValue & value : row) value = column_value(statement.get(), column++);
            take_row(row);
        }
    }
}

void Connection::fail() const {
    if (status() == SQLITE_NOMEM) throw std::bad_alloc{};
    if (status() == SQLITE_AUTH) detail::fail(role_, ": a query cannot attach or write files");
    detail::fail(role_, ": ", sqlite3_errmsg(handle_.get()));
}

}  // namespace wayfield::io
