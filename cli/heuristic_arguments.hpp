#pragma once

#include "map_arguments.hpp"

namespace wayfield::cli {

void add_landmarks_option(CLI::App& command, std::size_t& count);
/// Throws `Error` if --landmarks was given, though none of these names or formulas uses them.
void refuse_idle_landmarks(const MapArguments& command, const std::vector<std::string>& heuristics);

/// The flags that choose one heuristic.
class HeuristicArguments {
public:
    void declare(CLI::App& command);

    [[nodiscard]] bool is_given() const { return text_ || estimates_path_; }
    /// Precondition: one is given.
    [[nodiscard]] Heuristic on(const FaceGraph& graph, const MapArguments& command) const;

private:
    std::optional<std::string> text_;
    std::optional<std::string> estimates_path_;
    std::size_t landmarks_ = default_landmarks;
};

}  // namespace wayfield::cli
