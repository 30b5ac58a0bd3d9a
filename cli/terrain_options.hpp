// The flags for rasters of real terrain.
#pragma once

#include <wayfield/io/read_map.hpp>

#include "command.hpp"

namespace wayfield::cli {

/// Adds --crs, --classes, --resample, --voids, --height-unit and --burn.
void declare_layers(CLI::App& command, ReadOptions& reading);

}  // namespace wayfield::cli
