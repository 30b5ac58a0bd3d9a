// The flags and notes of the commands that read sources and targets from files.
#pragma once

#include "batches/batch_files.hpp"
#include "map_arguments.hpp"

namespace wayfield::cli {

struct PlaceFileArguments {
    /// Adds --sources, --targets, --toward, --world and --points-crs.
    void declare(CLI::App& command, const std::string& use_of_targets);
    /// With no output yet.
    [[nodiscard]] BatchFiles files(io::Snapper& snapper) const;
    /// Names those that lie on blocked faces.
    static void note_blocked(const std::string& file, const BlockedPlaces& blocked);

    std::string sources;
    std::string targets;
    bool toward = false;

private:
    bool in_world_units_ = false;
    std::string points_crs_;
};

/// The same graph with diagonals between any open faces. Nothing if that would add no move.
std::optional<FaceGraph> with_all_diagonals(const FaceGraph& graph);

}  // namespace wayfield::cli
