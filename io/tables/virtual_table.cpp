// Shows a `Table` to SQLite, with its keys as indexes. SQLite checks each constraint again, so a key
// may give more rows than were asked for, but never fewer.
#include <cmath>

#include "tables/connection.hpp"
#include "writers/escape.hpp"

namespace wayfield::io {
namespace {

constexpr int whole_table = -1;

struct VirtualTable : sqlite3_vtab {
    const Table* table = nullptr;
};

struct Cursor : sqlite3_vtab_cursor {
    [[nodiscard]] const Table& table() const { return *static_cast<VirtualTable*>(pVtab)->table; }

    void skip_to_a_row() {
        for (; at == rows.size() && next_left < table().left_count; ++next_left) {
            rows.clear();
            at = 0;
            table().keys.front().find({static_cast<int>(next_left), 0}, rows);
        }
    }

    std::vector<Row> rows;
    std::size_t at = 0;
    std::size_t next_left = 0;
};

/// No exception may pass through SQLite's C frames. Ids are checked, so only memory can run out.
template <class Work>
int guarded(const Work& work) noexcept {
    try {
        work();
        return SQLITE_OK;
    } catch (const std::exception&) {
        return SQLITE_NOMEM;
    }
}

int connect_table(sqlite3* database, void* data, int /*count*/, const char* const* /*arguments*/,
                  sqlite3_vtab** made, char** /*error*/) {
    const auto* const table = static_cast<const Table*>(data);
    int declared = SQLITE_OK;
    const int status = guarded([&] {
        declared =
            sqlite3_declare_vtab(database, ("CREATE TABLE x(" + column_definitions(*table) + ')').c_str());
        if (declared == SQLITE_OK) *made = new VirtualTable{{}, table};
    });
    return declared == SQLITE_OK ? status : declared;
}

int disconnect_table(sqlite3_vtab* table) {
    delete static_cast<VirtualTable*>(table);
    return SQLITE_OK;
}

int choose_key(sqlite3_vtab* base, sqlite3_index_info* plan) {
    const Table& table = *static_cast<VirtualTable*>(base)->table;
    const std::span constraints{plan->aConstraint, static_cast<std::size_t>(plan->nConstraint)};
    const auto equality_on = [&](int column) {
        return std::ranges::find_if(constraints, [&](const auto& constraint) {
            return constraint.usable != 0 && constraint.op == SQLITE_INDEX_CONSTRAINT_EQ &&
                   constraint.iColumn == column;
        });
    };
    const auto key = std::ranges::find_if(table.keys, [&](const Key& candidate) {
        return std::ranges::all_of(candidate.columns,
                                   [&](int column) { return equality_on(column) != constraints.end(); });
    });
    plan->idxNum = key == table.keys.end() ? whole_table : static_cast<int>(key - table.keys.begin());
    plan->estimatedRows = table.is_pairs ? 4 : 1;
    if (key == table.keys.end()) {
        plan->estimatedRows *= static_cast<sqlite3_int64>(table.left_count) + 10;
    } else {
        for (int argument = 0; const int column : key->columns)
            plan->aConstraintUsage[equality_on(column) - constraints.begin()].argvIndex = ++argument;
    }
    plan->estimatedCost = static_cast<double>(plan->estimatedRows);
    return SQLITE_OK;
}

int start_scan(sqlite3_vtab_cursor* base, int key, const char* /*plan*/, int count,
               sqlite3_value** arguments) {
    Cursor& cursor = *static_cast<Cursor*>(base);
    cursor.rows.clear();
    cursor.at = 0;
    cursor.next_left = key == whole_table ? 0 : cursor.table().left_count;
    if (key == whole_table) return guarded([&] { cursor.skip_to_a_row(); });
    std::array<int, 2> values{};
    for (int i = 0; i < count; ++i) {
        const double value = sqlite3_value_double(arguments[i]);
        if (std::abs(value) > std::numeric_limits<int>::max()) return SQLITE_OK;
        values[static_cast<std::size_t>(i)] = static_cast<int>(value);
    }
    return guarded([&] { cursor.table().keys[static_cast<std::size_t>(key)].find(values, cursor.rows); });
}

int read_column(sqlite3_vtab_cursor* base, sqlite3_context* context, int column) {
    const Cursor& cursor = *static_cast<Cursor*>(base);
    return guarded([&] {
        const SqlValue value =
            cursor.table().columns[static_cast<std::size_t>(column)].value(cursor.rows[cursor.at]);
        if (const auto* const whole = std::get_if<std::int64_t>(&value))
            sqlite3_result_int64(context, *whole);
        if (const auto* const real = std::get_if<double>(&value)) sqlite3_result_double(context, *real);
        if (const auto* const text = std::get_if<std::string>(&value)) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant
            sqlite3_result_text64(context, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
        }
    });
}

}  // namespace

const sqlite3_module& table_module() {
    static const sqlite3_module module = [] {
        sqlite3_module made{};
        made.xCreate = made.xConnect = connect_table;
        made.xDestroy = made.xDisconnect = disconnect_table;
        made.xBestIndex = choose_key;
        made.xFilter = start_scan;
        made.xColumn = read_column;
        made.xOpen = [](sqlite3_vtab* /*table*/, sqlite3_vtab_cursor** cursor) {
            return guarded([&] { *cursor = new Cursor{}; });
        };
        made.xClose = [](sqlite3_vtab_cursor* cursor) {
            delete static_cast<Cursor*>(cursor);
            return SQLITE_OK;
        };
        made.xNext = [](sqlite3_vtab_cursor* base) {
            auto& cursor = *static_cast<Cursor*>(base);
            ++cursor.at;
            return guarded([&] { cursor.skip_to_a_row(); });
        };
        made.xEof = [](sqlite3_vtab_cursor* base) {
            const auto& cursor = *static_cast<Cursor*>(base);
            return static_cast<int>(cursor.at == cursor.rows.size());
        };
        made.xRowid = [](sqlite3_vtab_cursor* base, sqlite3_int64* id) {
            const auto& cursor = *static_cast<Cursor*>(base);
            *id = sqlite3_int64{cursor.rows[cursor.at].right} << 32U | cursor.rows[cursor.at].left;
            return SQLITE_OK;
        };
        return made;
    }();
    return module;
}

std::string column_definitions(const Table& table) {
    constexpr std::array types{" INTEGER", " REAL", " TEXT"};
    std::string definitions;
    for (const Column& column : table.columns) {
        definitions += detail::concat(definitions.empty() ? "" : ", ", double_quoted(column.name),
                                      types[static_cast<std::size_t>(column.type)]);
    }
    return definitions;
}

}  // namespace wayfield::io
