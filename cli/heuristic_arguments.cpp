#include "heuristic_arguments.hpp"

#include <wayfield/io/formula.hpp>
#include "formulas/estimates_file.hpp"

namespace wayfield::cli {

void add_landmarks_option(CLI::App& command, std::size_t& count) {
    command.add_option("--landmarks", count, "How many the heuristic 'landmarks' has")
        ->check(CLI::Range(1, 256))
        ->capture_default_str()
        ->type_name("N");
}

void refuse_idle_landmarks(const MapArguments& command, const std::vector<std::string>& heuristics) {
    const auto uses_them = [](const std::string& text) {
        return text.find("landmarks") != std::string::npos;
    };
    command.refuse_idle(std::ranges::none_of(heuristics, uses_them), {"--landmarks"},
                        "unless a heuristic uses landmarks");
}

void HeuristicArguments::declare(CLI::App& command) {
    std::string names;
    for (const std::string& name : heuristic_names()) names += name + ", ";
    CLI::Option* const by_name =
        command.add_option("--heuristic", text_, "One of " + names + "or a formula")->type_name("NAME");
    CLI::Option* const by_formula =
        command
            .add_option("--formula", text_,
                        "A C expression in those names, cheapest, x1, y1, x2, y2, dx, dy, dcx, dcy and so on")
            ->excludes(by_name)
            ->type_name("EXPR");
    command
        .add_option("--estimates", estimates_path_,
                    "A raster with each face's estimate of the cost to the goal")
        ->excludes(by_name, by_formula)
        ->type_name(input_file);
    add_landmarks_option(command, landmarks_);
}

Heuristic HeuristicArguments::on(const FaceGraph& graph, const MapArguments& command) const {
    refuse_idle_landmarks(command, {text_.value_or("")});
    if (text_) return formula_heuristic(graph, *text_, landmarks_, terminal_progress());
    std::vector<std::filesystem::path> inputs;
    Heuristic heuristic = io::read_estimates(*estimates_path_, graph.map(), inputs);
    command.protect(inputs);
    return heuristic;
}

}  // namespace wayfield::cli
