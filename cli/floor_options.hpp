#pragma once

#include <wayfield/io/read_map.hpp>

#include <CLI/CLI.hpp>

namespace wayfield::cli {

/// Declares the flags that stack floors and join them.
void declare_floors(CLI::App& command, ReadOptions& reading);

}  // namespace wayfield::cli
