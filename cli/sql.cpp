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
        command
            .add_option(
                "QUERY", query,
                "SQLite's SQL over the tables faces, edges, vertices, face_face, face_edge, face_vertex, "
                "edge_edge, edge_vertex, vertex_vertex and moves")
            ->required()
            ->type_name("");
    }

    [[nodiscard]] ExitStatus run() const {
        const FaceGraph graph = load();
        Database database{graph};
        if (reporter.is_json()) {
            const SqlResult result = database.query(query);
            Json rows = Json::array();
            for (const auto& row : result.rows)
                std::ranges::transform(row, std::back_inserter(rows.emplace_back(Json::array())), to_json);
            reporter.print({{"columns", result.columns}, {"rows", std::move(rows)}});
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
