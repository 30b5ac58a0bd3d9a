// A graph as SQL tables.
#include <pybind11/stl/filesystem.h>

#include <wayfield/io/sql.hpp>

#include "sharing.hpp"

namespace wayfield::python {
namespace {

using SharedDatabase = Shared<Database>;

SharedDatabase make_database(const Graph& graph) {
    return graph.derive(reading(graph, [&](const Progress&) { return Database{graph.graph}; }));
}

py::object to_python(const SqlValue& value) {
    if (const auto* const whole = std::get_if<std::int64_t>(&value)) return py::int_{*whole};
    if (const auto* const real = std::get_if<double>(&value)) return py::float_{*real};
    const auto* const text = std::get_if<std::string>(&value);
    if (text == nullptr) return py::none();
    // A blob need not be UTF-8.
    PyObject* const decoded = PyUnicode_DecodeUTF8(text->data(), std::ssize(*text), "surrogateescape");
    if (decoded == nullptr) throw py::error_already_set{};
    return py::reinterpret_steal<py::object>(decoded);
}

/// The names of the columns, and the rows.
py::object run_query(SharedDatabase& database, const std::string& sql) {
    const SqlResult result =
        alone(database, [&](const Progress& progress) { return database.value.query(sql, progress); });
    py::list rows;
    for (const std::vector<SqlValue>& row : result.rows) {
        py::list values;
        for (const SqlValue& value : row) values.append(to_python(value));
        rows.append(py::tuple{values});
    }
    return py::make_tuple(result.columns, rows);
}

Texts export_tables(const Graph& graph, const std::filesystem::path& file, const std::string& table) {
    return reading(
        graph, [&](const Progress& progress) { return export_graph(graph.graph, file, table, progress); });
}

}  // namespace

void bind_databases(py::module_& module) {
    opaque_class<SharedDatabase>(module, "Database");
    module.def("make_database", make_database);
    module.def("run_query", run_query);
    module.def("export_graph", export_tables);
}

}  // namespace wayfield::python
