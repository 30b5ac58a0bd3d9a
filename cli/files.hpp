// Keeps a command's outputs from replacing its inputs or each other. Every argument that names a file says so
// by its type name, so no command has to remember the check.
#pragma once

#include <filesystem>
#include <span>

#include <CLI/CLI.hpp>

namespace wayfield::cli {

inline constexpr const char* input_file = "FILE";
inline constexpr const char* output_file = "OUTPUT";

/// Throws `Error` for an output that cannot be written, or is also an input or another output.
void check_files(const CLI::App& command);

/// The same for inputs that only reading has brought to light.
void refuse_to_overwrite(const CLI::App& command, std::span<const std::filesystem::path> inputs);

}  // namespace wayfield::cli
