#include <iostream>

#include "command.hpp"
#include "hints.hpp"

namespace wayfield::cli {
namespace {

int run(int argc, char** argv) {
    CLI::App app{"Optimal paths and distance fields on square, hex, triangle and polygon grids.", "wayfield"};
    app.footer("Exit status: 0 yes, 1 a negative answer, 2 bad input or usage.");
    app.set_version_flag("--version", WAYFIELD_VERSION);
    app.require_subcommand(0, 1);

    std::map<const CLI::App*, Action> actions;
    const auto add = [&](const char* name, const char* summary, Action (*declare)(CLI::App&)) {
        CLI::App* const command = app.add_subcommand(name, summary);
        actions[command] = declare(*command);
    };
    add("info", "Say what a map holds", declare_info);
    add("path", "Find the cheapest route", declare_path);
    add("field", "Compute every face's cost from, or to, some places", declare_field);
    add("reach", "Count regions, and answer lists of pairs, sources and targets", declare_reach);
    add("sight", "Show what can be seen, or attacked, from a place", declare_sight);
    add("analyze", "Find regions, chokepoints, cuts, traps, the diameter and traffic", declare_analyze);
    add("check", "Fail unless maps meet some requirements", declare_check);
    add("audit", "Prove a heuristic right, or give a counterexample", declare_audit);
    add("compare", "Run algorithms and heuristics side by side, for tables and plots", declare_compare);
    add("trips", "Write a seeded scenario, in buckets by length", declare_trips);
    add("agents", "Move a crowd to its goals without collisions", declare_agents);
    add("prepare", "Make an index for faster queries", declare_prepare);
    add("scenario", "Run a Moving AI scenario and compare with its lengths", declare_scenario);
    add("relate", "List the faces, edges or vertices related to a part of a tiling", declare_relate);
    add("sql", "Query a map's parts, relations and moves", declare_sql);
    add("export", "Save a map with its rules, or write its graph for other programs", declare_export);
    add("generate", "Make a seeded map", declare_generate);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? yes : bad_input;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return bad_input;
    }
    const CLI::App* const command = app.get_subcommands().front();
    check_files(*command);
    return actions.at(command)();
}

}  // namespace
}  // namespace wayfield::cli

int main(int argc, char** argv) {
    try {
        const int status = wayfield::cli::run(argc, argv);
        if (!std::cout.flush()) throw std::runtime_error{"standard output cannot be written"};
        return status;
    } catch (const std::bad_alloc&) {
        std::cerr << "wayfield: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "wayfield: " << wayfield::cli::with_hint(error) << '\n';
    }
    return wayfield::cli::bad_input;
}
