#include <wayfield/io/index_file.hpp>

#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct PrepareCommand : MapArguments {
    std::string output;

    void declare_own(CLI::App& command) {
        command.add_option("-o,--output", output, "The index, for --index")
            ->required()
            ->type_name(output_file);
        declare_along(command);
    }

    [[nodiscard]] ExitStatus run() const {
        const FaceGraph graph = load();
        const Stopwatch stopwatch;
        const SearchIndex index{graph, terminal_progress()};
        const double seconds = stopwatch.seconds();
        reporter.draw({graph});
        reporter.print({{"seconds", seconds}, {"bytes", write_index(index, output)}});
        if (!index.is_stored_whole())
            note(
                "this map's kind of index is not stored, so each run with --index prepares it again; that "
                "pays only for many queries in one run");
        return yes;
    }
};

}  // namespace

Action declare_prepare(CLI::App& command) {
    return declare_map_command<PrepareCommand>(command);
}

}  // namespace wayfield::cli
