// Writes a graph's tables for other programs.
#include "files/output_file.hpp"
#include "files/strings.hpp"
#include "pictures/viewport.hpp"
#include "saved/map_bytes.hpp"
#include "tables/connection.hpp"
#include "terminal.hpp"
#include "writers/escape.hpp"
#include "writers/xml_element.hpp"

namespace wayfield {
namespace io {
namespace {

using detail::concat;

constexpr int sqlite_format_version = 1;
constexpr int sqlite_application_id = 0x57415946;  // "WAYF"

void export_sqlite(const FaceGraph& graph, const std::filesystem::path& draft, const std::string& name,
                   const Progress& progress) {
    const std::vector<Table> tables = all_tables(graph);
    Connection file{draft.string(), name};
    // The draft is thrown away if anything fails, so it needs no journal.
    file.run(concat("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA user_version = ",
                    sqlite_format_version, "; PRAGMA application_id = ", sqlite_application_id));
    for (const Table& table : tables) {
        const auto names_in = [&](const std::vector<int>& columns) {
            std::vector<std::string> names(columns.size());
            std::ranges::transform(columns, names.begin(), [&](int column) {
                return table.columns[static_cast<std::size_t>(column)].name;
            });
            return listed(names);
        };
        file.add_virtual_table(table, "temp");
        file.run(concat("CREATE TABLE main.", table.name, '(', column_definitions(table), ", PRIMARY KEY(",
                        table.is_pairs ? names_in({0, 1}) + ")) WITHOUT ROWID" : "id))",
                        "; INSERT INTO main.", table.name, " SELECT * FROM temp.", table.name),
                 {}, {}, progress);
        for (const Key& key : std::span{table.keys}.subspan(1)) {
            file.run(concat("CREATE INDEX main.", table.name, "_by_", names_in({key.columns.front()}), " ON ",
                            table.name, '(', names_in(key.columns), ')'),
                     {}, {}, progress);
        }
    }
}

/// SQLite would replay the old file's log or journal into the new one. The old file takes them in first, so
/// that it is whole if the export goes no further.
void retire_journals(const std::filesystem::path& target, const std::string& name) {
    const std::vector<std::filesystem::path> journals = journals_of(target);
    const auto exists = [](const std::filesystem::path& path) { return std::filesystem::exists(path); };
    if (exists(target) && std::ranges::any_of(journals, exists)) {
        Connection old{target.string(), name};
        try {
            old.run("PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE; COMMIT");
        } catch (const Error&) {
            if (old.status() == SQLITE_BUSY) detail::fail(name, ": another program is using this database");
            if (old.status() != SQLITE_NOTADB && old.status() != SQLITE_CORRUPT) throw;
        }
    }
    for (const std::filesystem::path& journal : journals) {
        if (std::error_code error; !std::filesystem::remove(journal, error) && error)
            fail_to_write(journal, error);
    }
}

/// Calls `visit(column, place, text)` for each value that is not NULL.
template <class Visit>
void for_each_value(const Table& table, const Row& row, const Visit& visit) {
    for (std::size_t i = 1; i < table.columns.size(); ++i) {
        const std::string text = to_text(table.columns[i].value(row));
        if (!text.empty()) visit(table.columns[i], i, text);
    }
}

void export_graphml(const FaceGraph& graph, std::ostream& out, const Progress& progress) {
    constexpr std::array types{"long", "double", "string"};
    const Table faces = face_table(graph);
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
           "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    for (std::size_t i = 1; i < faces.columns.size(); ++i) {
        const Column& column = faces.columns[i];
        const char* const type = types[static_cast<std::size_t>(column.type)];
        out << XmlElement("key",
                          {{"id", 'd', i}, {"for", "node"}, {"attr.name", column.name}, {"attr.type", type}})
                   .line();
    }
    out << "<key id=\"cost\" for=\"edge\" attr.name=\"cost\" attr.type=\"double\"/>\n<graph "
           "edgedefault=\"directed\">\n";
    faces.for_each_row(
        [&](const Row& row) {
            if (!graph.is_open(FaceId{row.left})) return;
            XmlElement node{"node", {{"id", row.left}}};
            for_each_value(faces, row,
                           [&](const Column& /*column*/, std::size_t place, const std::string& text) {
                               node.add_child("data", {{"key", 'd', place}}, text);
                           });
            out << node.line();
        },
        progress);
    // Moves are most of a file and hold only numbers, so they are spared the cost of a tree.
    move_table(graph).for_each_row(
        [&](const Row& row) {
            out << concat("<edge source=\"", row.left, "\" target=\"", row.right, R"("><data key="cost">)",
                          row.cost, "</data></edge>\n");
        },
        progress);
    out << "</graph>\n</graphml>\n";
}

void export_dot(const FaceGraph& graph, std::ostream& out, const Progress& progress) {
    const Table faces = face_table(graph);
    // Graphviz counts in points with y up, and its nodes need about an inch each.
    constexpr double points_a_face = 72;
    const Map shown = graph.map().side_by_side();
    const Viewport view{shown, {}, {.face_pixels = 36}};
    const double zoom = points_a_face / view.face_size();
    out << "digraph wayfield {\n";
    faces.for_each_row(
        [&](const Row& row) {
            const FaceId face{row.left};
            if (!graph.is_open(face)) return;
            const Point pixel = view.to_pixel(shown.center(face));
            const Point center{std::round(100 * zoom * pixel.x) / 100,
                               std::round(100 * zoom * (view.height() - pixel.y)) / 100};
            out << concat(row.left, " [label=\"", graph.map().label(face), "\", pos=\"", center.x, ',',
                          center.y, '"');
            for_each_value(
                faces, row, [&](const Column& column, std::size_t /*place*/, const std::string& text) {
                    // The prefix keeps a value named "image" or "URL" from becoming an order to Graphviz.
                    out << concat(", ", dot_text(column.is_from_user ? "value_" + column.name : column.name),
                                  '=', dot_text(text));
                });
            out << "];\n";
        },
        progress);
    move_table(graph).for_each_row(
        [&](const Row& row) { out << concat(row.left, " -> ", row.right, " [cost=\"", row.cost, "\"];\n"); },
        progress);
    out << "}\n";
}

/// A .csv file is the one table that was asked for, and so leaves out nothing.
std::vector<std::string> left_out_of(const std::string& format, const Map& map) {
    std::vector<std::string> left_out;
    if (format == ".csv" || format == saved_extension) return left_out;
    for (const PartKind kind : {PartKind::edge, PartKind::vertex}) {
        if (format != ".graphml" && format != ".dot") break;
        for (const std::string& name : map.value_names(kind))
            left_out.push_back(concat("the ", kind, " values ", in_quotes(name)));
    }
    if (!map.places().empty()) left_out.emplace_back("the places");
    if (!map.objects().areas.empty()) left_out.emplace_back("the areas of objects");
    return left_out;
}

}  // namespace
}  // namespace io

std::string export_format(const std::filesystem::path& path) {
    return io::require_extension(path, {".sqlite", ".db", ".graphml", ".dot", ".csv", io::saved_extension});
}

std::vector<std::filesystem::path> journals_of(const std::filesystem::path& database) {
    const std::string name = io::OutputTarget{database}.path.string();
    return {name + "-wal", name + "-shm", name + "-journal"};
}

std::vector<std::string> export_graph(const FaceGraph& graph, const std::filesystem::path& path,
                                      const std::string& csv_table, const Progress& progress) {
    const std::string format = export_format(path);
    std::vector<std::string> left_out = io::left_out_of(format, graph.map());
    io::OutputFile file{path};
    if (format == io::saved_extension) {
        file.stream() << io::to_saved_bytes(graph.map(), graph.rules());
    } else if (format == ".graphml") {
        io::export_graphml(graph, file.stream(), progress);
    } else if (format == ".dot") {
        io::export_dot(graph, file.stream(), progress);
    } else if (format == ".csv") {
        Database{graph}.write_csv("SELECT * FROM " + io::double_quoted(csv_table), file.stream(), progress);
    } else {
        io::export_sqlite(graph, file.draft(), path.string(), progress);
        io::retire_journals(file.target(), path.string());
    }
    file.commit();
    return left_out;
}

}  // namespace wayfield
