#pragma once

#include <filesystem>

#include <wayfield/crowd.hpp>

namespace wayfield {

/// As .csv, with a row for each tick and agent, or as an animated .svg. The file appears whole or not at all.
void write_plan(const FaceGraph& graph, const CrowdPlan& plan, const std::filesystem::path& path);

}  // namespace wayfield
