#include <iostream>

#include <wayfield/io/sql.hpp>

#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

Json to_json(const SqlValue& value) {
    if (const auto* const whole = std::get_if<std::int64_t>(&value)) return *whole;
    if (const auto* const real = std::get_if<double>(&value)) return *real;
    return std::holds_alternative<std::string>(value) ? Json(std::get<std::string>(value)) : Json();
}

struct SqlCommand : MapArguments {
    std::string query;

    void declare_own(CLI::App& command) {
        shows_heights = true;
        command
            .add_option(
                "QUERY", query,
                "SQLite's SQL over the tables faces, edges, vertices, face_face, face_edge, face_vertex, "
                "edge_edge, edge_vertex, vertex_vertex and moves")
            ->required()
            ->type_name("");
    }

    /// A row at a time, so that memory does not grow with the answer.
    void print_json(Database& database) const {
        Json columns = Json::array();
        bool has_rows = false;
        const auto start = [&] { return "{\"columns\":" + dump(columns) + ",\"rows\":["; };
        database.stream(
            query, [&](const std::vector<std::string>& names) { columns = names; },
            [&](const std::vector<SqlValue>& row) {
                Json values = Json::array();
                std::ranges::transform(row, std::back_inserter(values), to_json);
                if (!(std::cout << (std::exchange(has_rows, true) ? "," : start()) << dump(values)))
                    detail::fail("the rows cannot be written");
            });
        std::cout << (has_rows ? "" : start()) << "]}\n";
    }

    [[nodiscard]] ExitStatus run() const {
        const FaceGraph graph = load();
        Database database{graph};
        if (reporter.is_json()) {
            print_json(database);
        } else {
            database.write_csv(query, std::cout);
        }
        reporter.draw({graph});
        return yes;
    }
};

}  // namespace

Action declare_sql(CLI::App& command) {
    return declare_map_command<SqlCommand>(command);
}

}  // namespace wayfield::cli
