#pragma once

#include <map>

#include <wayfield/walks.hpp>

#include "readers/snapper.hpp"
#include "report.hpp"

namespace wayfield::cli {

/// Reads the --from and --to of one trip, and remembers how far --snap moved them.
class TripEnds {
public:
    explicit TripEnds(io::Snapper snapper) : snapper_(std::move(snapper)) {}

    FaceId start(const std::string& text);
    std::vector<FaceId> goals(const std::vector<std::string>& texts);
    Walker::End walk_start(const std::string& text) { return walk_end("--from", text, start_moved_); }
    Walker::End walk_goal(const std::string& text) { return walk_end("--to", text, goals_moved_[FaceId{}]); }

    /// With --snap, adds `start_moved` and `goal_moved`. Of several goals, the one that was `reached` counts.
    void add_moves(Json& results, std::optional<FaceId> reached = {}) const;

private:
    Walker::End walk_end(const char* flag, const std::string& text, double& moved);

    io::Snapper snapper_;
    double start_moved_ = 0;
    std::map<FaceId, double> goals_moved_;
};

}  // namespace wayfield::cli
