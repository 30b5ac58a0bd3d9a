#include <wayfield/io/sql.hpp>

#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct ExportCommand : MapArguments {
    std::string output;
    std::string table = "moves";

    void declare_own(CLI::App& command) {
        shows_heights = true;
        command
            .add_option("-o,--output", output,
                        "The file to write: .sqlite, .graphml, .dot, .csv, or .wayfield for all")
            ->required()
            ->type_name(output_file);
        command.add_option("--table", table, "The table that a .csv file gets")->capture_default_str();
    }

    [[nodiscard]] ExitStatus run() const {
        refuse_idle(export_format(output) != ".csv", {"--table"}, "here; it is for .csv files");
        refuse_idle(export_format(output) == ".wayfield", {"--permission", "--no-keys"},
                    "on a saved map, which keeps its gates and keys for every traveller");
        const FaceGraph graph = load();
        if (const std::vector<std::string> left_out = export_graph(graph, output, table); !left_out.empty())
            note(output, " has no room for ", io::listed(left_out), "; a .wayfield file keeps everything");
        reporter.draw({graph});
        reporter.print({{"faces", graph.map().face_count()},
                        {"open_faces", graph.open_face_count()},
                        {"moves", graph.move_count()}});
        return yes;
    }
};

}  // namespace

Action declare_export(CLI::App& command) {
    return declare_map_command<ExportCommand>(command);
}

}  // namespace wayfield::cli
