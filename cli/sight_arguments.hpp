// The flags that say what hides, and how far one looks.
#pragma once

#include <wayfield/sight.hpp>

#include "map_arguments.hpp"

namespace wayfield::cli {

class SightArguments {
public:
    void declare(CLI::App& command, const std::string& radius_flag, const std::string& radius_help);

    [[nodiscard]] Sight make(const FaceGraph& graph) const;
    [[nodiscard]] double radius() const { return parse_amount(radius_flag_, radius_); }
    [[nodiscard]] double min_distance() const { return parse_amount("--min-distance", min_distance_); }
    /// The faces in the field of view of any of the viewers, in rising order.
    [[nodiscard]] std::vector<FaceId> seen_from(Sight& sight, std::span<const FaceId> viewers) const;
    [[nodiscard]] std::vector<FaceId> seen_from(const FaceGraph& graph,
                                                std::span<const FaceId> viewers) const {
        Sight sight = make(graph);
        return seen_from(sight, viewers);
    }

private:
    const CLI::App* command_ = nullptr;
    std::string radius_flag_;
    std::string radius_ = "inf";
    std::string min_distance_ = "0";
    std::vector<std::string> terrains_;
    std::vector<std::string> edge_kinds_;
    bool in_steps_ = false;
};

}  // namespace wayfield::cli
