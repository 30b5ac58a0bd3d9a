// Pictures and tables about heuristics.
#pragma once

#include <wayfield/audit.hpp>
#include <wayfield/io/picture.hpp>

namespace wayfield {

/// Three views toward one goal: the estimate modulo 3, the true cost modulo 3, and the error. Only a right
/// formula draws rings. If `among` is not empty, only those faces are coloured.
std::vector<Picture> audit_pictures(const FaceGraph& graph, const Heuristic& heuristic, FaceId goal,
                                    std::span<const FaceId> among = {});

/// The faces that A* expands on one trip.
Picture expansion_picture(const FaceGraph& graph, const Heuristic& heuristic, Trip trip, double weight = 1);

struct NamedTrial {
    std::string heuristic;
    double weight = 1;
    Trial trial;

    [[nodiscard]] std::string title() const;
};

/// As .csv, or as a plot of expansions in .svg or .png. The file appears whole or not at all.
void write_trials(std::span<const NamedTrial> trials, const std::filesystem::path& path);
/// Throws `Error` for an extension that `write_trials` cannot write.
std::string trials_format(const std::filesystem::path& path);

}  // namespace wayfield
