// The flags that say how the world differs for one unit.
#pragma once

#include "map_arguments.hpp"

namespace wayfield::cli {

struct ObstacleArguments {
    /// Adds --blocked and --added-cost.
    void declare(CLI::App& command);
    /// Adds --occupied and --enemies, which hold up a move or a turn.
    void declare_units(CLI::App& command);
    [[nodiscard]] Obstacles on(const FaceGraph& graph) const;
    [[nodiscard]] std::vector<FaceId> enemies(const Map& map) const {
        return parse_places(map, "--enemies", enemies_);
    }

private:
    std::vector<std::string> blocked_;
    std::vector<std::string> costs_;
    std::vector<std::string> occupied_;
    std::vector<std::string> enemies_;
};

/// The rules of a traveller who always shows these permissions, and perhaps leaves all keys lying. Throws
/// `Error` for a permission that no gate names.
Rules for_holder(Rules rules, const Permissions& held, bool takes_keys);

}  // namespace wayfield::cli
